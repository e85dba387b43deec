"""A sheet of cells, whatever file it comes from."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from engine.language import N_
from engine.text import plain
from hub import limits
from hub.errors import TOO_MANY
from hub.notes import BadDeck, Note

Grid = list[tuple[int, list[str]]]
"""The rows that hold anything, each with its number as a spreadsheet shows it."""
Merge = tuple[int, int, int, int]
"""The first row, last row, first column and last column. Rows count from 1, and columns from 0."""

TITLE_ROWS = 30
MOST_COLUMNS = 64
MOST_SHEETS = 20
TOO_WIDE = Note(N_("Only the first {most} columns were read."), {"most": MOST_COLUMNS})
NO_RESULT = N_("A formula's error, or its zero in place of a text, counts as an empty cell. Rows: {rows}")
_LONGEST_CELL = 2000


class Sheet(NamedTuple):
    grid: Grid
    title: str = ""
    is_headed: bool = False
    """The format itself says that the first row names the columns."""
    pictures: Mapping[int, Callable[[], bytes]] = {}
    """Those that are placed in the sheet, by row number."""
    separator: str | None = None
    """What a text was split at. Empty if each line is one cell."""
    is_text: bool = False
    """It comes from a text file or a paste, and not from a workbook."""
    is_chat: bool = False
    notes: Sequence[Note] = ()
    voids: Collection[int] = ()
    """The rows in which a formula has no result."""
    zeros: Collection[tuple[int, int]] = ()
    """The row and column of each 0 that a formula may have made of an empty cell."""
    totals: Collection[int] = ()
    """The rows in which a formula adds up its column."""


def grid_of(rows: Iterable[tuple[int, Iterable[str]]]) -> Grid:
    grid: Grid = []
    for number, row in rows:
        cells = [cell and plain(cell[:_LONGEST_CELL]) for cell in islice(row, MOST_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            grid.append((number, cells))
        if len(grid) > limits.DECK_CARDS + TITLE_ROWS:
            raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
    return grid


def unmerged(grid: Grid, merges: Iterable[Merge]) -> Grid:
    """A cell that is merged downwards counts for each of its rows that holds anything else."""
    rows = dict(grid)
    reached: dict[int, int] = {}
    for first, last, column, _ in sorted(merges):
        cell = "".join(rows.get(first, [])[column:][:1])
        # Real merges never overlap, which bounds the work.
        if not cell or first <= reached.get(column, 0):
            continue
        reached[column] = last
        below = range(first + 1, last + 1)
        for number in below if len(below) < len(rows) else filter(below.__contains__, rows):
            if cells := rows.get(number):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = cell
    return grid


def column_of(grid: Grid, at: int) -> list[str]:
    """The cells that hold anything."""
    return [cells[at] for _, cells in grid if at < len(cells) and cells[at]]


def width_of(grid: Grid) -> int:
    return max((len(cells) for _, cells in grid), default=0)
