"""Cards that are added to a deck or changed together, and undoing that."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from engine.language import N_
from hub import limits
from hub.decks.card_rows import Row
from hub.decks.store.cards import FIELDS, MINE, ROW_BYTES, Receipt, note_framings, note_receipt, rewrite, take_out
from hub.decks.store.editing import Editing
from hub.errors import NotFound, Stale
from hub.photos.frames import Framing

DECK_CHANGED = N_("Someone has just changed the deck. Check these cards once more, and add them again.")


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


class Import(Struct):
    id: str
    name: str
    cards: int
    """Those that it has in the deck, or if it is undone, those that would come back."""
    changed: int
    is_undone: bool
    is_mine: bool


class ImportStore(Editing):
    def add(self, deck: int, rows: Sequence[Row]) -> None:
        self.add_batch(deck, Batch(rows))

    def add_batch(self, deck: int, batch: Batch, author: str | None = None, receipt: Receipt | None = None) -> None:
        with self._editing(deck, growth(batch)) as db:
            (rev_before,) = db.execute("SELECT rev - 1 FROM decks WHERE id = ?", (deck,)).fetchone()
            if batch.deck_rev not in (None, rev_before):
                raise Stale(DECK_CHANGED)
            number = note_receipt(db, deck, receipt) if receipt else None
            insert(db, deck, batch, author, number)
            _change(db, deck, batch.changes, number)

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

    def undo_import(self, deck: int, token: str, only_by: str | None) -> int:
        """Returns how many cards keep something that was edited after the import had changed it."""
        with self._editing(deck) as db:
            number = _find(db, deck, token, only_by)
            take_out(db, deck, "import", number)
            return _turn_changes(db, number, to_reverted=True)

    def redo_import(self, deck: int, token: str, only_by: str | None) -> int:
        """Brings back what the undoing took, and no card that was removed by itself. Returns as `undo_import` does."""
        with self._editing(deck) as db:
            number = _find(db, deck, token, only_by)
            db.execute("UPDATE deck_cards SET removed = NULL, undone = 0 WHERE import = ? AND undone", (number,))
            return _turn_changes(db, number, to_reverted=False)


def growth(batch: Batch) -> int:
    return ROW_BYTES * (1 + len(batch.rows) + 2 * len(batch.changes))


def insert(db: sqlite3.Connection, deck: int, batch: Batch, author: str | None, number: int | None) -> None:
    db.executemany(
        f"INSERT INTO deck_cards (deck, author, import, unnamed, {FIELDS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ((deck, author, number, at in batch.unnamed, *astuple(row)) for at, row in enumerate(batch.rows)),
    )
    note_framings(db, batch.framings)


def _change(db: sqlite3.Connection, deck: int, changes: Mapping[int, Row], number: int | None) -> None:
    """A deck remembers as many changes as it could hold cards."""
    keep_version = (
        f"INSERT INTO deck_cards (deck, author, import, version_of, removed, {FIELDS})"
        f" SELECT deck, author, ?, id, 0, {FIELDS} FROM deck_cards WHERE id = ?"
    )
    for card, row in changes.items():
        db.execute(keep_version, (number, card))
        rewrite(db, card, row)
        db.execute(keep_version, (number, card))
    if changes:
        oldest = "SELECT id FROM deck_cards WHERE deck = ? AND version_of NOT NULL ORDER BY id DESC LIMIT -1 OFFSET ?"
        db.execute(f"DELETE FROM deck_cards WHERE id IN ({oldest})", (deck, 2 * limits.DECK_CARDS))


def _turn_changes(db: sqlite3.Connection, number: int, to_reverted: bool) -> int:
    """Takes each changed card from one of its versions to the other, but for what has been edited since."""
    sql = "UPDATE deck_imports SET reverted = :to WHERE id = :number AND reverted != :to"
    if not db.execute(sql, {"to": to_reverted, "number": number}).rowcount:
        return 0
    sql = f"SELECT version_of, {FIELDS} FROM deck_cards WHERE import = ? AND version_of NOT NULL ORDER BY id"
    versions = [(card, Row(*fields)) for card, *fields in db.execute(sql, (number,))]
    edited = 0
    for (card, before), (_, after) in zip(versions[::2], versions[1::2], strict=True):
        start, end = (after, before) if to_reverted else (before, after)
        now = Row(*db.execute(f"SELECT {FIELDS} FROM deck_cards WHERE id = ?", (card,)).fetchone())
        wanted = {name: value for name, value in asdict(end).items() if value != getattr(start, name)}
        # A card of another kind has other values and instructions.
        free = [name for name in wanted if now.kind == start.kind and getattr(now, name) == getattr(start, name)]
        turned = replace(now, **{name: wanted[name] for name in free})
        rewrite(db, card, turned)
        edited += turned != replace(now, **wanted)
    return edited


def _find(db: sqlite3.Connection, deck: int, token: str, by: str | None) -> int:
    sql = f"SELECT id FROM deck_imports WHERE {MINE} AND token = :token"
    for (number,) in db.execute(sql, {"deck": deck, "by": by, "token": token}).fetchall():
        return int(number)
    raise NotFound(N_("This deck has no such import."))


def _described(db: sqlite3.Connection, number: int, token: str, name: str, reverted: int, is_mine: int) -> Import:
    sql = (
        "SELECT count(*) FILTER (WHERE removed IS NULL), count(*) FILTER (WHERE undone), count(version_of) / 2"
        " FROM deck_cards WHERE import = ?"
    )
    kept, undone, changed = db.execute(sql, (number,)).fetchone()
    is_undone = bool(undone or (reverted and changed))
    return Import(token, name, undone if is_undone else kept, changed, is_undone, bool(is_mine))
