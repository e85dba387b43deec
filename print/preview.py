"""Pictures of a PDF's pages."""

import zipfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image


def write_previews(pdf: Path, pages: Iterable[int], folder: Path) -> None:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in pages:
            document[number - 1].render(scale=0.7).to_pil().quantize(64, method=2).save(folder / f"{number}.png")


def write_pages(pdf: Path, folder: Path) -> int:
    """Each, about as wide as a phone has pixels. Returns how many there are."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number, page in enumerate(document, 1):
            scale = min(2.4, 760 / page.get_width())
            picture = page.render(scale=scale, fill_color=(0, 0, 0, 0)).to_pil()
            picture.save(folder / f"{number}.png", compress_level=3)
        return len(document)


def write_members(archive: Path, names: Iterable[str], folder: Path) -> None:
    """Some of a zip's pictures, made small."""
    with zipfile.ZipFile(archive) as members:
        for number, name in enumerate(names, 1):
            with members.open(name) as file, Image.open(file) as picture:
                picture.reduce(3).save(folder / f"{number}.png")


def write_picture(pdf: Path, picture: Path) -> None:
    """The first page, sharp enough for a phone."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document[0].render(scale=2).to_pil().convert("RGB").save(picture, quality=88)
