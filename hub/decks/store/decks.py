"""The stored decks: their names, their bin, and who may do what with each."""

import secrets
import sqlite3
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from engine.cards import Kind
from engine.language import N_
from engine.text import plain
from hub import limits
from hub.decks.card_rows import Row
from hub.decks.look import Look
from hub.decks.store import looks, names
from hub.decks.store.cards import CardStore
from hub.decks.store.earlier import EarlierStore
from hub.decks.store.editing import COMMAND_LINE, NO_DECK, THE_MAKER, Editor
from hub.decks.store.imports import Batch, ImportStore, growth, insert
from hub.decks.store.looks import LookStore
from hub.errors import DeckGone, Limit, NotFound
from hub.files import must_have_room
from hub.photos import uses
from hub.photos.framing import Framing
from hub.whose import decks as whose
from hub.whose.asker import Asker
from hub.whose.decks import DeckFacts, Role

_AT_THE_COMMAND_LINE = Asker("", is_owner=True)
_FACTS = "role, private, hidden, binned NOT NULL"
_WITH_ROLES = "decks LEFT JOIN deck_roles ON deck = id AND device = :device"


class DeckSummary(Struct):
    id: int
    name: str
    kind: Kind | None
    """What a new card is, unless it says otherwise."""
    rev: int
    counts: dict[Kind, int]
    hidden: bool = False
    private: bool = False
    is_a_gift: bool = False


class Standing(NamedTuple):
    """One device's, with one deck."""

    facts: DeckFacts
    keys: dict[Role, str]
    """Empty if the deck has no maker."""


class DeckStore(CardStore, ImportStore, EarlierStore, LookStore):
    def with_facts(self, device: str, only: int | None = None) -> list[tuple[DeckSummary, DeckFacts]]:
        """Also those in the bin. The latest comes first."""
        sql = (
            f"SELECT id, name, kind, rev, id IN (SELECT deck FROM deck_looks), {_FACTS} FROM {_WITH_ROLES}"
            " WHERE coalesce(id = :only, 1) ORDER BY binned DESC, id DESC"
        )
        found = []
        with self._folder.reading() as db:
            for deck, name, kind, rev, is_a_gift, *columns in db.execute(
                sql, {"device": device, "only": only}
            ).fetchall():
                facts = _facts(*columns)
                counts = _counts(db, deck)
                summary = DeckSummary(deck, name, kind, rev, counts, facts.is_hidden, facts.is_private, bool(is_a_gift))
                found.append((summary, facts))
        return found

    def summaries(self, only: int | None = None, binned: bool = False) -> list[DeckSummary]:
        return [summary for summary, facts in self.with_facts("", only) if facts.is_binned == binned]

    def summary(self, deck: int) -> DeckSummary:
        for found in self.summaries(deck):
            return found
        raise NotFound(NO_DECK)

    def named(self, name: str) -> DeckSummary:
        """Or by its id, as `#3`. A deck that everyone has comes before a private one of the same name."""
        decks = self.summaries()
        found = [deck for deck in decks if names.folded(deck.name) == names.folded(name)]
        found = found or [deck for deck in decks if name == f"#{deck.id}"]
        found = [deck for deck in found if not deck.private] or found
        if not found:
            valid = ", ".join(deck.name for deck in decks) or "–"
            message = N_("There is no deck or file called “{name}”. Stored decks: {valid}.")
            raise NotFound(message, name=plain(name), valid=valid)
        if len(found) > 1:
            valid = ", ".join(f"“#{deck.id}”" for deck in found)
            message = N_("Several decks are called “{name}”. Give one of these instead, the newest first: {valid}.")
            raise NotFound(message, name=plain(name), valid=valid)
        return found[0]

    def create(
        self,
        name: str,
        kind: Kind | None,
        rows: Sequence[Row] = (),
        numbered: bool = False,
        maker: str | None = None,
        framings: Mapping[str, Framing] | None = None,
        is_private: bool = False,
        is_hidden: bool = False,
        look: Look | None = None,
    ) -> int:
        """With `numbered`, a name that is taken gets a number instead of being refused."""
        batch = Batch(rows, framings or {})
        must_have_room(self._folder.path, growth(batch))
        with self._folder.writing() as db:
            _must_have_a_place(db)
            taken = _names_known(db, Asker(maker) if maker else _AT_THE_COMMAND_LINE)
            name = names.free(names.numbered(name, taken) if numbered else name, taken)
            keys = _new_keys() if maker or is_private else (None, None)
            sql = (
                "INSERT INTO decks (name, kind, private, hidden, maker_key, adder_key, folded_name)"
                " VALUES (?, ?, ?, ?, ?, ?, hex(randomblob(16)))"
            )
            kind = kind or (rows[0].kind if rows else None)
            deck = db.execute(sql, (name, kind, is_private, is_hidden, *keys)).lastrowid or 0
            if maker:
                db.execute("INSERT INTO deck_roles VALUES (?, ?, 'maker')", (deck, maker))
            insert(db, deck, batch, None, None)
            if look:
                looks.write(db, deck, look, COMMAND_LINE)
        return deck

    def rename(self, deck: int, name: str, asker: Asker, editor: Editor) -> None:
        with self._editing(deck) as db:
            names.change(db, deck, names.free(name, _names_known(db, asker, but=deck)), editor)

    def share(self, deck: int, is_private: bool | None = None, is_hidden: bool | None = None) -> None:
        """What is None stays as it is."""
        with self._editing(deck) as db:
            _give_keys(db, deck)
            sql = "UPDATE decks SET private = coalesce(?, private), hidden = coalesce(?, hidden) WHERE id = ?"
            db.execute(sql, (is_private, is_hidden, deck))

    def standing(self, deck: int, device: str) -> Standing:
        with self._folder.reading() as db:
            sql = f"SELECT maker_key, adder_key, {_FACTS} FROM {_WITH_ROLES} WHERE id = :deck"
            for maker, adder, *columns in db.execute(sql, {"device": device, "deck": deck}):
                return Standing(_facts(*columns), {"maker": maker, "adder": adder} if maker else {})
        raise DeckGone

    def maker_key(self, deck: int) -> str:
        with self._editing(deck) as db:
            _give_keys(db, deck)
        return self.standing(deck, "").keys["maker"]

    def admit(self, deck: int, device: str, role: Role) -> None:
        with self._folder.writing() as db:
            db.execute("INSERT OR REPLACE INTO deck_roles VALUES (?, ?, ?)", (deck, device, role))

    def delete(self, deck: int, editor: Editor = COMMAND_LINE) -> set[str]:
        """To the bin, where its name is free for another. Returns the photos of a deck that had to make room."""
        with self._editing(deck) as db:
            (binned,) = db.execute("SELECT count(binned) FROM decks").fetchone()
            photos = _purge(db, _own_oldest_in_the_bin(db, editor)) if binned >= limits.BINNED_DECKS else set()
            last = "SELECT coalesce(max(binned), 0) + 1 FROM decks"
            db.execute(f"UPDATE decks SET binned = ({last}), put_away_by = ? WHERE id = ?", (editor.mark, deck))
        return photos

    def restore(self, deck: int, asker: Asker = _AT_THE_COMMAND_LINE) -> None:
        with self._folder.writing() as db:
            for (name,) in db.execute("SELECT name FROM decks WHERE id = ? AND binned NOT NULL", (deck,)).fetchall():
                _must_have_a_place(db)
                sql = "UPDATE decks SET name = ?, binned = NULL, rev = rev + 1 WHERE id = ?"
                db.execute(sql, (names.numbered(name, _names_known(db, asker)), deck))

    def purge(self, deck: int) -> set[str]:
        """Delete a deck in the bin for good. Returns its photos."""
        with self._folder.writing() as db:
            return _purge(db, deck)


def _facts(role: Role | None, private: int, hidden: int, binned: int) -> DeckFacts:
    return DeckFacts(role, bool(private), bool(hidden), bool(binned))


def _counts(db: sqlite3.Connection, deck: int) -> dict[Kind, int]:
    sql = "SELECT kind, sum(count) FROM deck_cards WHERE deck = ? AND removed IS NULL GROUP BY kind ORDER BY min(id)"
    return dict(db.execute(sql, (deck,)))


def _names_known(db: sqlite3.Connection, asker: Asker, but: int = 0) -> list[str]:
    sql = f"SELECT name, {_FACTS} FROM {_WITH_ROLES} WHERE binned IS NULL AND id != :but"
    found = db.execute(sql, {"device": asker.device, "but": but})
    return [name for name, *columns in found if whose.may_know_of(asker, _facts(*columns))]


def _new_keys() -> tuple[str, str]:
    return secrets.token_hex(8), secrets.token_hex(8)


def _give_keys(db: sqlite3.Connection, deck: int) -> None:
    """To a deck that had no maker."""
    sql = "UPDATE decks SET maker_key = ?, adder_key = ? WHERE id = ? AND maker_key IS NULL"
    db.execute(sql, (*_new_keys(), deck))


def _must_have_a_place(db: sqlite3.Connection) -> None:
    (kept,) = db.execute("SELECT count(*) FROM decks WHERE binned IS NULL").fetchone()
    if kept >= limits.DECKS:
        message = N_("The hub holds at most {most} decks. Delete one first, or ask the hub's owner to.")
        raise Limit(message, most=limits.DECKS)


def _own_oldest_in_the_bin(db: sqlite3.Connection, editor: Editor) -> int:
    """Not one that someone else has put there, which its maker may want back."""
    sql = f"SELECT id FROM {_WITH_ROLES} WHERE binned NOT NULL AND role = 'maker' AND put_away_by = :mark"
    for (deck,) in db.execute(f"{sql} ORDER BY binned", {"device": editor.device, "mark": THE_MAKER}).fetchall():
        return int(deck)
    raise Limit(N_("The bin is full. Delete a deck of yours in it for good, or ask the hub's owner to empty it."))


def _purge(db: sqlite3.Connection, deck: int) -> set[str]:
    photos = uses.of_deck(db, deck)
    if not db.execute("DELETE FROM decks WHERE id = ? AND binned NOT NULL", (deck,)).rowcount:
        raise NotFound(N_("That deck is not in the bin."))
    return photos
