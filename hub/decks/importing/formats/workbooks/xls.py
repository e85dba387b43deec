"""Excel's old workbooks."""

import io
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

import olefile
import xlrd
from xlrd.biffh import XLRDError
from xlrd.book import Book
from xlrd.sheet import Cell

from engine.language import N_
from hub.decks.importing.formats import other_formats
from hub.decks.importing.formats.workbooks.facts import Facts
from hub.decks.importing.formats.workbooks.formats import ELAPSED, shown
from hub.decks.importing.formats.workbooks.package import LOCKED
from hub.decks.importing.sheets import MOST_COLUMNS, MOST_SHEETS, TOO_WIDE, Sheet, grid_of
from hub.notes import BadDeck, Note

_NO_PICTURES = Note(N_("Pictures in an XLS file are not read. To use them, save it as XLSX."))


def read(data: bytes, notes: list[Note]) -> list[Sheet]:
    data = _workbook_in(data)
    notes += [_NO_PICTURES] if b"\x89PNG" in data or b"JFIF\0" in data else []
    options = {"formatting_info": True, "on_demand": True, "ragged_rows": True}
    try:
        with xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options) as book:  # type: ignore[arg-type]
            return list(_sheets(book, notes))
    except XLRDError as error:
        if "encrypted" in str(error):
            raise BadDeck([LOCKED]) from None
        raise


def _workbook_in(container: bytes) -> bytes:
    """xlrd could take it out by itself, but would follow a damaged file's sectors in a circle for ever."""
    with olefile.OleFileIO(io.BytesIO(container)) as file:
        if file.exists("EncryptedPackage"):
            raise BadDeck([LOCKED])
        if file.exists("WordDocument"):
            raise other_formats.document("Word")
        name = "Workbook" if file.exists("Workbook") else "Book"
        if file.get_size(name) > len(container):
            raise ValueError(name)
        return bytes(file.openstream(name).read())


def _sheets(book: Book, notes: list[Note]) -> Iterator[Sheet]:
    for at in range(min(book.nsheets, MOST_SHEETS)):
        sheet = book.sheet_by_index(at)
        if not sheet.visibility:
            rows = range(sheet.nrows)
            notes += [TOO_WIDE] if any(any(sheet.row_values(row, MOST_COLUMNS)) for row in rows) else []
            cells = ((row + 1, (_text(book, cell) for cell in sheet.row_slice(row, 0, MOST_COLUMNS))) for row in rows)
            yield _facts(sheet).sheet(grid_of(cells), sheet.name, {})
        book.unload_sheet(at)


def _facts(sheet: xlrd.sheet.Sheet) -> Facts:
    facts = Facts(
        merges=[(top + 1, bottom, left, right - 1) for top, bottom, left, right in sheet.merged_cells],
        hidden_rows={row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden},
        hidden_columns={column for column, about in sheet.colinfo_map.items() if about.hidden},
    )
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row_slice(row, 0, MOST_COLUMNS)):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                facts.errors.add(row + 1)
            # xlrd does not tell a formula from a number that was typed.
            elif cell.ctype == xlrd.XL_CELL_NUMBER and cell.value == 0:
                facts.zeros.add((row + 1, column))
    return facts


def _text(book: Book, cell: Cell) -> str:
    value: object = cell.value
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return shown(bool(value), "")
    if cell.ctype not in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return str(value) if cell.ctype == xlrd.XL_CELL_TEXT else ""
    pattern = book.format_map[book.xf_list[cell.xf_index or 0].format_key].format_str or ""
    with suppress(OverflowError):
        if ELAPSED.search(pattern):
            value = timedelta(days=float(cell.value))
        elif cell.ctype == xlrd.XL_CELL_DATE:
            value = xlrd.xldate_as_datetime(float(cell.value), book.datemode)
    return shown(value, pattern)
