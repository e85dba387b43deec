"""When a running hub empties its log and copies its store. Both happen in a thread, and no move waits for them."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from gevent.lock import Semaphore

from engine.language import N_
from hub import limits
from hub.errors import NotSaved
from hub.store import tally
from hub.store.copies import Damaged
from hub.store.folder import DataFolder
from hub.store.layout import read_only, seal
from hub.threads import in_a_thread

_RETRY_SECONDS = 60
_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, folder: DataFolder, now: Callable[[], float], on_damage: Callable[[], None]) -> None:
        self._folder = folder
        self._store = folder.store
        self._copies = folder.copies
        self._now = now
        self._on_damage = on_damage
        self._db = folder.connect(timeout=0)
        self._turn = Semaphore()
        reached = tally.of(self._db)
        self._copies.note.write(reached)
        self._seen = reached.changes
        self._changed_at = now()
        self._checkpointed = -1
        self._copy_due: float | None = now()
        """What the last run left uncopied has waited long enough."""
        self._failed_at: float | None = None
        self._checkpoint()

    def tend(self) -> None:
        """Call it every second or so."""
        with self._turn:
            if self._folder.is_suspect and not in_a_thread(self._is_sound):
                _log.error("The store is damaged, so the hub starts again.")
                self._on_damage()
                return
            self._folder.is_suspect = False
            now = self._now()
            reached = tally.of(self._db)
            if reached.changes != self._seen:
                self._seen = reached.changes
                self._changed_at = now
            if self._seen != self._checkpointed and now - self._changed_at >= limits.QUIET_SECONDS:
                in_a_thread(self._checkpoint)
            copied = self._copies.changes_held()
            if reached.changes <= copied:
                self._copy_due = None
                return
            if self._copy_due is None:
                self._copy_due = now + limits.COPY_SECONDS
            is_due = now >= self._copy_due or reached.erased > copied
            has_just_failed = self._failed_at is not None and now - self._failed_at < _RETRY_SECONDS
            if is_due and not has_just_failed:
                self._try_to_copy()

    def _is_sound(self) -> bool:
        with read_only(self._store) as db:
            return self._copies.is_sound(db)

    def erase_from_the_copies(self) -> None:
        """Return once no copy holds what has been deleted or hidden. Raises `NotSaved` if one still does."""
        with read_only(self._store) as db:
            erased = tally.of(db).erased

        def is_in_a_copy() -> bool:
            return any(copy.changes < erased for copy in self._copies.listed())

        if is_in_a_copy():
            with self._turn:
                self._try_to_copy()
        if is_in_a_copy():
            raise NotSaved(
                N_("That is done, but the hub could not take it out of its spare copy yet. It keeps trying.")
            )

    def close(self, with_a_copy: bool) -> None:
        """The last thing that a hub does. It lets no other greenlet run, since their store is closed."""
        if with_a_copy:
            self._try_to_copy(in_place=True)
        # Closing empties the log only if no request is still reading, and a store that is set aside is read without it.
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        self._db.close()
        with suppress(OSError):
            seal(self._store)

    def _try_to_copy(self, in_place: bool = False) -> None:
        try:
            if in_place:
                self._copies.bring_up_to_date()
            else:
                in_a_thread(self._copies.bring_up_to_date)
        except NotSaved as refusal:
            if self._failed_at is None:
                _log.error("The store can't be copied: %s", refusal.__cause__ or refusal)
            self._failed_at = self._now()
            if isinstance(refusal, Damaged):
                self._on_damage()
        else:
            self._failed_at = self._copy_due = None

    def _checkpoint(self) -> None:
        """The first step does the writing and locks nobody out. The second gives up if anyone else is at work."""
        try:
            reached = tally.of(self._db)
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            if tally.of(self._db) != reached:
                return
            ((is_busy, *_),) = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        except sqlite3.OperationalError as error:
            _log.error("The store's log can't be emptied: %s", error)
            is_busy = False
        if not is_busy:
            self._checkpointed = self._seen
            self._copies.note.sync()
