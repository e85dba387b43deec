"""Whose each selfie is."""

import sqlite3

from hub.photos import uses


def add(db: sqlite3.Connection, picture: str, device: str, row_id: int, person: int) -> None:
    db.execute("INSERT INTO selfies VALUES (?, ?, ?)", (picture, device, f"{row_id} {person}"))
    uses.add(db, "table", row_id, [picture])


def of_device(db: sqlite3.Connection, device: str) -> list[str]:
    return [picture for (picture,) in db.execute("SELECT picture FROM selfies WHERE device = ?", (device,))]


def is_one(db: sqlite3.Connection, picture: str) -> bool:
    return bool(db.execute("SELECT 1 FROM selfies WHERE picture = ?", (picture,)).fetchall())


def all_like(db: sqlite3.Connection, picture: str) -> list[str]:
    """What has been cut in a deck from any selfie of the same guest, and then those selfies."""
    same_guest = "SELECT picture FROM selfies WHERE wearer = (SELECT wearer FROM selfies WHERE picture = ?)"
    selfies = [name for (name,) in db.execute(same_guest, (picture,))] or [picture]
    cut_from = "SELECT picture FROM framings WHERE whole = ?"
    return [crop for selfie in selfies for (crop,) in db.execute(cut_from, (selfie,))] + selfies
