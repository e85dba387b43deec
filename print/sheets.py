"""Laying pieces out on sheets: the grid, the crop marks, and each back behind its own front."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine.language import N_
from print.order import Order
from print.pen import GREY, INK, MARGIN, Box, Pen, Point

Draw = Callable[[], None]
BLEED = 3.0
CARD_THICKNESS = 0.32
_EDGE = MARGIN + BLEED + 2
_GUTTER = 4.0
_RULER = 50
BOARD = (196.0, 262.0)
"""The largest that fits both papers."""

CARD_STOCK, PLAIN_PAPER = N_("card"), N_("paper")


class Sheet(NamedTuple):
    front: Draw
    back: Draw | None = None


class Pile(NamedTuple):
    """Cards that share a back. Each side is drawn for a card of the size that it is given."""

    faces: Sequence[Callable[[Point], None]]
    back: Callable[[Point], None]
    colour: str
    """Of the back, out to the end of its bleed."""


class CutOuts(NamedTuple):
    pieces: int
    size: Point
    is_glued: bool


class Section(NamedTuple):
    """Sheets that are printed on the same stock and listed as one line on the first page."""

    title: str
    stock: str
    sheets: Sequence[Sheet]
    cut_into: Sequence[CutOuts] = ()
    """What a box must hold of it. With none, that is its whole sheets."""
    pile: Pile | None = None
    """If it is cards."""


class Piece(NamedTuple):
    """Each side draws itself from its own top left corner."""

    front: Draw
    back: Draw | None = None


class _Grid(NamedTuple):
    columns: int
    rows: int
    width: float
    height: float
    turned: bool


def cut_outs(
    pen: Pen, order: Order, title: str, pieces: Sequence[Piece], size: Point, bleed: str | None = None
) -> Section:
    """Pieces edge to edge, so that neighbours share a cut. `bleed` is the colour that fills the backs to beyond the cuts."""
    two_sided = order.layout != "fronts" and any(piece.back for piece in pieces)
    folded = two_sided and order.layout == "gutterfold"
    room = (pen.width / 2 - _GUTTER - _EDGE if folded else pen.width - 2 * _EDGE, pen.height - 2 * _EDGE)
    grids = (
        _Grid(int(room[0] // width), int(room[1] // height), width, height, turned)
        for (width, height), turned in ((size, False), (size[::-1], True))
    )
    grid = max(grids, key=lambda each: each.columns * each.rows)
    span = grid.columns * grid.width
    left = pen.width / 2 - (_GUTTER + span if folded else span / 2)
    top = (pen.height - grid.rows * grid.height) / 2
    cells = [
        Box(left + column * grid.width, top + row * grid.height, grid.width, grid.height)
        for row in range(grid.rows)
        for column in range(grid.columns)
    ]

    def fronts(placed: list[tuple[Piece, Box]]) -> None:
        for piece, cell in placed:
            _place(pen, piece.front, cell, 90 if grid.turned else 0)
        _crop_marks(pen, [cell for _, cell in placed])
        ruler(pen, title, top + 3)
        if folded:
            pen.line((pen.width / 2, MARGIN + 1), (pen.width / 2, pen.height - MARGIN - 1), GREY, dash=2)
            backs(placed)

    def backs(placed: list[tuple[Piece, Box]]) -> None:
        """Turning the sheet on its long edge, or folding it down the middle, mirrors each cell left to right."""
        mirrored = [(piece, cell._replace(x=pen.width - cell.x - cell.width)) for piece, cell in placed]
        with pen.at(*((0, 0) if folded else order.offset)):
            for _, cell in mirrored if bleed and not pen.low_ink else ():
                pen.box(cell.inset(-BLEED), bleed)
            for piece, cell in mirrored:
                if piece.back:
                    _place(pen, piece.back, cell, -90 if grid.turned else 0)

    batches = [list(zip(pieces[first:], cells, strict=False)) for first in range(0, len(pieces), len(cells))]
    sheets = [
        Sheet(partial(fronts, each), partial(backs, each) if two_sided and not folded else None) for each in batches
    ]
    return Section(title, CARD_STOCK, sheets, [CutOuts(len(pieces), size, folded)])


def _place(pen: Pen, draw: Draw, cell: Box, turn: int) -> None:
    with pen.at(cell.x + cell.width * (turn < 0), cell.y + cell.height * (turn > 0), turn):
        draw()


def _crop_marks(pen: Pen, cells: list[Box]) -> None:
    xs = sorted({round(x, 3) for cell in cells for x in (cell.x, cell.x + cell.width)})
    ys = sorted({round(y, 3) for cell in cells for y in (cell.y, cell.y + cell.height)})
    for x in xs:
        pen.line((x, max(MARGIN + 0.2, ys[0] - 6)), (x, ys[0] - 1), width=0.15)
        pen.line((x, ys[-1] + 1), (x, min(pen.height - MARGIN - 0.2, ys[-1] + 6)), width=0.15)
    for y in ys:
        pen.line((max(MARGIN + 0.2, xs[0] - 6), y), (xs[0] - 1, y), width=0.15)
        pen.line((xs[-1] + 1, y), (xs[-1] + 3.8, y), width=0.15)


def ruler(pen: Pen, title: str, top: float) -> None:
    """In the left margin: 50 mm to check the scale by, and what the sheet is."""
    with pen.at(MARGIN + 0.4, top + _RULER, 90):
        pen.line((0, 0), (_RULER, 0), INK, 0.15)
        for tick in range(0, _RULER + 1, 10):
            pen.line((tick, 0), (tick, 1.2), INK, 0.15)
        pen.text(f"{_RULER} mm · {title}", Box(0, 1.2, _RULER, 2.5), 1.9, GREY)
