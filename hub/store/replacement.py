"""Putting another store in the place of a folder's own, in steps that a power cut can't leave half done."""

import re
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from hub.files import move_into, rename, replacing
from hub.store.layout import COPIES, PHOTOS, STORE, at_rest

_INCOMING = "incoming"
_NOTE = "aside"
"""It names the folder for what is there now, and goes once all of that has been moved."""
_ASIDE = re.compile(r"(damaged|replaced)-\d+")


def asides(data: Path) -> list[Path]:
    return sorted(
        (path for path in data.iterdir() if _ASIDE.fullmatch(path.name)), key=lambda path: (len(path.name), path)
    )


def deck_names(aside: Path) -> list[str]:
    """Some of them, to tell one such folder from another. Its log is not read, so that nothing is written there."""
    with suppress(sqlite3.Error, UnicodeDecodeError), at_rest(aside / STORE) as db:
        return [str(name) for (name,) in db.execute("SELECT name FROM decks ORDER BY id DESC LIMIT 5")]
    return []


def is_waiting(data: Path) -> bool:
    return (data / _INCOMING).exists()


def free_name(data: Path, why: str) -> str:
    return next(name for n in count(1) if not (data / (name := f"{why}-{n}")).exists())


def prepare(data: Path, staged: Path) -> None:
    """From now on `staged` is sure to take over, at the latest when the folder is next claimed."""
    with replacing(staged / _NOTE) as note:
        note.write(free_name(data, "replaced").encode())
    rename(staged, data / _INCOMING)
    move_into(data, [data / _INCOMING])


def carry_out(data: Path) -> Path | None:
    """Returns where the old store went, with its copies. The photos stay, unless the new store brings its own."""
    incoming, aside = data / _INCOMING, None
    if not incoming.exists():
        return None
    if (note := incoming / _NOTE).exists():
        leaving = [
            *sorted(data.glob(f"{STORE}*"), reverse=True),
            *(data.glob(PHOTOS) if (incoming / PHOTOS).exists() else ()),
            *data.glob(COPIES),
        ]
        move_into(aside := data / note.read_text("ascii"), leaving)
        note.unlink()
    move_into(data, sorted(incoming.iterdir()))
    incoming.rmdir()
    return aside if aside and aside.exists() else None
