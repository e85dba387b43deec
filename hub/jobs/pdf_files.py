"""What a task leaves that makes a PDF."""

from pathlib import Path

from msgspec import Struct

from hub.files import must_have_room
from hub.notes import Note

PDF, ZIP = "out.pdf", "out.zip"
_PREVIEW_BYTES = 80_000


class Printed(Struct, frozen=True):
    sheets: int
    pages: int
    previews: list[int]
    """The pages that have a picture in the task's folder."""
    warnings: list[Note] = []
    cards: int = 0
    """With any, the file is a zip of their pictures, and the sheets are those left to print at home."""


def write_pdf(folder: Path, pdf: bytes, previews: int = 0) -> None:
    must_have_room(folder, len(pdf) + previews * _PREVIEW_BYTES)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / PDF).write_bytes(pdf)
