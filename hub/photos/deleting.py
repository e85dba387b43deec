"""Deleting photos: a selfie that its guest takes away, those of a deleted deck or game, and those that nothing uses."""

import sqlite3
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from gevent.lock import Semaphore

from engine.language import N_
from hub.errors import NotFound, NotSaved
from hub.files import discard, move_into, sync_folder
from hub.jobs.queue import JobQueue
from hub.photos import selfie_owners, uses
from hub.store import replacement, tally
from hub.store.folder import DataFolder
from hub.store.layout import PHOTOS, STORE, at_rest
from hub.store.open_store import OpenStore
from hub.threads import in_a_thread
from hub.whose.asker import Asker
from hub.whose.photos import has_the_say

_MARK = ".gone"
"""An empty file with this after a selfie's name says that it is being taken away. It needs no room on the disk."""


class Wearers(Protocol):
    def take_off(self, code: str, pictures: Collection[str]) -> None:
        """From the people and the cards at that table."""


class SelfieRemover:
    """The files go first, which a full disk allows. The store follows, at the latest after the next start."""

    def __init__(
        self,
        store: OpenStore,
        folder: DataFolder,
        wearers: Wearers,
        jobs: JobQueue,
        forget_pictures: Callable[[], None],
    ) -> None:
        self._store = store
        self._folder = folder
        self._wearers = wearers
        self._jobs = jobs
        self._forget_pictures = forget_pictures
        self._turn = Semaphore()
        self._begun = {mark.stem for mark in folder.photos.glob(f"*{_MARK}")}
        for selfie in self._begun:
            _delete_everywhere(folder, self._looked_up(selfie_owners.all_like, selfie))

    def take_away(self, selfie: str, asker: Asker) -> None:
        senders = self._looked_up(selfie_owners.senders, selfie)
        if not senders or not has_the_say(asker, senders):
            raise NotFound(N_("That is not a photo of yours, or it is gone already."))
        self.erase(selfie)

    def erase(self, selfie: str) -> None:
        """From every table, game, deck and PDF, from the history, and from the stores that have been set aside."""
        with self._turn:
            self._begun.add(selfie)
            in_a_thread(lambda: self._mark(selfie))
            self._delete_files(selfie)
            # A crop or an export that had opened it may have made another picture of it.
            self._jobs.wait_for_photo_readers()
            self._delete_files(selfie)
            self._forget_pictures()
            self._finish(selfie)

    def tend(self) -> None:
        with self._turn:
            for selfie in list(self._begun):
                self._finish(selfie)

    def _mark(self, selfie: str) -> None:
        with suppress(OSError):
            (self._folder.photos / f"{selfie}{_MARK}").touch()
            sync_folder(self._folder.photos)

    def _delete_files(self, selfie: str) -> None:
        pictures = self._looked_up(selfie_owners.all_like, selfie)
        in_a_thread(lambda: _delete_everywhere(self._folder, pictures))

    def _finish(self, selfie: str) -> None:
        pictures = selfie_owners.all_like(self._store.db, selfie)
        is_saved = True
        for code in {code for picture in pictures for code in uses.tables_with(self._store.db, picture)}:
            try:
                self._wearers.take_off(code, pictures)
            except NotSaved:
                is_saved = False
        if is_saved:
            with suppress(NotSaved):
                with self._store.writing() as db:
                    for picture in pictures:
                        uses.end_all(db, picture)
                discard(self._folder.photos / f"{selfie}{_MARK}")
                self._begun.discard(selfie)

    def _looked_up(self, question: Callable[[sqlite3.Connection, str], set[str]], selfie: str) -> set[str]:
        found = question(self._store.db, selfie)
        for aside in replacement.asides(self._folder.path):
            with suppress(sqlite3.DatabaseError, UnicodeDecodeError), at_rest(aside / STORE) as db:
                found |= question(db, selfie)
        return found


def _delete_everywhere(folder: DataFolder, pictures: Iterable[str]) -> None:
    places = [folder.photos, *(aside / PHOTOS for aside in replacement.asides(folder.path))]
    for picture in pictures:
        for place in places:
            discard(place / picture)
    for place in places:
        sync_folder(place)


def delete_if_unused(folder: DataFolder, pictures: Collection[str]) -> None:
    if pictures:
        _delete_everywhere(folder, [path.name for path in _unused(folder) if path.name in pictures])


def set_the_unused_aside(folder: DataFolder, aside: Path) -> None:
    """After damage they are those of lost cards, which a sweep would delete."""
    move_into(aside / PHOTOS, _unused(folder))


def _unused(folder: DataFolder) -> list[Path]:
    with folder.reading() as db:
        used = uses.of_anyone(db)
    return [path for path in folder.photos.glob("*") if path.name not in used and path.suffix != _MARK]


class Sweeper:
    """Deletes photos that were unused, and untouched, at the last sweep too: an editor may be about to use the others."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._unused: set[tuple[Path, int]] = set()

    def sweep(self, in_turn: Callable[[Callable[[], None]], None], erase_from_the_copies: Callable[[], None]) -> None:
        """`in_turn` runs a step in a thread, while no card is being added."""
        # A disk that is too full for this needs the sweep all the more.
        with suppress(NotSaved):
            in_turn(self._forget)
            erase_from_the_copies()
        in_turn(self._delete)

    def _unused_now(self) -> set[tuple[Path, int]]:
        return {(path, path.stat().st_mtime_ns) for path in _unused(self._folder)}

    def _forget(self) -> None:
        """An earlier copy of the store may still name the photos that are about to go."""
        doomed = {path for path, _ in self._unused_now() & self._unused}
        with self._folder.writing() as db:
            if doomed:
                db.execute(tally.ERASE)
            for table in ("framings", "photo_uploads"):
                sql = f"SELECT picture FROM {table} WHERE picture NOT IN (SELECT picture FROM photo_uses)"
                paths = [self._folder.photos / picture for (picture,) in db.execute(sql).fetchall()]
                gone = [(path.name,) for path in paths if path in doomed or not path.exists()]
                db.executemany(f"DELETE FROM {table} WHERE picture = ?", gone)

    def _delete(self) -> None:
        earlier = self._unused
        self._unused = self._unused_now()
        for path, _ in self._unused & earlier:
            discard(path)
