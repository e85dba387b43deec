"""A box for the cards, to cut out, fold and glue.

       tongue
       lid     flap             flap
tab    back    side    front    side
       tab     flap    bottom   flap
"""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from print.cards import HEIGHT, WIDTH
from print.figures import arc
from print.fonts import Typeface
from print.order import CARD_SIZES, Order
from print.pen import GREY, INK, MARGIN, Box, Pen, Point, ink_on
from print.sheets import CARD_STOCK, CARD_THICKNESS, Section, Sheet, ruler

_SLACK = 2.0
_THINNEST = 8.0
"""A narrower side can't be folded by hand."""
_TAB, _TONGUE, _FLAP, _NOTCH = 10.0, 14.0, 18.0, 8.0
_EDGE = MARGIN + 1
_INSTRUCTIONS = 57.0
"""Where the room for the box begins, from the top of the sheet."""


class Look(NamedTuple):
    title: str
    colour: str
    emblem: Callable[[str], None]
    """Draws on `colour` at the size of a poker card, with a label."""
    typeface: Typeface | None


class _Net(NamedTuple):
    """The box laid flat. The origin is the top left corner of its back."""

    width: float
    height: float
    depth: float

    @property
    def corners(self) -> list[float]:
        """Where the back, a side, the front and the other side begin, and where that ends."""
        return list(accumulate((0, self.width, self.depth, self.width, self.depth)))

    @property
    def side_tab(self) -> list[Point]:
        reach = min(_TAB, self.depth - 1)
        return [(0, self.height), (-reach, self.height - 4), (-reach, 4), (0, 0)]

    @property
    def bottom_tab(self) -> list[Point]:
        low = self.height + self.depth - 1
        return [(self.width, self.height), (self.width - 2, low), (2, low), (0, self.height)]

    @property
    def outline(self) -> list[Point]:
        """Clockwise, from the hinge of the lid."""
        width, height, depth = self
        _, side, front, far_side, end = self.corners
        flap, bend = min(_FLAP, depth - 1), 8
        tip = -depth - _TONGUE + bend
        return [
            *((0, -depth), (0.8, -depth), *arc(0.8 + bend, tip, bend, 180, 270)),
            *(*arc(width - 0.8 - bend, tip, bend, 270, 360), (width - 0.8, -depth), (width, -depth)),
            *((side, 0), (side + 2, -flap), (front - 2, -flap), (front, 0)),
            *arc(front + width / 2, 0, _NOTCH, 180, 0),
            *((far_side, 0), (far_side + 2, -flap), (end - 2, -flap), (end, 0)),
            *((end, height), (end - 2, height + flap), (far_side + 2, height + flap), (far_side, height)),
            *((far_side, height + depth), (front, height + depth)),
            *((front, height), (front - 2, height + flap), (side + 2, height + flap)),
            *self.bottom_tab,
            *self.side_tab[1:],
        ]

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        """All but the two along the glue tabs."""
        *uprights, end = self.corners
        return [
            *(((x, 0), (x, self.height)) for x in uprights[1:]),
            ((0, -self.depth), (self.width, -self.depth)),
            ((0, 0), (uprights[2], 0)),
            ((uprights[3], 0), (end, 0)),
            ((self.width, self.height), (end, self.height)),
        ]


def tuck_boxes(pen: Pen, order: Order, count: int, look: Look) -> Section:
    """As few boxes as hold `count` cards, all of one size, each lying sideways on a sheet of its own."""
    width, height = (side + _SLACK for side in CARD_SIZES[order.size])
    along = pen.height - _INSTRUCTIONS - _EDGE
    across = pen.width - 2 * _EDGE
    deepest = min(along - _TAB - 2 * width, across - _TONGUE - height) / 2
    boxes = math.ceil(count / int((deepest - _SLACK) / CARD_THICKNESS))
    each = math.ceil(count / max(1, boxes))
    net = _Net(width, height, max(_THINNEST, each * CARD_THICKNESS + _SLACK))
    say = pen.words.gettext
    title = say("Fold-up box")

    def draw(number: int) -> None:
        label = say("Box {number} of {boxes}", number=number, boxes=boxes) if boxes > 1 else ""
        holds = pen.words.ngettext("Room for {n} card", "Room for {n} cards", each)
        _instructions(pen, f"{look.title} · {title}", " · ".join(filter(None, (label, holds))))
        ruler(pen, title, _EDGE)
        length = _TAB + net.corners[-1]
        with pen.at((pen.width - height + _TONGUE) / 2, _INSTRUCTIONS + (along + length) / 2 - _TAB, 90):
            name = "" if pen.deck.gift else pen.deck.name
            with pen.set_in(look.typeface):
                _draw_net(pen, net, look, " · ".join(filter(None, (name, label))))

    return Section(title, CARD_STOCK, [Sheet(partial(draw, number)) for number in range(1, boxes + 1)])


def _instructions(pen: Pen, title: str, subtitle: str) -> None:
    say = pen.words.gettext
    room = Box(16, 8, pen.width - 32, 10)
    pen.text(title, room, 7, display=True, align="left")
    pen.text(subtitle, room._replace(y=18, height=5.5), 3.8, GREY, align="left")
    steps = (
        say("Print on card at actual size, and cut along the solid line."),
        say("Score the dashed lines, and fold them with the printed side out."),
        say("Put glue on tab A, and stick it inside the far side to make a tube."),
        say("At the bottom, fold in the small flaps, then tab B, and glue the last flap onto it."),
        say("Put the cards in, fold in the top flaps, and tuck in the lid."),
    )
    for number, step in enumerate(steps, 1):
        pen.text(f"{number}. {step}", room._replace(y=20 + 5.4 * number, height=5.4), 3.6, align="left")


def _draw_net(pen: Pen, net: _Net, look: Look, label: str) -> None:
    width, height, depth = net
    back, side, front, far_side, _ = net.corners
    ink = ink_on(pen.tint(look.colour))
    pen.shape([net.outline], pen.tint(look.colour))
    pen.shape([net.side_tab, net.bottom_tab], pen.tint("#e4e4e8"))
    scale = width / (WIDTH + _SLACK)
    for x in (back, front):
        with pen.at(x + (width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2, scale=scale):
            look.emblem(label)

    def write(text: str, x: float, y: float, turn: int, length: float, size: float, colour: str) -> None:
        room = min(depth - 2, 2 * size)
        with pen.at(x, y, turn):
            pen.text(text, Box(4 - length / 2, -room / 2, length - 8, room), size, colour, display=True)

    for x in (side, far_side):
        write(look.title, x + depth / 2, height / 2, -90, height, 8 * scale, ink)
    # The lid folds over from the back, so this way up it reads from the front.
    write(look.title, width / 2, -depth / 2, 180, width, 6.5 * scale, ink)
    say = pen.words.gettext
    write(say("Glue tab {letter}", letter="A"), net.side_tab[1][0] / 2, height / 2, 90, height, 3.6, GREY)
    write(say("Glue tab {letter}", letter="B"), width / 2, height + depth / 2, 0, width, 3.6, GREY)
    for start, end in net.folds:
        pen.line(start, end, ink, 0.25, dash=1.5)
    for tab in (net.side_tab, net.bottom_tab):
        pen.line(tab[0], tab[-1], INK, 0.25, dash=1.5)
    pen.shape([net.outline], None, INK, 0.35)
