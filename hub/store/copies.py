"""Checked copies of the store, to go back to when it is damaged. Any thread or process can make one."""

import os
import re
import secrets
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from engine.language import N_
from hub import system
from hub.errors import NOT_SAVED, NotSaved
from hub.files import discard, rename, sync_folder
from hub.store import soundness, tally
from hub.store.layout import COPIES, STORE, at_rest, log_of, read_only, size_of
from hub.store.tally import TallyNote

_KEPT = 2
_NAME = re.compile(r"(\d+)-([0-9a-f]{8})\.sqlite")
_PAGES_AT_ONCE = 64
_CHUNK = 2**18


class Damaged(NotSaved):
    def __init__(self) -> None:
        super().__init__(N_("The hub's store is damaged. Restart the hub, which goes back to its last good copy."))


class Copy(NamedTuple):
    changes: int
    """Its tally's."""
    checksum: str
    path: Path

    def is_good(self) -> bool:
        """Whether it is what it was when it was checked."""
        try:
            return _checksum(self.path) == self.checksum
        except OSError:
            return False


class Copies:
    def __init__(self, data: Path) -> None:
        self.folder = data / COPIES
        self.note = TallyNote(self.folder / "tally")
        self._store = data / STORE

    def listed(self) -> list[Copy]:
        """Newest first."""
        named = ((_NAME.fullmatch(path.name), path) for path in self.folder.glob("*.sqlite"))
        return sorted((Copy(int(found[1]), found[2], path) for found, path in named if found), reverse=True)

    def newest_good(self) -> Copy | None:
        return next((copy for copy in self.listed() if copy.is_good()), None)

    def is_sound(self, db: sqlite3.Connection) -> bool:
        """A store may have come with a few bad rows, from a release that kept no copies. It may not gain any."""
        flaws = soundness.flaws(db)
        if flaws is None:
            return False
        if flaws == 0 or (copy := self.newest_good()) is None:
            return True
        with at_rest(copy.path) as earlier:
            return flaws <= (soundness.flaws(earlier) or 0)

    def changes_held(self) -> int:
        return max((copy.changes for copy in self.listed()), default=0)

    def bring_up_to_date(self) -> None:
        """Make a copy, unless nothing has changed since the last."""
        try:
            with read_only(self._store) as source:
                # All of the copy is of this one moment, and what is written meanwhile does not make it begin again.
                source.execute("BEGIN")
                now = tally.of(source)
                if now.changes == 0:
                    self._begin_anew(source)
                elif now.changes not in (copy.changes for copy in self.listed()):
                    self._make_room(source, now.erased)
                    self._make(source, now.changes)
                source.rollback()
                self._prune(tally.of(source).erased)
        except (OSError, sqlite3.DatabaseError) as error:
            raise (Damaged() if soundness.is_damage(error) else NotSaved(NOT_SAVED)) from error

    def _begin_anew(self, source: sqlite3.Connection) -> None:
        """A store with no tally comes from an older release, which has had the folder since any copy was made."""
        if not self.is_sound(source):
            raise Damaged
        for path in (self.note.path, *(copy.path for copy in self.listed())):
            discard(path)
        self._make_room(source, erased=0)
        self._make(source, changes=0)

    def _make_room(self, source: sqlite3.Connection, erased: int) -> None:
        """A copy takes at most half of what is free. The last one is given up only if it holds something erased."""
        needed = 2 * (size_of(self._store) + size_of(log_of(self._store)))
        if self._free() >= needed:
            return
        if not self.is_sound(source):
            raise Damaged
        for place, copy in enumerate(self.listed()):
            if place > 0 or copy.changes < erased:
                discard(copy.path)
        if self._free() < needed:
            raise NotSaved(N_("The hub's disk is too full for a spare copy of the games and decks. Make room."))

    def _free(self) -> int:
        return shutil.disk_usage(self._store.parent).free

    def _make(self, source: sqlite3.Connection, changes: int) -> None:
        self.folder.mkdir(exist_ok=True)
        draft = self.folder / f".{secrets.token_hex(6)}.part"
        descriptor = os.open(draft, os.O_CREAT | os.O_EXCL | os.O_RDWR, 0o660)
        try:
            with open(descriptor, "rb"), closing(sqlite3.connect(draft)) as target:
                target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = 16")
                # In small steps, since a move's sync waits for whatever else the disk has been given.
                source.backup(target, pages=_PAGES_AT_ONCE, progress=lambda *_: system.sync(descriptor))
            with at_rest(draft) as db:
                is_sound = self.is_sound(db)
            if not is_sound:
                raise NotSaved(NOT_SAVED) if self.is_sound(source) else Damaged()
            rename(draft, self.folder / f"{changes}-{_checksum(draft)}.sqlite")
        finally:
            discard(draft)
        sync_folder(self.folder)

    def _prune(self, erased: int) -> None:
        """The newest stays even if something has been erased while it was made: the next one is due at once."""
        for place, copy in enumerate(self.listed()[1:], 1):
            if place >= _KEPT or copy.changes < erased:
                discard(copy.path)
                sync_folder(self.folder)

    def drop_drafts(self) -> None:
        for draft in self.folder.glob(".*.part"):
            discard(draft)


def _checksum(path: Path) -> str:
    value = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            value = zlib.crc32(chunk, value)
    return f"{value:08x}"
