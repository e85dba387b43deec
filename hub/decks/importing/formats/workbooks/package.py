"""The zip that a workbook is, read within bounds. A part's name may be in any letter case."""

import zipfile
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from engine.language import N_
from hub import limits
from hub.notes import BadDeck, Note

TOO_LARGE = Note(N_("The workbook is too large. Copy the cards into a new one, or save them as CSV."))
LOCKED = Note(N_("The workbook has a password. Save a copy without one."))
_PIECE = 2**20


def local(name: str) -> str:
    """An XML name without its namespace."""
    return name.rpartition("}")[2]


def attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if local(key) == name), "")


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        members = archive.infolist()
        self._members = {each.filename.lstrip("/").lower(): each for each in members}
        self.names = set(self._members)
        # The other methods unpack a whole block at once, whatever its size.
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
            raise NotImplementedError
        if sum(each.file_size for each in members) > limits.UNPACKED_BYTES:
            raise BadDeck([TOO_LARGE])

    def pieces(self, name: str) -> Iterator[bytes]:
        with self._archive.open(self._members[name.lower()]) as file:
            while piece := file.read(_PIECE):
                yield piece

    def open(self, name: str, most: int) -> IO[bytes]:
        if self._members[name.lower()].file_size > most:
            raise BadDeck([TOO_LARGE])
        return self._archive.open(self._members[name.lower()])

    def read(self, name: str, most: int = limits.SHEET_BYTES) -> bytes:
        with self.open(name, most) as file:
            return file.read(most)

    def picture(self, name: str) -> bytes:
        """Empty if it is missing or damaged, which whoever decodes it will say."""
        try:
            return self.read(name, limits.PHOTO_BYTES)
        except MemoryError:
            raise
        except Exception:  # Each step of unzipping has errors of its own.
            return b""

    def xml(self, name: str) -> Element:
        return fromstring(self.read(name)) if name.lower() in self.names else Element("")
