"""Places as rows."""

import sqlite3

import msgspec
from msgspec import Struct

from engine.text import likeness
from hub.store.bad_rows import skipped_if_damaged
from hub.store.writer import Writer

_DELETE = "DELETE FROM places WHERE folded_name = ?"


class Place(Struct, frozen=True):
    """A lasting name with a screen, a join address and a tent. The main screen's is empty."""

    name: str
    code: str | None = None
    """Its current table."""
    previous: str | None = None
    """The table that it last left because everyone had gone."""
    language: str | None = None
    sound: bool | None = None
    """These two are set once a host has chosen them for its screen."""
    declined: tuple[str, ...] = ()
    """For the main screen: tables that their hosts took off a screen, and that it must not take up again."""
    voice: bool | None = None
    formerly: tuple[str, ...] = ()
    """Its earlier names, which tents and TVs may still have."""


class PlaceStore:
    def __init__(self, db: sqlite3.Connection, writer: Writer) -> None:
        self._db, self._writer = db, writer

    def load(self) -> list[Place]:
        """A damaged one is left out, and begins anew when it is next used."""
        found = []
        for (data,) in self._db.execute("SELECT place FROM places").fetchall():
            with skipped_if_damaged("a place"):
                found.append(msgspec.json.decode(data, type=Place))
        return found

    def save(self, place: Place) -> None:
        row = (likeness(place.name), msgspec.json.encode(place))
        self._writer.commit([("INSERT OR REPLACE INTO places VALUES (?, ?)", row)])

    def rename(self, old: str, place: Place) -> None:
        row = (likeness(place.name), msgspec.json.encode(place))
        self._writer.commit([(_DELETE, (likeness(old),)), ("INSERT OR REPLACE INTO places VALUES (?, ?)", row)])

    def delete(self, name: str) -> None:
        self._writer.commit([(_DELETE, (likeness(name),))])
