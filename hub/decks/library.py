"""The stored decks as the running hub uses them: from a thread, so that no table waits for a deck."""

import logging
from collections.abc import Callable
from typing import TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from hub.decks.store.decks import DeckStore
from hub.errors import NOT_SAVED, NotSaved
from hub.store.folder import DataFolder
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
