"""Durable writes that don't stop the hub: the sync runs in a thread, and tables that wait together share one."""

import logging
import sqlite3
import time
from collections.abc import Sequence

import gevent
from gevent.event import AsyncResult
from gevent.threadpool import ThreadPool

from engine.language import N_
from hub.errors import NotSaved

Statement = tuple[str, tuple[object, ...]]
NOT_SAVED = N_(
    "The hub could not save that, so nothing has changed. Its disk may be full or read-only: make room and try again."
)
_BUSY_SECONDS = 10
_log = logging.getLogger(__name__)


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._waiting: list[tuple[Sequence[Statement], AsyncResult[bool]]] = []
        self._writing = False
        self._failing = False
        self._thread = ThreadPool(1)

    def commit(self, statements: Sequence[Statement]) -> None:
        """Return once all the statements are on disk. Raises `NotSaved` if none of them is."""
        done: AsyncResult[bool] = AsyncResult()
        self._waiting.append((statements, done))
        if not self._writing:
            self._writing = True
            gevent.spawn_raw(self._drain)
        if not done.get():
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

    def _write(self, statements: Sequence[Statement]) -> bool:
        error: sqlite3.Error | None
        try:
            self._begin()
            for sql, values in statements:
                self._db.execute(sql, values)
            error = self._thread.apply(self._sync)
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
        deadline = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                self._db.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                gevent.sleep(0.002)

    def _sync(self) -> sqlite3.Error | None:
        try:
            self._db.commit()
        except sqlite3.Error as error:
            return error
        return None

    def close(self) -> None:
        while self._writing:
            gevent.sleep(0.01)
        self._db.close()
