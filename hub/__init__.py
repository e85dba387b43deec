"""The `tablehub` command: the server, its tables, its store and its decks."""

__version__ = "1.0.0"
