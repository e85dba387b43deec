"""How far a store has come. A note beside the copies repeats it, so that a store that has fallen back is found out."""

import os
import sqlite3
import zlib
from contextlib import suppress
from io import FileIO
from pathlib import Path

import msgspec
from msgspec import Struct

from hub import system

ERASE = "UPDATE tally SET erased = changes + 1"
"""For a transaction that deletes something which no trigger sees."""
_READ = "SELECT changes, erased, decks, cards, games FROM tally"
_NOTE_BYTES = 160
_CHECKSUM_BYTES = 8


class Tally(Struct, frozen=True):
    changes: int = 0
    erased: int = 0
    """The last of the changes that deleted or hid something."""
    decks: int = 0
    cards: int = 0
    games: int = 0
    """These three count all that have been added, and never go down."""


def of(db: sqlite3.Connection) -> Tally:
    """All nought for a store of a format that kept none."""
    if not db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'tally'").fetchall():
        return Tally()
    return next((Tally(*row) for row in db.execute(_READ).fetchall()), Tally())


def count_a_change(db: sqlite3.Connection) -> Tally:
    """The last step of every transaction that has changed a row."""
    db.execute("UPDATE tally SET changes = changes + 1")
    return Tally(*db.execute(_READ).fetchall()[0])


class TallyNote:
    """It is written after a commit and synced only now and then, so it may lag behind the store, and never leads."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Tally | None:
        """None if it is missing or damaged."""
        try:
            data = self.path.read_bytes()
        except FileNotFoundError:
            return None
        text = data[_CHECKSUM_BYTES:]
        return msgspec.json.decode(text, type=Tally) if text and data == _with_checksum(text) else None

    def write(self, tally: Tally) -> None:
        with suppress(OSError), self._opened() as file:
            file.write(_with_checksum(msgspec.json.encode(tally).ljust(_NOTE_BYTES)))

    def sync(self) -> None:
        with suppress(OSError), self._opened() as file:
            system.sync(file.fileno())

    def _opened(self) -> FileIO:
        """Never emptied, so that it can't be found empty. If this fails the note lags, and the change is still saved."""
        return FileIO(os.open(self.path, os.O_WRONLY | os.O_CREAT, 0o660), "w")


def _with_checksum(text: bytes) -> bytes:
    return b"%08x%b" % (zlib.crc32(text), text)
