"""What is in the So typisch! box, part by part."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.cards import Card, Kind, of_kind
from engine.language import N_
from engine.so_typisch.views import Public
from print.cards import WIDTH, card_sheets
from print.fonts import Typeface
from print.leaflets import rule_sheet
from print.order import TUCK_BOX, Order
from print.pen import INK, Box, Pen
from print.plain_box import PlainBox
from print.sheets import Piece, Section, cut_outs
from print.so_typisch.pieces import BLUE, CHIP_TILE, RED, SAND, back, chip, chip_back, face, number_face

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
            example = partial(_example, pen, self.game.cards)
            yield rule_sheet(pen, self.game, _SETTING_UP, example, self.colour, self.makers)
        elif part == "more-cards":
            yield from self.card_sections(pen, order, self._of_each_kind(slice(_BOXED, None)))
        elif part == "cards":
            yield from self.card_sections(pen, order, cards)
            numbers = [partial(number_face, pen, number) for number in _NUMBERS]
            title = pen.words.gettext("Number cards")
            yield card_sheets(pen, order, title, numbers, partial(back, pen, SAND, "1 – 4"), SAND)
        elif part == TUCK_BOX:
            yield self._tuck_boxes(pen, order, len(cards) + (len(_NUMBERS) if cards == self.boxed() else 0))
        else:
            yield _chips(pen, order)

    def final_scene(self, pen: Pen, view: Public, names: Sequence[str], room: Box) -> None:
        """The score, for the morning paper."""
        say = pen.words.gettext
        for number, (count, label) in enumerate(((view.plus, say("Plus")), (view.minus, say("Minus")))):
            with pen.at(room.x + 3, room.y + number * 54, scale=1.5):
                chip(pen, str(count), (BLUE, RED)[number], label)
        pen.line((room.x, room.y), (room.x + room.width, room.y), INK, 0.8)


def _chips(pen: Pen, order: Order) -> Section:
    say = pen.words.gettext
    chips = [
        Piece(partial(chip, pen, str(number), colour, label), partial(chip_back, pen, colour))
        for colour, label in ((RED, say("Clue")), (BLUE, say("Guess")))
        for number in range(5)
    ]
    for sign, label in (("+", say("Plus")), ("−", say("Minus"))):
        chips.append(Piece(partial(chip, pen, sign, SAND, label), partial(chip_back, pen, SAND)))
    # Chips go in no sleeve, so they need their backs even when the cards have none.
    with_backs = replace(order, layout="gutterfold") if order.layout == "fronts" else order
    return cut_outs(pen, with_backs, say("Chips"), chips, (CHIP_TILE, CHIP_TILE))


def _example(pen: Pen, cards: tuple[Card, ...]) -> None:
    """A round as it lies on the table, after the reveal."""
    say = pen.words.gettext
    scale = 0.345
    for place, (red, blue) in enumerate(((1, 1), (4, 4), (0, 0), (2, 3))):
        for kind, left in (("person", 0), ("object", 90)):
            with pen.at(left + place * WIDTH * scale, 9, scale=scale):
                face(pen, of_kind(cards, kind)[place])
        pen.text(str(place + 1), Box(place * WIDTH * scale, 0, WIDTH * scale, 9), 7, display=True)
        x = 90 + place * WIDTH * scale
        for y, number, colour, label in ((39, red, RED, say("Clue")), (52, blue, BLUE, say("Guess"))):
            with pen.at(x + 3.7, y, scale=0.38):
                chip(pen, str(number), colour, label)
        pen.text(say("Plus") if red == blue else say("Minus"), Box(x, 66, WIDTH * scale, 6), 3.8, display=True)
    caption = say(
        "The group matched the slippers and the gramophone, and agreed that the bicycle suits nobody. It missed the compass."
    )
    pen.text(caption, Box(1, 43, 80, 26), 3.8, align="left", top=True)
