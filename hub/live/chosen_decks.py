"""Which home-made decks a table has. One stays for as long as whoever chose it may add to it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec.structs import replace

from engine.cards import Card, Kind
from hub.table import play
from hub.table.record import DeckChoice, Table
from hub.whose.asker import Asker


class DeckSource(Protocol):
    """The home-made decks, by their ids."""

    @property
    def version(self) -> object:
        """Changes with any of them, and with who may add to them."""

    def choices(self, decks: Sequence[int], asker: Asker) -> tuple[DeckChoice, ...]: ...

    def as_now(self, decks: Sequence[DeckChoice]) -> tuple[DeckChoice, ...]: ...

    def open_to(self, decks: Sequence[DeckChoice], asker: Asker) -> tuple[DeckChoice, ...]: ...

    def cards(self, decks: Sequence[int], most: Mapping[Kind, int]) -> tuple[Card, ...]: ...


def chosen(table: Table, wanted: Sequence[int], decks: DeckSource, asker: Asker) -> tuple[DeckChoice, ...]:
    """A deck that the table has already may stay, whoever chose it, and even while it is in the bin."""
    known = {deck.id: deck for deck in decks.as_now(table.decks)}
    known |= {deck.id: deck for deck in decks.choices([each for each in wanted if each not in known], asker)}
    return tuple(known[each] for each in dict.fromkeys(wanted) if each in known)


def as_now(table: Table, decks: DeckSource) -> Table:
    return play.with_decks(table, decks.as_now(table.decks))


def with_titles_as_now(table: Table, decks: DeckSource) -> Table:
    titles = {deck.id: deck.title for deck in decks.as_now([deck for deck in table.decks if deck.title])}
    return play.with_decks(table, tuple(replace(deck, title=titles.get(deck.id, "")) for deck in table.decks))


def back_in_the_lobby(table: Table, decks: DeckSource, asker: Asker) -> Table:
    """Whoever cuts a game short keeps only decks that they could choose, or they could read one by dealing it anew."""
    if table.status == "playing" and table.decks and not table.lesson:
        table = play.with_decks(table, decks.open_to(table.decks, asker))
    return play.to_lobby(table)
