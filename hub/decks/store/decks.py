"""The stored decks: their names, their bin, and who may do what with each."""

import secrets
import sqlite3
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.cards import Kind
from engine.language import N_
from engine.refusal import Malformed
from engine.text import plain
from hub import limits
from hub.decks.card_rows import Row
from hub.decks.store.cards import CardStore
from hub.decks.store.editing import NO_DECK
from hub.decks.store.imports import Batch, ImportStore, growth, insert
from hub.errors import DeckGone, Limit, NameTaken, NotFound
from hub.files import must_have_room
from hub.photos import uses
from hub.photos.framing import Framing

NAME_LENGTH = 60
Role = Literal["maker", "adder"]


class DeckSummary(Struct):
    id: int
    name: str
    kind: Kind | None
    """What a new card is, unless it says otherwise."""
    rev: int
    counts: dict[Kind, int]
    hidden: bool = False


class Standing(NamedTuple):
    """One device's, with one deck."""

    role: Role | None
    is_hidden: bool
    is_binned: bool
    keys: dict[Role, str]
    """Empty if the deck has no maker."""


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", plain(name)).casefold()


class DeckStore(CardStore, ImportStore):
    def summaries(self, only: int | None = None, binned: bool = False) -> list[DeckSummary]:
        with self._folder.reading() as db:
            found = db.execute(
                "SELECT id, name, kind, rev, hidden FROM decks WHERE coalesce(id = ?, 1) AND (binned NOT NULL) = ?"
                " ORDER BY binned DESC, id DESC",
                (only, binned),
            )
            sql = "SELECT kind, sum(count) FROM deck_cards WHERE deck = ? AND removed IS NULL GROUP BY kind ORDER BY min(id)"
            return [
                DeckSummary(deck, name, kind, rev, dict(db.execute(sql, (deck,))), bool(hidden))
                for deck, name, kind, rev, hidden in found.fetchall()
            ]

    def summary(self, deck: int) -> DeckSummary:
        for found in self.summaries(deck):
            return found
        raise NotFound(NO_DECK)

    def named(self, name: str) -> DeckSummary:
        decks = self.summaries()
        for deck in decks:
            if _folded(deck.name) == _folded(name):
                return deck
        valid = ", ".join(deck.name for deck in decks) or "–"
        raise NotFound(
            N_("There is no deck or file called “{name}”. Stored decks: {valid}."), name=plain(name), valid=valid
        )

    def create(
        self,
        name: str,
        kind: Kind | None,
        rows: Sequence[Row] = (),
        numbered: bool = False,
        maker: str | None = None,
        framings: Mapping[str, Framing] | None = None,
    ) -> int:
        """With `numbered`, a name that is taken gets a number instead of being refused."""
        batch = Batch(rows, framings or {})
        must_have_room(self._folder.path, growth(batch))
        with self._folder.writing() as db:
            names = _free_name(db, _with_a_place(db, name, numbered))
            keys = _new_keys() if maker else (None, None)
            sql = "INSERT INTO decks (name, folded_name, kind, maker_key, adder_key) VALUES (?, ?, ?, ?, ?)"
            deck = db.execute(sql, (*names, kind or (rows[0].kind if rows else None), *keys)).lastrowid or 0
            if maker:
                db.execute("INSERT INTO deck_roles VALUES (?, ?, 'maker')", (deck, maker))
            insert(db, deck, batch, None, None)
        return deck

    def rename(self, deck: int, name: str) -> None:
        with self._editing(deck) as db:
            db.execute("UPDATE decks SET name = ?, folded_name = ? WHERE id = ?", (*_free_name(db, name, deck), deck))

    def hide(self, deck: int, is_hidden: bool) -> None:
        with self._editing(deck) as db:
            db.execute("UPDATE decks SET hidden = ? WHERE id = ?", (is_hidden, deck))

    def standing(self, deck: int, device: str) -> Standing:
        with self._folder.reading() as db:
            sql = (
                "SELECT role, hidden, binned, maker_key, adder_key FROM decks"
                " LEFT JOIN deck_roles ON deck = id AND device = ? WHERE id = ?"
            )
            for role, hidden, binned, maker, adder in db.execute(sql, (device, deck)):
                return Standing(
                    role, bool(hidden), binned is not None, {"maker": maker, "adder": adder} if maker else {}
                )
        raise DeckGone

    def maker_key(self, deck: int) -> str:
        """A deck that had no maker gets its keys now."""
        with self._editing(deck) as db:
            sql = "UPDATE decks SET maker_key = ?, adder_key = ? WHERE id = ? AND maker_key IS NULL"
            db.execute(sql, (*_new_keys(), deck))
        return self.standing(deck, "").keys["maker"]

    def admit(self, deck: int, device: str, role: Role) -> None:
        with self._folder.writing() as db:
            db.execute("INSERT OR REPLACE INTO deck_roles VALUES (?, ?, ?)", (deck, device, role))

    def delete(self, deck: int) -> None:
        """To the bin, where its name is free for another. A full bin drops the deck that has lain there longest."""
        with self._editing(deck) as db:
            last = "SELECT coalesce(max(binned), 0) + 1 FROM decks"
            # No name begins with a space.
            db.execute(f"UPDATE decks SET binned = ({last}), folded_name = ' ' || id WHERE id = ?", (deck,))
            oldest = "SELECT id FROM decks WHERE binned NOT NULL ORDER BY binned DESC LIMIT -1 OFFSET ?"
            db.execute(f"DELETE FROM decks WHERE id IN ({oldest})", (limits.BINNED_DECKS,))

    def restore(self, deck: int) -> None:
        with self._folder.writing() as db:
            for (name,) in db.execute("SELECT name FROM decks WHERE id = ? AND binned NOT NULL", (deck,)).fetchall():
                sql = "UPDATE decks SET name = ?, folded_name = ?, binned = NULL, rev = rev + 1 WHERE id = ?"
                db.execute(sql, (*_free_name(db, _with_a_place(db, name, numbered=True)), deck))

    def purge(self, deck: int) -> set[str]:
        """Delete a deck in the bin for good. Returns its photos."""
        with self._folder.writing() as db:
            pictures = uses.of_deck(db, deck)
            if not db.execute("DELETE FROM decks WHERE id = ? AND binned NOT NULL", (deck,)).rowcount:
                raise NotFound(N_("That deck is not in the bin."))
        return pictures


def _new_keys() -> tuple[str, str]:
    return secrets.token_hex(8), secrets.token_hex(8)


def _with_a_place(db: sqlite3.Connection, name: str, numbered: bool) -> str:
    """The name for one more deck, if there is room for one."""
    taken = {folded for (folded,) in db.execute("SELECT folded_name FROM decks WHERE binned IS NULL")}
    if len(taken) >= limits.DECKS:
        raise Limit(N_("The hub holds at most {most} decks. Delete one first."), most=limits.DECKS)
    if numbered and _folded(name) in taken:
        return next(other for n in count(2) if _folded(other := f"{name[: NAME_LENGTH - 4]} {n}") not in taken)
    return name


def _free_name(db: sqlite3.Connection, typed: str, own: int = 0) -> tuple[str, str]:
    name = plain(typed)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise Malformed(N_("Give the deck a name of at most {most} letters."), most=NAME_LENGTH)
    if db.execute("SELECT 1 FROM decks WHERE folded_name = ? AND id != ?", (_folded(name), own)).fetchone():
        raise NameTaken(N_("There is a deck called “{name}” already. Choose another name."), name=name)
    return name, _folded(name)
