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
from hub.decks.importing.sheets import MOST_COLUMNS, TOO_WIDE, Grid, Sheet, column_of, grid_of, width_of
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
_OLDER = ("cp1252", "iso8859-1", "mac-roman", "cp437", "cp1250", "cp1251", "cp1254", "cp1257")
"""With cp850 for cp437, or without iso8859-1, chardet takes many of Excel's English lists for DOS text."""
_ODDS = {"cp1252": 2.0, "mac-roman": 1.3}
"""What Excel saves is far commoner than the rest. chardet has no option for that, and reads “Dad’s” as “Dadís”."""
_ODDS_WITH_A_MACS_LINE_ENDS = {"cp1252": 2.0, "mac-roman": 2.0}
_SHORT_ITEM = 4
"""In words."""
_FIT_OF_WISHED_COLUMNS = 100
_FIT_OF_A_HEADER = 10
_FIT_OF_A_FIELD = 2
_FIT_OF_A_TABLE = 1
_TAB_BONUS = 0.5
"""Nobody types a tab in a card, so it wins a tie."""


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

    ranked = chardet.detect_all(
        # chardet would take a lone CR for proof of an old Mac.
        data.replace(b"\r", b"\n"),
        ignore_threshold=True,
        include_encodings=(*_UNICODE, *_OLDER),
        max_bytes=limits.SHEET_BYTES,
        prefer_superset=True,
        compat_names=False,
    )
    odds = _ODDS_WITH_A_MACS_LINE_ENDS if b"\r" in data and b"\n" not in data else _ODDS
    encoding = max(ranked, key=lambda each: each["confidence"] * odds.get(each["encoding"] or "", 1))["encoding"]
    if encoding is None:
        raise BadDeck([Note(NOT_A_LIST)])
    is_sure = encoding in (*_UNICODE, "cp1252") and encoding == ranked[0]["encoding"]
    if not is_sure:
        notes.append(Note(N_("The file's encoding had to be guessed. If letters look wrong, save it as “CSV UTF-8”.")))
    return data.decode(encoding, "replace").lstrip("\ufeff")


def _lines_sheet(lines: list[str], notes: list[Note], separator: str | None, wished: Collection[str]) -> Sheet:
    if separator not in SEPARATORS and (sheet := _drawn_table(lines, notes)):
        return sheet
    lines = markup.without_headings(lines, notes)
    if separator not in SEPARATORS:
        # An entity's semicolon is no separator.
        sample = [markup.without_entities(line[:5000]) for line in islice(filter(str.strip, lines), 60)]
        # On a tie the whole line is the text, since cards are full of commas.
        separator = max(SEPARATORS, key=lambda each: _fit(sample, each, wished))
        is_one_line = len(sample) == 1 and _fit(sample, separator, wished) < _FIT_OF_A_FIELD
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
    has_columns = width_of(grid) > 1
    if headers.row_naming(grid, wished) is not None:
        return _FIT_OF_WISHED_COLUMNS + (1 if has_columns and _is_even(rows) else 0)
    header_at = headers.header_row(grid)
    tab_bonus = _TAB_BONUS if separator == "\t" and has_columns else 0
    if known := _known_columns(grid, header_at):
        return _FIT_OF_A_HEADER + known + tab_bonus
    body = grid[headers.first_full_row(grid) :]
    if not _is_mostly_split(body):
        return tab_bonus

    looks = _looks(grid, header_at)
    fit = _FIT_OF_A_FIELD * _fields_beside_words(looks)
    # A bar by itself stands before a card's smaller line.
    if separator == "|" and header_at is None and width_of(grid) <= 2:
        return fit
    is_meant = _is_tight(sample, separator) or _is_headed(grid, header_at, looks) or bool(wished)
    if separator == "\t" or (is_meant and _is_even(rows[-len(body) :])):
        return fit + _FIT_OF_A_TABLE + tab_bonus
    return fit


def _known_columns(grid: Grid, header_at: int | None) -> int:
    """How many the header names. One known word among unknown ones may be chance, and counts for none."""
    if header_at is None:
        return 0
    _, header = grid[header_at]
    known = headers.known_count(header)
    return known if known > 1 or len(header) == 1 else 0


def _is_mostly_split(body: Grid) -> bool:
    return 2 * sum(len(cells) > 1 for _, cells in body) > len(body)


def _looks(grid: Grid, header_at: int | None) -> set[str]:
    below = grid if header_at is None else grid[header_at + 1 :]
    return {look_of(column_of(below, column)) for column in range(width_of(grid))}


def _fields_beside_words(looks: set[str]) -> int:
    return len(looks.intersection(FIELDS)) if WORDS in looks else 0


def _is_tight(sample: list[str], separator: str) -> bool:
    """A program writes no space after a comma, and a sentence does."""
    tight = re.compile(rf"[{separator}]([^\s\d]|\d[\d./-]*$)")
    return 2 * sum(bool(tight.search(line)) for line in sample) > len(sample)


def _is_headed(grid: Grid, header_at: int | None, looks: set[str]) -> bool:
    """A question over nothing but words may be a card with a comma in it."""
    if header_at is None:
        return False
    _, header = grid[header_at]
    return looks != {WORDS} or not header[-1].endswith("?")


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
