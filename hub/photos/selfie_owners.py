"""Whose each selfie is."""

import sqlite3

from hub.photos import uses


def add(db: sqlite3.Connection, picture: str, device: str, row_id: int, person: int) -> None:
    db.execute("INSERT INTO selfies VALUES (?, ?, ?, ?)", (picture, device, row_id, person))
    uses.add(db, "table", row_id, [picture])


def of_device(db: sqlite3.Connection, device: str | None) -> list[str]:
    """With no `device`, everyone's."""
    sql = "SELECT picture FROM selfies WHERE coalesce(device = ?, 1)"
    return [picture for (picture,) in db.execute(sql, (device,))]


def wearers(db: sqlite3.Connection) -> dict[str, tuple[str, int]]:
    """By picture, the code of the table and the id of the guest, while that table lasts."""
    sql = "SELECT picture, code, person FROM selfies JOIN tables USING (born)"
    return {picture: (code, person) for picture, code, person in db.execute(sql)}


def of_wearer(db: sqlite3.Connection, row_id: int, person: int) -> list[str]:
    """From any phone that has had that seat."""
    sql = "SELECT picture FROM selfies WHERE born = ? AND person = ?"
    return [picture for (picture,) in db.execute(sql, (row_id, person))]


def senders(db: sqlite3.Connection, picture: str) -> set[str]:
    """Empty if it is no selfie. `db` may be a store that has been set aside."""
    return {device for (device,) in db.execute(f"SELECT device FROM {_table(db)} WHERE picture = ?", (picture,))}


def all_like(db: sqlite3.Connection, picture: str) -> set[str]:
    """The selfies of the same guest from the same phone, and what has been cut from those in a deck."""
    table = _table(db)
    whose = "wearer, device" if table == "faces" else "born, person, device"
    sql = f"SELECT picture FROM {table} WHERE ({whose}) = (SELECT {whose} FROM {table} WHERE picture = ?)"
    selfies = {picture, *(name for (name,) in db.execute(sql, (picture,)))}
    found, new = set[str](), selfies
    while new:
        found |= new
        cut_from = "SELECT picture FROM framings WHERE whole = ?"
        new = {crop for whole in new for (crop,) in db.execute(cut_from, (whole,))} - found
    return found


def _table(db: sqlite3.Connection) -> str:
    return "faces" if db.execute("PRAGMA user_version").fetchall() == [(2,)] else "selfies"
