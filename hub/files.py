"""Writing a file whole or not at all, and leaving room on the disk."""

import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.language import N_
from hub import limits
from hub.errors import NotSaved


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
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
        _sync_folder(target.parent)
    except OSError as error:
        message = N_(
            "Can't write {path} ({why}). Name a file in a folder that exists, with room and the right to write."
        )
        raise NotSaved(message, path=str(path), why=error.strerror) from None


def move_into(folder: Path, files: Sequence[Path]) -> None:
    """On the same disk, and for good. One that an earlier try has moved is left where it is."""
    if files:
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            if file.exists() or not (folder / file.name).exists():
                file.replace(folder / file.name)
        _sync_folder(folder)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
