"""Which column holds what: by the header row, or, where there is none, by what the cells look like."""

from collections.abc import Collection
from typing import NamedTuple

from engine.cards import Kind
from engine.games import KINDS
from engine.language import N_
from hub.decks.faults import BadDeck, Note
from hub.decks.vocabulary import column_named, kind_named, mark_named, whole_number

Grid = list[tuple[int, list[str]]]
TITLE_ROWS = 30
PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")


class Columns(NamedTuple):
    places: dict[str, int]
    header: list[str]
    body: Grid


def _named(cells: list[str]) -> list[tuple[str, int]]:
    found = [(name, at) for at, cell in enumerate(cells) if (name := column_named(cell))]
    if any(name == "text" for name, _ in found):
        return [(name, at) for name, at in found if name != "name"]
    return [("text" if name == "name" else name, at) for name, at in found]


def header_row(grid: Grid) -> int | None:
    """The row that names most columns. One lone name counts only as the text column, and only near the top."""
    counts = [len(_named(cells)) for _, cells in grid[:TITLE_ROWS]]
    if max(counts, default=0) >= 2:
        return counts.index(max(counts))
    return next((at for at, (_, cells) in enumerate(grid[:3]) if "text" in dict(_named(cells))), None)


def _kinds_named(cells: list[str]) -> set[Kind]:
    """Empty unless every cell names one."""
    named = {kind_named(cell) or "" for cell in cells}
    return set() if "" in named else named


def _are_marks(cells: list[str], column: str, kinds: Collection[Kind]) -> bool:
    fields = [field for kind in kinds if (field := KINDS[kind].field(column))]
    return all(any(mark_named(field, cell) is not None for field in fields) for cell in cells)


def _looks_like(cells: list[str], taken: dict[str, int], kinds: Collection[Kind]) -> str:
    """Numbers that could be copies are values only to the `kinds` that these cards are said to be."""
    if _kinds_named(cells):
        return "kind"
    if _are_marks(cells, "instruction", KINDS):
        return "instruction"
    if all(cell.lower().endswith(PICTURE_ENDINGS) for cell in cells):
        return "picture"
    may_be_copies = all((whole_number(cell) or 0) > 0 for cell in cells)
    if "value" not in taken and set(cells) != {"1"} and _are_marks(cells, "value", kinds if may_be_copies else KINDS):
        return "value"
    return "count" if "text" in taken and all(whole_number(cell) is not None for cell in cells) else "text"


def _by_looks(grid: Grid, kind: Kind | None = None) -> dict[str, int] | None:
    """None unless exactly one column is free text."""
    filled = {
        at: cells
        for at in range(max(len(row) for _, row in grid))
        if (cells := [row[at] for _, row in grid if row[at:] and row[at]])
    }
    if len(filled) == 1:
        return {"text": min(filled)}
    places: dict[str, int] = {}
    said = next((named for cells in filled.values() if (named := _kinds_named(cells))), [kind] if kind else ())
    for at, cells in filled.items():
        if places.setdefault(_looks_like(cells, places, said), at) != at:
            return None
    return places if "text" in places else None


def fit(grid: Grid) -> float:
    """How well a way of splitting the lines explains them."""
    if not grid:
        return 0
    if (at := header_row(grid)) is not None:
        return 10 + len(_named(grid[at][1])) + (len(grid[at][1]) > 1) / 4
    is_table = sum(len(cells) > 1 for _, cells in grid) > len(grid) / 2
    return max(0, len(_by_looks(grid) or ()) - 1) if is_table else 0


def find(grid: Grid, kind: Kind | None, notes: list[Note]) -> Columns:
    at = header_row(grid)
    if at is None:
        if (places := _by_looks(grid, kind)) is None:
            raise BadDeck([Note(N_("Add a first row that names the columns, such as: kind, text, count."))])
        return Columns(places, [], grid)
    number, header = grid[at]
    named = _named(header)
    places = dict(reversed(named))
    faults = [
        Note(N_("This column is there twice. Remove one."), row=number, column=header[n])
        for name, n in named
        if places[name] != n
    ]
    if "text" not in places:
        faults.append(
            Note(N_("No column is called “text”. Give that name to the one with the cards' words."), row=number)
        )
    if faults:
        raise BadDeck(faults)
    if len(named) == 1:
        notes += [Note(N_("Skipped, as a title above the header."), row=row) for row, _ in grid[:at]]
    unknown = [cell for n, cell in enumerate(header) if cell and n not in places.values()]
    notes += [Note(N_("Not a column that a deck has, so it was skipped."), column=cell) for cell in unknown]
    return Columns(places, header, [(row, cells) for row, cells in grid[at + 1 :] if cells != header])
