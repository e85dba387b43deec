"""Who uses each photo. Triggers keep the rows of the decks' cards and covers, and take a user's rows away with it."""

import sqlite3
from collections.abc import Iterable
from typing import Literal

User = Literal["card", "cover", "opening", "table", "history"]
_WITH_THE_UNCROPPED = (
    "SELECT picture, iif(used_by = 'card', whole, NULL) FROM photo_uses LEFT JOIN framings USING (picture)"
)


def add(db: sqlite3.Connection, used_by: User, row_id: int, pictures: Iterable[str]) -> None:
    db.executemany("INSERT OR IGNORE INTO photo_uses VALUES (?, ?, ?)", ((used_by, row_id, each) for each in pictures))


def replace(db: sqlite3.Connection, used_by: User, row_id: int, pictures: Iterable[str]) -> None:
    db.execute("DELETE FROM photo_uses WHERE used_by = ? AND id = ?", (used_by, row_id))
    add(db, used_by, row_id, pictures)


def of(db: sqlite3.Connection, used_by: User, row_id: int) -> set[str]:
    sql = "SELECT picture FROM photo_uses WHERE used_by = ? AND id = ?"
    return {picture for (picture,) in db.execute(sql, (used_by, row_id))}


def of_table(db: sqlite3.Connection, row_id: int) -> set[str]:
    return of(db, "table", row_id) | of(db, "opening", row_id)


def of_deck(db: sqlite3.Connection, deck: int) -> set[str]:
    """Those of its removed cards too, each with its uncropped photo, and its cover."""
    sql = f"{_WITH_THE_UNCROPPED} WHERE used_by = 'card' AND id IN (SELECT id FROM deck_cards WHERE deck = ?)"
    return {name for pair in db.execute(sql, (deck,)) for name in pair if name} | of(db, "cover", deck)


def of_anyone(db: sqlite3.Connection) -> set[str]:
    return {name for pair in db.execute(_WITH_THE_UNCROPPED) for name in pair if name}


def tables_with(db: sqlite3.Connection, picture: str) -> list[str]:
    """Their codes."""
    sql = "SELECT DISTINCT code FROM photo_uses JOIN tables ON born = id WHERE used_by IN ('table', 'opening') AND picture = ?"
    return [code for (code,) in db.execute(sql, (picture,))]


def end_all(db: sqlite3.Connection, picture: str) -> None:
    """The cards and covers that have it are left with none, and so is whatever names it in JSON."""
    cards = "SELECT id FROM photo_uses WHERE used_by = 'card' AND picture = :picture"
    for sql in (
        f"UPDATE decks SET rev = rev + 1 WHERE id IN (SELECT deck FROM deck_cards WHERE id IN ({cards}))",
        f"UPDATE deck_cards SET picture = NULL WHERE id IN ({cards})",
        "UPDATE decks SET rev = rev + 1 WHERE id IN (SELECT deck FROM deck_looks WHERE cover = :picture)",
        "UPDATE deck_looks SET cover = NULL, frame = NULL WHERE cover = :picture",
        "DELETE FROM photo_uses WHERE picture = :picture",
        "DELETE FROM framings WHERE picture = :picture",
        "DELETE FROM selfies WHERE picture = :picture",
    ):
        db.execute(sql, {"picture": picture})
