"""A round in pictures, for the rule sheet."""

from functools import partial

from engine.cards import Card, of_kind
from print import leaflets
from print.pen import INK, WHITE, Box, Pen
from print.so_typisch.pieces import BLUE, CHIP_TILE, RED, chip

_CLUE, _GUESS = (1, 4, 0, 2), (1, 4, 0, 3)
_PITCH = 10.0


def a_round(pen: Pen, ours: tuple[Card, ...]) -> None:
    say = pen.words.gettext
    captions = (
        say("Deal four persons and four objects."),
        say("The Clue Giver hides a red chip under each object."),
        say("The others talk, and lay the blue chips."),
        say("Turn the red ones. A match goes under Plus, a miss under Minus."),
    )
    steps = [(str(step), partial(_table, pen, ours, step), text) for step, text in enumerate(captions, 1)]
    leaflets.panels(pen, BLUE, steps)


def _table(pen: Pen, ours: tuple[Card, ...], step: int) -> None:
    for place, (red, blue) in enumerate(zip(_CLUE, _GUESS, strict=True)):
        with pen.at(1.4 + place * _PITCH, 0):
            pen.text(str(place + 1), Box(0, 0.6, 9.2, 4.6), 3.2, display=True)
            for kind, colour, y in (("person", BLUE, 5), ("object", RED, 16)):
                pen.box(Box(0, y, 9.2, 10), WHITE, colour, 0.35, 1.2)
                pen.picture(of_kind(ours, kind)[place].picture or "", 0.4, y + 1, 8.4)
            with pen.at(-0.4, 26, scale=10 / CHIP_TILE):
                if step == 4:
                    chip(pen, str(red), RED, "")
                elif step > 1:
                    pen.circle(CHIP_TILE / 2, CHIP_TILE / 2, 15, RED, INK, 0.8)
            if step > 2:
                with pen.at(-0.4, 34.6, scale=10 / CHIP_TILE):
                    chip(pen, str(blue), BLUE, "")
            if step == 4:
                pen.text("+" if red == blue else "−", Box(0, 43.2, 9.2, 6.4), 5, INK, display=True)
