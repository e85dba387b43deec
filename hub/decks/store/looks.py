"""The stored decks' looks."""

import sqlite3

import msgspec

from engine.language import N_
from hub.decks.look import Look, LookChanges
from hub.decks.store.editing import Editing, Editor
from hub.errors import NO_SUCH_PICTURE, Forbidden, NotFound
from hub.photos import uses
from hub.photos.framing import Frame, Framing
from hub.photos.preparing import is_whole
from hub.store.bad_rows import skipped_if_damaged
from hub.whose import decks as whose


class LookStore(Editing):
    def look(self, deck: int) -> Look | None:
        with self._folder.reading() as db:
            return _read(db, deck)

    def may_change_look(self, deck: int, editor: Editor) -> bool:
        sql = "SELECT 1 FROM deck_looks WHERE deck = ? AND written_by IS NOT ?"
        with self._folder.reading() as db:
            is_anothers = bool(db.execute(sql, (deck, editor.mark)).fetchall())
        return whose.may_change_the_look(editor.may_decide, is_anothers)

    def look_after(self, deck: int, changes: LookChanges, editor: Editor) -> Look | None:
        """What the changes would make of it, unless they are refused."""
        if not self.may_change_look(deck, editor):
            raise Forbidden(N_("Someone else has chosen this deck's look. Only its maker can change that."))
        if changes.cover and not is_whole(self._folder.photos / changes.cover.whole):
            raise NotFound(NO_SUCH_PICTURE)
        return changes.made_to(self.look(deck))

    def set_look(self, deck: int, look: Look | None, editor: Editor) -> set[str]:
        """Returns the cover that it no longer has."""
        with self._editing(deck) as db:
            before = uses.of(db, "cover", deck)
            if look:
                write(db, deck, look, editor)
            else:
                db.execute("DELETE FROM deck_looks WHERE deck = ?", (deck,))
            return before - uses.of(db, "cover", deck)


def write(db: sqlite3.Connection, deck: int, look: Look, editor: Editor) -> None:
    cover, frame = (look.cover.whole, msgspec.json.encode(look.cover.frame)) if look.cover else (None, None)
    sql = (
        "INSERT INTO deck_looks VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET (title, dedication, theme, cover, frame, written_by) = (?, ?, ?, ?, ?, ?)"
    )
    values = (look.title, look.dedication, look.theme, cover, frame, editor.mark)
    db.execute(sql, (deck, *values, *values))


def _read(db: sqlite3.Connection, deck: int) -> Look | None:
    sql = "SELECT title, dedication, theme, cover, frame FROM deck_looks WHERE deck = ?"
    for title, dedication, theme, cover, frame in db.execute(sql, (deck,)).fetchall():
        framing = Framing(cover) if cover else None
        if cover:
            with skipped_if_damaged("the crop of a cover"):
                framing = Framing(cover, msgspec.json.decode(frame, type=Frame))
        return Look(title, dedication, theme, framing)
    return None
