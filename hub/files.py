"""Writing a file whole or not at all, and leaving room on the disk."""

import filecmp
import logging
import os
import secrets
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.language import N_
from hub import limits, system
from hub.errors import NotSaved

_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)
_log = logging.getLogger(__name__)


def must_have_room(folder: Path, size: int = 0) -> None:
    """Games come first: nothing else takes the last of the disk."""
    there = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if shutil.disk_usage(there).free - size < limits.FREE_BYTES:
        message = N_(
            "The hub's disk is nearly full, and the rest is kept for games. Empty a deck from the bin, or make room."
        )
        raise NotSaved(message)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete and on disk."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must not be renamed over. A folder fails here, with the right words.
            with path.open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        file = draft.open("xb")
        try:
            with file:
                yield file
                file.flush()
                system.sync(file.fileno())
            _put_in_place(draft, target)
        finally:
            discard(draft)
        sync_folder(target.parent)
    except OSError as error:
        message = N_(
            "Can't write {path} ({why}). Name a file in a folder that exists, with room and the right to write."
        )
        raise NotSaved(message, path=str(path), why=error.strerror) from None


def _put_in_place(draft: Path, target: Path) -> None:
    try:
        rename(draft, target)
    except PermissionError:
        if not target.is_file():
            raise
        if not filecmp.cmp(draft, target, shallow=False):
            message = N_("{path} is open in another program, or read-only. Close it there, or name another file.")
            raise NotSaved(message, path=str(target)) from None


def rename(path: Path, target: Path) -> None:
    """Windows refuses while anyone has either open, as a virus scanner does for a moment with each new file.

    So this may sleep, and a running hub calls it from a thread, as it does whatever else here writes.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            path.replace(target)
            return
        time.sleep(pause)
    path.replace(target)


def discard(path: Path) -> None:
    """Windows deletes no file that is open, so there a later sweep or start may have to."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        _log.warning("%s can't be deleted: %s", path, error.strerror)
        if not system.is_in_use(error):
            message = N_(
                "The hub could not delete a file ({why}). Its disk may be read-only: restart it, and try again."
            )
            raise NotSaved(message, why=error.strerror) from None


def discard_folder(folder: Path) -> None:
    for path in folder.rglob("*"):
        if not path.is_dir():
            discard(path)
    shutil.rmtree(folder, ignore_errors=True)


def move_into(folder: Path, files: Sequence[Path]) -> None:
    """On the same disk, and for good. One that an earlier try has moved is left where it is."""
    if files:
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            if file.exists() or not (folder / file.name).exists():
                rename(file, folder / file.name)
        sync_folder(folder)


def sync_folder(folder: Path) -> None:
    """Windows, and some file systems elsewhere, have no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            system.sync(descriptor)
        finally:
            os.close(descriptor)
