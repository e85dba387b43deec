"""The faces and backs of So typisch!'s cards and chips."""

from engine.cards import Card
from print import cards
from print.cards import FRAME, HEIGHT, WIDTH
from print.pen import INK, WHITE, Box, Pen

BLUE, RED, SAND = "#1f5fbf", "#c62f2f", "#8a6a3b"
_TINTS = {BLUE: "#e6f0fd", RED: "#fdeeea", SAND: "#fbf3e4"}
CHIP_TILE = 38.0
_CHIP = 15.0


def face(pen: Pen, card: Card) -> None:
    colour = BLUE if card.kind == "person" else RED
    cards.picture_card(pen, card, colour, _TINTS[colour], radius=4, underlined=card.kind == "person")
    cards.number(pen, card, "OpenMoji, CC BY-SA 4.0" if card.kind == "object" else "")


def number_face(pen: Pen, number: int) -> None:
    pen.box(FRAME, pen.tint(_TINTS[SAND]), SAND, 0.8, 4)
    pen.text(str(number), FRAME, 50, INK, display=True)


def back(pen: Pen, colour: str, label: str) -> None:
    """A plain field with an emblem far from the edges, so that a shifted back looks like any other."""
    ink = colour if pen.low_ink else WHITE
    x, y = WIDTH / 2, HEIGHT / 2
    if colour == RED:
        pen.box(Box(x - 21, y - 21, 42, 42), None, ink, 0.9, 8)
    else:
        pen.circle(x, y, 22, None, ink, 0.9)
    pen.text("So typisch!", Box(x - 16, y - 14, 32, 19), 7.5, ink, display=True)
    pen.text(label, Box(x - 14, y + 6, 28, 6), 3.6, ink)


def chip(pen: Pen, text: str, colour: str, label: str) -> None:
    """Red chips have a double ring and blue ones a single, to tell them apart in grey."""
    middle = CHIP_TILE / 2
    pen.circle(middle, middle, _CHIP, pen.tint(_TINTS[colour]), colour, 1.2)
    if colour == RED:
        pen.circle(middle, middle, _CHIP - 1.8, None, colour, 0.4)
    pen.text(text, Box(middle - 10, middle - 12, 20, 20), 15, colour, display=True)
    pen.text(label, Box(middle - 8, middle + 6.5, 16, 4), 2.8, colour)


def chip_back(pen: Pen, colour: str) -> None:
    """A dense pattern, even in low ink: the number must not show through."""

    def draw() -> None:
        middle = CHIP_TILE / 2
        pen.circle(middle, middle, _CHIP, colour)
        spots = ((x * 2.4 + y % 2 * 1.2, y * 2.1) for x in range(-7, 8) for y in range(-7, 8))
        for x, y in spots:
            if x * x + y * y < (_CHIP - 2.2) ** 2:
                pen.circle(middle + x, middle + y, 1.5, None, INK, 0.45)

    pen.stamp(f"chip{colour[1:]}", draw)
