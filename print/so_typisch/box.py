"""What is in the So typisch! box, part by part."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.cards import Card, Kind, of_kind
from engine.language import N_
from engine.so_typisch.views import Public
from print.cards import HEIGHT, WIDTH, as_cards, card_sheets
from print.fonts import Typeface
from print.leaflets import rule_sheet
from print.order import TUCK_BOX, Order
from print.pen import INK, Box, Pen
from print.plain_box import PlainBox
from print.sheets import Draw, Piece, Section, cut_outs
from print.so_typisch.a_round import a_round
from print.so_typisch.pieces import BLUE, CHIP_TILE, RED, SAND, back, chip, chip_back, face, number_face
from print.so_typisch.slips import slips

_BOXED = 53
_NUMBERS = range(1, 5)
_SETTING_UP = N_(
    "Lay the number cards 1 to 4 in a row. Shuffle persons and objects apart, and count off a stack of each: 24 cards for 3 or "
    "6 players, 28 for 7, 32 for 4 or 8, and 40 for 5. Each round, deal four of each under the numbers. Whoever talks most "
    "gives the first clue."
)


class SoTypischBox(PlainBox):
    colour, accent = BLUE, "#fbe3b8"
    makers = N_(
        "An unofficial version of So typisch! by Matteo Cimenti, Carlo Rigon and Chiara Zanchetta (Schmidt Spiele, 2019)."
    )
    hub_adds = N_(
        "The hub deals, keeps the score and puts on a show. Whoever has no phone gives the clue with the red chips."
    )
    typeface = Typeface("Fredoka", Path(__file__).with_name("display.ttf"), scale=1.12, leading=1.14)
    face = staticmethod(face)
    back = staticmethod(back)

    def whole_box(self) -> Sequence[str]:
        return ("rules", "cards", "chips")

    def boxed(self) -> tuple[Card, ...]:
        return self._of_each_kind(slice(_BOXED))

    def _of_each_kind(self, some: slice) -> tuple[Card, ...]:
        return of_kind(self.game.cards, "person")[some] + of_kind(self.game.cards, "object")[some]

    def back_colours(self) -> Mapping[Kind, str]:
        return {"person": BLUE, "object": RED}

    def sections(self, pen: Pen, order: Order, part: str, cards: tuple[Card, ...]) -> Iterator[Section]:
        if part == "rules":
            example = partial(a_round, pen, self.game.cards)
            yield rule_sheet(pen, self.game, _SETTING_UP, example, self.colour, self.makers)
        elif part == "slips":
            yield slips(pen, order)
        elif part == "more-cards":
            yield from self.card_sections(pen, order, self._of_each_kind(slice(_BOXED, None)))
        elif part == "cards":
            yield from self.card_sections(pen, order, cards)
            numbers = [partial(number_face, pen, number) for number in _NUMBERS]
            title = pen.words.gettext("Number cards")
            yield card_sheets(pen, order, title, numbers, partial(back, pen, SAND, "1 – 4"), SAND)
        elif part == TUCK_BOX:
            yield self._tuck_boxes(pen, order, len(cards) + (len(_NUMBERS) if cards == self.boxed() else 0))
        elif order.card_printer:
            yield from _chips_as_cards(pen, order)
        else:
            yield _chips(pen, order)

    def final_scene(self, pen: Pen, view: Public, names: Sequence[str], room: Box) -> None:
        """The score, for the morning paper."""
        say = pen.words.gettext
        for number, (count, label) in enumerate(((view.plus, say("Plus")), (view.minus, say("Minus")))):
            with pen.at(room.x + 3, room.y + number * 54, scale=1.5):
                chip(pen, str(count), (BLUE, RED)[number], label)
        pen.line((room.x, room.y), (room.x + room.width, room.y), INK, 0.8)


def _chip_sets(pen: Pen) -> list[tuple[str, str, Sequence[Draw]]]:
    """Each with its name and its colour."""
    say = pen.words.gettext
    numbered = [
        (label, colour, [partial(chip, pen, str(number), colour, label) for number in range(5)])
        for colour, label in ((RED, say("Clue")), (BLUE, say("Guess")))
    ]
    signs = [partial(chip, pen, sign, SAND, label) for sign, label in (("+", say("Plus")), ("−", say("Minus")))]
    return [*numbered, (say("Plus and Minus"), SAND, signs)]


def _chips(pen: Pen, order: Order) -> Section:
    chips = [Piece(face, partial(chip_back, pen, colour)) for _, colour, faces in _chip_sets(pen) for face in faces]
    # Chips go in no sleeve, so they need their backs even when the cards have none.
    with_backs = replace(order, layout="gutterfold") if order.layout == "fronts" else order
    return cut_outs(pen, with_backs, pen.words.gettext("Chips"), chips, (CHIP_TILE, CHIP_TILE))


def _chips_as_cards(pen: Pen, order: Order) -> Iterator[Section]:
    def on_a_card(draw: Draw) -> None:
        scale = 1.7
        with pen.at((WIDTH - scale * CHIP_TILE) / 2, (HEIGHT - scale * CHIP_TILE) / 2, scale=scale):
            draw()

    for title, colour, faces in _chip_sets(pen):
        yield as_cards(pen, order, title, [partial(on_a_card, face) for face in faces], colour)
