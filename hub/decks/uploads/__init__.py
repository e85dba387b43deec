"""A file on its way into a deck: its draft, how it compares with the deck, and adding it."""
