"""How large a box must be, for all that some sections leave once they are cut."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from print.order import CARD_SIZES, Order
from print.pen import Point
from print.sheets import BOARD, CARD_STOCK, CARD_THICKNESS, Section

_PAPER_THICKNESS = 0.15
_SLEEVE = (3.5, 0.12)
"""How much longer and wider, and how much thicker, a card is in a sleeve."""
_SLACK = 2.0
_LARGE_FLOOR = (198.0, 135.0)
"""Takes a board that is folded once, or four piles of cards in sleeves."""
_SHALLOWEST, _DEEPEST = 20.0, 30.0
"""A lower wall has no room for the title, and a higher one none on the sheet."""


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


def boxes_for(order: Order, sections: Sequence[Section], paper: Point) -> tuple[int, Inside]:
    """As few as hold it all, each of this size. The small one has two piles of cards side by side."""
    width, height = (side + _SLEEVE[0] * (order.layout == "fronts") for side in CARD_SIZES[order.size])
    has_boards = any(section.stock == CARD_STOCK and not section.cut_into for section in sections)
    small_floor = (2 * width + 2 * _SLACK, height + 2 * _SLACK)
    for floor in (_LARGE_FLOOR,) if has_boards else (small_floor, _LARGE_FLOOR):
        stack = _stack(order, sections, paper, floor)
        count = math.ceil(stack / (_DEEPEST - _SLACK))
        if count == 1:
            break
    return count, Inside(*floor, max(_SHALLOWEST, math.ceil(stack / count + _SLACK)))


def _stack(order: Order, sections: Sequence[Section], paper: Point, floor: Point) -> float:
    """Its height. Pieces of one size lie in even piles, and sheets are folded until they fit."""
    by_size: dict[Point, float] = {}
    sheets = 0.0
    for section in sections:
        for count, (width, height), is_glued in section.cut_into:
            wider, thicker = _SLEEVE if section.pile and order.layout == "fronts" else (0, 0)
            size = (width + wider, height + wider)
            by_size[size] = by_size.get(size, 0) + count * (CARD_THICKNESS * (1 + is_glued) + thicker)
        if not section.cut_into:
            size, thickness = (BOARD, CARD_THICKNESS) if section.stock == CARD_STOCK else (paper, _PAPER_THICKNESS)
            sheets += len(section.sheets) * _layers(size, floor) * thickness
    # Piles can't be quite even, so each size gets a glued piece more.
    piles = (total / max(1, _abreast(size, floor)) + 2 * CARD_THICKNESS for size, total in by_size.items())
    return sheets + sum(piles)


def _abreast(size: Point, floor: Point) -> int:
    return max(int(floor[0] // width) * int(floor[1] // height) for width, height in (size, size[::-1]))


def _layers(sheet: Point, floor: Point) -> int:
    return 1 if _abreast(sheet, floor) else 2 * _layers((min(sheet), max(sheet) / 2), floor)
