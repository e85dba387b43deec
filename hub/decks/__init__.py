"""Home-made decks: reading them from what people have, keeping them, and writing them out."""
