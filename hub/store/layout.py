"""What the store's files are called, and how to read one without changing it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

STORE = "tablehub.sqlite"
PHOTOS = "photos"
COPIES = "copies"


def log_of(store: Path) -> Path:
    """Its write-ahead log."""
    return store.with_name(f"{store.name}-wal")


def size_of(path: Path) -> int:
    """Nought for a file that is not there."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def seal(store: Path) -> None:
    """Leave an empty log beside a store that has been closed, as a hub does that is unplugged while it is quiet."""
    log_of(store).touch(0o660)


def is_sealed(store: Path) -> bool:
    """Whether no program has changed it since. Any that does will fill the log, or delete it as it closes."""
    return log_of(store).exists() and size_of(log_of(store)) == 0


def read_only(store: Path) -> closing[sqlite3.Connection]:
    """Beside whoever else is using it. A log that is there stays as it is, and none is left where there was none."""
    return _opened(store, "mode=ro" if log_of(store).exists() else "mode=rw")


def at_rest(store: Path) -> closing[sqlite3.Connection]:
    """For a file that nobody writes. No log is read, and nothing is written beside it."""
    return _opened(store, "mode=ro&immutable=1")


def _opened(store: Path, query: str) -> closing[sqlite3.Connection]:
    # SQLite refuses what `Path.as_uri` makes of a folder on a Windows server.
    uri = f"file:{quote(os.fsencode(store), safe='')}?{query}"
    return closing(sqlite3.connect(uri, uri=True, isolation_level=None, timeout=30))
