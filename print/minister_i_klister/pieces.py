"""The backs of Minister i klister's cards, and its markers and pointing hands."""

from typing import NamedTuple

from engine.language import N_
from print.cards import HEIGHT, WIDTH
from print.pen import INK, WHITE, Box, Pen, Point

YELLOW, NEWSPRINT, ALARM = "#ffd400", "#f4f0e6", "#c1121f"
MARKER = 12.0
HAND = (56.0, 30.0)


class Party(NamedTuple):
    cabinet: str
    colour: str
    symbol: tuple[Point, ...]
    """Its shape in the square from -1 to 1. Empty for a circle."""
    ink: str


# Four steps of brightness, and four shapes, so that they differ in grey too.
PARTIES = (
    Party(N_("The blue cabinet"), "#1d3f8f", ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)), WHITE),
    Party(N_("The red cabinet"), "#e0452f", ((0, -1), (1, 0.75), (-1, 0.75)), WHITE),
    Party(N_("The green cabinet"), "#6cc08b", ((0, -1.05), (1.05, 0), (0, 1.05), (-1.05, 0)), INK),
    Party(N_("The yellow cabinet"), "#ffe14d", (), INK),
)
_HAND_OUTLINE = (
    *(
        (13, 9),
        (19, 7),
        (24, 3.6),
        (27, 3.4),
        (28.4, 5.2),
        (26, 8.4),
        (50, 8.4),
        (52, 9.4),
        (52.4, 11),
        (52, 12.6),
        (50, 13.6),
    ),
    *((35, 13.6), (36.6, 15.4), (35, 17.8), (35.6, 19.8), (33.6, 21.8), (33.8, 24), (31, 26), (20, 26), (13, 23)),
)


def microphone(pen: Pen, ink: str, paper: str) -> None:
    """20 mm wide and 36 tall, round the origin."""
    pen.box(Box(-9, -8, 18, 17), None, ink, 1.2, 8.4)
    pen.box(Box(-11, -10, 22, 10), paper)
    pen.box(Box(-6, -18, 12, 23), paper, ink, 1.2, 5.9)
    for y in (-12, -9, -6, -3):
        pen.line((-6, y), (6, y), ink, 0.7)
    pen.line((0, 9), (0, 16), ink, 1.2)
    pen.line((-7, 16.5), (7, 16.5), ink, 1.6)


def back(pen: Pen, colour: str, label: str) -> None:
    ink = INK if colour == YELLOW or pen.low_ink else WHITE
    with pen.at(WIDTH / 2, HEIGHT / 2 - 10):
        microphone(pen, ink, pen.tint(colour))
    pen.text("MINISTER I KLISTER", Box(9, 54, WIDTH - 18, 9), 6, ink, display=True)
    pen.text(label, Box(9, 63, WIDTH - 18, 6), 3.8, ink)


def symbol(pen: Pen, party: Party, x: float, y: float, radius: float, colour: str) -> None:
    if party.symbol:
        pen.shape([[(x + dx * radius, y + dy * radius) for dx, dy in party.symbol]], colour)
    else:
        pen.circle(x, y, radius * 0.9, colour)


def marker(pen: Pen, party: Party) -> None:
    middle = MARKER / 2
    pen.circle(middle, middle, middle - 1, party.colour, INK, 0.25)
    symbol(pen, party, middle, middle, 2.6, party.ink)


def hand(pen: Pen, party: Party) -> None:
    pen.shape([_HAND_OUTLINE], pen.tint(party.colour), INK, 0.6)
    for y, end in ((13.6, 35), (17.8, 35), (21.8, 33.6)):
        pen.line((28, y), (end, y), INK if pen.low_ink else party.ink, 0.5)
    pen.box(Box(3.5, 7, 10, 18), WHITE, INK, 0.6)
    with pen.at(3.7, 11.2, scale=0.8):
        marker(pen, party)
