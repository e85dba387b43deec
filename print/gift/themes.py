"""The four themes: each has its type, its colours, a pattern, and a plaque for the title to stand on."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.cards import Kind
from print import figures
from print.fonts import Typeface
from print.gift.look import Gift
from print.pen import INK, WHITE, Box, Pen, Point

TILE = (21.0, 22.0)
"""Three by four make a card, so that a pattern runs on across a cut, and a shifted back looks like any other."""
_GOLD, _OLD_GOLD, _CREAM = "#ffcf4d", "#d9b96a", "#fff8e8"


class Tone(NamedTuple):
    ground: str
    dark: str
    """For lines and letters on white."""


class Theme(NamedTuple):
    typeface: Typeface | None
    tones: tuple[Tone, Tone, Tone]
    """For a game's first kind of card and the box, for its second kind, and for all else."""
    paper: str
    radius: float
    tile: Callable[[Pen, Tone], None]
    plaque: Callable[[Pen, Box, Tone], str]
    """Draws inside the box, and gives the colour to write on it with."""
    mount: Callable[[Pen, Box, Tone], None]
    """Draws the cover photo in a square."""
    ornament: Callable[[Pen, Box, Tone], None]
    """What stands in that square where there is no photo."""


def _confetti(pen: Pen, _tone: Tone) -> None:
    pen.shape([figures.star(5, 5.5, 2.7, 1.15), figures.star(15.5, 16.5, 1.9, 0.8)], _GOLD)
    for x, y, turn, colour in ((11.5, 6.5, 35, WHITE), (2, 14.5, -40, "#ffa8c5")):
        with pen.at(x, y, turn):
            pen.strokes([figures.wave(0, 0, 7, 0.8, 2)], colour, 0.65)
    for x, y, colour in ((10, 11.5, "#7fe0d2"), (19, 9.5, "#ffa8c5"), (10.5, 20, WHITE), (1.4, 20.4, "#7fe0d2")):
        pen.circle(x, y, 0.8, colour)


def _rosette(pen: Pen, room: Box, tone: Tone) -> str:
    """A cream label with a scalloped edge."""
    inner = room.inset(1.6)
    for (x, y), (to_x, to_y) in zip(inner.corners, [*inner.corners[1:], inner.corners[0]], strict=True):
        count = round(math.dist((x, y), (to_x, to_y)) / 3)
        for at in range(count):
            pen.circle(x + (to_x - x) * at / count, y + (to_y - y) * at / count, 1.6, pen.tint(_CREAM))
    pen.box(inner, pen.tint(_CREAM))
    pen.box(room.inset(2.4), None, tone.dark if pen.low_ink else "#e8a317", 0.4, 1.5)
    return tone.dark


def _medal(pen: Pen, square: Box, _tone: Tone) -> None:
    radius = square.width / 2
    pen.shape([figures.star(*square.middle, radius, 0.93 * radius, 28)], "#e8a317")
    _round_photo(pen, square.inset(0.055 * square.width))


def _round_photo(pen: Pen, square: Box) -> None:
    with pen.clipped_to(figures.circle(*square.middle, square.width / 2)):
        pen.cover(square.x, square.y, square.width)


def _three_stars(pen: Pen, square: Box, tone: Tone) -> None:
    x, y = square.middle
    unit = square.width / 10
    pen.shape([figures.star(x, y, 5 * unit, 2.1 * unit)], "#e8a317")
    pen.shape([figures.star(x + side * 8 * unit, y + 2 * unit, 2.6 * unit, 1.1 * unit) for side in (-1, 1)], tone.dark)


def _lattice(pen: Pen, _tone: Tone) -> None:
    width, height = TILE[0] / 2, TILE[1] / 2
    for x, y in ((0, 0), (width, 0), (0, height), (width, height)):
        middle = (x + width / 2, y + height / 2)
        diamond = [(middle[0], y), (x + width, middle[1]), (middle[0], y + height), (x, middle[1])]
        pen.shape([diamond], None, "#9c8552", 0.16)
        pen.shape([figures.star(*middle, 1.3, 0.4, 4)], _OLD_GOLD)


def _gilt_frame(pen: Pen, room: Box, tone: Tone) -> str:
    line = tone.dark if pen.low_ink else _OLD_GOLD
    pen.box(room.inset(0.3), pen.tint(tone.ground), line, 0.6)
    pen.box(room.inset(1.5), None, line, 0.2)
    pen.shape([figures.star(x, y, 1.3, 0.45, 4) for x, y in room.inset(1.5).corners], line)
    return tone.dark if pen.low_ink else "#f3e2b0"


def _locket(pen: Pen, square: Box, _tone: Tone) -> None:
    pen.circle(*square.middle, square.width / 2, None, _OLD_GOLD, 0.25)
    _round_photo(pen, square.inset(1.1))
    pen.circle(*square.middle, square.width / 2 - 1.1, None, _OLD_GOLD, 0.6)


def _flourish(pen: Pen, square: Box, _tone: Tone) -> None:
    x, y = square.middle
    unit = square.width / 10
    pen.shape([figures.star(x, y, 4.5 * unit, 1.2 * unit, 4)], _OLD_GOLD)
    for side in (-1, 1):
        pen.line((x + side * 6 * unit, y), (x + side * 12 * unit, y), _OLD_GOLD, 0.3)
        pen.circle(x + side * 13 * unit, y, 0.5 * unit, _OLD_GOLD)


def _spots(pen: Pen, tone: Tone) -> None:
    pen.circle(5.25, 5.5, 3.9, WHITE)
    pen.circle(15.75, 16.5, 3.1, "#ff6fa5")
    for x, y in ((12, 6.6), (1.5, 17.6)):
        pen.strokes([[(x + 1.9 * at, y - 2.2 * (at % 2)) for at in range(5)]], tone.dark, 0.9)


def _sticker(pen: Pen, room: Box, _tone: Tone) -> str:
    sticker = Box(room.x + 0.4, room.y + 0.4, room.width - 2, room.height - 2)
    pen.box(sticker.moved(1.4, 1.4), pen.tint(INK), radius=6)
    pen.box(sticker, WHITE, INK, 0.8, 6)
    return INK


def _snapshot(pen: Pen, square: Box, tone: Tone) -> None:
    half = 0.46 * square.width
    with pen.at(*square.middle, turn=4):
        photo = Box(-half, -half, 2 * half, 2 * half)
        pen.box(photo.inset(-0.02 * square.width), pen.tint(tone.ground), INK, 0.6, 1.5)
        pen.cover(photo.x, photo.y, photo.width)


def _smile(pen: Pen, square: Box, tone: Tone) -> None:
    x, y = square.middle
    unit = square.width / 10
    pen.circle(x, y, 4.7 * unit, pen.tint(tone.ground), INK, 0.5 * unit)
    for side in (-1, 1):
        pen.circle(x + side * 1.6 * unit, y - 1.2 * unit, 0.6 * unit, INK)
    pen.strokes([figures.arc(x, y, 2.7 * unit, 25, 155)], INK, 0.5 * unit)


def _pinstripes(pen: Pen, _tone: Tone) -> None:
    for stripe in range(7):
        pen.box(Box(3 * stripe + 1.3, 0, 0.4, TILE[1]), WHITE)


def _label(pen: Pen, room: Box, tone: Tone) -> str:
    pen.box(room.inset(0.2), WHITE, tone.dark if pen.low_ink else None)
    pen.box(room.inset(0.2)._replace(height=1.6), tone.dark)
    return INK


def _square_photo(pen: Pen, square: Box, _tone: Tone) -> None:
    pen.cover(square.x, square.y, square.width)


def _dot(pen: Pen, square: Box, tone: Tone) -> None:
    pen.circle(*square.middle, square.width / 5, tone.dark)


def _face(name: str, theme: str, scale: float, leading: float) -> Typeface:
    return Typeface(name, Path(__file__).with_name(f"{theme}.ttf"), scale, leading)


THEMES = {
    "festive": Theme(
        _face("Pacifico", "festive", 1.05, 1.42),
        (Tone("#c2183f", "#a8123a"), Tone("#4b2a8f", "#4b2a8f"), Tone("#0b7268", "#0b645c")),
        _CREAM,
        3,
        _confetti,
        _rosette,
        _medal,
        _three_stars,
    ),
    "elegant": Theme(
        _face("Cormorant Garamond", "elegant", 1.3, 1.05),
        (Tone("#14213d", "#14213d"), Tone("#5a1629", "#5a1629"), Tone("#173a2e", "#173a2e")),
        "#faf6ec",
        0,
        _lattice,
        _gilt_frame,
        _locket,
        _flourish,
    ),
    "playful": Theme(
        _face("Grandstander", "playful", 1.1, 1.1),
        (Tone("#4cc3f0", "#0b6a99"), Tone("#ffcf33", "#b04f00"), Tone("#7fdca4", "#1d7444")),
        "#fffdf2",
        7,
        _spots,
        _sticker,
        _snapshot,
        _smile,
    ),
    "plain": Theme(
        None,
        (Tone("#d5dde6", "#33475b"), Tone("#ebdfcf", "#7a5230"), Tone("#d9e2d5", "#44603c")),
        WHITE,
        1,
        _pinstripes,
        _label,
        _square_photo,
        _dot,
    ),
}


def tone_of(pen: Pen, gift: Gift, kind: Kind | None) -> Tone:
    tones = THEMES[gift.theme].tones
    return dict(zip(pen.kinds, tones[:2], strict=False)).get(kind or "", tones[2])


def ground(pen: Pen, theme: Theme, tone: Tone, room: Box, tile: Point = TILE) -> None:
    """Fill `room` with the pattern, whose tiles are counted from the origin. Low ink leaves it white."""
    if pen.low_ink:
        return
    width, height = tile
    columns = range(math.floor(room.x / width), math.ceil((room.x + room.width) / width))
    rows = range(math.floor(room.y / height), math.ceil((room.y + room.height) / height))
    pen.box(room, tone.ground)
    with pen.clipped(room):
        for column in columns:
            for row in rows:
                with pen.at(column * width, row * height):
                    pen.canvas.scale(width / TILE[0], height / TILE[1])
                    pen.stamp(f"tile{tone.ground[1:]}", partial(theme.tile, pen, tone))
