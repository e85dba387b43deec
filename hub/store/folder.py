"""The data folder: where it is, who holds it, and whether its store can be trusted."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from engine.language import N_
from hub.errors import NOT_SAVED, NotSaved
from hub.store import ids, recovery, replacement, soundness, tally
from hub.store.copies import Copies, Damaged
from hub.store.layout import PHOTOS, STORE, log_of, read_only, size_of
from hub.store.schema import FORMAT, bring_up
from hub.store.transaction import Transaction

_UNUSABLE = N_("The data folder {folder} can't be used ({why}). Choose another with --data.")
_MAGIC = b"SQLite format 3\0"
_log = logging.getLogger(__name__)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.store = self.path / STORE
        self.photos = self.path / PHOTOS
        self.scratch = self.path / "scratch"
        self.copies = Copies(self.path)
        self.is_suspect = False
        """Set when SQLite has met damage, until the store has been looked over."""

    def claim(self) -> Path | None:
        """Make it fit for a hub, which holds its lock. Returns where a damaged store was set aside."""
        try:
            self.take_in()
            self._refuse_newer()
            self.copies.drop_drafts()
            return recovery.recover(self.path, self.copies)
        except (OSError, sqlite3.Error) as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=getattr(error, "strerror", error)) from None

    def skip_ids(self) -> None:
        """Not on a full disk, where the hub must start all the same."""
        with suppress(NotSaved), self.writing() as db:
            ids.skip_some(db)

    def make(self) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=error.strerror) from None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Against other hubs. The lock goes with the process, however that ends."""
        from filelock import FileLock, Timeout

        self.make()
        lock = FileLock(self.path / "hub.lock", mode=0o660)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            message = N_("Another hub is using {folder}. Stop that one, or choose another folder with --data.")
            raise NotSaved(message, folder=self.path) from None
        except OSError as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=error.strerror) from None
        try:
            yield
        finally:
            lock.release()

    def take_in(self) -> Path | None:
        """Let a restored store take over, if one is waiting. Returns where the old one went."""
        return replacement.carry_out(self.path)

    def create(self) -> None:
        self.make()
        self.copies.folder.mkdir(exist_ok=True)
        with suppress(FileExistsError):
            # SQLite would make it writable by its owner alone, but on the box a group shares it with the service.
            os.close(os.open(self.store, os.O_CREAT | os.O_EXCL, 0o660))

    def connect(self, timeout: float = 30) -> sqlite3.Connection:
        """A connection whose commits are durable, in autocommit mode. Makes the store if there is none."""
        try:
            self._refuse_newer()
            self.create()
            db = sqlite3.connect(self.store, isolation_level=None, check_same_thread=False, timeout=30)
            db.text_factory = lambda data: data.decode("utf-8", "replace")
            # In WAL mode only FULL syncs at each commit; NORMAL can lose the last commits in a power cut.
            # What is deleted is zeroed, so that it is in no later copy.
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -1000; PRAGMA secure_delete = ON;"
            )
            self._bring_up(db)
            db.execute(f"PRAGMA busy_timeout = {int(timeout * 1000)}")
        except (OSError, sqlite3.Error) as error:
            if soundness.is_corruption(error):
                self.is_suspect = True
                raise Damaged from None
            raise NotSaved(_UNUSABLE, folder=self.path, why=getattr(error, "strerror", error)) from None
        return db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The store as of one moment, for a thread, a worker or a command. The event loop has an `OpenStore`."""
        with self._connected() as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """As `reading`. Ends once all that the block wrote is on the disk."""
        with self._connected() as db:
            transaction = Transaction(db, self.copies.note)
            yield db
            transaction.count()
            transaction.commit()

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(self.connect()) as db:
                yield db
        except sqlite3.Error as error:
            if not soundness.is_the_disks_fault(error):
                raise
            _log.error("Can't use the store: %s", error)
            raise self.refusal_for(error) from None

    def refusal_for(self, error: Exception) -> NotSaved:
        if not soundness.is_corruption(error):
            return NotSaved(NOT_SAVED)
        self.is_suspect = True
        return NotSaved(N_("The hub has found damage in its store, and is mending it. Try again in a minute."))

    def _bring_up(self, db: sqlite3.Connection) -> None:
        # The note is read first, so that a commit in between can't put it ahead.
        noted = self.copies.note.read()
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if 0 < version < FORMAT:
            self._copy_before_migrating(db)
        elif noted and noted.changes > tally.of(db).changes:
            # Changes made now would hide the loss from the next start.
            db.close()
            raise Damaged
        bring_up(db)

    def _copy_before_migrating(self, db: sqlite3.Connection) -> None:
        try:
            self.copies.bring_up_to_date()
        except Damaged:
            db.close()
            raise
        except NotSaved as refusal:
            _log.warning("The store is migrated with no copy: %s", refusal.__cause__ or refusal)

    def _refuse_newer(self) -> None:
        """Look without writing: an ordinary connection would fold the write-ahead log into the store."""
        version = 0
        if size_of(self.store) == 0:
            return
        if log_of(self.store).exists():
            try:
                with read_only(self.store) as db:
                    version = db.execute("PRAGMA user_version").fetchone()[0]
            except sqlite3.DatabaseError as error:
                if not soundness.is_damage(error):
                    raise
        else:
            # Closing a file drops all of this process's locks on it. With no log, no connection holds any.
            with self.store.open("rb") as file:
                header = file.read(100)
            version = int.from_bytes(header[60:64]) if header.startswith(_MAGIC) else 0
        if version > FORMAT:
            message = N_(
                "{store} was written by a newer tablehub, and is left untouched. Upgrade, or choose another --data."
            )
            raise NotSaved(message, store=self.store)
