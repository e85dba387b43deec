"""Slips for a Clue Giver with no phone: a box for each object, lettered as on the screens."""

from functools import partial
from string import ascii_uppercase

from engine.so_typisch.chips import OBJECTS
from print.order import Order
from print.pen import GREY, INK, WHITE, Box, Pen
from print.sheets import PLAIN_PAPER, Piece, Section, cut_outs
from print.so_typisch.pieces import RED

_WIDTH, _HEIGHT = 94.0, 51.0
_A_SHEET = 10
_PITCH = 22.0


def slips(pen: Pen, order: Order) -> Section:
    pieces = [Piece(partial(_slip, pen))] * _A_SHEET
    return cut_outs(pen, order, pen.words.gettext("Clue slips"), pieces, (_WIDTH, _HEIGHT))._replace(stock=PLAIN_PAPER)


def _slip(pen: Pen) -> None:
    say = pen.words.gettext
    pen.box(Box(0, 0, _WIDTH, _HEIGHT), None, "#c8c8cc", 0.15)
    pen.text(say("Who would own what?"), Box(4, 2.5, 62, 7), 5, RED, display=True, align="left")
    pen.text("So typisch!", Box(66, 3, 24, 6), 3.4, GREY, display=True, align="right")
    for place, letter in enumerate(ascii_uppercase[:OBJECTS]):
        field = Box(4 + place * _PITCH, 14, _PITCH - 2, 23)
        pen.box(field, None, RED, 0.6, 3)
        middle = field.middle[0]
        pen.circle(middle, field.y, 3.8, pen.tint(RED), RED, 0.6)
        pen.text(letter, Box(middle - 4, field.y - 4, 8, 8), 4.6, RED if pen.low_ink else WHITE, display=True)
    how = say("Write a person's number under each letter, or 0 for nobody. Use each number once. Keep it secret!")
    pen.text(how, Box(4, 39, _WIDTH - 8, 9.5), 3.2, INK, align="left")
