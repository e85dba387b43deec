"""Excel's workbooks. openpyxl keeps something for every row that it meets, so it is given only those that hold anything."""

import io
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator

import openpyxl
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from hub import limits
from hub.decks.importing.formats.workbooks.facts import Facts
from hub.decks.importing.formats.workbooks.formats import shown
from hub.decks.importing.formats.workbooks.package import TOO_LARGE, Package, attribute
from hub.decks.importing.formats.workbooks.xlsx_pictures import links, placed_pictures
from hub.decks.importing.sheets import MOST_COLUMNS, MOST_SHEETS, TOO_WIDE, Sheet, grid_of
from hub.notes import BadDeck, Note

_LAST_ROW = 1_048_576
_EMPTY_CELL = re.compile(rb"<(?:\w{1,9}:)?c(?: [^<>]*+)?(?:(?<=/)>|></(?:\w{1,9}:)?c>)")
_EMPTY_ROW = re.compile(rb'<(?:\w{1,9}:)?row (?=[^<>]*\br=")[^<>]*+(?:(?<=/)>|>\s*</(?:\w{1,9}:)?row>)')
_ROW_START = re.compile(rb"(?s:.*)(<(?:\w{1,9}:)?row[ >])")
_FAR_CELL = re.compile(rb'<[^<>]*? r="(?:[A-Z]{3}|[C-Z][A-Z]|B[M-Z])\d')
_MERGE = re.compile(rb'<(?:\w{1,9}:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_HIDDEN = re.compile(rb'<(?:\w{1,9}:)?(row|col)( [^<>]*?\bhidden="(?:1|true)"[^<>]*)>')
_FORMULA = re.compile(
    rb"<(?:\w{1,9}:)?c( [^<>]*+)>\s*<(?:\w{1,9}:)?f\b[^<>]*+>(?:(?<!/>)([^<]*+)<[^<>]*+>)?\s*(?:<(?:\w{1,9}:)?v>([^<]*+))?"
)
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')
_PART_NAME = re.compile(rb'(?<=Target=")[^"]*|(?<=PartName=")[^"]*')
_CONTENT_TYPES = "[Content_Types].xml"
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"http://purl.oclc.org/ooxml/officeDocument/": b"http://schemas.openxmlformats.org/officeDocument/2006/",
}
"""Strict Open XML's names, and the usual ones, which are all that openpyxl knows."""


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
        facts = _facts(xml)
        pictures = placed_pictures(package, paths[sheet.title], xml)
        grid = grid_of(_texts(rows, facts, pictures))
        sheets.append(facts.sheet(grid, sheet.title, pictures))
    return sheets


def _texts(
    rows: Iterator[tuple[object, ...]], facts: Facts, pictured: Collection[int]
) -> Iterator[tuple[int, list[str]]]:
    before = None
    for number, row in enumerate(rows, 1):
        # The rows of a gap are all one object, and there may be a million.
        if row is not before:
            # A picture in a cell is stored as an error.
            if number not in pictured and any(map(_is_error, row)):
                facts.errors.add(number)
            yield number, [_text(cell) for cell in row]
        before = row


def _is_error(cell: object) -> bool:
    return getattr(cell, "data_type", "") == "e"


def _text(cell: object) -> str:
    value = getattr(cell, "value", None)
    if value is None or _is_error(cell):
        return ""
    return unescape(value) if isinstance(value, str) else shown(value, getattr(cell, "number_format", ""))


def _facts(xml: bytes) -> Facts:
    """What openpyxl does not tell of a sheet that it reads row by row."""
    facts = Facts()
    for found in _MERGE.finditer(xml):
        left, top, right, bottom = (each or 1 for each in range_boundaries(found[1].decode()))
        facts.merges.append((top, bottom, left - 1, right - 1))
    for tag, attributes in _HIDDEN.findall(xml):
        about = dict(_ATTRIBUTE.findall(attributes.decode()))
        if tag == b"col":
            facts.hidden_columns.update(range(max(0, int(about["min"]) - 1), min(int(about["max"]), MOST_COLUMNS)))
        elif "r" in about:
            facts.hidden_rows.add(int(about["r"]))
    for attributes, formula, value in _FORMULA.findall(xml):
        about = dict(_ATTRIBUTE.findall(attributes.decode()))
        if "r" in about:
            row, column = coordinate_to_tuple(about["r"])
            is_stored = bool(value) or about.get("t") in ("str", "inlineStr")
            facts.note_formula(row, column - 1, formula.decode(), value.decode() if is_stored else None)
    return facts


def _slimmed(package: Package, sheets: set[str]) -> io.BytesIO:
    """The workbook without its pictures, empty cells and empty rows, and with the names that openpyxl looks for."""
    file = io.BytesIO()
    is_strict = any(name in package.read("xl/workbook.xml") for name in _STRICT)
    with zipfile.ZipFile(file, "w") as slim:
        for name in package.names:
            if not name.endswith((".xml", ".rels")):
                continue
            with slim.open(_CONTENT_TYPES if name == _CONTENT_TYPES.lower() else name, "w") as member:
                for piece in _pieces(package, name, name in sheets):
                    member.write(_transitional(piece) if is_strict else piece)
                    if file.tell() > 4 * limits.SHEET_BYTES:
                        raise BadDeck([TOO_LARGE])
    return file


def _pieces(package: Package, name: str, is_a_sheet: bool) -> Iterable[bytes]:
    if name.endswith((".rels", _CONTENT_TYPES.lower())):
        return [_PART_NAME.sub(lambda part: part[0].lower(), package.read(name))]
    return _filled_rows(package.pieces(name)) if is_a_sheet else package.pieces(name)


def _transitional(xml: bytes) -> bytes:
    for strict, usual in _STRICT.items():
        xml = xml.replace(strict, usual)
    return xml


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
