"""The stored decks as the running hub uses them: from a thread, so that no table waits for a deck."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from gevent.threadpool import ThreadPool

from engine.cards import Card
from engine.refusal import Refusal
from hub.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.store.rows import cards_of
from hub.table.record import DeckChoice

_T = TypeVar("_T")


class Library:
    def __init__(self, folder: DataFolder) -> None:
        self._store, self._photos = DeckStore(folder), folder.photos
        self._thread = ThreadPool(1)
        self._unused: set[tuple[str, int]] = set()

    def use(self, action: Callable[[DeckStore], _T]) -> _T:
        def attempt() -> _T | Refusal:
            # gevent prints whatever a thread raises.
            try:
                return action(self._store)
            except Refusal as refusal:
                return refusal

        result = self._thread.apply(attempt)
        if isinstance(result, Refusal):
            raise result
        return result

    def choices(self, decks: Sequence[int]) -> tuple[DeckChoice, ...]:
        found = self.use(lambda store: [store.summary(deck) for deck in dict.fromkeys(decks)]) if decks else ()
        return tuple(DeckChoice(deck.id, deck.name, deck.counts) for deck in found)

    def cards(self, decks: Sequence[int]) -> tuple[Card, ...]:
        """The decks' cards as they are now. A deck that has been deleted has none."""
        return self.use(lambda store: cards_of(row for deck in decks for row in store.rows(deck))) if decks else ()

    def sweep_photos(self, in_play: set[str]) -> None:
        """Delete photos that were unused, and untouched, at the last sweep too: an import may be about to use the others."""

        def sweep(store: DeckStore) -> None:
            used = in_play | store.pictures()
            with suppress(OSError):
                unused = {
                    (path.name, path.stat().st_mtime_ns) for path in self._photos.iterdir() if path.name not in used
                }
                for name, _ in unused & self._unused:
                    (self._photos / name).unlink()
                self._unused = unused

        self.use(sweep)
