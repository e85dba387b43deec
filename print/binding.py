"""Several PDFs bound into one.

ReportLab holds three copies of every photo while it saves, so a deck with many is drawn as several small volumes.
"""

import ctypes
import re
import sys
import tempfile
from contextlib import closing
from typing import IO

import pypdfium2

_TRAILER = 512


class Binding:
    """The first volume gives the whole its title, language and print settings."""

    def __init__(self, first: bytes) -> None:
        self._whole = pypdfium2.PdfDocument(first)

    def add(self, volume: bytes) -> None:
        with closing(pypdfium2.PdfDocument(volume)) as pages:
            self._whole.import_pages(pages)

    def finish(self) -> bytes:
        # Through a file, so that PDFium's copy is gone before ours is made.
        with tempfile.TemporaryFile() as file:
            with closing(self._whole):
                self._whole.save(file)
            _return_freed_memory()
            _repeat_first_id(file)
            file.seek(0)
            return file.read()


def _return_freed_memory() -> None:
    """The GNU C library keeps what PDFium has freed, unless it is asked to give it back."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _repeat_first_id(file: IO[bytes]) -> None:
    """PDFium draws the second half of the file's id by lot, and the same order must give the same bytes."""
    start = file.seek(-_TRAILER, 2)
    if ids := re.search(rb"/ID\s*\[\s*<(\w{32})>\s*<(\w{32})>", file.read()):
        file.seek(start + ids.start(2))
        file.write(ids[1])
