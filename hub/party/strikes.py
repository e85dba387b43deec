"""Strikes that have yet to reach earlier games and kept decks. They are stored with the strike, and so outlast a kill."""

import sqlite3
from collections.abc import Iterable, Sequence

import msgspec

from hub.party.cards import without_line
from hub.store import tally
from hub.store.bad_rows import skipped_if_damaged
from hub.table.home_made import CardStrike


def add(db: sqlite3.Connection, row_id: int, strikes: Sequence[CardStrike]) -> None:
    if strikes:
        db.execute("INSERT INTO strikes VALUES (NULL, ?, ?)", (row_id, msgspec.json.encode(strikes)))


def oldest(db: sqlite3.Connection) -> tuple[int, int, list[CardStrike]] | None:
    """Its number, its table's row id, and its cards."""
    for number, row_id, data in db.execute("SELECT id, born, cards FROM strikes ORDER BY id LIMIT 1").fetchall():
        with skipped_if_damaged("a strike"):
            return number, row_id, msgspec.json.decode(data, type=list[CardStrike])
        return number, row_id, []
    return None


def finish(db: sqlite3.Connection, number: int, strikes: Iterable[CardStrike]) -> None:
    """Its last step takes it out of the kept decks."""
    for strike in strikes:
        for deck in strike.decks:
            _take_out(db, deck, strike)
    db.execute("DELETE FROM strikes WHERE id = ?", (number,))
    db.execute(tally.ERASE)


def _take_out(db: sqlite3.Connection, deck: int, strike: CardStrike) -> None:
    """Out of removed cards and earlier versions too. A card that has got other words since keeps those."""
    sql = "SELECT id, text FROM deck_cards WHERE deck = ? AND kind = ?"
    for card, text in db.execute(sql, (deck, strike.kind)).fetchall():
        if strike.part == "line" and (rest := without_line(text, strike.text)) != text:
            db.execute("UPDATE deck_cards SET text = ? WHERE id = ?", (rest, card))
        elif strike.part != "line" and text.partition(" | ")[0] == strike.text:
            db.execute("DELETE FROM deck_cards WHERE id = ?", (card,))
        else:
            continue
        db.execute("DELETE FROM as_imported WHERE card = ?", (card,))
        db.execute("UPDATE decks SET rev = rev + 1 WHERE id = ?", (deck,))
