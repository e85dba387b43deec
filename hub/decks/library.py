"""The stored decks as the running hub uses them: from a thread, so that no table waits for a deck."""

import logging
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from engine.cards import Card, Kind
from hub.decks.store.decks import DeckStore
from hub.errors import NOT_SAVED, NotSaved
from hub.store.folder import DataFolder
from hub.table.record import DeckChoice
from hub.threads import in_a_thread

_T = TypeVar("_T")
_GAP_SECONDS = 0.01
_log = logging.getLogger(__name__)


class Library:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.changes = 0
        self.listeners: list[Callable[[int], None]] = []
        """Each is told the id of a deck that has been edited."""
        self._store = DeckStore(folder)
        self._thread = ThreadPool(1)
        self._writing = Semaphore()

    def in_turn(self, action: Callable[[], _T]) -> _T:
        """In the library's one thread."""

        def attempt() -> _T:
            try:
                return action()
            except OSError as error:
                _log.error("Can't use the data folder: %s", error)
                raise NotSaved(NOT_SAVED) from None

        return in_a_thread(attempt, self._thread)

    def use(self, action: Callable[[DeckStore], _T]) -> _T:
        return self.in_turn(lambda: action(self._store))

    def change(self, action: Callable[[DeckStore], _T]) -> _T:
        """Before each write the store's lock lies free for a moment, so that a waiting move takes it first."""
        with self._writing:
            gevent.sleep(_GAP_SECONDS)
            result = self.use(action)
            self.changes += 1
        return result

    def edit(self, deck: int, action: Callable[[DeckStore], _T]) -> _T:
        """A change that a lobby must hear of, if it has chosen the deck."""
        result = self.change(action)
        for listener in self.listeners:
            listener(deck)
        return result

    def choices(self, decks: Sequence[int]) -> tuple[DeckChoice, ...]:
        found = self.use(lambda store: [store.summary(deck) for deck in dict.fromkeys(decks)]) if decks else ()
        return tuple(DeckChoice(deck.id, deck.name, deck.counts) for deck in found)

    def as_now(self, decks: Sequence[DeckChoice]) -> tuple[DeckChoice, ...]:
        """One in the bin has no cards. One that has been deleted for good is left out."""

        def look(store: DeckStore) -> Iterator[DeckChoice]:
            for deck in decks:
                yield from (DeckChoice(now.id, now.name, now.counts) for now in store.summaries(deck.id))
                yield from (DeckChoice(now.id, now.name, {}) for now in store.summaries(deck.id, binned=True))

        return self.use(lambda store: tuple(look(store)))

    def cards(self, decks: Sequence[int], most: Mapping[Kind, int]) -> tuple[Card, ...]:
        """So many of each kind, by lot, from the decks as they are now. A deck that has been deleted has none."""

        def draw(store: DeckStore, kind: Kind) -> list[Card]:
            drawn = store.drawn(decks, kind, most[kind])
            cards = [row.card(number, is_surprise=is_hidden) for number, is_hidden, row in drawn]
            copies = [row.count for *_, row in drawn]
            return random.sample(cards, min(most[kind], sum(copies)), counts=copies) if cards else []

        return self.use(lambda store: tuple(card for kind in most for card in draw(store, kind))) if decks else ()
