"""The files that make up a deck: a folder or a zip, without the clutter, and with no way out of it."""

import os
import unicodedata
import zipfile
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from engine.language import N_
from engine.refusal import Malformed
from hub import limits
from hub.errors import TOO_LARGE, TOO_MANY, Limit

_CLUTTER = {
    "__macosx",
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "icon\r",
    "$recycle.bin",
    "system volume information",
}
_MOST_FILES = 3 * limits.DECK_CARDS


def _is_clutter(part: str) -> bool:
    return (
        part.lower() in _CLUTTER or part.startswith((".", "~$")) or part.lower().endswith((".aae", ":zone.identifier"))
    )


def name_key(name: str) -> str:
    """macOS and Windows disagree with each other about case, slashes and how to spell an ä."""
    return unicodedata.normalize("NFC", str(PurePosixPath(name.replace("\\", "/")))).casefold()


class Bundle(ABC):
    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def _open(self, name: str) -> IO[bytes]: ...

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {name_key(name): name for name in self.names()}

    def find(self, wanted: str) -> str | None:
        """The deck's own file that a cell names. The cell's text is only compared, never opened."""
        return self._by_key.get(name_key(wanted))

    def head(self, name: str, size: int = 16) -> bytes:
        try:
            with self._open(name) as file:
                data = bytearray()
                # One read would take memory for all that is asked for, however small the file.
                while piece := file.read(min(size - len(data), 2**20)):
                    data += piece
                return bytes(data)
        except MemoryError:
            raise
        except Exception as error:  # A zip's decompressors each have errors of their own.
            why = getattr(error, "strerror", None) or type(error).__name__
            raise Malformed(N_("The file can't be read ({why}). Check its name, or save it again."), why=why) from None

    def read(self, name: str, most: int) -> bytes:
        data = self.head(name, most + 1)
        if len(data) > most:
            raise Limit(TOO_LARGE, most=most // 2**20)
        return data


class Folder(Bundle):
    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, wanted: str) -> str | None:
        """Folder by folder, since a list may lie in a home folder with a million files below it."""
        path = self._root
        try:
            for part in name_key(wanted).split("/"):
                if path not in self._listings:
                    self._listings[path] = {name_key(name): name for name in os.listdir(path)}
                path /= self._listings[path][part]
        except (KeyError, OSError):
            return None
        return path.relative_to(self._root).as_posix() if self._holds(path) else None

    def names(self) -> list[str]:
        found: list[str] = []
        for folder, inner, files in os.walk(self._root):
            inner[:] = [name for name in inner if not _is_clutter(name)]
            paths = (Path(folder, name) for name in files if not _is_clutter(name))
            found += (path.relative_to(self._root).as_posix() for path in paths if self._holds(path))
            if len(found) > _MOST_FILES:
                raise Limit(TOO_MANY, most=limits.DECK_CARDS)
        return found

    def _holds(self, path: Path) -> bool:
        """A link that leads outside is not followed."""
        with suppress(OSError, ValueError, RuntimeError):
            return path.resolve().is_relative_to(self._root) and path.is_file()
        return False

    def _open(self, name: str) -> IO[bytes]:
        return (self._root / name).open("rb")


class OneFile(Bundle):
    """A file by itself, under the name that its owner knows it by."""

    def __init__(self, path: Path, name: str) -> None:
        self._path = path
        self._name = name

    def names(self) -> list[str]:
        return [self._name]

    def _open(self, name: str) -> IO[bytes]:
        return self._path.open("rb")


class Zip(Bundle):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        members = list(islice(archive.infolist(), _MOST_FILES + 1))
        if len(members) > _MOST_FILES or sum(each.file_size for each in members) > limits.UNPACKED_BYTES:
            message = N_("The zip unpacks to more than {most} MB or {files} files. Split it.")
            raise Limit(message, most=limits.UNPACKED_BYTES // 2**20, files=_MOST_FILES)
        named = ((PurePosixPath(_member_name(each)), each) for each in members if each.filename and not each.is_dir())
        self._members = {str(name): each for name, each in named if not any(map(_is_clutter, name.parts))}

    def names(self) -> list[str]:
        return list(self._members)

    def _open(self, name: str) -> IO[bytes]:
        member = self._members[name]
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # The other methods unpack a whole block at once, whatever its size.
            raise NotImplementedError
        return self._archive.open(member)


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 names without saying so, and Windows writes its DOS code page."""
    name = member.filename
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            raw = name.encode("cp437")
            name = raw.decode("cp850")
            name = raw.decode("utf-8")
    return name.replace("\\", "/")
