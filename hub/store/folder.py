"""The data folder: where it is, who holds it, and whether its store can be trusted."""

import logging
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from engine.language import N_
from hub import system
from hub.errors import NotSaved
from hub.files import move_into
from hub.store import loss, replacement
from hub.store.pages import MAGIC
from hub.store.schema import FORMAT as FORMAT
from hub.store.schema import bring_up

_TABLES = {"tables", "plays", "openings", "journal", "decks", "deck_cards"}
_UNUSABLE = N_("The data folder {folder} can't be used ({why}). Choose another with --data.")
_CHECKED_AT_ONCE = 2**21
"""A larger store's replays are checked only once the hub is up."""
_log = logging.getLogger(__name__)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.store = self.path / replacement.STORE
        self._log = self.path / f"{replacement.STORE}-wal"
        self._suspect = self.path / f"{replacement.STORE}-suspect"
        self.photos = self.path / replacement.PHOTOS
        self.scratch = self.path / "scratch"

    def claim(self) -> Path | None:
        """Take the folder for this hub, until the process ends. Returns where a damaged store was set aside."""
        self.lock()
        try:
            aside = self.take_in()
            if self._is_damaged(wholly=self._suspect.exists()):
                self._rescue()
                aside = self.take_in()
            self._suspect.unlink(missing_ok=True)
        except OSError as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=error.strerror) from None
        return aside if aside and aside.name.startswith("damaged") else None

    def make(self) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=error.strerror) from None

    def lock(self) -> None:
        self.make()
        try:
            is_ours = system.lock(self.path / "hub.lock")
        except OSError as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=error.strerror) from None
        if not is_ours:
            message = N_("Another hub is using {folder}. Stop that one, or choose another folder with --data.")
            raise NotSaved(message, folder=self.path)

    def take_in(self) -> Path | None:
        """Let a restored or a salvaged store take over, if one is waiting. Returns where the old one went."""
        return replacement.carry_out(self.path, for_aside=[loss.FILE])

    def create(self) -> None:
        self.make()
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
            # What is deleted is zeroed, so that a salvage can't bring it back.
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -1000; PRAGMA secure_delete = ON;"
            )
            bring_up(db)
            db.execute(f"PRAGMA busy_timeout = {int(timeout * 1000)}")
        except (OSError, sqlite3.Error) as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=getattr(error, "strerror", error)) from None
        return db

    def read_only(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(replacement.uri(self.store, "mode=ro"), uri=True, timeout=30))

    def _refuse_newer(self) -> None:
        """Look without writing: an ordinary connection would fold the write-ahead log into the store."""
        version = 0
        if self._log.exists():
            with self.read_only() as db:
                version = db.execute("PRAGMA user_version").fetchone()[0]
        elif self.store.exists():
            # Closing a file drops all of this process's locks on it. With no log, no connection holds any.
            with self.store.open("rb") as file:
                header = file.read(100)
            version = int.from_bytes(header[60:64]) if header.startswith(MAGIC) else 0
        if version > FORMAT:
            message = N_(
                "{store} was written by a newer tablehub, and is left untouched. Upgrade, or choose another --data."
            )
            raise NotSaved(message, store=self.store)

    def check_wholly(self) -> bool:
        """Whether what the claim left unchecked is sound. If not, the next claim salvages the store."""
        with suppress(OSError):
            if self.store.stat().st_size > _CHECKED_AT_ONCE and self._is_damaged(wholly=True):
                self._suspect.touch()
                return False
        return True

    def _is_damaged(self, wholly: bool) -> bool:
        if not self.store.exists() or (size := self.store.stat().st_size) == 0:
            # SQLite would delete the log of an empty file, and the log may be all that is left.
            return self._log.exists()
        try:
            self._refuse_newer()
            with self.read_only() as db:
                version = db.execute("PRAGMA user_version").fetchone()[0]
                names = {name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")}
                if not (names >= _TABLES if version else not names):
                    return True
                each_table = (f"'{name}'" for name in names - {"history_parts"} if name.isidentifier())
                parts = ["1"] if wholly or size <= _CHECKED_AT_ONCE else each_table
                return any(db.execute(f"PRAGMA quick_check({part})").fetchone() != ("ok",) for part in parts)
        except UnicodeDecodeError:
            return True
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode & 0xFF in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
                sqlite3.SQLITE_ERROR,
            )

    def _rescue(self) -> None:
        from hub.store.salvage import salvage

        shutil.rmtree(self.scratch, ignore_errors=True)
        rescued = DataFolder(self.scratch / "rescued")
        self.scratch.mkdir(exist_ok=True)
        self.create()
        try:
            lost = salvage(self.store, rescued)
            (rescued.path / loss.FILE).write_bytes(msgspec.json.encode(lost))
        except Exception:  # A box with no keyboard must start all the same.
            _log.exception("The damaged store could not be salvaged")
            shutil.rmtree(rescued.path, ignore_errors=True)
            (rescued.path / replacement.PHOTOS).mkdir(parents=True)
        replacement.prepare(self.path, rescued.path, "damaged")

    def set_photos_aside(self, aside: Path, used: set[str]) -> None:
        """Those of lost cards, which a sweep would otherwise delete."""
        move_into(aside / replacement.PHOTOS, [path for path in self.photos.glob("*") if path.name not in used])
