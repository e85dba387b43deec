"""The decks' SQL."""
