"""Which row names the columns, if one does."""

import re
from collections.abc import Collection

from hub.decks.importing.columns.column_types import CLUTTER, NUMBER, WORDS, look_of
from hub.decks.importing.columns.names import spread_name
from hub.decks.importing.columns.vocabulary import NAME, column_named, fold, kind_named
from hub.decks.importing.sheets import TITLE_ROWS, Grid, column_of

_ASKS = ("?", ":")
_PLACEHOLDER = re.compile(r"(\D+?) ?(\d{1,2}|(?<= )[A-Z])")


def row_naming(grid: Grid, titles: Collection[str]) -> int | None:
    wanted = {fold(title) for title in titles if not title.isdecimal()} - {""}
    return next((at for at, (_, cells) in enumerate(grid[:TITLE_ROWS]) if wanted & set(map(fold, cells))), None)


def first_full_row(grid: Grid) -> int:
    """A table begins below its titles, which have one cell each."""
    wide = [sum(map(bool, cells)) > 1 for _, cells in grid[:TITLE_ROWS]]
    at = wide.index(True) if True in wide else 0
    return at if 2 * sum(wide) > len(wide) - at and at <= 3 else 0


def known_count(cells: list[str]) -> int:
    return sum(column_named(cell) is not None for cell in cells)


def header_row(grid: Grid) -> int | None:
    """The row that names most columns. With fewer than two known words, it must be at the top, and unlike the rows below."""
    counts = [known_count(cells) for _, cells in grid[:TITLE_ROWS]]
    if max(counts, default=0) >= 2:
        # A row that groups the columns, such as “Details, Values”, names no text.
        best = [at for at, count in enumerate(counts) if count == max(counts)]
        return next((at for at in best if {NAME, "text"} & set(map(column_named, grid[at][1]))), best[0])
    top = first_full_row(grid)
    for at, (number, cells) in enumerate(grid[: top + 3]):
        body = grid[at + 1 :]
        is_set_off = at == top + 1 and body and grid[top][0] + 1 < number == body[0][0] - 1
        # With a colon, it more likely begins a second section.
        is_below_a_title = is_set_off and not cells[0].endswith(":")
        if "text" in map(column_named, cells) and not _is_like(cells, body):
            return at
        if body and (at == top or (is_below_a_title and len(grid[top][1]) == 1)) and _stands_out(cells, body):
            return at
    return None


def _is_like(cells: list[str], body: Grid) -> bool:
    """Whether a cell is a kind, a value, a number or the like, as those below it are."""
    looks = ((look_of([cell]), look_of(column_of(body, at))) for at, cell in enumerate(cells) if cell)
    return any(
        own not in (WORDS, CLUTTER) and (own == below or {own, below} == {NUMBER, "value"}) for own, below in looks
    )


def _stands_out(cells: list[str], body: Grid) -> bool:
    if _is_like(cells, body):
        return False
    filled = {at: cell for at, cell in enumerate(cells) if cell}
    if len(filled) > 1 and spread_name(filled):
        return True
    numbered = [_PLACEHOLDER.fullmatch(cell) for cell in filled.values()]
    stems = {found and found[1] for found in numbered}
    if len(filled) > 1 and len(stems) == 1 and None not in stems:
        return not any(cell.startswith(str(*stems)) for cell in body[0][1])
    for at, cell in filled.items():
        below = column_of(body, at)
        # A list's only column is its text, so a first card called Picture or Value is no header.
        name = column_named(cell)
        if name in (NAME, "text") or (name and len(filled) > 1) or kind_named(cell):
            return True
        # In a plain list, a question is as likely to be a card.
        if len(filled) == 1:
            return cell.endswith(":") and not any(each.endswith(":") for each in below)
        asks = cell.endswith(_ASKS) and 4 * sum(each.endswith(_ASKS) for each in below) < len(below)
        if asks or (below and look_of(below) != WORDS and look_of([cell]) == WORDS):
            return True
    return _are_labels(filled, body)


def _are_labels(filled: dict[int, str], body: Grid) -> bool:
    """Short words that never come again, over full names or over words that do. Two columns may be a name and a detail."""
    columns = [(cell, column_of(body, at)) for at, cell in filled.items()]
    if any(cell in below or len(cell.split()) > 2 for cell, below in columns):
        return False
    is_repeating = any(len(set(below)) < len(below) for _, below in columns)
    label, names = columns[0]
    has_full_names = " " not in label and len(names) > 1 and all(" " in each for each in names)
    if len(columns) > 2:
        return is_repeating or has_full_names
    return is_repeating and has_full_names
