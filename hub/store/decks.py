"""The stored decks. Each call is one transaction on its own connection, so any thread or process can make it."""

import sqlite3
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count

from msgspec import Struct
from msgspec.structs import astuple

from engine.cards import Kind
from engine.language import N_
from engine.refusal import Malformed
from engine.text import plain
from hub import limits
from hub.errors import NOT_SAVED, TOO_MANY, Limit, NameTaken, NotFound, NotSaved
from hub.store.folder import DataFolder
from hub.store.rows import Row

NAME_LENGTH = 60
_FIELDS = "kind, text, value, instruction, picture, count"
_NO_DECK = N_("That deck has been deleted. Choose another.")
_NO_CARD = N_("Someone has removed that card.")


class Summary(Struct):
    id: int
    name: str
    kind: Kind | None
    """What a new card is, unless it says otherwise."""
    rev: int
    counts: dict[Kind, int]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", plain(name)).casefold()


class DeckStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    @contextmanager
    def _transaction(self, mode: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        try:
            with closing(self._folder.connect()) as db:
                db.execute(f"BEGIN {mode}")
                yield db
                db.commit()
        except sqlite3.OperationalError:
            raise NotSaved(NOT_SAVED) from None

    @contextmanager
    def _editing(self, deck: int) -> Iterator[sqlite3.Connection]:
        with self._transaction("IMMEDIATE") as db:
            if not db.execute("UPDATE decks SET rev = rev + 1 WHERE id = ?", (deck,)).rowcount:
                raise NotFound(_NO_DECK)
            yield db
            if (
                db.execute("SELECT total(count) FROM deck_cards WHERE deck = ?", (deck,)).fetchone()[0]
                > limits.DECK_CARDS
            ):
                raise Limit(TOO_MANY, most=limits.DECK_CARDS)

    def summaries(self, only: int | None = None) -> list[Summary]:
        with self._transaction() as db:
            found = db.execute(
                "SELECT id, name, kind, rev FROM decks WHERE coalesce(id = ?, 1) ORDER BY id DESC", (only,)
            )
            sql = "SELECT kind, sum(count) FROM deck_cards WHERE deck = ? GROUP BY kind ORDER BY min(id)"
            return [
                Summary(deck, name, kind, rev, dict(db.execute(sql, (deck,))))
                for deck, name, kind, rev in found.fetchall()
            ]

    def summary(self, deck: int) -> Summary:
        for found in self.summaries(deck):
            return found
        raise NotFound(_NO_DECK)

    def named(self, name: str) -> Summary:
        decks = self.summaries()
        for deck in decks:
            if _folded(deck.name) == _folded(name):
                return deck
        valid = ", ".join(deck.name for deck in decks) or "–"
        raise NotFound(
            N_("There is no deck or file called “{name}”. Stored decks: {valid}."), name=plain(name), valid=valid
        )

    def cards(self, deck: int) -> dict[int, Row]:
        """By card id, oldest first."""
        with self._transaction() as db:
            found = db.execute(f"SELECT id, {_FIELDS} FROM deck_cards WHERE deck = ? ORDER BY id", (deck,))
            return {card: Row(*fields) for card, *fields in found}

    def rows(self, deck: int) -> list[Row]:
        return list(self.cards(deck).values())

    def create(self, name: str, kind: Kind | None, rows: Sequence[Row] = (), numbered: bool = False) -> int:
        """With `numbered`, a name that is taken gets a number instead of being refused."""
        with self._transaction("IMMEDIATE") as db:
            taken = {folded for (folded,) in db.execute("SELECT folded_name FROM decks")}
            if len(taken) >= limits.DECKS:
                raise Limit(N_("The hub holds at most {most} decks. Delete one first."), most=limits.DECKS)
            if numbered and _folded(name) in taken:
                name = next(other for n in count(2) if _folded(other := f"{name[: NAME_LENGTH - 4]} {n}") not in taken)
            sql = "INSERT INTO decks (name, folded_name, kind) VALUES (?, ?, ?)"
            deck = db.execute(sql, (*_free_name(db, name), kind or (rows[0].kind if rows else None))).lastrowid or 0
            _insert(db, deck, rows)
        return deck

    def rename(self, deck: int, name: str) -> None:
        with self._editing(deck) as db:
            db.execute("UPDATE decks SET name = ?, folded_name = ? WHERE id = ?", (*_free_name(db, name, deck), deck))

    def delete(self, deck: int) -> None:
        with self._editing(deck) as db:
            db.execute("DELETE FROM decks WHERE id = ?", (deck,))

    def add(self, deck: int, rows: Sequence[Row]) -> None:
        with self._editing(deck) as db:
            _insert(db, deck, rows)

    def edit(self, deck: int, card: int, row: Row) -> None:
        """Everything but the picture."""
        sql = "UPDATE deck_cards SET kind = ?, text = ?, value = ?, instruction = ?, count = ?"
        self._change_card(deck, card, sql, row.kind, row.text, row.value, row.instruction, row.count)

    def set_picture(self, deck: int, card: int, picture: str | None) -> None:
        self._change_card(deck, card, "UPDATE deck_cards SET picture = ?", picture)

    def remove(self, deck: int, card: int) -> None:
        self._change_card(deck, card, "DELETE FROM deck_cards")

    def _change_card(self, deck: int, card: int, sql: str, *values: object) -> None:
        with self._editing(deck) as db:
            if not db.execute(f"{sql} WHERE deck = ? AND id = ?", (*values, deck, card)).rowcount:
                raise NotFound(_NO_CARD)

    def pictures(self) -> set[str]:
        with self._transaction() as db:
            return {name for (name,) in db.execute("SELECT picture FROM deck_cards WHERE picture NOT NULL")}


def _insert(db: sqlite3.Connection, deck: int, rows: Sequence[Row]) -> None:
    db.executemany(
        f"INSERT INTO deck_cards (deck, {_FIELDS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((deck, *astuple(row)) for row in rows),
    )


def _free_name(db: sqlite3.Connection, typed: str, own: int = 0) -> tuple[str, str]:
    name = plain(typed)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise Malformed(N_("Give the deck a name of at most {most} letters."), most=NAME_LENGTH)
    if db.execute("SELECT 1 FROM decks WHERE folded_name = ? AND id != ?", (_folded(name), own)).fetchone():
        raise NameTaken(N_("There is a deck called “{name}” already. Choose another name."), name=name)
    return name, _folded(name)
