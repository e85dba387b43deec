"""Which photo each square was cut from. That is how a face that is taken away is found in a deck."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

import msgspec

from hub.files import move_into
from hub.photos.framing import Framing
from hub.store.folder import DataFolder


def note_framings(db: sqlite3.Connection, framings: Mapping[str, Framing]) -> None:
    """A square that comes back from an export does not displace the photo that it was cut from."""
    db.executemany(
        "INSERT OR REPLACE INTO framings VALUES (?, ?, ?)",
        ((name, each.whole, msgspec.json.encode(each.frame)) for name, each in framings.items() if each.whole != name),
    )


def keep_crop(folder: DataFolder, scratch: Path, picture: str, framing: Framing) -> None:
    """The row comes before the file, so that no kill leaves a crop that nothing leads to."""
    with folder.writing() as db:
        note_framings(db, {picture: framing})
    move_into(folder.photos, [scratch / picture])
