"""From an order to a finished PDF."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from engine.cards import Card
from engine.game import AnyGame
from engine.games import GAMES
from engine.language import N_, words
from engine.refusal import Malformed
from print import leaflets
from print.box import box_of, typeface_of
from print.calibration import calibration
from print.order import CALIBRATION, PAPERS, TENT, Order
from print.pen import Pen
from print.sheets import Section
from print.tent import tent

_MOST_SAMPLES = 12


class Printout(NamedTuple):
    data: bytes
    sheets: int
    pages: int
    samples: list[int]
    """Numbers of the pages that show best what is inside, from 1."""


def render(
    order: Order,
    deck: tuple[Card, ...] | None = None,
    photos: Path = Path(),
    wifi: tuple[str, str] | None = None,
    progress: Callable[[float], None] = lambda _share: None,
) -> Printout:
    order.check()
    game = GAMES.get(order.what)
    pen = Pen(PAPERS[order.paper], game.title if game else "tablehub", words(order.lang), order.low_ink, photos)
    if order.what == TENT:
        sections = [tent(pen, order.url or "", wifi, order.place)]
    elif order.what == CALIBRATION:
        sections = [calibration(pen, order)]
    else:
        sections = _game_sections(pen, order, GAMES[order.what], deck)
    sheets = [(sheet, number == 0) for section in sections for number, sheet in enumerate(section.sheets)]
    if not sheets:
        raise Malformed(N_("That part has nothing to print. Choose another, or a home-made deck."))
    # In a two-sided job, a sheet with no back gets a blank one, so that the next front stays a front.
    two_sided = any(sheet.back for sheet, _ in sheets)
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


def _game_sections(pen: Pen, order: Order, game: AnyGame, deck: tuple[Card, ...] | None) -> list[Section]:
    box = box_of(game)
    pen.typeface = typeface_of(box)
    kinds = game.kind_ids
    if deck is not None:
        deck = tuple(card for card in deck if card.kind in kinds)
        if not deck:
            message = N_("That deck has no cards for {game}, which takes these kinds: {valid}.")
            raise Malformed(message, game=game.title, valid=", ".join(kinds) or "–")
    if order.only:
        return list(box.card_sections(pen, order, _picked(order.only, game.cards if deck is None else deck)))
    cards = box.boxed()
    if deck is not None and order.part == "cards":
        return list(box.card_sections(pen, order, deck))
    if deck is not None:
        # A whole box needs every kind, so ours stand in for a kind that the deck lacks.
        theirs = {card.kind for card in deck}
        cards = (*deck, *(card for card in cards if card.kind not in theirs))
    parts = box.whole_box() if order.part == "all" else (order.part,)
    sections = [section for part in parts for section in box.sections(pen, order, part, cards)]
    if order.part == "all":
        sections.insert(0, leaflets.first_page(pen, order, game, list(sections), box.colour, box.makers))
    return sections


def _picked(numbers: tuple[str, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    by_id = {card.id: card for card in cards}
    for number in numbers:
        if number.lower() not in by_id:
            last = {key[0]: key for key in by_id}
            valid = ", ".join(f"{letter}1–{key}".upper() for letter, key in last.items())
            raise Malformed(
                N_("No card has the number “{number}”. Choose from: {valid}."), number=number[:20], valid=valid
            )
    return tuple(by_id[number.lower()] for number in numbers)
