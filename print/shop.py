"""From an order to a finished PDF, or to a card printer's pictures."""

import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from engine.cards import Card
from engine.games import GAMES
from engine.language import N_
from engine.refusal import Malformed
from print.gift.look import DeckOnPaper
from print.order import Order, Tell
from print.pen import Pen
from print.plan import plan
from print.sheets import Section

_MOST_SAMPLES = 12
_NO_DECK = DeckOnPaper()


class Printout(NamedTuple):
    data: bytes
    sheets: int
    pages: int
    samples: list[int]
    """Numbers of the pages that show best what is inside, from 1."""


class Pictures(NamedTuple):
    cards: int
    sheets: int
    """Those that are left to print at home."""
    samples: list[str]
    """In the zip: the first face and the back of each pile."""


def render(
    order: Order,
    deck: tuple[Card, ...] | None = None,
    photos: Path = Path(),
    wifi: tuple[str, str] | None = None,
    progress: Callable[[float], None] = lambda _share: None,
    tell: Tell = lambda _message, _values: None,
    about: DeckOnPaper = _NO_DECK,
) -> Printout:
    made = plan(order, deck, photos, wifi, tell, about)
    printout = drawn(made.pen, order, made.sections, progress)
    made.tell_of_losses(tell)
    return printout


def drawn(pen: Pen, order: Order, sections: Sequence[Section], progress: Callable[[float], None]) -> Printout:
    sheets = [(sheet, number == 0) for section in sections for number, sheet in enumerate(section.sheets)]
    # In a two-sided job, a sheet with no back gets a blank one, so that the next front stays a front.
    two_sided = any(sheet.back for sheet, _ in sheets)
    if two_sided:
        order.check_offset()
    pen.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if two_sided else "Simplex")
    samples, pages = [], 0
    for done, (sheet, is_first) in enumerate(sheets, 1):
        for draw in (sheet.front, sheet.back)[: 1 + two_sided]:
            pages += 1
            with pen.page():
                if draw:
                    draw()
                    samples += [pages] if is_first else []
        progress(done / len(sheets))
    return Printout(pen.finish(), len(sheets), pages, samples[:_MOST_SAMPLES])


def write_pictures(
    file: BinaryIO,
    order: Order,
    deck: tuple[Card, ...] | None = None,
    photos: Path = Path(),
    progress: Callable[[float], None] = lambda _share: None,
    tell: Tell = lambda _message, _values: None,
    about: DeckOnPaper = _NO_DECK,
) -> Pictures:
    """A zip for the order's card printer. What is no card is in it too, as a PDF."""
    from print import card_printers

    made = plan(order, deck, photos, None, tell, about)
    pen, printer = made.pen, order.card_printer
    assert printer
    piles = [section for section in made.sections if section.pile]
    rest = [section for section in made.sections if not section.pile]
    if not piles:
        raise Malformed(N_("That part has no cards for a card printer. Choose another, or print it at home."))
    sides = card_printers.sides_of(pen, piles)
    title = about.gift.title if about.gift else about.name or GAMES[order.what].title
    at_home = ", ".join(section.title for section in rest)
    with zipfile.ZipFile(file, "w") as archive:
        text = card_printers.how_to_order(pen.words, title, printer, piles, at_home)
        card_printers.add(archive, card_printers.HOW_TO_ORDER, text)
        for done, (side, picture) in enumerate(zip(sides, card_printers.pictures(pen, printer, sides), strict=True), 1):
            card_printers.add(archive, side.path, picture)
            progress(done / len(sides))
        printout = drawn(pen, order, rest, lambda _share: progress(1))
        if rest:
            card_printers.add(archive, card_printers.AT_HOME, printout.data)
    made.tell_of_losses(tell)
    samples = [side.path for side in sides if side.path.endswith(("/001.png", "/back.png"))]
    return Pictures(len(sides) - len(piles), printout.sheets, samples[:_MOST_SAMPLES])
