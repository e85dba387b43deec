"""A home-made deck as a gift: its look, and the box that holds all of it."""
