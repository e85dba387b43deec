"""The guests' own cards: asking for them, striking one, and keeping them."""
