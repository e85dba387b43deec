"""The cards of the stored decks. Where a call takes `only_by`, it sees only the cards that this device has added."""

import logging
import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import astuple, replace

from engine.cards import Kind
from engine.language import N_
from hub.decks.card_rows import Row
from hub.decks.store.editing import COMMAND_LINE, FIELDS, Editing, Editor, listed
from hub.decks.store.put_away import keep_version, make_room_for_versions, take_out
from hub.errors import NotFound, Stale
from hub.photos.crops import note_framings
from hub.photos.framing import Frame, Framing

MINE = "deck = :deck AND (:by IS NULL OR author = :by)"
ROW_BYTES = 1000
_CARDS = f"{MINE} AND version_of IS NULL"
_STORED = (
    f"SELECT id, rev, author, removed NOT NULL, whole, frame, {FIELDS}"
    " FROM deck_cards LEFT JOIN framings USING (picture)"
)
_log = logging.getLogger(__name__)


class Stored(NamedTuple):
    id: int
    row: Row
    framing: Framing | None = None
    rev: int = 0
    author: str | None = None
    is_removed: bool = False
    imported: Row | None = None
    """As files have given it. It is looked up only for comparing."""


class Receipt(NamedTuple):
    """What makes a request count once, however often it comes."""

    token: str
    author: str
    answer: bytes
    name: str = ""
    """Of an import's files. A typed card has none."""


class Edit(NamedTuple):
    row: Row
    framings: Mapping[str, Framing] | None = None
    """By picture. The card's picture changes only with these."""
    restore: bool = False
    rev: int | None = None
    """The card's, when its editor looked."""


class CardStore(Editing):
    def cards(self, deck: int) -> dict[int, Row]:
        """By card id, oldest first."""
        with self._folder.reading() as db:
            sql = f"SELECT id, {FIELDS} FROM deck_cards WHERE deck = ? AND removed IS NULL ORDER BY id"
            return {card: Row(*fields) for card, *fields in db.execute(sql, (deck,))}

    def rows(self, deck: int) -> list[Row]:
        return list(self.cards(deck).values())

    def numbered(self, deck: int) -> dict[int, Row]:
        """By the number that is printed on each card, which a removal leaves as it is."""
        with self._folder.reading() as db:
            sql = f"SELECT number, {FIELDS} FROM deck_cards WHERE deck = ? AND removed IS NULL ORDER BY id"
            return {number: Row(*fields) for number, *fields in db.execute(sql, (deck,))}

    def framings(self, deck: int) -> dict[str, Framing]:
        """By picture."""
        with self._folder.reading() as db:
            cards = (_stored(*found) for found in db.execute(f"{_STORED} WHERE deck = ? AND removed IS NULL", (deck,)))
            return {card.row.picture: card.framing for card in cards if card.row.picture and card.framing}

    def mix(self, deck: int) -> list[Row]:
        """One row without a text for each kind, value and instruction, with the copies of all that have them."""
        with self._folder.reading() as db:
            sql = "SELECT kind, '', value, instruction, NULL, sum(count) FROM deck_cards WHERE deck = ? AND removed IS NULL"
            return [Row(*fields) for fields in db.execute(f"{sql} GROUP BY 1, 3, 4", (deck,))]

    def drawn(self, decks: Sequence[int], kind: Kind, most: int) -> list[tuple[int, int, bool, Row]]:
        """Rows picked by lot, each with its id, its printed number and whether its deck is hidden."""
        with self._folder.reading() as db:
            sql = "SELECT id, hidden FROM decks WHERE binned IS NULL AND id IN (SELECT value FROM json_each(?))"
            hidden = dict(db.execute(sql, (listed(decks),)))
            lots = (
                "SELECT id FROM deck_cards WHERE deck IN (SELECT value FROM json_each(?)) AND kind = ? AND removed IS NULL"
                " ORDER BY random() LIMIT ?"
            )
            sql = f"SELECT id, number, deck, {FIELDS} FROM deck_cards WHERE id IN ({lots})"
            found = db.execute(sql, (listed(hidden), kind, most))
            return [(card, number, bool(hidden[deck]), Row(*fields)) for card, number, deck, *fields in found]

    def card(self, deck: int, card: int, only_by: str | None) -> Stored:
        """Also one that has been removed."""
        with self._folder.reading() as db:
            return _find(db, deck, card, only_by, may_be_removed=True)

    def to_compare(self, deck: int, only_by: str | None) -> list[Stored]:
        """All that are in the deck, and those from a file that were removed by themselves, oldest first."""
        with self._folder.reading() as db:
            cards = with_imported(db, f"{_CARDS} AND NOT undone", {"deck": deck, "by": only_by})
            return [card for card in cards if card.imported or not card.is_removed]

    def page(
        self,
        deck: int,
        which: Literal["kept", "unnamed", "removed"],
        start: int,
        most: int,
        only_by: str | None,
        device: str,
    ) -> tuple[int, list[Stored]]:
        """How many such cards there are, and some of them.

        The device's own unnamed photos come first, from the oldest on. The others follow from the newest on, since
        their own phones begin at the other end.
        """
        where, order = {
            "kept": ("removed IS NULL", "id DESC"),
            "unnamed": ("removed IS NULL AND unnamed", "author IS NOT :me, iif(author IS :me, id, -id)"),
            "removed": ("removed NOT NULL", "removed DESC, id"),
        }[which]
        values = {"deck": deck, "by": only_by, "me": device, "start": start, "most": most}
        with self._folder.reading() as db:
            (total,) = db.execute(f"SELECT count(*) FROM deck_cards WHERE {_CARDS} AND {where}", values).fetchone()
            sql = f"{_STORED} WHERE {_CARDS} AND {where} ORDER BY {order} LIMIT :most OFFSET :start"
            return total, [_stored(*found) for found in db.execute(sql, values)]

    def unnamed_by(self, deck: int, device: str) -> int:
        with self._folder.reading() as db:
            sql = f"SELECT count(*) FROM deck_cards WHERE {_CARDS} AND removed IS NULL AND unnamed"
            return int(db.execute(sql, {"deck": deck, "by": device}).fetchone()[0])

    def answer_to(self, deck: int, token: str | None) -> bytes | None:
        """What was said when this token first came."""
        with self._folder.reading() as db:
            sql = "SELECT answer FROM deck_imports WHERE deck = ? AND token = ?"
            return next((bytes(answer) for (answer,) in db.execute(sql, (deck, token))), None)

    def edit(
        self, deck: int, card: int, edit: Edit, editor: Editor = COMMAND_LINE, receipt: Receipt | None = None
    ) -> None:
        """One that leaves the card as it is overwrites nothing, and so is never stale."""
        with self._editing(deck, ROW_BYTES) as db:
            now = _find(db, deck, card, editor.only_by, may_be_removed=edit.restore)
            row = replace(edit.row, picture=now.row.picture) if edit.framings is None else edit.row
            is_change = now.is_removed or row != now.row
            if is_change and edit.rev not in (None, now.rev):
                raise Stale(N_("Someone else has changed that card meanwhile. Look at it again."))
            _change(db, deck, now, row, editor)
            _bring_back(db, card)
            note_framings(db, edit.framings or {})
            if receipt:
                note_receipt(db, deck, receipt)

    def set_picture(
        self, deck: int, card: int, picture: str | None, editor: Editor = COMMAND_LINE, framing: Framing | None = None
    ) -> None:
        with self._editing(deck) as db:
            now = _find(db, deck, card, editor.only_by)
            _change(db, deck, now, replace(now.row, picture=picture), editor)
            note_framings(db, {picture: framing} if picture and framing else {})

    def remove(self, deck: int, card: int, editor: Editor = COMMAND_LINE) -> None:
        with self._editing(deck) as db:
            _find(db, deck, card, editor.only_by)
            take_out(db, deck, [card], editor, is_undone=False)

    def bring_back(self, deck: int, card: int, editor: Editor = COMMAND_LINE) -> None:
        with self._editing(deck) as db:
            _find(db, deck, card, editor.only_by, may_be_removed=True)
            _bring_back(db, card)


def _change(db: sqlite3.Connection, deck: int, card: Stored, row: Row, editor: Editor) -> None:
    if row != card.row:
        make_room_for_versions(db, deck, editor, wanted=1)
        keep_version(db, card.id, editor)
        rewrite(db, card.id, row, editor.mark)


def rewrite(db: sqlite3.Connection, card: int, row: Row, written_by: str | None) -> None:
    """A photo that gets another text has been named. Words that come back are written by nobody."""
    sql = f"UPDATE deck_cards SET unnamed = unnamed AND text = ?, written_by = ?, ({FIELDS}) = (?, ?, ?, ?, ?, ?)"
    db.execute(f"{sql} WHERE id = ?", (row.text, written_by, *astuple(row), card))


def with_imported(db: sqlite3.Connection, where: str, values: Mapping[str, object]) -> list[Stored]:
    sql = f"SELECT card, {FIELDS} FROM as_imported WHERE card IN (SELECT id FROM deck_cards WHERE {where})"
    imported = {card: Row(*fields) for card, *fields in db.execute(sql, values)}
    cards = (_stored(*found) for found in db.execute(f"{_STORED} WHERE {where} ORDER BY id", values))
    return [card._replace(imported=imported.get(card.id)) for card in cards]


def note_receipt(db: sqlite3.Connection, deck: int, receipt: Receipt) -> int | None:
    sql = "INSERT INTO deck_imports (deck, token, author, answer, name) VALUES (?, ?, ?, ?, ?)"
    return db.execute(sql, (deck, *receipt)).lastrowid


def _bring_back(db: sqlite3.Connection, card: int) -> None:
    db.execute("UPDATE deck_cards SET removed = NULL, undone = 0 WHERE id = ?", (card,))


def _find(db: sqlite3.Connection, deck: int, card: int, by: str | None, may_be_removed: bool = False) -> Stored:
    sql = f"{_STORED} WHERE {_CARDS} AND id = :card AND (:any OR removed IS NULL)"
    for found in db.execute(sql, {"deck": deck, "by": by, "card": card, "any": may_be_removed}).fetchall():
        return _stored(*found)
    raise NotFound(N_("Someone has removed that card."))


def _stored(
    card: int, rev: int, author: str | None, is_removed: int, whole: str | None, frame: bytes, *fields: Any
) -> Stored:
    framing = Framing(whole, _frame(card, frame)) if whole else None
    return Stored(card, Row(*fields), framing, rev, author, bool(is_removed))


def _frame(card: int, data: bytes) -> Frame:
    try:
        return msgspec.json.decode(data, type=Frame)
    except msgspec.DecodeError as error:
        _log.warning("The crop of card %s can't be read, so its editor begins at the photo's middle: %s", card, error)
        return Frame()
