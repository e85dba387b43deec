"""A gift's box: a tray and its lid, each cut and folded from one sheet.

tab   wall    tab
wall  floor   wall
tab   wall    tab
"""

from collections.abc import Callable, Sequence
from functools import partial

from engine.game import AnyGame
from print.gift import pieces
from print.gift.look import Gift
from print.gift.packing import Inside
from print.gift.themes import THEMES, ground
from print.pen import GREY, INK, MARGIN, WHITE, Box, Pen, Point, ink_on
from print.sheets import CARD_STOCK, Section, Sheet

_PLAY = 1.0
"""Between the tray and the lid, on each side: for the card's own thickness and a tab's."""
_TAB = 16.0
_NOTE = 6.0


def lid_for(tray: Inside) -> Inside:
    """Its walls leave a rim of the tray to hold on to."""
    return Inside(tray.width + 2 * _PLAY, tray.height + 2 * _PLAY, tray.depth - 2)


def gift_boxes(pen: Pen, game: AnyGame, gift: Gift, sections: Sequence[Section], count: int, tray: Inside) -> Section:
    say = pen.words.gettext
    contents = " · ".join([game.title, *(section.title for section in sections)])
    underside = partial(_underside, pen, gift, contents)
    sheets = []
    for number in range(1, count + 1):
        which = [say("Box {number} of {boxes}", number=number, boxes=count)] * (count > 1)
        top = partial(lid_top, pen, gift, " · ".join([game.title, *which]))
        sheets.append(Sheet(partial(_sheet, pen, gift, say("The lid"), lid_for(tray), top, is_lid=True)))
        sheets.append(Sheet(partial(_sheet, pen, gift, say("The tray"), tray, underside, is_lid=False)))
    return Section(say("The box"), CARD_STOCK, sheets)


def lid_top(pen: Pen, gift: Gift, label: str, floor: Box) -> None:
    pieces.sideways(pen, gift, floor.inset(0.085 * floor.height), label)


def _underside(pen: Pen, gift: Gift, contents: str, floor: Box) -> None:
    pieces.greeting(pen, gift, floor.inset(0.12 * floor.height), contents)


def wall(pen: Pen, gift: Gift, length: float, depth: float) -> None:
    """The lid's, from its fold down."""
    pieces.strip(pen, gift, Box(0.1 * length, 2, 0.8 * length, depth - 4))


def _sheet(pen: Pen, gift: Gift, name: str, size: Inside, face: Callable[[Box], None], is_lid: bool) -> None:
    """It lies sideways on the sheet."""
    how = pen.words.gettext(
        "Cut along the solid line. Fold the dashed lines with the printed side out, and glue the four tabs inside."
    )
    pen.text(f"{name} · {how}", Box(MARGIN + 2, MARGIN + 0.5, pen.width - 2 * MARGIN - 4, _NOTE - 1.5), 3.2, GREY)
    with pen.at((pen.width - size.height) / 2, (pen.height + _NOTE + size.width) / 2, 90):
        _net(pen, gift, size, face, is_lid)


def _tabs(size: Inside) -> list[list[Point]]:
    """On the ends of the long walls. Each begins and ends on its fold."""
    width, height, depth = size
    return [
        [(x, y), (x + out * _TAB, y + up * 3), (x + out * _TAB, y + up * (depth - 3)), (x, y + up * depth)]
        for x, out in ((0, -1), (width, 1))
        for y, up in ((0, -1), (height, 1))
    ]


def _net(pen: Pen, gift: Gift, size: Inside, face: Callable[[Box], None], is_lid: bool) -> None:
    width, height, depth = size
    theme = THEMES[gift.theme]
    floor = Box(0, 0, width, height)
    top_left, bottom_left, top_right, bottom_right = tabs = _tabs(size)
    outline = [
        *(*top_left, *reversed(top_right), (width + depth, 0), (width + depth, height)),
        *(*bottom_right, *reversed(bottom_left), (-depth, height), (-depth, 0)),
    ]
    with pen.clipped_to(outline):
        ground(pen, theme, theme.tones[0], floor.inset(-depth))
    face(floor)
    hinges = ((0, height, 0, width), (width, height, 90, height), (width, 0, 180, width), (0, 0, 270, height))
    for x, y, turn, length in hinges if is_lid else ():
        with pen.at(x, y, turn):
            wall(pen, gift, length, depth)
    pen.shape(tabs, WHITE)
    for tab in tabs:
        (left, top), (right, bottom) = tab[1], tab[3]
        room = Box(min(left, right), min(top, bottom), _TAB, depth - 3)
        pen.text(pen.words.gettext("Glue"), room.inset(2), 3.2, GREY)
        pen.line(tab[0], tab[-1], INK, 0.25, dash=1.5)
    for start, end in zip(floor.corners, [*floor.corners[1:], floor.corners[0]], strict=True):
        pen.line(start, end, ink_on(pen.tint(theme.tones[0].ground)), 0.3, dash=1.5)
    pen.shape([outline], None, INK, 0.35)
