"""A deck's earlier words and removed cards: seeing them, going back to them, and erasing them for good."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.language import N_
from hub.decks.card_rows import Row
from hub.decks.store import names
from hub.decks.store.cards import MINE, ROW_BYTES, rewrite
from hub.decks.store.editing import FIELDS, Editing, Editor
from hub.decks.store.put_away import MAY_BE_READ, keep_version
from hub.errors import NotFound
from hub.photos import uses
from hub.store import tally

_ON_OFFER = f"""
    FROM deck_cards AS version WHERE {MINE} AND version_of NOT NULL AND {MAY_BE_READ}
    AND ({FIELDS}) IS NOT (SELECT {FIELDS} FROM deck_cards WHERE id = version.version_of)
    AND (SELECT removed IS NULL FROM deck_cards WHERE id = version.version_of)
"""


class Version(NamedTuple):
    id: int
    card: int
    row: Row
    now: Row


class EarlierStore(Editing):
    def versions(self, deck: int, most: int, editor: Editor) -> tuple[int, list[Version]]:
        """How many there are to go back to, and the latest, newest first."""
        different = f"SELECT max(id), version_of, {FIELDS} {_ON_OFFER} GROUP BY version_of, {FIELDS}"
        values = {**editor.values(deck), "most": most}
        with self._folder.reading() as db:
            (total,) = db.execute(f"SELECT count(*) FROM ({different})", values).fetchone()
            found = db.execute(f"{different} ORDER BY 1 DESC LIMIT :most", values).fetchall()
            return total, [Version(version, card, Row(*fields), _row(db, card)) for version, card, *fields in found]

    def earlier_names(self, deck: int, editor: Editor) -> list[str]:
        with self._folder.reading() as db:
            return names.earlier(db, deck, editor)

    def go_back(self, deck: int, version: int, editor: Editor) -> None:
        """The version and the card change places, so that a full list is no obstacle."""
        with self._editing(deck, ROW_BYTES) as db:
            sql = f"SELECT version_of, {FIELDS} {_ON_OFFER} AND id = :version"
            found = db.execute(sql, {**editor.values(deck), "version": version}).fetchone()
            if found is None:
                raise NotFound(N_("Those earlier words are back already, or gone for good."))
            card, *fields = found
            keep_version(db, card, editor)
            rewrite(db, card, Row(*fields), written_by=None)
            sql = f"DELETE FROM deck_cards WHERE version_of = ? AND import IS NULL AND ({FIELDS}) IS (?, ?, ?, ?, ?, ?)"
            db.execute(sql, (card, *fields))

    def erase_versions(self, deck: int, card: int | None) -> set[str]:
        """Of one card, or else of all and of the deck's name. Returns the photos that may be free now."""
        with self._erasing(deck) as (db, photos):
            values = {"deck": deck, "card": card}
            changed = "SELECT version_of FROM deck_cards WHERE deck = :deck AND coalesce(version_of = :card, 1)"
            # What a file once gave is earlier words too.
            sql = f"UPDATE as_imported SET ({FIELDS}) = (SELECT {FIELDS} FROM deck_cards WHERE id = card)"
            db.execute(f"{sql} WHERE card IN ({changed})", values)
            db.execute(f"DELETE FROM deck_cards WHERE version_of IN ({changed})", values)
            if card is None:
                names.erase_earlier(db, deck)
        return photos

    def erase_removed(self, deck: int, card: int | None) -> set[str]:
        """One card, or else all. Returns the photos that may be free now."""
        with self._erasing(deck) as (db, photos):
            sql = "DELETE FROM deck_cards WHERE deck = ? AND removed NOT NULL AND version_of IS NULL"
            erased = db.execute(f"{sql} AND coalesce(id = ?, 1)", (deck, card)).rowcount
            if card is not None and not erased:
                raise NotFound(N_("That card is not among the removed ones."))
        return photos

    @contextmanager
    def _erasing(self, deck: int) -> Iterator[tuple[sqlite3.Connection, set[str]]]:
        """With the photos that the deck had before. An import's warnings and its file's name may quote a card."""
        with self._editing(deck) as db:
            yield db, uses.of_deck(db, deck)
            sql = "UPDATE deck_imports SET answer = CAST(json_remove(CAST(answer AS TEXT), '$.warnings') AS BLOB)"
            db.execute(f"{sql} WHERE deck = ? AND json_valid(CAST(answer AS TEXT))", (deck,))
            sql = "UPDATE deck_imports SET name = '' WHERE deck = ?"
            db.execute(f"{sql} AND NOT EXISTS (SELECT 1 FROM brought WHERE import = deck_imports.id)", (deck,))
            db.execute(tally.ERASE)


def _row(db: sqlite3.Connection, card: int) -> Row:
    return Row(*db.execute(f"SELECT {FIELDS} FROM deck_cards WHERE id = ?", (card,)).fetchone())
