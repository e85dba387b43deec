"""The map of Sweden as a poster, on one sheet or on four, with a spot for a marker for each county."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

import msgspec

from engine.art import emoji
from engine.language import N_
from engine.minister_i_klister import outline
from engine.minister_i_klister.outline import Shape
from print import figures
from print.minister_i_klister.pieces import ALARM, MARKER, NEWSPRINT, YELLOW
from print.pen import GREY, INK, WHITE, Align, Box, Pen, Point
from print.sheets import BOARD, CARD_STOCK, Section, Sheet

_SCALE, _LEFT, _TOP = 0.252, 56.0, 6.0
_LAND, _ABROAD, _SEA, _DEEP = "#efe6cd", "#eeeadf", "#b9dcea", "#2f6f8f"
_COUNTY_COLOURS = {
    "#ffdf5e": ("25", "23", "19", "14", "08", "01"),
    "#f6a98c": ("24", "20", "05", "13", "10", "09"),
    "#a9d394": ("22", "17", "03", "07", "04"),
    "#fbeec0": ("21", "18", "06", "12"),
}
_TOWNS = {
    "01": (18.07, 59.33),
    "03": (17.64, 59.86),
    "04": (17.01, 58.75),
    "05": (15.62, 58.41),
    "06": (14.16, 57.78),
    "07": (14.81, 56.88),
    "08": (16.36, 56.66),
    "09": (18.30, 57.64),
    "10": (15.59, 56.16),
    "12": (13.00, 55.60),
    "13": (12.86, 56.67),
    "14": (11.97, 57.71),
    "17": (13.50, 59.38),
    "18": (15.21, 59.27),
    "19": (16.55, 59.61),
    "20": (15.63, 60.61),
    "21": (17.14, 60.67),
    "22": (17.94, 62.63),
    "23": (14.64, 63.18),
    "24": (20.26, 63.83),
    "25": (22.15, 65.58),
}
"""Where each governor sits, as longitude and latitude."""
_WEST: dict[str, float] = {
    "23": 100,
    "20": 131,
    "17": 152,
    "18": 168,
    "06": 184,
    "14": 200,
    "13": 216,
    "07": 232,
    "12": 248,
}
_EAST: dict[str, float] = {
    "25": 54,
    "24": 93,
    "22": 109,
    "21": 125.5,
    "19": 141,
    "03": 156.4,
    "01": 171.8,
    "04": 187.2,
    "05": 202.6,
    "09": 218,
    "08": 233.4,
    "10": 248.8,
}
"""The counties are too small for markers, so their spots stand in two columns, this far down."""
_SEAS = ((N_("Bothnian Sea"), 136.0, 129.5, 38), (N_("Baltic Sea"), 133, 239.5, 0), (N_("Kattegat"), 62, 220, -28))
_LAKES = (("Vänern", 79.5, 191.5, 40), ("Vättern", 91.2, 202, 66))
_SIGHTS = (
    ("🏔", 128, 21, 12),
    ("🦌", 136, 39, 13),
    ("🌲", 119, 44, 10),
    ("🫎", 108, 78, 13),
    ("🌲", 126, 84, 9),
    ("🐻", 95, 97, 10),
    ("🌲", 116, 108, 9),
    ("⛷", 80, 122, 11),
    ("🍄", 106, 141, 8),
    ("🐴", 89, 158, 10),
    ("⛵", 124, 143, 8),
    ("⛴", 108, 251, 10),
)
_SPOT = MARKER / 2 + 0.3
_OVERLAP = 8.0


class _Surroundings(msgspec.Struct):
    land: list[list[Point]]
    lakes: list[list[Point]]


@cache
def _surroundings() -> _Surroundings:
    return msgspec.json.decode(Path(__file__).with_name("surroundings.json").read_bytes(), type=_Surroundings)


def land(pen: Pen, fills: Mapping[str, str]) -> None:
    """In the outline's own units."""
    for county in outline.shapes():
        pen.shape(county.rings, fills.get(county.code, pen.tint(_LAND)), INK, 1.1)


def _geography(pen: Pen) -> None:
    coasts = [ring for county in outline.shapes() for ring in county.rings]
    for width, colour in () if pen.low_ink else ((26, "#c7e4ef"), (12, "#d9eef5")):
        pen.shape([*coasts, *_surroundings().land], None, colour, width)
    for ring in _surroundings().land:
        pen.shape([ring], pen.tint(_ABROAD), "#b5b0a2", 0.3 if pen.low_ink else 0.7)
    land(pen, {code: pen.tint(colour) for colour, codes in _COUNTY_COLOURS.items() for code in codes})
    pen.shape(_surroundings().lakes, _SEA, _DEEP, 0.6)


def _spot(pen: Pen, county: Shape) -> None:
    """With a line to the county's town."""
    x, y = outline.flat(_TOWNS[county.code])
    town = (_LEFT + x * _SCALE, _TOP + y * _SCALE)
    is_west = county.code in _WEST
    centre: Point = (42.0, _WEST[county.code]) if is_west else (156.0, _EAST[county.code])
    pen.line(town, centre, INK, 0.22)
    pen.circle(*town, 1.15, ALARM, WHITE, 0.4)
    pen.circle(*centre, _SPOT, WHITE, INK, 0.5)
    left = 4 if is_west else centre[0] + _SPOT + 1.3
    name = Box(left, centre[1] - 5, centre[0] - _SPOT - 5.3 if is_west else BOARD[0] - 4 - left, 5.6)
    align: Align = "right" if is_west else "left"
    pen.text(county.name, name, 3.7, display=True, align=align)
    pen.text(county.seat, name._replace(y=centre[1] + 0.4, height=4), 2.9, ALARM, bold=True, align=align)


def _name_along(pen: Pen, name: str, x: float, y: float, turn: float, size: float, colour: str = _DEEP) -> None:
    with pen.at(x, y, turn):
        pen.text(name, Box(-30, -size, 60, 2 * size), size, colour)


def _sights(pen: Pen) -> None:
    for picture, x, y, side in _SIGHTS:
        pen.picture(emoji.picture(picture), x - side / 2, y - side / 2, side)


def _title(pen: Pen) -> None:
    say = pen.words.gettext
    plate = Box(8, 8, 72, 46)
    pen.box(plate.moved(1.4, 1.4), pen.tint(INK))
    pen.box(plate, pen.tint(NEWSPRINT), INK, 0.8)
    pen.box(plate._replace(height=25), pen.tint(YELLOW), INK, 0.8)
    pen.text(say("Governors").upper(), plate._replace(height=25).inset(3), 14, display=True)
    pen.text(say("One marker for each fired minister. Fewest wins."), Box(12, 35, 64, 11), 4, bold=True)
    pen.text(
        say("Map: Statistics Sweden (CC0) and Natural Earth. Pictures: OpenMoji (CC BY-SA 4.0)."),
        Box(11, 47, 66, 5.5),
        2,
        GREY,
    )
    pen.shape([figures.star(22, 73, 7, 2.4, 8)], WHITE, _DEEP, 0.25)
    pen.shape([figures.star(22, 73, 10.5, 2.2, 4)], pen.tint(_DEEP), _DEEP, 0.25)
    pen.text("N", Box(18, 57, 8, 5.5), 3.8, _DEEP, display=True)


def _map(pen: Pen) -> None:
    say = pen.words.gettext
    sheet = Box(0, 0, *BOARD)
    pen.box(sheet, pen.tint(_SEA))
    with pen.clipped(sheet), pen.at(_LEFT, _TOP, scale=_SCALE):
        _geography(pen)
    if not pen.low_ink:
        _sights(pen)
    for name, x, y, turn in _SEAS:
        _name_along(pen, say(name), x, y, turn, 3.4)
    for name, x, y, turn in _LAKES:
        _name_along(pen, name, x, y, turn, 2.2)
    for name, x, y in ((say("Norway"), 55, 119), (say("Finland"), 180, 72)):
        _name_along(pen, name.upper(), x, y, 0, 3.6, "#8a8575")
    for county in outline.shapes():
        _spot(pen, county)
    _title(pen)
    pen.box(sheet.inset(1), None, pen.tint(NEWSPRINT), 2)
    pen.box(sheet.inset(2.2), None, pen.tint(INK), 0.6)
    pen.box(sheet, None, INK, 0.2)


def one_sheet(pen: Pen) -> Section:
    def draw() -> None:
        with pen.at((pen.width - BOARD[0]) / 2, (pen.height - BOARD[1]) / 2):
            _map(pen)

    return Section(pen.words.gettext("Map"), CARD_STOCK, [Sheet(draw)])


def poster(pen: Pen) -> Section:
    """Two sheets by two. Cut along the dashed lines; the sheets overlap, to glue."""
    scale = 1.86
    tile = (BOARD[0] * scale / 2, BOARD[1] * scale / 2)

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
