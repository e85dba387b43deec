"""Cards for a firm that prints them: a picture of each face and each back, and how to order."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from engine.language import Words
from print.order import DPI, CardPrinter
from print.pen import Box, Pen
from print.sheets import Pile, Section

_CUT = (750, 1050)
_PIXEL = 25.4 / DPI
_CARD = (_CUT[0] * _PIXEL, _CUT[1] * _PIXEL)
_AT_A_TIME = 32
HOW_TO_ORDER, AT_HOME = "how-to-order.txt", "print-at-home.pdf"


class Side(NamedTuple):
    path: str
    draw: Callable[[], None]
    """From the corner of the cut card."""


def _folder(number: int, section: Section) -> str:
    """In letters that every firm's upload takes."""
    letters = unicodedata.normalize("NFKD", section.title).encode("ascii", "ignore").decode()
    return "-".join([str(number), *re.findall(r"\w+", letters.lower())])


def sides_of(pen: Pen, sections: Sequence[Section]) -> list[Side]:
    """A folder for each pile."""
    sides = []
    for number, section in enumerate(sections, 1):
        assert section.pile
        folder = _folder(number, section)
        sides.append(Side(f"{folder}/back.png", partial(_back, pen, section.pile)))
        for at, face in enumerate(section.pile.faces, 1):
            sides.append(Side(f"{folder}/{at:03}.png", partial(face, _CARD)))
    return sides


def _back(pen: Pen, pile: Pile) -> None:
    pen.box(Box(0, 0, *_CARD).inset(-5), pen.tint(pile.colour))
    pile.back(_CARD)


def pictures(pen: Pen, printer: CardPrinter, sides: Sequence[Side]) -> Iterator[Image]:
    """A few are drawn at a time, so that a large deck needs no more memory than a small one."""
    width, height = (round(side + 2 * printer.bleed) for side in _CUT)
    bleed = printer.bleed * _PIXEL
    for first in range(0, len(sides), _AT_A_TIME):
        for side in sides[first : first + _AT_A_TIME]:
            # PDFium rounds a page's size up.
            with pen.page_of((width - 0.01) * _PIXEL, (height - 0.01) * _PIXEL), pen.at(bleed, bleed):
                side.draw()
        with closing(pypdfium2.PdfDocument(pen.take_pages())) as pages:
            for page in pages:
                with closing(page):
                    yield page.render(scale=DPI / 72).to_pil().convert("RGB")


def add(archive: zipfile.ZipFile, name: str, content: Image | bytes) -> None:
    """With no date, so that the same order gives the same bytes."""
    if not isinstance(content, bytes):
        content.save(file := io.BytesIO(), "PNG", dpi=(DPI, DPI), compress_level=3)
        content = file.getvalue()
    member = zipfile.ZipInfo(name)
    member.external_attr = 0o644 << 16
    archive.writestr(member, content)


def how_to_order(words: Words, title: str, printer: CardPrinter, sections: Sequence[Section], at_home: str) -> bytes:
    """`at_home` lists what is no card."""
    say = words.gettext
    width, height = (round(side + 2 * printer.bleed) for side in _CUT)
    counts = [len(section.pile.faces) for section in sections if section.pile]
    steps = [
        say(
            "Unpack this zip. At {site}, choose custom poker cards, 2.5 × 3.5 inches (63.5 × 88.9 mm).",
            site=printer.site,
        ),
        say("Make a deck for each folder below, with room for that many cards."),
        say("Upload the folder's numbered pictures as the fronts, and back.png as the back of them all."),
        say("The pictures have their bleed already. Do not crop or resize them, and add no border."),
        say("Look at the firm's proof of each card before you pay."),
    ]
    if at_home:
        steps.append(say("Print {file} yourself, on one side. It has: {parts}.", file=AT_HOME, parts=at_home))
    folders = (
        f"{_folder(number, section)}: {words.ngettext('{n} card', '{n} cards', count)}"
        for number, (section, count) in enumerate(zip(sections, counts, strict=True), 1)
    )
    lines = [
        f"{title} · {printer.name}",
        "",
        *(f"{number}. {step}" for number, step in enumerate(steps, 1)),
        "",
        *folders,
        "",
        say("Each picture is {width} × {height} pixels, at 300 dpi.", width=width, height=height),
        say("The firm will see the cards and their photos. Ask those who are on them first."),
        "Open Peeps (CC0) · OpenMoji (CC BY-SA 4.0)",
    ]
    return "\r\n".join([*lines, ""]).encode("utf-8-sig")
