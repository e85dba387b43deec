"""Cards that are added to a deck or changed together, and undoing that.

A card stays for as long as any import that has brought it stands.
"""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from engine.language import N_
from hub.decks.card_rows import Row
from hub.decks.look import Look
from hub.decks.store import looks
from hub.decks.store.cards import (
    MINE,
    ROW_BYTES,
    Receipt,
    Stored,
    note_receipt,
    rewrite,
    with_imported,
)
from hub.decks.store.editing import COMMAND_LINE, FIELDS, Editing, Editor
from hub.decks.store.put_away import keep_version, make_room_for_versions, take_out
from hub.errors import NotFound, Stale
from hub.photos.crops import note_framings
from hub.photos.framing import Framing

DECK_CHANGED = N_("Someone has just changed the deck. Check these cards once more, and add them again.")
_BROUGHT = "id IN (SELECT card FROM brought WHERE import = :number)"
_HELD_BY_ANOTHER = """(deck_cards.import IS NULL OR EXISTS (
    SELECT 1 FROM brought JOIN deck_imports ON deck_imports.id = brought.import
    WHERE card = deck_cards.id AND brought.import != :number AND NOT reverted
))"""
"""A card that came with no import is held by the deck itself."""


class Batch(NamedTuple):
    rows: Sequence[Row]
    """The new cards."""
    framings: Mapping[str, Framing] = {}
    """By picture."""
    unnamed: Collection[int] = ()
    """Places in `rows`."""
    changes: Mapping[int, Row] = {}
    """What some of the deck's cards become, by their ids."""
    deck_rev: int | None = None
    """If the batch comes from comparing with the deck: the rev that the deck must still have."""
    name: str = ""
    known: Mapping[int, Row] = {}
    """The deck's cards that the batch has too, by their ids, each as files have now given it."""
    is_typed: bool = False
    look: Look | None = None
    """For a deck that has none."""


class Import(Struct):
    id: str
    name: str
    cards: int
    """Those that it has in the deck, or if it is undone, those that would come back."""
    changed: int
    shared: int
    """Those that are in the deck even without it."""
    is_undone: bool
    is_mine: bool


class _Version(NamedTuple):
    card: int
    row: Row
    imported: Row | None


class ImportStore(Editing):
    def add(self, deck: int, rows: Sequence[Row]) -> None:
        self.add_batch(deck, Batch(rows))

    def add_batch(self, deck: int, batch: Batch, editor: Editor = COMMAND_LINE, receipt: Receipt | None = None) -> None:
        with self._editing(deck, growth(batch)) as db:
            (rev_before,) = db.execute("SELECT rev - 1 FROM decks WHERE id = ?", (deck,)).fetchone()
            if batch.deck_rev not in (None, rev_before):
                raise Stale(DECK_CHANGED)
            number = note_receipt(db, deck, receipt) if receipt else None
            insert(db, deck, batch, editor.device, number)
            _change(db, deck, batch, editor, number)
            _note_brought(db, number, batch.known)
            if batch.look and not editor.only_by:
                looks.write(db, deck, batch.look, editor)

    def imports(self, deck: int, most: int, only_by: str | None, device: str) -> tuple[int, list[Import]]:
        """How many there are, and the latest, newest first. The device's own latest is always among them."""
        values = {"deck": deck, "by": only_by, "me": device, "most": most}
        named = f"FROM deck_imports WHERE {MINE} AND name != ''"
        latest = f"id IN (SELECT id {named} ORDER BY id DESC LIMIT :most)"
        own = f"id = (SELECT max(id) {named} AND author = :me)"
        with self._folder.reading() as db:
            (total,) = db.execute(f"SELECT count(*) {named}", values).fetchone()
            sql = f"SELECT id, token, name, reverted, author IS :me {named} AND ({latest} OR {own}) ORDER BY id DESC"
            return total, [_described(db, *found) for found in db.execute(sql, values).fetchall()]

    def undo_import(self, deck: int, token: str, editor: Editor = COMMAND_LINE) -> int:
        """Returns how many cards keep something that was edited after the import had changed it."""
        with self._editing(deck) as db:
            number = _find(db, deck, token, editor.only_by)
            sql = f"SELECT id FROM deck_cards WHERE {_BROUGHT} AND NOT {_HELD_BY_ANOTHER}"
            take_out(db, deck, [card for (card,) in db.execute(sql, {"number": number})], editor, is_undone=True)
            return _turn_changes(db, number, editor, to_reverted=True)

    def undone_and_others(self, deck: int, token: str, only_by: str | None) -> tuple[list[Stored], list[Stored]]:
        """The cards that went with an import's undoing, and those in the deck that it has not brought."""
        with self._folder.reading() as db:
            values = {"deck": deck, "by": only_by, "number": _find(db, deck, token, only_by)}
            undone = with_imported(db, f"{_BROUGHT} AND undone", values)
            return undone, with_imported(db, f"{MINE} AND removed IS NULL AND NOT {_BROUGHT}", values)

    def redo_import(self, deck: int, token: str, editor: Editor = COMMAND_LINE, twins: Mapping[int, int] = {}) -> int:
        """Brings back what the undoing took, and no card that was removed by itself. Returns as `undo_import` does.

        `twins` has the ids of those that the deck has got again meanwhile, each with the card that takes its place.
        """
        with self._editing(deck) as db:
            number = _find(db, deck, token, editor.only_by)
            sql = "UPDATE brought SET card = ? WHERE import = ? AND card = ?"
            db.executemany(sql, ((twin, number, card) for card, twin in twins.items()))
            sql = f"UPDATE deck_cards SET removed = NULL, undone = 0 WHERE {_BROUGHT} AND undone"
            db.execute(sql, {"number": number})
            return _turn_changes(db, number, editor, to_reverted=False)


def growth(batch: Batch) -> int:
    return ROW_BYTES * (1 + len(batch.rows) + 2 * len(batch.changes) + len(batch.known))


def insert(db: sqlite3.Connection, deck: int, batch: Batch, author: str | None, number: int | None) -> None:
    (last,) = db.execute("SELECT coalesce(max(id), 0) FROM deck_cards").fetchone()
    (printed,) = db.execute("SELECT coalesce(max(number), 0) FROM deck_cards WHERE deck = ?", (deck,)).fetchone()
    db.executemany(
        f"INSERT INTO deck_cards (deck, author, written_by, import, number, unnamed, {FIELDS})"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (deck, author, author, number, printed + 1 + at, at in batch.unnamed, *astuple(row))
            for at, row in enumerate(batch.rows)
        ),
    )
    db.execute("INSERT INTO brought SELECT import, id FROM deck_cards WHERE id > ? AND import NOT NULL", (last,))
    if not batch.is_typed:
        db.execute(f"INSERT INTO as_imported SELECT id, {FIELDS} FROM deck_cards WHERE id > ?", (last,))
    note_framings(db, batch.framings)


def _note_brought(db: sqlite3.Connection, number: int | None, cards: Collection[int]) -> None:
    if number is not None:
        db.executemany("INSERT INTO brought VALUES (?, ?)", ((number, card) for card in cards))


def _note_imported(db: sqlite3.Connection, rows: Mapping[int, Row]) -> None:
    sql = "INSERT OR REPLACE INTO as_imported VALUES (?, ?, ?, ?, ?, ?, ?)"
    db.executemany(sql, ((card, *astuple(row)) for card, row in rows.items()))


def _change(db: sqlite3.Connection, deck: int, batch: Batch, editor: Editor, number: int | None) -> None:
    _note_imported(db, {card: row for card, row in batch.known.items() if card not in batch.changes})
    make_room_for_versions(db, deck, editor, wanted=2 * len(batch.changes))
    for card, row in batch.changes.items():
        keep_version(db, card, editor, number)
        rewrite(db, card, row, editor.mark)
        _note_imported(db, {card: batch.known.get(card, row)})
        keep_version(db, card, editor, number)


def _turn_changes(db: sqlite3.Connection, number: int, editor: Editor, to_reverted: bool) -> int:
    """Takes each changed card from one of its versions to the other, but for what has been edited since."""
    sql = "UPDATE deck_imports SET reverted = :to WHERE id = :number AND reverted != :to"
    if not db.execute(sql, {"to": to_reverted, "number": number}).rowcount:
        return 0
    db.execute("UPDATE deck_cards SET put_away_by = ? WHERE import = ? AND version_of NOT NULL", (editor.mark, number))
    sql = f"SELECT id, version_of, {FIELDS} FROM deck_cards WHERE import = ? AND version_of NOT NULL ORDER BY id"
    by_card: dict[int, list[_Version]] = {}
    for own, card, *fields in db.execute(sql, (number,)).fetchall():
        by_card.setdefault(card, []).append(_Version(card, Row(*fields), _imported(db, own)))
    edited = 0
    # A strike may have erased one of the two.
    for before, after in (pair for pair in by_card.values() if len(pair) == 2):
        start, end = (after, before) if to_reverted else (before, after)
        now = Row(*db.execute(f"SELECT {FIELDS} FROM deck_cards WHERE id = ?", (start.card,)).fetchone())
        turned = _turned(now, start.row, end.row)
        rewrite(db, start.card, turned, written_by=None)
        edited += turned != replace(now, **_differences(start.row, end.row))
        if imported := _imported(db, start.card):
            _note_imported(db, {start.card: _turned(imported, start.imported or start.row, end.imported or end.row)})
    return edited


def _imported(db: sqlite3.Connection, card: int) -> Row | None:
    found = db.execute(f"SELECT {FIELDS} FROM as_imported WHERE card = ?", (card,)).fetchone()
    return Row(*found) if found else None


def _differences(start: Row, end: Row) -> dict[str, object]:
    return {name: value for name, value in asdict(end).items() if value != getattr(start, name)}


def _turned(now: Row, start: Row, end: Row) -> Row:
    # A card of another kind has other values and instructions.
    if now.kind != start.kind:
        return now
    wanted = _differences(start, end)
    return replace(now, **{name: wanted[name] for name in wanted if getattr(now, name) == getattr(start, name)})


def _find(db: sqlite3.Connection, deck: int, token: str, by: str | None) -> int:
    sql = f"SELECT id FROM deck_imports WHERE {MINE} AND token = :token"
    for (number,) in db.execute(sql, {"deck": deck, "by": by, "token": token}).fetchall():
        return int(number)
    raise NotFound(N_("This deck has no such import."))


def _described(db: sqlite3.Connection, number: int, token: str, name: str, reverted: int, is_mine: int) -> Import:
    is_own = f"(import = :number OR NOT {_HELD_BY_ANOTHER})"
    sql = (
        f"SELECT count(*) FILTER (WHERE removed IS NULL AND {is_own}), count(*) FILTER (WHERE undone),"
        f" count(*) FILTER (WHERE removed IS NULL AND {_HELD_BY_ANOTHER}) FROM deck_cards WHERE {_BROUGHT}"
    )
    kept, undone, shared = db.execute(sql, {"number": number}).fetchone()
    (changed,) = db.execute("SELECT count(version_of) / 2 FROM deck_cards WHERE import = ?", (number,)).fetchone()
    is_undone = bool(reverted and (undone or changed or shared))
    return Import(token, name, undone if is_undone else kept, changed, shared, is_undone, bool(is_mine))
