"""The one way in which the store is written."""

import sqlite3

from hub.store import tally
from hub.store.tally import Tally, TallyNote


class Transaction:
    """It begins when it is made. `count` and then `commit` end it."""

    def __init__(self, db: sqlite3.Connection, note: TallyNote) -> None:
        db.execute("BEGIN IMMEDIATE")
        self._db = db
        self._note = note
        self._rows_before = db.total_changes
        self._reached: Tally | None = None

    def count(self) -> None:
        if self._db.total_changes > self._rows_before:
            self._reached = tally.count_a_change(self._db)

    def commit(self) -> None:
        """This is the step that waits for the disk."""
        self._db.commit()
        if self._reached:
            self._note.write(self._reached)
