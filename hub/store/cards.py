"""The cards of the stored decks. Where a call takes `only_by`, it sees only the cards that this device has added."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from engine.cards import Kind
from engine.language import N_
from hub import limits
from hub.errors import NotFound
from hub.store.editing import Editing
from hub.store.rows import UNREADABLE, Frame, Framing, Row

_FIELDS = "kind, text, value, instruction, picture, count"
_MINE = "deck = :deck AND (:by IS NULL OR author = :by)"
_NO_CARD = N_("Someone has removed that card.")
_ROW_BYTES = 1000
_LISTED_IMPORTS = 20


class Batch(NamedTuple):
    """Cards that are added together."""

    rows: Sequence[Row]
    framings: Mapping[str, Framing] = {}
    """By picture."""
    unnamed: Collection[int] = ()
    """Places in `rows`."""
    author: str | None = None
    token: str | None = None
    name: str = ""
    answer: bytes = b""


class Stored(NamedTuple):
    id: int
    row: Row
    framing: Framing | None


class Import(Struct):
    id: str
    name: str
    cards: int
    is_undone: bool


class CardStore(Editing):
    def cards(self, deck: int, only_by: str | None = None) -> dict[int, Row]:
        """By card id, oldest first."""
        with self._transaction() as db:
            sql = f"SELECT id, {_FIELDS} FROM deck_cards WHERE {_MINE} AND removed IS NULL ORDER BY id"
            return {card: Row(*fields) for card, *fields in db.execute(sql, {"deck": deck, "by": only_by})}

    def rows(self, deck: int) -> list[Row]:
        return list(self.cards(deck).values())

    def numbered(self, deck: int) -> dict[int, Row]:
        """By the number that is printed on each card, which a removal leaves as it is."""
        with self._transaction() as db:
            found = db.execute(f"SELECT removed, {_FIELDS} FROM deck_cards WHERE deck = ? ORDER BY id", (deck,))
            return {number: Row(*fields) for number, (removed, *fields) in enumerate(found, 1) if removed is None}

    def mix(self, deck: int) -> list[Row]:
        """One row without a text for each kind, value and instruction, with the copies of all that have them."""
        with self._transaction() as db:
            sql = "SELECT kind, '', value, instruction, NULL, sum(count) FROM deck_cards WHERE deck = ? AND removed IS NULL"
            return [Row(*fields) for fields in db.execute(f"{sql} GROUP BY 1, 3, 4", (deck,))]

    def drawn(self, decks: Sequence[int], kind: Kind, most: int) -> list[tuple[int, bool, Row]]:
        """Rows picked by lot, each with its id and whether its deck is hidden."""
        with self._transaction() as db:
            sql = "SELECT id, hidden FROM decks WHERE binned IS NULL AND id IN (SELECT value FROM json_each(?))"
            hidden = dict(db.execute(sql, (_listed(decks),)))
            lots = (
                "SELECT id FROM deck_cards WHERE deck IN (SELECT value FROM json_each(?)) AND kind = ? AND removed IS NULL"
                " ORDER BY random() LIMIT ?"
            )
            sql = f"SELECT id, deck, {_FIELDS} FROM deck_cards WHERE id IN ({lots})"
            found = db.execute(sql, (_listed(hidden), kind, most))
            return [(card, bool(hidden[deck]), Row(*fields)) for card, deck, *fields in found]

    def page(self, deck: int, which: str, start: int, most: int, only_by: str | None) -> tuple[int, list[Stored]]:
        """How many cards are `kept`, `unnamed` or `removed`, and some of them. The unnamed come oldest first."""
        where, order = {
            "kept": ("removed IS NULL", "id DESC"),
            "unnamed": ("removed IS NULL AND unnamed", "id"),
            "removed": ("removed NOT NULL", "removed DESC, id"),
        }[which]
        values = {"deck": deck, "by": only_by, "start": start, "most": most}
        with self._transaction() as db:
            (total,) = db.execute(f"SELECT count(*) FROM deck_cards WHERE {_MINE} AND {where}", values).fetchone()
            found = db.execute(
                f"SELECT id, whole, frame, {_FIELDS} FROM deck_cards LEFT JOIN framings USING (picture)"
                f" WHERE {_MINE} AND {where} ORDER BY {order} LIMIT :most OFFSET :start",
                values,
            )
            return total, [
                Stored(card, Row(*fields), whole and Framing(whole, _frame(frame)))
                for card, whole, frame, *fields in found
            ]

    def add(self, deck: int, rows: Sequence[Row]) -> None:
        self.add_batch(deck, Batch(rows))

    def add_batch(self, deck: int, batch: Batch) -> None:
        with self._editing(deck, growth(batch)) as db:
            insert(db, deck, batch)

    def answer_to(self, deck: int, token: str | None) -> bytes | None:
        """What was said when this token first came."""
        with self._transaction() as db:
            sql = "SELECT answer FROM deck_imports WHERE deck = ? AND token = ?"
            return next((bytes(answer) for (answer,) in db.execute(sql, (deck, token))), None)

    def imports(self, deck: int, only_by: str | None) -> list[Import]:
        """The latest few, newest first."""
        with self._transaction() as db:
            sql = f"SELECT id, token, name FROM deck_imports WHERE {_MINE} AND name != '' ORDER BY id DESC LIMIT :most"
            latest = db.execute(sql, {"deck": deck, "by": only_by, "most": _LISTED_IMPORTS}).fetchall()
            sql = "SELECT count(*), count(removed) FROM deck_cards WHERE import = ?"
            counted = ((token, name, *db.execute(sql, (number,)).fetchone()) for number, token, name in latest)
            return [
                Import(token, name, cards - gone or cards, cards == gone)
                for token, name, cards, gone in counted
                if cards
            ]

    def undo_import(self, deck: int, token: str, only_by: str | None, is_undone: bool = True) -> None:
        """To redo one brings back what the undoing took, and no card that was removed before."""
        values = {"deck": deck, "by": only_by, "token": token}
        with self._editing(deck) as db:
            found = db.execute(f"SELECT id FROM deck_imports WHERE {_MINE} AND token = :token", values).fetchone()
            if found is None:
                raise NotFound(N_("This deck has no such import."))
            if is_undone:
                _remove(db, deck, "import = ?", found)
            else:
                last = "SELECT iif(count(*) = count(removed), max(removed), NULL) FROM deck_cards WHERE import = ?"
                db.execute(f"UPDATE deck_cards SET removed = NULL WHERE import = ? AND removed = ({last})", found * 2)

    def edit(
        self,
        deck: int,
        card: int,
        row: Row,
        only_by: str | None = None,
        framings: Mapping[str, Framing] | None = None,
        restore: bool = False,
    ) -> None:
        """The picture changes only with `framings`."""
        with self._editing(deck, _ROW_BYTES) as db:
            _must_be_there(db, deck, card, only_by, may_be_removed=restore)
            db.execute("UPDATE deck_cards SET unnamed = 0 WHERE id = ? AND text != ?", (card, row.text))
            sql = "UPDATE deck_cards SET kind = ?, text = ?, value = ?, instruction = ?, count = ?, removed = NULL"
            db.execute(f"{sql} WHERE id = ?", (row.kind, row.text, row.value, row.instruction, row.count, card))
            if framings is not None:
                _set_picture(db, card, row.picture, framings)

    def set_picture(
        self, deck: int, card: int, picture: str | None, only_by: str | None = None, framing: Framing | None = None
    ) -> None:
        with self._editing(deck) as db:
            _must_be_there(db, deck, card, only_by)
            _set_picture(db, card, picture, {picture: framing} if picture and framing else {})

    def remove(self, deck: int, card: int, only_by: str | None = None) -> None:
        with self._editing(deck) as db:
            _must_be_there(db, deck, card, only_by)
            _remove(db, deck, "id = ?", (card,))

    def bring_back(self, deck: int, card: int, only_by: str | None = None) -> None:
        with self._editing(deck) as db:
            _must_be_there(db, deck, card, only_by, may_be_removed=True)
            db.execute("UPDATE deck_cards SET removed = NULL WHERE id = ?", (card,))


def growth(batch: Batch) -> int:
    return _ROW_BYTES * (1 + len(batch.rows))


def insert(db: sqlite3.Connection, deck: int, batch: Batch) -> None:
    number = None
    if batch.token:
        sql = "INSERT INTO deck_imports (deck, token, name, author, answer) VALUES (?, ?, ?, ?, ?)"
        number = db.execute(sql, (deck, batch.token, batch.name, batch.author, batch.answer)).lastrowid
    db.executemany(
        f"INSERT INTO deck_cards (deck, author, import, unnamed, {_FIELDS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ((deck, batch.author, number, at in batch.unnamed, *astuple(row)) for at, row in enumerate(batch.rows)),
    )
    _note_framings(db, batch.framings)


def _frame(data: bytes) -> Frame:
    try:
        return msgspec.json.decode(data, type=Frame)
    except UNREADABLE:
        return Frame()


def _listed(numbers: Collection[int]) -> str:
    return str(list(numbers))


def _must_be_there(db: sqlite3.Connection, deck: int, card: int, by: str | None, may_be_removed: bool = False) -> None:
    sql = f"SELECT 1 FROM deck_cards WHERE {_MINE} AND id = :card AND (:any OR removed IS NULL)"
    if not db.execute(sql, {"deck": deck, "by": by, "card": card, "any": may_be_removed}).fetchone():
        raise NotFound(_NO_CARD)


def _remove(db: sqlite3.Connection, deck: int, which: str, values: Sequence[object]) -> None:
    """A deck keeps as many removed cards as it could hold."""
    sql = "UPDATE deck_cards SET removed = (SELECT rev FROM decks WHERE id = deck) WHERE removed IS NULL"
    db.execute(f"{sql} AND {which}", values)
    oldest = "SELECT id FROM deck_cards WHERE deck = ? AND removed NOT NULL ORDER BY removed DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM deck_cards WHERE id IN ({oldest})", (deck, limits.DECK_CARDS))


def _set_picture(db: sqlite3.Connection, card: int, picture: str | None, framings: Mapping[str, Framing]) -> None:
    db.execute("UPDATE deck_cards SET picture = ? WHERE id = ?", (picture, card))
    _note_framings(db, framings)


def _note_framings(db: sqlite3.Connection, framings: Mapping[str, Framing]) -> None:
    """A square that comes back from an export does not displace the photo that it was cut from."""
    db.executemany(
        "INSERT OR REPLACE INTO framings VALUES (?, ?, ?)",
        ((name, each.whole, msgspec.json.encode(each.frame)) for name, each in framings.items() if each.whole != name),
    )
