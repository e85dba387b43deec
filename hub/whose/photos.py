"""Who has the say over a face. Whoever may see a table, a game or a card may also see its photos."""

from collections.abc import Container

from hub.whose.asker import Asker


def has_the_say(asker: Asker, senders: Container[str]) -> bool:
    """To see it wherever it is, and to take it away. That does not move with a seat."""
    return asker.is_owner or asker.device in senders
