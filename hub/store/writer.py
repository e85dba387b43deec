"""Durable writes that don't stop the hub: the sync runs in a thread, and tables that wait together share one."""

import logging
import sqlite3
import time
from collections.abc import Sequence

import gevent
from gevent.event import AsyncResult
from gevent.threadpool import ThreadPool

from hub.errors import NOT_SAVED, NotSaved
from hub.store import tally
from hub.store.tally import Tally, TallyNote

Statement = tuple[str, tuple[object, ...] | dict[str, object]]
_BUSY_SECONDS = 10
_QUICK_SECONDS = 0.002
_log = logging.getLogger(__name__)


class Writer:
    def __init__(self, db: sqlite3.Connection, note: TallyNote) -> None:
        self._db = db
        self._note = note
        self._waiting: list[tuple[Sequence[Statement], AsyncResult[bool]]] = []
        self._writing = False
        self._failing = self._disk_is_quick = False
        self._wrote_at = 0.0
        self._thread = ThreadPool(1)

    def commit(self, statements: Sequence[Statement]) -> None:
        """Return once all the statements are on disk. Raises `NotSaved` if none of them is."""
        if not self._writing and self._disk_is_quick and time.perf_counter() - self._wrote_at > _QUICK_SECONDS:
            self._commit_at_once(statements)
            return
        done: AsyncResult[bool] = AsyncResult()
        self._waiting.append((statements, done))
        if not self._writing:
            self._writing = True
            gevent.spawn_raw(self._drain)
        if not done.get():
            raise NotSaved(NOT_SAVED)

    def _commit_at_once(self, statements: Sequence[Statement]) -> None:
        """On a quick disk with nothing else to write, going to the thread and back takes as long as the sync."""
        self._writing = True
        try:
            saved = self._write(statements, in_thread=False)
        finally:
            self._writing = bool(self._waiting)
            if self._writing:
                gevent.spawn_raw(self._drain)
        if not saved:
            raise NotSaved(NOT_SAVED)

    def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                together = self._write([statement for statements, _ in batch for statement in statements])
                for statements, done in batch:
                    # One table's failure must not be its neighbours'.
                    done.set(together or (len(batch) > 1 and self._write(statements)))
        finally:
            self._writing = False

    def _write(self, statements: Sequence[Statement], in_thread: bool = True) -> bool:
        error: sqlite3.Error | None
        try:
            self._begin()
            rows_before = self._db.total_changes
            for sql, values in statements:
                self._db.execute(sql, values)
            reached = tally.count_a_change(self._db) if self._db.total_changes > rows_before else None
            error = self._thread.apply(self._sync, (reached,)) if in_thread else self._sync(reached)
        except sqlite3.Error as early:
            error = early
        if error is not None:
            if not self._failing:
                _log.error("Can't write to the store: %s", error)
            self._db.rollback()
        self._failing = error is not None
        return error is None

    def _begin(self) -> None:
        """Wait for another process's write (a deck import) without blocking."""
        deadline = time.perf_counter() + _BUSY_SECONDS
        while True:
            try:
                self._db.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.perf_counter() > deadline:
                    raise
                gevent.sleep(0.002)

    def _sync(self, reached: Tally | None) -> sqlite3.Error | None:
        began = time.perf_counter()
        try:
            self._db.commit()
        except sqlite3.Error as error:
            return error
        if reached:
            self._note.write(reached)
        self._wrote_at = time.perf_counter()
        self._disk_is_quick = self._wrote_at - began < _QUICK_SECONDS
        return None

    def close(self) -> None:
        while self._writing:
            gevent.sleep(0.01)
        self._db.close()
