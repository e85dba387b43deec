"""The store as the event loop uses it. A sync runs in a thread, and writes that wait together share one."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import gevent
from gevent.event import AsyncResult
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from hub.errors import NOT_SAVED, NotSaved
from hub.store.folder import DataFolder
from hub.store.transaction import Transaction

_BUSY_SECONDS = 10
_QUICK_SECONDS = 0.002
_log = logging.getLogger(__name__)


class _Batch(NamedTuple):
    transaction: Transaction
    is_saved: "AsyncResult[bool]"


class OpenStore:
    def __init__(self, folder: DataFolder) -> None:
        self._writer = folder.connect(timeout=0)
        # What a savepoint keeps would otherwise go to a file of its own.
        self._writer.execute("PRAGMA temp_store = MEMORY")
        self.db = folder.connect()
        """For reading. It sees only what is on the disk."""
        self.is_open = True
        self._folder = folder
        self._turn = Semaphore()
        self._thread = ThreadPool(1)
        self._batch: _Batch | None = None
        self._is_failing = False
        self._is_quick = False
        self._wrote_at = 0.0

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Ends once all that the block wrote is on the disk, or raises `NotSaved` if none of it is. It must not wait."""
        try:
            with self._turn:
                is_first = self._batch is None
                batch = self._batch or self._begin()
                with self._undone_if_it_fails(batch, is_first):
                    yield self._writer
        except sqlite3.Error as error:
            self._report(error)
            raise self._folder.refusal_for(error) from None
        if is_first and self._is_quick and time.perf_counter() - self._wrote_at > _QUICK_SECONDS:
            # On a quick disk with nothing else to write, going to the thread and back takes as long as the sync.
            self._commit(batch, in_a_thread=False)
        elif is_first:
            gevent.spawn_raw(self._commit, batch, in_a_thread=True)
        if not batch.is_saved.get():
            raise NotSaved(NOT_SAVED)

    def _begin(self) -> _Batch:
        """Wait for a deck's write, in another thread or process, without blocking."""
        deadline = time.perf_counter() + _BUSY_SECONDS
        while self._batch is None:
            try:
                self._batch = _Batch(Transaction(self._writer, self._folder.copies.note), AsyncResult())
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.perf_counter() > deadline:
                    raise
                gevent.sleep(0.002)
        return self._batch

    @contextmanager
    def _undone_if_it_fails(self, batch: _Batch, is_first: bool) -> Iterator[None]:
        """One table's failure must not be its neighbours', unless SQLite has ended the whole transaction."""
        if not is_first:
            self._writer.execute("SAVEPOINT one")
        try:
            yield
        except BaseException:
            if is_first or not self._writer.in_transaction:
                self._end(batch, is_saved=False)
            else:
                self._writer.execute("ROLLBACK TO one")
            raise

    def _commit(self, batch: _Batch, in_a_thread: bool) -> None:
        with self._turn:
            if batch is not self._batch:
                return
            error: sqlite3.Error | None
            try:
                batch.transaction.count()
                error = self._thread.apply(self._sync, (batch,)) if in_a_thread else self._sync(batch)
            except sqlite3.Error as early:
                error = early
            self._report(error)
            self._end(batch, is_saved=error is None)

    def _sync(self, batch: _Batch) -> sqlite3.Error | None:
        """The error is returned, since gevent prints whatever a thread raises."""
        began = time.perf_counter()
        try:
            batch.transaction.commit()
        except sqlite3.Error as error:
            return error
        self._wrote_at = time.perf_counter()
        self._is_quick = self._wrote_at - began < _QUICK_SECONDS
        return None

    def _end(self, batch: _Batch, is_saved: bool) -> None:
        self._batch = None
        batch.is_saved.set(is_saved)
        if not is_saved:
            self._writer.rollback()

    def _report(self, error: sqlite3.Error | None) -> None:
        """A full disk is logged once."""
        if error and not self._is_failing:
            _log.error("Can't write to the store: %s", error)
        self._is_failing = error is not None

    def close(self) -> None:
        self.is_open = False
        while self._batch or self._turn.locked():
            gevent.sleep(0.01)
        self.db.close()
        self._writer.close()
