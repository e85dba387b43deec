"""Pictures of a PDF's pages."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import pypdfium2


def write_previews(pdf: Path, pages: Iterable[int], folder: Path) -> None:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in pages:
            document[number - 1].render(scale=0.7).to_pil().quantize(64, method=2).save(folder / f"{number}.png")


def write_picture(pdf: Path, picture: Path) -> None:
    """The first page, sharp enough for a phone."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document[0].render(scale=2).to_pil().convert("RGB").save(picture, quality=88)
