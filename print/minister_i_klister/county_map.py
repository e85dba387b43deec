"""The map of Sweden, on one sheet or as a poster, with a spot for a marker for each county."""

from collections.abc import Mapping
from functools import partial

from engine.minister_i_klister import outline
from engine.minister_i_klister.outline import Shape
from print.minister_i_klister.pieces import MARKER, YELLOW
from print.pen import GREY, INK, WHITE, Align, Box, Pen, Point
from print.sheets import CARD_STOCK, Section, Sheet

_SIZE = (196.0, 262.0)
"""Fits both papers."""
_SCALE, _LEFT = 0.258, 54.0
_LAND = "#efe6cd"
_WEST = ("17", "18", "14", "06", "13", "07", "12")
_EAST = ("19", "03", "01", "04", "05", "09", "08", "10")
_NAME_BESIDE = {"20": -18, "21": 14, "22": 19, "23": -14, "24": 34}
"""How far from its spot a northern county's name stands, clear of the coast or the border."""
_SPOT = MARKER / 2 + 0.3
_OVERLAP = 8.0


def land(pen: Pen, fills: Mapping[str, str]) -> None:
    """In the outline's own units."""
    for county in outline.shapes():
        pen.shape(county.rings, fills.get(county.code, pen.tint(_LAND)), INK, 1.1)


def _spot(pen: Pen, county: Shape) -> None:
    """The south is too crowded for markers, so its spots stand beside the map, on a line."""
    x = _LEFT + county.label[0] * _SCALE
    y = 2 + county.label[1] * _SCALE
    centre: Point = (x, y)
    name = Box(x - 15, y + _SPOT, 30, 4.2)
    align: Align = "centre"
    for side, column, first in ((_WEST, 40.0, 160), (_EAST, 152.0, 146)):
        if county.code in side:
            centre = (column, first + side.index(county.code) * 15.2)
            name = Box(1 if side is _WEST else column + _SPOT + 1.5, centre[1] - 5, 31, 10)
            align = "right" if side is _WEST else "left"
            pen.line((x, y), centre, GREY, 0.3)
            pen.circle(x, y, 0.9, INK)
    if reach := _NAME_BESIDE.get(county.code):
        name, align = (
            (Box(x + reach, y - 2.5, 36, 5), "left") if reach > 0 else (Box(x + reach - 36, y - 2.5, 36, 5), "right")
        )
        pen.line((x, y), (x + reach * 0.95, y), GREY, 0.3)
    pen.circle(*centre, _SPOT, WHITE, INK, 0.5)
    pen.text(county.name, name, 3.3, bold=True, align=align)


def _map(pen: Pen) -> None:
    say = pen.words.gettext
    with pen.at(_LEFT, 2, scale=_SCALE):
        land(pen, {})
    pen.box(Box(2, 2, 78, 20), pen.tint(YELLOW), INK, 0.8)
    pen.text(say("Governors"), Box(5, 3, 72, 18), 11, display=True)
    pen.text(say("One marker for each fired minister. Fewest wins."), Box(2, 25, 60, 14), 4.2, align="left", top=True)
    pen.text(say("Map: Statistics Sweden (CC0)"), Box(2, 40, 60, 5), 2.6, GREY, align="left")
    for county in outline.shapes():
        _spot(pen, county)


def one_sheet(pen: Pen) -> Section:
    def draw() -> None:
        with pen.at((pen.width - _SIZE[0]) / 2, (pen.height - _SIZE[1]) / 2):
            _map(pen)

    return Section(pen.words.gettext("Map"), CARD_STOCK, [Sheet(draw)])


def poster(pen: Pen) -> Section:
    """Two sheets by two. Cut along the dashed lines; the sheets overlap, to glue."""
    scale = 1.86
    tile = (_SIZE[0] * scale / 2, _SIZE[1] * scale / 2)

    def draw(column: int, row: int) -> None:
        window = Box((pen.width - tile[0] - _OVERLAP) / 2, 15, tile[0] + _OVERLAP, tile[1] + _OVERLAP)
        note = pen.words.gettext(
            "Sheet {number} of 4. Cut on the dashed lines, and glue over the sheets before it.",
            number=2 * row + column + 1,
        )
        pen.text(note, Box(window.x, 7, window.width, 5), 3, GREY)
        with pen.clipped(window), pen.at(window.x - column * tile[0], window.y - row * tile[1], scale=scale):
            _map(pen)
        if column:
            pen.line((window.x, window.y), (window.x, window.y + window.height), GREY, dash=2)
        if row:
            pen.line((window.x, window.y), (window.x + window.width, window.y), GREY, dash=2)

    return Section(
        pen.words.gettext("Map"), CARD_STOCK, [Sheet(partial(draw, column, row)) for row in (0, 1) for column in (0, 1)]
    )
