"""What a list holds beside its cards: totals, footnotes, formulas' errors, headings, bullets and emphasis."""

import re
from collections.abc import Collection

from engine.games import KINDS
from engine.language import N_
from engine.text import plain
from hub.decks.importing.columns.column_types import BULLET, LIST_MARK
from hub.decks.importing.columns.meanings import Columns
from hub.decks.importing.columns.vocabulary import kind_named, remark_named, whole_number
from hub.decks.importing.faults import about_rows
from hub.decks.importing.formats import markup
from hub.decks.importing.import_options import EXPORTED, kind_listed
from hub.decks.importing.sheets import NO_RESULT, Grid, Sheet, column_of
from hub.notes import Note

_ERROR = re.compile(
    r"#(?:N/A|NV|SAKNAS!|(?:REF|BEZUG|REFERENS|VALUE|WERT|VÄRDEFEL|NUM|ZAHL|OGILTIGT|NULL|SPILL|ERROR)!"
    r"|NAM[EN]\?|DIV(?:ISION)?/0!)|(?:Err|Fehler|Fel):5\d\d"
)
"""As a spreadsheet saves one in a CSV."""
_LABEL = re.compile(r"[^\d:=(]*")
_FOOTNOTE_MARK = re.compile(r"\*{1,3}(?!.*\*)|[†‡¹²³⁴]")
_HEADING = re.compile(r"\W*+\w.*:")
_NAME_AND_DETAIL = re.compile(r"[^:]+: .+")
_FOOT = 5
"""How many rows a table's foot may have."""


def tidied(table: Columns, sheet: Sheet, notes: list[Note]) -> Columns:
    """The table with only its cards. A row that names its kind is written for the hub, and is taken at its word."""
    body = _without_errors(table, sheet, notes)
    literal = {number for number, cells in body if kind_named(_cell(cells, table.place("kind")))}
    totals = ({*sheet.totals} | (_totals(body, is_wide=len(table.meanings) > 1) - literal)) & dict(body).keys()
    notes += about_rows(N_("Totals were left out. Rows: {rows}"), totals)
    footnotes = _footnotes(table._replace(body=body), totals) - literal
    notes += about_rows(N_("Footnotes were left out. Rows: {rows}"), footnotes)
    table = table._replace(body=_without(body, totals | footnotes))
    if table.place("kind") is not None:
        return table
    table = _counted(table, notes)
    headings = _headings(table)
    notes += about_rows(markup.HEADINGS, headings)
    table = _unmarked(table._replace(body=_without(table.body, headings)), sheet.is_chat, notes)
    return _unformatted(table, notes) if sheet.is_text else table


def _cell(cells: list[str], at: int | None) -> str:
    return cells[at] if at is not None and at < len(cells) else ""


def _without(body: Grid, numbers: Collection[int]) -> Grid:
    return [(number, cells) for number, cells in body if number not in numbers]


def _text_places(table: Columns) -> set[int]:
    return {at for at, each in enumerate(table.meanings) if each in ("text", "surname") or kind_listed(each)}


def _without_errors(table: Columns, sheet: Sheet, notes: list[Note]) -> Grid:
    """Such a cell counts as empty, and a row that has no text without it is no card."""
    texts = _text_places(table)
    wording = {*texts, table.place("detail")}
    is_exported = tuple(table.header) == EXPORTED

    def is_void(number: int, at: int, cell: str) -> bool:
        return (at in wording and (number, at) in sheet.zeros) or (not is_exported and bool(_ERROR.fullmatch(cell)))

    body, emptied = [], []
    for number, cells in table.body:
        kept = ["" if is_void(number, at, cell) else cell for at, cell in enumerate(cells)]
        if kept != cells:
            emptied.append(number)
        if (kept == cells and number not in sheet.voids) or any(_cell(kept, at) for at in texts):
            body.append((number, kept))
    notes += about_rows(NO_RESULT, emptied)
    return body


def _totals(body: Grid, is_wide: bool) -> set[int]:
    """“Total” with figures is one. “Total eclipse” is a card, unless it stands at the foot and its figure adds up."""
    totals = set()
    for nth, (number, cells) in enumerate(body):
        label, *others = sorted(filter(None, cells), key=lambda cell: not cell.lstrip("*_")[:1].isalpha())
        found = _LABEL.match(label)
        words, figure = (found[0], label[found.end() :]) if found else ("", "")
        is_at_the_foot = nth >= len(body) - _FOOT
        if not all(re.search(r"\d", cell) for cell in others):
            continue
        if remark_named(words) == "total":
            has_figures = bool(others) or figure.startswith((":", "="))
            is_total = has_figures or (nth == len(body) - 1 and (is_wide or bool(figure)))
        else:
            is_total = is_at_the_foot and "total" in map(remark_named, words.split()) and _adds_up(cells, body[:nth])
        if is_total:
            totals.add(number)
    return totals


def _adds_up(cells: list[str], above: Grid) -> bool:
    """Whether a cell is the sum of its column, or the number of rows."""
    for at, cell in enumerate(cells):
        numbers = [number for each in column_of(above, at) if (number := _figure(each)) is not None]
        if len(above) > 1 and _figure(cell) == (sum(numbers) if numbers else len(above)):
            return True
    return False


def _figure(cell: str) -> int | None:
    """Its digits as one number, so that prices add up however they are written."""
    digits = re.sub("[^0-9]", "", cell)
    return int(digits) if digits else None


def _footnotes(table: Columns, totals: Collection[int]) -> set[int]:
    """Lone cells below the last total, and last rows that begin as a footnote does."""
    body, is_wide = table.body, len(table.meanings) > 1
    below = [(number, cells) for number, cells in body if number > max(totals, default=body[-1][0])] if body else []
    if is_wide and 0 < len(below) < _FOOT and all(sum(map(bool, cells)) == 1 for _, cells in below):
        return set(dict(below))
    if _bare_texts(table):
        return set()
    foot: list[int] = []
    for number, cells in reversed(body[1:][-_FOOT:]):
        first = next(filter(None, cells))
        word, colon, _ = first.partition(":")
        if not (_FOOTNOTE_MARK.match(first) or (colon and remark_named(word) == "footnote")):
            break
        foot.append(number)
    above = body[: len(body) - len(foot)]
    is_set_off = bool(foot) and above[-1][0] + 1 < foot[-1]
    is_referred_to = any(_FOOTNOTE_MARK.match(cell[-1:]) for _, cells in above for cell in cells)
    return set(foot) if is_wide or is_set_off or is_referred_to else set()


def _counted(table: Columns, notes: list[Note]) -> Columns:
    """A guest list's “Count” is how many come, which may be nobody."""
    at = table.place("count")
    if at is None or table.kind is None or not KINDS[table.kind].detail_label:
        return table
    counts = {number: whole_number(_cell(cells, at)) for number, cells in table.body}
    if any(count and count > 1 for count in counts.values()):
        message = N_("Taken for the copies of each card. If it says how many guests come, leave this column out.")
        notes.append(Note(message, column=table.title(at)))
    nobody = {number for number, count in counts.items() if count == 0}
    notes += about_rows(N_("Cards with 0 copies were left out. Rows: {rows}"), nobody)
    return table._replace(body=_without(table.body, nobody))


def _headings(table: Columns) -> set[int]:
    """In a plain list: the lines that end in a colon, and bold lines among bullets. One that names a kind stays."""
    if len(table.meanings) > 1:
        return set()
    texts = {number: cells[0] for number, cells in table.body[:-1] if not kind_named(cells[0])}
    headings = {number for number, text in texts.items() if _HEADING.fullmatch(text.rstrip("*_"))}
    if 2 * len(headings) > len(table.body):
        return set()
    if 2 * sum(bool(_NAME_AND_DETAIL.fullmatch(cells[0])) for _, cells in table.body) > len(table.body) - len(headings):
        # Among “Mia: Sings” and the like, “Jon:” is a name with no detail, unless it begins a paragraph.
        filled = dict(table.body)
        headings = {number for number in headings if number - 1 not in filled and number + 1 in filled}
    bold = {number for number, text in texts.items() if markup.BOLD.fullmatch(text)}
    is_marked = bool(bold and _bare_texts(table._replace(body=_without(table.body, headings | bold))))
    return headings | bold if is_marked else headings


def _bare_texts(table: Columns, is_chat: bool = False) -> dict[int, str]:
    """The texts without their bullets or numbers, where most rows have one. One "1. FC Köln" is no list."""
    at = table.place("text")
    texts = {number: text for number, cells in table.body if (text := _cell(cells, at)) and not kind_named(text)}
    bare = {number: text[mark.end() :] for number, text in texts.items() if (mark := LIST_MARK.match(text))}
    if is_chat and len(bare) > 1:
        # One message may be a list, and the others not.
        return bare
    if 2 * len(bare) <= len(texts) or (len(texts) == 1 and next(iter(texts.values()))[0].isalnum()):
        return {}
    return bare


def _unmarked(table: Columns, is_chat: bool, notes: list[Note]) -> Columns:
    place = table.place("text")
    texts = {number: _cell(cells, place) for number, cells in table.body}
    bare = {number: text[mark.end() :] for number, text in texts.items() if (mark := BULLET.match(text))}
    bare |= _bare_texts(table, is_chat)
    if bare:
        notes.append(Note(N_("The list's bullets or numbers were left out.")))
    body = [
        (number, [bare.get(number, cell) if at == place else cell for at, cell in enumerate(cells)])
        for number, cells in table.body
    ]
    return table._replace(body=body)


def _unformatted(table: Columns, notes: list[Note]) -> Columns:
    places = {*_text_places(table), table.place("detail")}
    body = [
        (number, [plain(markup.unformatted(cell)) if at in places else cell for at, cell in enumerate(cells)])
        for number, cells in table.body
    ]
    if body != table.body:
        notes.append(Note(N_("Marks of formatting, such as ** and &amp;, were left out.")))
    return table._replace(body=body)
