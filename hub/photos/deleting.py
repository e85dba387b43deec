"""Deleting photos: a selfie that its guest takes away, those of a deleted deck, and those that nothing uses."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from engine.language import N_
from hub.errors import NotFound, NotSaved
from hub.files import discard, move_into
from hub.jobs.pdf_queue import Prints
from hub.photos import selfie_owners, uses
from hub.store import tally
from hub.store.folder import DataFolder
from hub.store.layout import PHOTOS
from hub.store.open_store import OpenStore


class Wearers(Protocol):
    """The people at the tables."""

    def wears(self, code: str, picture: str, device: str) -> bool: ...

    def take_off(self, code: str, picture: str) -> None: ...


class SelfieRemover:
    def __init__(self, store: OpenStore, folder: Path, wearers: Wearers, prints: Sequence[Prints]) -> None:
        self._store = store
        self._folder = folder
        self._wearers = wearers
        self._prints = prints

    def take_away(self, selfie: str, device: str) -> None:
        """From every table, game, deck and PDF, and from the history."""
        if not self._is_theirs(selfie, device):
            raise NotFound(N_("That is not a photo of yours, or it is gone already."))
        for picture in selfie_owners.all_like(self._store.db, selfie):
            for code in uses.tables_with(self._store.db, picture):
                self._wearers.take_off(code, picture)
            with self._store.writing() as db:
                uses.end_all(db, picture)
            discard(self._folder / picture)
        for prints in self._prints:
            prints.drop_finished()

    def _is_theirs(self, selfie: str, device: str) -> bool:
        """A seat that has moved to a new phone takes its face along."""
        db = self._store.db
        if selfie in selfie_owners.of_device(db, device):
            return True
        return any(self._wearers.wears(code, selfie, device) for code in uses.tables_with(db, selfie))


def delete_if_unused(folder: DataFolder, pictures: Collection[str]) -> None:
    for path in _unused(folder):
        if path.name in pictures:
            discard(path)


def set_the_unused_aside(folder: DataFolder, aside: Path) -> None:
    """After damage they are those of lost cards, which a sweep would delete."""
    move_into(aside / PHOTOS, _unused(folder))


def _unused(folder: DataFolder) -> list[Path]:
    with folder.reading() as db:
        used = uses.of_anyone(db)
    return [path for path in folder.photos.glob("*") if path.name not in used]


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
        is_erasure = bool(self._unused_now() & self._unused)
        with self._folder.writing() as db:
            if is_erasure:
                db.execute(tally.ERASE)
            db.execute("DELETE FROM framings WHERE picture NOT IN (SELECT picture FROM photo_uses)")

    def _delete(self) -> None:
        earlier = self._unused
        self._unused = self._unused_now()
        for path, _ in self._unused & earlier:
            discard(path)
