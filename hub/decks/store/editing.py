"""Transactions on the decks. Each has its own connection, so any thread or process can make one."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from engine.language import N_
from hub import limits
from hub.errors import NOT_SAVED, TOO_MANY, Limit, NotFound, NotSaved
from hub.files import must_have_room
from hub.store import tally
from hub.store.folder import DataFolder

NO_DECK = N_("That deck has been deleted. Look in the bin, or choose another.")
_log = logging.getLogger(__name__)


class Editing:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    @contextmanager
    def _transaction(self, mode: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        try:
            with closing(self._folder.connect()) as db:
                db.execute(f"BEGIN {mode}")
                rows_before = db.total_changes
                yield db
                reached = tally.count_a_change(db) if db.total_changes > rows_before else None
                db.commit()
                if reached:
                    self._folder.copies.note.write(reached)
        except sqlite3.OperationalError as error:
            _log.error("Can't use the store: %s", error)
            raise NotSaved(NOT_SAVED) from None

    @contextmanager
    def _editing(self, deck: int, growth: int = 0) -> Iterator[sqlite3.Connection]:
        """`growth` is about how many bytes the change adds."""
        if growth:
            must_have_room(self._folder.path, growth)
        with self._transaction("IMMEDIATE") as db:
            if not db.execute("UPDATE decks SET rev = rev + 1 WHERE id = ? AND binned IS NULL", (deck,)).rowcount:
                raise NotFound(NO_DECK)
            yield db
            sql = "SELECT total(count) FROM deck_cards WHERE deck = ? AND removed IS NULL"
            if db.execute(sql, (deck,)).fetchone()[0] > limits.DECK_CARDS:
                raise Limit(TOO_MANY, most=limits.DECK_CARDS)
