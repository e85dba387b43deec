"""A table: its seats, its game, and the screens around it."""
