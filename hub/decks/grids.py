"""Text files and workbooks as grids of cells, whatever their encoding, separator or line ends."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from engine.language import N_
from engine.text import plain
from hub import limits
from hub.decks import columns
from hub.decks.columns import Grid
from hub.decks.faults import BadDeck, Note
from hub.errors import TOO_MANY

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_USUAL = set("äöåüÄÖÅÜßéÉèêëàáâçñóôøæíûúï€£°±§½«»“”„‘’–—…\xa0")
_MOST_COLUMNS = 64
_WIDEST_SHEET = 16_384
_NOT_A_LIST = N_("This is not a list of cards. Save it as CSV or XLSX, or use JPEG, PNG, WebP or HEIC pictures.")
_COPIED_ALONG = re.compile(r"^```\w*(?=\r?$)|\x1b\[[\d;]*m", re.MULTILINE)
"""A chat's code fences, and a terminal's colours."""
_ONE_COLUMN = "\x1f"


def decode(data: bytes, notes: list[Note]) -> str:
    try:
        text = _unicode(data) or _legacy(data, notes)
    except UnicodeDecodeError:
        raise BadDeck([Note(_NOT_A_LIST)]) from None
    text = text.rstrip("\x00\x1a")
    # A stray control character is dropped later. Many of them mean that this is not text.
    if len(re.findall("[\x00-\x08\x0e-\x1a]", text[:2000])) > 2 or text.startswith(("%PDF", "{\\rtf", "<?xml")):
        raise BadDeck([Note(_NOT_A_LIST)])
    return _COPIED_ALONG.sub("", text.lstrip("\ufeff"))


def _unicode(data: bytes) -> str | None:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return data.decode(encoding)
    head = data[:400]
    for encoding, zeros in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if zeros.count(0) > len(head) // 3:
            return data.decode(encoding)
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    return None


def _legacy(data: bytes, notes: list[Note]) -> str:
    """Excel's own encodings come first. A detector does worse on a few short lines, so it is the last resort."""

    def oddness(text: str) -> float:
        odd = sum(letter not in _USUAL for letter in text if letter > "\x7f")
        return odd + len(re.findall(r"[a-z][ÄÖÅÜÉ]|[^\W\d][“”„‘…†€§°±][a-z]|\b[ß][a-z]", text)) / 2

    readings = {name: data.decode(name, "replace") for name in ("cp1252", "mac_roman", "cp850")}
    text = min(readings.values(), key=oddness)
    if oddness(text):
        from charset_normalizer import from_bytes

        usual = oddness(readings["cp1252"]) * 4 <= sum(byte > 127 for byte in data)
        match = (
            None if usual else from_bytes(data, cp_isolation=["cp1252", "cp1250", "cp1251", "cp1254", "cp1257"]).best()
        )
        text = str(match) if match else readings["cp1252"]
        notes.append(Note(N_("The file's encoding had to be guessed. If letters look wrong, save it as “CSV UTF-8”.")))
    return text


def _numbered(rows: Iterable[Iterable[str]]) -> Grid:
    """The rows that hold anything, each with its number as a spreadsheet shows it."""
    grid: Grid = []
    for number, row in enumerate(rows, 1):
        cells = [cell and plain(cell) for cell in islice(row, _WIDEST_SHEET)]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > _MOST_COLUMNS:
            raise BadDeck([Note(N_("This row has too many columns. Put one card on each row."), row=number)])
        if cells:
            grid.append((number, cells))
        if len(grid) > limits.DECK_CARDS + columns.TITLE_ROWS:
            raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
    return grid


def _split(text: str, separator: str) -> Iterator[list[str]]:
    if separator == _ONE_COLUMN:
        lines = (line.strip() for line in io.StringIO(text, newline=None))
        return ([line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', line) else line] for line in lines)
    if separator != "\t":
        # Spaces after a closing quote would count as a fault in the quoting.
        text = re.sub(f'(?<=[^"{separator}\\s]")[ \xa0]+(?=[{separator}\r\n]|$)', "", text)
    return _records(text, separator)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    """A quote that is never closed would swallow the rows after it, so such a row is read with its quotes as text."""
    lines = io.StringIO(text, newline=None).readlines()
    start = 0
    while start < len(lines):
        reader = csv.reader(lines[start : start + 20], delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield next(reader)
            start += reader.line_num
        except csv.Error:
            yield lines[start].split(separator, _WIDEST_SHEET)
            start += 1


def text_grid(data: bytes, notes: list[Note]) -> Grid:
    text = decode(data, notes)
    if text.count("\n") + text.count("\r") > 2_200_000:
        raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
    text = re.sub(r'^"?sep=."?[^\r\n]*', "", text)
    sample = "".join(islice((line[:5000] for line in io.StringIO(text, newline=None) if line.strip()), 60))

    def fit(separator: str) -> float:
        try:
            return columns.fit(_numbered(_split(sample, separator))) + (separator == "\t" and "\t" in sample) / 2
        except BadDeck:
            return -1

    # On a tie the whole line is the text, since cards are full of commas.
    return _numbered(_split(text, max((_ONE_COLUMN, "\t", ";", ",", "|"), key=fit)))


def workbook_grids(data: bytes) -> dict[str, Grid]:
    """Each visible sheet that holds anything, by its name."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if (
                sum(each.file_size for each in archive.infolist() if "/media/" not in each.filename)
                > 4 * limits.SHEET_BYTES
            ):
                raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
            grids = {}
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[:20]:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    rows = islice(sheet.iter_rows(values_only=True), 1_048_576)
                    grids[sheet.title] = _numbered(map(_cell_text, row) for row in rows)
    except BadDeck:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise BadDeck([Note(_NOT_A_LIST)]) from None
    return {name: grid for name, grid in grids.items() if grid}


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).removesuffix(" 00:00:00").replace("_x000D_", " ")
