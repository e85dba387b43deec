"""The decks as tables choose them, and the cards that a game draws from them."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from engine.cards import Card, Kind
from hub.decks import access
from hub.decks.library import Library
from hub.decks.store.decks import DeckStore
from hub.table.record import DeckChoice
from hub.whose import decks as whose
from hub.whose.asker import Asker


class Chooser:
    def __init__(self, library: Library, is_a_home: Callable[[], bool]) -> None:
        self._library = library
        self._is_a_home = is_a_home

    @property
    def version(self) -> object:
        return self._library.changes, self._is_a_home()

    def _now(self, asker: Asker) -> Asker:
        """A line or a choice may be older than the owner's last use of the switch."""
        return asker._replace(is_at_home=self._is_a_home())

    def choices(self, decks: Sequence[int], asker: Asker) -> tuple[DeckChoice, ...]:
        """Refused unless the asker may add to each."""
        for deck in dict.fromkeys(decks):
            access.to_add(self._library, deck, self._now(asker))
        return self.as_now(
            [
                DeckChoice(deck, "", {}, chosen_by=asker.device, is_owners_choice=asker.is_owner)
                for deck in dict.fromkeys(decks)
            ]
        )

    def as_now(self, decks: Sequence[DeckChoice]) -> tuple[DeckChoice, ...]:
        """One in the bin has no cards. One that is gone for good, or that its chooser may not add to, is left out."""

        def look(store: DeckStore) -> Iterator[DeckChoice]:
            for deck in decks:
                chooser = self._now(Asker(deck.chosen_by, deck.is_owners_choice))
                for now, facts in store.with_facts(chooser.device, only=deck.id):
                    if whose.may_add(chooser, facts):
                        counts = {} if facts.is_binned else now.counts
                        gift = store.look(deck.id) if now.is_a_gift else None
                        title = gift.title or now.name if gift else ""
                        is_personal = whose.is_personal(facts)
                        yield replace(
                            deck,
                            name=now.name,
                            counts=counts,
                            is_personal=is_personal,
                            title=title,
                            is_hidden=now.hidden,
                        )

        return self._library.use(lambda store: tuple(look(store))) if decks else ()

    def open_to(self, decks: Sequence[DeckChoice], asker: Asker) -> tuple[DeckChoice, ...]:
        """Those that the asker could have chosen too."""

        def is_open(store: DeckStore, deck: int) -> bool:
            return any(whose.may_add(self._now(asker), facts) for _, facts in store.with_facts(asker.device, only=deck))

        return self._library.use(lambda store: tuple(deck for deck in decks if is_open(store, deck.id)))

    def cards(self, decks: Sequence[int], most: Mapping[Kind, int]) -> tuple[Card, ...]:
        """So many of each kind, by lot, from the decks as they are now. A deck that has been deleted has none."""

        def draw(store: DeckStore, kind: Kind) -> list[Card]:
            drawn = store.drawn(decks, kind, most[kind])
            cards = [row.card(key, is_hidden, number) for key, number, is_hidden, row in drawn]
            copies = [row.count for *_, row in drawn]
            return random.sample(cards, min(most[kind], sum(copies)), counts=copies) if cards else []

        if not decks:
            return ()
        return self._library.use(lambda store: tuple(card for kind in most for card in draw(store, kind)))
