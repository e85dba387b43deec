"""What a workbook knows about a sheet's cells beside their texts, whatever its format."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from engine.language import N_
from hub.decks.importing.faults import about_rows
from hub.decks.importing.sheets import NO_RESULT, Grid, Merge, Sheet, unmerged
from hub.notes import Note

_ADDS_UP = re.compile(r"(?:of:)?=?(?:SUM|SUBTOTAL|COUNTA?|AVERAGE)\((?:\d+[,;])?(.*)\)", re.IGNORECASE)
_NOT_CALCULATED = N_(
    "Formulas with no stored result count as empty. Open the file in a spreadsheet program, and save it again. Rows: {rows}"
)


def column_letters(column: int) -> str:
    """
    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@dataclass
class Facts:
    """Rows count from 1, and columns from 0."""

    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    errors: set[int] = field(default_factory=set)
    not_calculated: set[int] = field(default_factory=set)
    zeros: set[tuple[int, int]] = field(default_factory=set)
    totals: set[int] = field(default_factory=set)

    def note_formula(self, row: int, column: int, formula: str, result: str | None) -> None:
        """A total adds up its own column, which a table's total names in brackets."""
        if result is None:
            self.not_calculated.add(row)
        elif result == "0":
            self.zeros.add((row, column))
        own = column_letters(column)
        if (found := _ADDS_UP.fullmatch(formula.replace("$", ""))) and re.fullmatch(
            rf"(?:\[\.)?{own}\d+:\.?{own}\d+\]?|\w*\[[^@#.\[\]]+\]", found[1]
        ):
            self.totals.add(row)

    def sheet(self, grid: Grid, title: str, pictures: Mapping[int, Callable[[], bytes]]) -> Sheet:
        """As its owner sees it."""
        grid = unmerged(grid, self.merges)
        notes = about_rows(N_("Hidden rows were left out. Rows: {rows}"), self.hidden_rows & dict(grid).keys())
        filled = {at for _, cells in grid for at, cell in enumerate(cells) if cell}
        if columns := sorted(self.hidden_columns & filled):
            letters = ", ".join(map(column_letters, columns))
            notes.append(Note(N_("Hidden columns were left out: {columns}"), {"columns": letters}))
        notes += about_rows(NO_RESULT, self.errors - self.hidden_rows)
        notes += about_rows(_NOT_CALCULATED, self.not_calculated - self.hidden_rows)
        return Sheet(
            self._shown(grid),
            title,
            pictures={row: picture for row, picture in pictures.items() if row not in self.hidden_rows},
            notes=notes,
            voids=self.errors | self.not_calculated,
            zeros=self.zeros,
            totals=self.totals,
        )

    def _shown(self, grid: Grid) -> Grid:
        shown = []
        for number, row in grid:
            cells = ["" if at in self.hidden_columns else cell for at, cell in enumerate(row)]
            while cells and not cells[-1]:
                cells.pop()
            if cells and number not in self.hidden_rows:
                shown.append((number, cells))
        return shown
