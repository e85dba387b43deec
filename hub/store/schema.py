"""The store's formats, and the steps from each to the next."""

import sqlite3
from pathlib import Path

from hub.store import format_3

FORMAT = 3
_STEPS = ("schema.sql", "format-2.sql", "format-3.sql")
"""Each leads to the next format, from an empty store on. A step must count itself in the tally."""


def bring_up(db: sqlite3.Connection, to: int = FORMAT) -> None:
    """In one transaction, so that a power cut leaves the old format whole."""
    if (version := db.execute("PRAGMA user_version").fetchone()[0]) == to:
        return
    steps = "".join(Path(__file__).with_name(step).read_text("utf-8") for step in _STEPS[version:to])
    format_3.add_functions(db)
    try:
        db.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {to}; COMMIT;")
    except sqlite3.OperationalError:
        db.rollback()
        # Another process may have done it a moment ago.
        if db.execute("PRAGMA user_version").fetchone()[0] != to:
            raise


def empty(version: int) -> sqlite3.Connection:
    """A store of that format, in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    bring_up(db, version)
    return db


def outline(db: sqlite3.Connection) -> dict[str, list[str]]:
    """The name of everything in it, and each table's columns."""
    names = db.execute("SELECT name FROM sqlite_schema WHERE name NOT LIKE 'sqlite_stat%'").fetchall()
    return {
        name: [column for (column,) in db.execute("SELECT name FROM pragma_table_info(?)", (name,))]
        for (name,) in names
    }
