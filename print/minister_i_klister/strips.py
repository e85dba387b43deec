"""A strip for each player, whose five numbered places say whose pile is whose. The ministers are on the screens."""

from functools import partial

from engine.minister_i_klister.state import MINISTERS
from print.minister_i_klister.pieces import MARKER, PARTIES, Party, marker
from print.order import CARD_SIZES, Order
from print.pen import GREY, INK, WHITE, Box, Pen
from print.sheets import Piece, Section, cut_outs

_HEIGHT = 30.0
_ACROSS = 3
"""No sheet is wide enough for five cards, so a strip is two pieces that overlap in its middle place."""


def strips(pen: Pen, order: Order) -> Section:
    width = CARD_SIZES[order.size][0]
    halves = (_left_half, _right_half)
    pieces = [Piece(partial(half, pen, party, width)) for party in PARTIES for half in halves]
    return cut_outs(pen, order, pen.words.gettext("Strips for the piles"), pieces, (_ACROSS * width, _HEIGHT))


def _left_half(pen: Pen, party: Party, width: float) -> None:
    for column in range(_ACROSS):
        _place(pen, party, Box(column * width, 0, width, _HEIGHT), column + 1)


def _right_half(pen: Pen, party: Party, width: float) -> None:
    flap = Box(0, 0, width, _HEIGHT)
    pen.box(flap, None, GREY, 0.2)
    pen.text(pen.words.gettext("Lay or glue place 3 on top of this."), flap.inset(5), 3.8, GREY)
    for column, number in enumerate(range(_ACROSS + 1, MINISTERS + 1), 1):
        _place(pen, party, flap._replace(x=column * width), number)


def _place(pen: Pen, party: Party, room: Box, number: int) -> None:
    ink = INK if pen.low_ink else party.ink
    middle = room.middle[0]
    pen.box(room, pen.tint(party.colour), INK, 0.4)
    pen.text(pen.words.gettext(party.cabinet).upper(), Box(room.x + 2, 1, room.width - 4, 5), 3.4, ink, display=True)
    pen.circle(middle, 15, 8, WHITE, INK, 0.5)
    pen.text(str(number), Box(middle - 8, 7, 16, 16), 10, display=True)
    for side in (-1, 1):
        x = middle + side * (room.width / 4 + 4)
        pen.circle(x, 15, 4.6, WHITE)
        with pen.at(x - 0.4 * MARKER, 15 - 0.4 * MARKER, scale=0.8):
            marker(pen, party)
    pen.shape([[(middle - 4, 24.5), (middle + 4, 24.5), (middle, 28.5)]], ink)
