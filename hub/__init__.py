"""The `tablehub` command: the server, its tables, its store and its decks."""

__version__ = "2.0.0"
