"""Text as a sheet of cells, whatever its separator or line ends: CSV, a pasted list, a chat's table, or JSON."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator
from itertools import islice

from engine.language import N_
from hub import limits
from hub.decks.importing.columns import headers
from hub.decks.importing.columns.column_types import WORDS, look_of
from hub.decks.importing.faults import NOT_A_LIST
from hub.decks.importing.formats import chats, markup, other_formats
from hub.decks.importing.formats.contacts import contacts_sheet
from hub.decks.importing.import_options import FIELDS
from hub.decks.importing.sheets import MOST_COLUMNS, TOO_WIDE, Sheet, column_of, grid_of, width_of
from hub.errors import TOO_MANY
from hub.notes import BadDeck, Note

SEPARATORS = ("", "\t", ";", ",", "|")
"""With the first, each line is one cell."""
_LONGEST_RECORD = 20
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_RULE = re.compile(r"[\s|:+=─-╿-]*+")
_BAR = re.compile(r"(?<!\\)[|│]")
_JSON = re.compile(r'(?:\s*+//.*+)*+\s*+(?:\[\s*+[\[{"]|\{\s*+")')
_COPIED_ALONG = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.MULTILINE)
"""A chat's code fences, and a terminal's colours."""
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = ("cp1252", "iso8859-1", "mac-roman")
_RARE_ENCODINGS = ("cp437", "cp1250", "cp1251", "cp1254", "cp1257")
"""With cp850 for cp437, or without iso8859-1, chardet takes many of Excel's English lists for DOS text."""
_SHORT_ITEM = 4
"""In words."""


def text_sheet(data: bytes, notes: list[Note], separator: str | None = None, wished: Collection[str] = ()) -> Sheet:
    """`wished` are columns that the owner has named, and so must be there."""
    other_formats.refuse_text(data[:16].decode("latin-1"))
    text = _COPIED_ALONG.sub("", re.sub(r"\r\n?", "\n", _decoded(data, notes)))
    other_formats.refuse_text(text)
    if text.count("\n") > 1_100_000:
        raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
    if contacts := contacts_sheet(text, notes):
        return contacts
    if _JSON.match(text):
        return _json_sheet(text)._replace(is_text=True)
    lines = io.StringIO(re.sub(r'^"?sep=."?.*', "", text)).readlines()
    if sum(bool(line.strip(' \t\n,;"')) for line in lines) > _LONGEST_RECORD * limits.DECK_CARDS:
        raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
    chat = chats.messages(lines, notes)
    return _lines_sheet(chat or lines, notes, separator, wished)._replace(is_text=True, is_chat=chat is not None)


def _decoded(data: bytes, notes: list[Note]) -> str:
    import chardet

    encodings = (*_UNICODE, *_WESTERN, *_RARE_ENCODINGS)
    # chardet would take a lone CR for proof of an old Mac.
    lines = data.replace(b"\r", b"\n")
    found = chardet.detect(lines, include_encodings=encodings, max_bytes=limits.SHEET_BYTES, compat_names=False)
    if found["encoding"] is None:
        raise BadDeck([Note(NOT_A_LIST)])
    if found["encoding"] in _RARE_ENCODINGS:
        notes.append(Note(N_("The file's encoding had to be guessed. If letters look wrong, save it as “CSV UTF-8”.")))
    return data.decode(found["encoding"], "replace").lstrip("\ufeff")


def _lines_sheet(lines: list[str], notes: list[Note], separator: str | None, wished: Collection[str]) -> Sheet:
    if separator not in SEPARATORS and (sheet := _drawn_table(lines, notes)):
        return sheet
    lines = markup.without_headings(lines, notes)
    if separator not in SEPARATORS:
        # An entity's semicolon is no separator.
        sample = [markup.without_entities(line[:5000]) for line in islice(filter(str.strip, lines), 60)]
        # On a tie the whole line is the text, since cards are full of commas.
        separator = max(SEPARATORS, key=lambda each: _fit(sample, each, wished))
        is_one_line = len(sample) == 1 and _fit(sample, separator, wished) < 2
        if is_one_line and (sheet := _items(markup.without_entities("".join(lines)), notes)):
            return sheet
    return Sheet(grid_of(_noting_width(_split(lines, separator or ""), notes)), separator=separator)


def _noting_width(rows: Iterator[list[str]], notes: list[Note]) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(rows, 1):
        if "".join(row[MOST_COLUMNS:]).strip() and TOO_WIDE not in notes:
            notes.append(TOO_WIDE)
        yield number, row


def _fit(sample: list[str], separator: str, wished: Collection[str]) -> float:
    """How well a way of splitting the lines explains them."""
    rows = list(_split(sample, separator))
    grid = grid_of(enumerate(rows))
    if not grid:
        return 0
    at, width = headers.header_row(grid), width_of(grid)
    if headers.row_naming(grid, wished) is not None:
        return 100 + (width > 1 and _is_even(rows))
    if at is not None and (known := headers.known_count(grid[at][1])) and (known > 1 or len(grid[at][1]) == 1):
        return 10 + known + (separator == "\t" and width > 1) / 2
    body = grid[headers.first_full_row(grid) :]
    if 2 * sum(len(cells) > 1 for _, cells in body) <= len(body):
        return (separator == "\t" and width > 1) / 2
    looks = [look_of(column_of(grid[0 if at is None else at + 1 :], column)) for column in range(width)]
    fields = len(set(looks) & set(FIELDS)) if WORDS in looks else 0
    # A program writes no space after a comma, and a sentence does.
    is_tight = 2 * sum(bool(re.search(f"[{separator}]([^\\s\\d]|\\d[\\d./-]*$)", line)) for line in sample) > len(
        sample
    )
    is_headed = at is not None and (set(looks) != {WORDS} or not grid[at][1][-1].endswith("?"))
    is_table = separator == "\t" or (_is_even(rows[-len(body) :]) and (is_tight or is_headed or bool(wished)))
    # A bar by itself stands before a card's smaller line.
    return 2 * fields + (is_table and (separator != "|" or at is not None or width > 2)) * (1 + (separator == "\t") / 2)


def _is_even(rows: list[list[str]]) -> bool:
    widths = [len(row) for row in rows]
    return 5 * widths.count(max(widths, key=widths.count)) >= 4 * len(widths)


def _split(lines: list[str], separator: str) -> Iterator[list[str]]:
    """A quote that is never closed would swallow the rows after it, so such a row is read with its quotes as text."""
    if separator not in ("", "\t"):
        # Spaces after a closing quote would count as a fault in the quoting.
        lines = [re.sub(f'(?<=[^"{separator}\\s]")[ \xa0]++(?=[{separator}\n]|$)', "", line) for line in lines]
    start = 0
    while start < len(lines):
        record = lines[start : start + _LONGEST_RECORD]
        cells, taken = _record(record, separator) if separator else _whole_line(record)
        yield cells
        start += taken


def _record(lines: list[str], separator: str) -> tuple[list[str], int]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return lines[0].split(separator, MOST_COLUMNS), 1


def _whole_line(lines: list[str]) -> tuple[list[str], int]:
    if lines[0].lstrip().startswith('"'):
        text = "".join(lines).lstrip()
        if (quoted := _QUOTED.match(text)) and not text[quoted.end() :].partition("\n")[0].strip():
            return [quoted[0][1:-1].replace('""', '"')], quoted[0].count("\n") + 1
    return lines[:1], 1


def _items(line: str, notes: list[Note]) -> Sheet | None:
    """One line that reels off several things."""
    items = [item for item in re.split(r"[;,](?!\d)", line.strip().rstrip(".")) if item.strip()]
    if len(items) < 3:
        return None
    if len(items) == 3 or any(len(item.split()) > _SHORT_ITEM for item in items):
        notes.append(Note(N_("The whole line is one card. For several, put each on a line of its own.")))
        return Sheet(grid_of([(1, [line])]), separator="")
    notes.append(Note(N_("The line was split at its commas, into {n} cards."), {"n": len(items)}))
    return Sheet(grid_of(enumerate(([item] for item in items), 1)), separator=",")


def _drawn_table(lines: list[str], notes: list[Note]) -> Sheet | None:
    """A table of bars and rules, as chats and terminals draw them."""
    rules = {at for at, line in enumerate(lines[:100]) if re.search("---|─|:-+", line) and _RULE.fullmatch(line)}
    if not any(_BAR.search(lines[at - 1]) for at in rules if at):
        return None
    rows = []
    for number, line in enumerate(lines, 1):
        if _RULE.fullmatch(line):
            continue
        if _BAR.search(line):
            cells = _BAR.split(line.strip().strip("|│"), MOST_COLUMNS)
            rows.append((number, [cell.replace("\\|", "|").replace("**", "") for cell in cells]))
        elif len(notes) < 100:
            notes.append(Note(N_("Skipped, since it is outside the table."), row=number))
    grid = grid_of(rows)
    return Sheet(grid, is_headed=bool(grid) and grid[0][0] in rules)


def _json_sheet(text: str) -> Sheet:
    """A list of texts, of rows or of records, by itself or as the only list in a record. Or a record on each line."""
    try:
        try:
            items = json.loads(text)
        except ValueError:
            items = [json.loads(line) for line in text.splitlines() if line.strip()]
        if isinstance(items, dict):
            (items,) = (value for key, value in items.items() if isinstance(value, list) and key != "warnings")
        keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))[:MOST_COLUMNS]
        rows = [keys, *([*map(item.get, keys)] if isinstance(item, dict) else _listed(item) for item in items)]
    except (ValueError, RecursionError):
        message = N_("This is JSON, but not one whole list of cards. Save it as CSV, or put one card on each line.")
        raise BadDeck([Note(message)]) from None
    cells = ((str(cell) if isinstance(cell, str | int | float) else "" for cell in row) for row in rows)
    return Sheet(grid_of(enumerate(cells)), is_headed=bool(keys))


def _listed(item: object) -> list[object]:
    return item if isinstance(item, list) else [item]
