"""The stored decks as the running hub uses them: from a thread, so that no table waits for a deck."""

import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from engine.cards import Card, Kind, home_made_id
from engine.refusal import Refusal
from hub.errors import NOT_SAVED, NotSaved
from hub.files import discard
from hub.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.table.record import DeckChoice

_T = TypeVar("_T")
_GAP_SECONDS = 0.01


class Library:
    def __init__(self, folder: DataFolder) -> None:
        self._store, self._photos = DeckStore(folder), folder.photos
        self._thread = ThreadPool(1)
        self._writing = Semaphore()
        self._unused: set[tuple[str, int]] = set()
        self.changes = 0

    def use(self, action: Callable[[DeckStore], _T]) -> _T:
        def attempt() -> _T | Refusal:
            # gevent prints whatever a thread raises.
            try:
                return action(self._store)
            except Refusal as refusal:
                return refusal
            except OSError:
                return NotSaved(NOT_SAVED)

        result = self._thread.apply(attempt)
        if isinstance(result, Refusal):
            raise result
        return result

    def change(self, action: Callable[[DeckStore], _T]) -> _T:
        """Before each write the store's lock lies free for a moment, so that a waiting move takes it first."""
        with self._writing:
            gevent.sleep(_GAP_SECONDS)
            result = self.use(action)
            self.changes += 1
        return result

    def choices(self, decks: Sequence[int]) -> tuple[DeckChoice, ...]:
        found = self.use(lambda store: [store.summary(deck) for deck in dict.fromkeys(decks)]) if decks else ()
        return tuple(DeckChoice(deck.id, deck.name, deck.counts) for deck in found)

    def as_now(self, decks: Sequence[DeckChoice]) -> tuple[DeckChoice, ...]:
        """Without those that have been deleted."""
        found = self.use(lambda store: [now for deck in decks for now in store.summaries(deck.id)])
        return tuple(DeckChoice(deck.id, deck.name, deck.counts) for deck in found)

    def cards(self, decks: Sequence[int], most: Mapping[Kind, int]) -> tuple[Card, ...]:
        """So many of each kind, by lot, from the decks as they are now. A deck that has been deleted has none."""

        def draw(store: DeckStore, kind: Kind) -> list[Card]:
            drawn = store.drawn(decks, kind, most[kind])
            cards, copies = (
                [row.card(home_made_id(key, hidden)) for key, hidden, row in drawn],
                [row.count for *_, row in drawn],
            )
            return random.sample(cards, min(most[kind], sum(copies)), counts=copies) if cards else []

        return self.use(lambda store: tuple(card for kind in most for card in draw(store, kind))) if decks else ()

    def purge(self, deck: int, in_play: set[str]) -> None:
        """Delete a deck in the bin for good, and at once the photos that nothing else uses."""

        def purge(store: DeckStore) -> None:
            its_own = store.pictures(deck)
            store.purge(deck)
            for name in its_own - in_play - store.pictures():
                discard(self._photos / name)

        self.change(purge)

    def sweep_photos(self, in_play: set[str]) -> None:
        """Delete photos that were unused, and untouched, at the last sweep too: an editor may be about to use the others."""

        def sweep(store: DeckStore) -> None:
            used = in_play | store.pictures()
            with suppress(OSError, NotSaved):
                unused = {
                    (path.name, path.stat().st_mtime_ns) for path in self._photos.iterdir() if path.name not in used
                }
                for name, _ in unused & self._unused:
                    discard(self._photos / name)
                self._unused = unused
                store.forget_unused_framings()

        self.use(sweep)
