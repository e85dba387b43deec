"""What every change to a deck does. Each call has its own connection, so any thread or process can make one."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from engine.language import N_
from hub import limits
from hub.errors import TOO_MANY, Limit, NotFound
from hub.files import must_have_room
from hub.store.folder import DataFolder

NO_DECK = N_("That deck has been deleted. Look in the bin, or choose another.")


class Editing:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    @contextmanager
    def _editing(self, deck: int, growth: int = 0) -> Iterator[sqlite3.Connection]:
        """`growth` is about how many bytes the change adds."""
        if growth:
            must_have_room(self._folder.path, growth)
        with self._folder.writing() as db:
            if not db.execute("UPDATE decks SET rev = rev + 1 WHERE id = ? AND binned IS NULL", (deck,)).rowcount:
                raise NotFound(NO_DECK)
            yield db
            sql = "SELECT total(count) FROM deck_cards WHERE deck = ? AND removed IS NULL"
            if db.execute(sql, (deck,)).fetchone()[0] > limits.DECK_CARDS:
                raise Limit(TOO_MANY, most=limits.DECK_CARDS)
