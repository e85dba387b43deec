"""A store that has gone back, or been restored, must not give out the ids of what it no longer has.

A page that is still open would take a new deck or card for the one that it knew, and write over it.
"""

import secrets
import sqlite3

_GAPS = {"decks": 1000, "history": 1000, "deck_cards": 100_000}


def skip_some(db: sqlite3.Connection) -> None:
    """By lot, since a store may go back to the same point twice."""
    for table, gap in _GAPS.items():
        skipped = gap + secrets.randbelow(9 * gap)
        if not db.execute("UPDATE sqlite_sequence SET seq = seq + ? WHERE name = ?", (skipped, table)).rowcount:
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, skipped))
