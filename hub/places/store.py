"""Places as rows."""

import msgspec

from engine.text import likeness
from hub.places.place import Place
from hub.store.bad_rows import skipped_if_damaged
from hub.store.open_store import OpenStore

_DELETE = "DELETE FROM places WHERE folded_name = ?"


class PlaceStore:
    def __init__(self, store: OpenStore) -> None:
        self._store = store

    def load(self) -> list[Place]:
        """A damaged one is left out, and begins anew when it is next used."""
        found = []
        for (data,) in self._store.db.execute("SELECT place FROM places").fetchall():
            with skipped_if_damaged("a place"):
                found.append(msgspec.json.decode(data, type=Place))
        return found

    def save(self, place: Place, old_name: str | None = None) -> None:
        with self._store.writing() as db:
            if old_name is not None:
                db.execute(_DELETE, (likeness(old_name),))
            db.execute(
                "INSERT OR REPLACE INTO places VALUES (?, ?)", (likeness(place.name), msgspec.json.encode(place))
            )

    def delete(self, name: str) -> None:
        with self._store.writing() as db:
            db.execute(_DELETE, (likeness(name),))
