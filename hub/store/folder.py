"""The data folder: where it is, who holds it, and whether its store can be trusted."""

import fcntl
import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from engine.language import N_
from hub.errors import NotSaved

FORMAT = 2
_STEPS = ("schema.sql", "format-2.sql")
"""Each leads to the next format, from an empty store on."""
_TABLES = {"tables", "plays", "openings", "journal", "decks", "deck_cards"}
_MAGIC = b"SQLite format 3\0"
_UNUSABLE = N_("The data folder {folder} can't be used ({why}). Choose another with --data.")


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.store = self.path / "tablehub.sqlite"
        self._log = self.path / "tablehub.sqlite-wal"
        self.photos = self.path / "photos"
        self.scratch = self.path / "scratch"

    def claim(self) -> Path | None:
        """Take the folder for this hub, until the process ends. Returns where a damaged store was set aside."""
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            fcntl.flock(os.open(self.path / "hub.lock", os.O_CREAT | os.O_RDWR, 0o600), fcntl.LOCK_EX | fcntl.LOCK_NB)
            aside = self._set_aside() if self._is_damaged() else None
        except BlockingIOError:
            raise NotSaved(
                N_("Another hub is using {folder}. Stop that one, or choose another folder with --data."),
                folder=self.path,
            ) from None
        except OSError as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=error.strerror) from None
        return aside

    def connect(self, timeout: float = 30) -> sqlite3.Connection:
        """A connection whose commits are durable, in autocommit mode. Makes the store if there is none."""
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._refuse_newer()
            with suppress(FileExistsError):
                # SQLite would make it writable by its owner alone, but on the box a group shares it with the service.
                os.close(os.open(self.store, os.O_CREAT | os.O_EXCL, 0o660))
            db = sqlite3.connect(self.store, isolation_level=None, check_same_thread=False, timeout=30)
            # In WAL mode only FULL syncs at each commit; NORMAL can lose the last commits in a power cut.
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -1000;"
            )
            _bring_up_to_date(db)
            db.execute(f"PRAGMA busy_timeout = {int(timeout * 1000)}")
        except (OSError, sqlite3.Error) as error:
            raise NotSaved(_UNUSABLE, folder=self.path, why=getattr(error, "strerror", error)) from None
        return db

    def _read_only(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(f"{self.store.as_uri()}?mode=ro", uri=True, timeout=30))

    def _refuse_newer(self) -> None:
        """Look without writing: an ordinary connection would fold the write-ahead log into the store."""
        version = 0
        if self._log.exists():
            with self._read_only() as db:
                version = db.execute("PRAGMA user_version").fetchone()[0]
        elif self.store.exists():
            # Closing a file drops all of this process's locks on it. With no log, no connection holds any.
            with self.store.open("rb") as file:
                header = file.read(100)
            version = int.from_bytes(header[60:64]) if header.startswith(_MAGIC) else 0
        if version > FORMAT:
            message = N_(
                "{store} was written by a newer tablehub, and is left untouched. Upgrade, or choose another --data."
            )
            raise NotSaved(message, store=self.store)

    def _is_damaged(self) -> bool:
        if not self.store.exists() or self.store.stat().st_size == 0:
            # SQLite would delete the log of an empty file, and the log may be all that is left.
            return self._log.exists()
        try:
            self._refuse_newer()
            with self._read_only() as db:
                version = db.execute("PRAGMA user_version").fetchone()[0]
                names = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
                ours = names >= _TABLES if version else not names
                return not ours or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",)
        except UnicodeDecodeError:
            return True
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode & 0xFF in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
                sqlite3.SQLITE_ERROR,
            )

    def _set_aside(self) -> Path:
        aside = next(path for n in count(1) if not (path := self.path / f"damaged-{n}").exists())
        aside.mkdir()
        for path in (*sorted(self.path.glob(f"{self.store.name}*"), reverse=True), self.photos):
            if path.exists():
                path.rename(aside / path.name)
        return aside


def _bring_up_to_date(db: sqlite3.Connection) -> None:
    """In one transaction, so that a power cut leaves the old format whole."""
    if (version := db.execute("PRAGMA user_version").fetchone()[0]) == FORMAT:
        return
    steps = "".join(Path(__file__).with_name(step).read_text("utf-8") for step in _STEPS[version:])
    try:
        db.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {FORMAT}; COMMIT;")
    except sqlite3.OperationalError:
        db.rollback()
        # Another process may have done it a moment ago.
        if db.execute("PRAGMA user_version").fetchone()[0] != FORMAT:
            raise
