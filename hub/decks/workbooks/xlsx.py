"""Excel's workbooks. openpyxl keeps something for every row that it meets, so it is given only those that hold anything."""

import io
import re
import zipfile
from collections.abc import Iterator

import openpyxl
from openpyxl.utils import range_boundaries

from hub import limits
from hub.decks.faults import BadDeck, Note
from hub.decks.sheets import MOST_COLUMNS, MOST_SHEETS, TOO_WIDE, Merge, Sheet, grid_of, unmerged
from hub.decks.workbooks.formats import shown
from hub.decks.workbooks.package import TOO_LARGE, Package, attribute
from hub.decks.workbooks.xlsx_pictures import links, placed_pictures

_LAST_ROW = 1_048_576
_EMPTY_CELL = re.compile(rb"<(?:\w{1,9}:)?c(?: [^<>]*+)?(?:(?<=/)>|></(?:\w{1,9}:)?c>)")
_EMPTY_ROW = re.compile(rb'<(?:\w{1,9}:)?row (?=[^<>]*\br=")[^<>]*+(?:(?<=/)>|>\s*</(?:\w{1,9}:)?row>)')
_ROW_START = re.compile(rb"(?s:.*)(<(?:\w{1,9}:)?row[ >])")
_FAR_CELL = re.compile(rb' r="(?:[A-Z]{3}|[C-Z][A-Z]|B[M-Z])\d')
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')


def read(package: Package, notes: list[Note]) -> list[Sheet]:
    targets = links(package, "xl/workbook.xml")
    listed = package.xml("xl/workbook.xml").iterfind(".//{*}sheet")
    paths = {each.get("name"): targets.get(attribute(each, "id"), "") for each in listed}
    slim = zipfile.ZipFile(file := _slimmed(package, set(paths.values())))
    sheets = []
    for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False).worksheets[
        :MOST_SHEETS
    ]:
        if sheet.sheet_state != "visible":
            continue
        xml = slim.read(paths[sheet.title])
        notes += [TOO_WIDE] if _FAR_CELL.search(xml) else []
        rows = sheet.iter_rows(max_row=_LAST_ROW, max_col=MOST_COLUMNS)
        grid = unmerged(grid_of(_texts(rows)), _merges(xml))
        sheets.append(Sheet(grid, sheet.title, pictures=placed_pictures(package, paths[sheet.title], xml)))
    return sheets


def _texts(rows: Iterator[tuple[object, ...]]) -> Iterator[tuple[int, list[str]]]:
    before = None
    for number, row in enumerate(rows, 1):
        # The rows of a gap are all one object, and there may be a million.
        if row is not before:
            yield number, [_text(cell) for cell in row]
        before = row


def _text(cell: object) -> str:
    value = getattr(cell, "value", None)
    # A picture in a cell is stored as this error.
    return "" if value in (None, "#VALUE!") else shown(value, getattr(cell, "number_format", ""))


def _merges(xml: bytes) -> Iterator[Merge]:
    for found in _MERGE.finditer(xml):
        left, top, right, bottom = (each or 1 for each in range_boundaries(found[1].decode()))
        yield top, bottom, left - 1, right - 1


def _slimmed(package: Package, sheets: set[str]) -> io.BytesIO:
    """The workbook without its pictures, empty cells and empty rows."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as slim:
        for name in package.names:
            if not name.endswith((".xml", ".rels")):
                continue
            with slim.open(name, "w") as member:
                for piece in _filled_rows(package.pieces(name)) if name in sheets else package.pieces(name):
                    member.write(piece)
                    if file.tell() > 4 * limits.SHEET_BYTES:
                        raise BadDeck([TOO_LARGE])
    return file


def _filled_rows(pieces: Iterator[bytes]) -> Iterator[bytes]:
    rest = b""
    for piece in pieces:
        rest += piece
        last = _ROW_START.match(rest)
        cut = (last and last.start(1)) or len(rest) * (len(rest) > limits.SHEET_BYTES)
        yield _without_blanks(rest[:cut])
        rest = rest[cut:]
    yield _without_blanks(rest)


def _without_blanks(xml: bytes) -> bytes:
    """A cell that does not say where it is holds a place, even when it is empty."""
    return _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(lambda cell: b"" if b' r="' in cell[0] else cell[0], xml))
