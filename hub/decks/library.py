"""The stored decks as the running hub uses them: from a thread, so that no table waits for a deck."""

import logging
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from engine.cards import Card, Kind, home_made_id
from hub.errors import NOT_SAVED, NotSaved
from hub.files import discard
from hub.decks.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.table.record import DeckChoice
from hub.threads import in_a_thread

_T = TypeVar("_T")
_GAP_SECONDS = 0.01
_log = logging.getLogger(__name__)


class Library:
    def __init__(self, folder: DataFolder) -> None:
        self._store, self._photos = DeckStore(folder), folder.photos
        self._thread = ThreadPool(1)
        self._writing = Semaphore()
        self._unused: set[tuple[str, int]] = set()
        self.changes = 0

    def use(self, action: Callable[[DeckStore], _T]) -> _T:
        def attempt() -> _T:
            try:
                return action(self._store)
            except OSError as error:
                _log.error("Can't use the data folder: %s", error)
                raise NotSaved(NOT_SAVED) from None

        return in_a_thread(attempt, self._thread)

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

    def sweep_photos(self, in_play: Callable[[], set[str]], erase_from_the_copies: Callable[[], None]) -> None:
        """Delete photos that were unused, and untouched, at the last sweep too: an editor may be about to use the others."""

        def unused(store: DeckStore, played: set[str]) -> set[tuple[str, int]]:
            used = played | store.pictures()
            return {(path.name, path.stat().st_mtime_ns) for path in self._photos.glob("*") if path.name not in used}

        def sweep(store: DeckStore, played: set[str]) -> None:
            earlier, self._unused = self._unused, unused(store, played)
            for name, _ in self._unused & earlier:
                discard(self._photos / name)

        # A disk that is too full for this needs the sweep all the more.
        with suppress(NotSaved):
            has_work = bool(self.use(partial(unused, played=in_play())) & self._unused)
            self.use(lambda store: store.forget_unused_framings(is_erasure=has_work))
            erase_from_the_copies()
        self.use(partial(sweep, played=in_play()))
