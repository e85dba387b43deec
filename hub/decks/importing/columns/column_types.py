"""What a column seems to hold, going by its cells alone."""

import re
from collections.abc import Callable, Collection

from engine.cards import Kind
from engine.games import KINDS
from hub.decks.importing.columns.vocabulary import kind_named, mark_named, remark_named, whole_number

PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif")
WORDS, NUMBER, STAMP, CLUTTER = "words", "number", "stamp", "clutter"
"""Looks that are no field of a card. A form puts a stamp on each answer: its time, or an e-mail address."""

BULLET = re.compile(r"[•◦▪▫‣⁃☐☑☒]\ufe0f? ?")
"""No card begins with one of these, as it may with a dash or a number."""
LIST_MARK = re.compile(
    rf"{BULLET.pattern}|(?:[-*+] )?\[[ xX]?\] ?|[■□●○·✓✔✗✘✅❌⬜➢➤►\uf000-\uf8ff]\ufe0f? ?|\d\ufe0f?\u20e3 ?"
    r"|\d{1,3}[.)](?=[^\W\d])"
    r"|(?:[-*+–—o>#]|\(?(?:\d{1,5}|[a-zA-Z]|[ivx]{1,6})\)|(?:\d{1,5}(?:\.\d+)*|[a-z]|[ivx]{1,6})\.|\d{1,5}(?::| [-–]))(?: |$)"
)
_DAY = r"\d{1,4}[-./]\d{1,2}[-./]\d{1,4}"
_STAMP = re.compile(rf"{_DAY},?[ T](?:kl\. )?\d{{1,2}}[:.]\d\d.{{0,24}}|[^\s@]+@[^\s@]+")
_CLUTTER = re.compile(rf"{_DAY}|https?://\S+|\S+\.(?:svg|gif|bmp|tiff?)|true|false|[\W_]+", re.IGNORECASE)
_SAMPLE = 200


def kinds_named(cells: list[str]) -> set[Kind]:
    return {kind for cell in set(cells[:_SAMPLE]) if (kind := kind_named(cell))}


def _mostly(cells: list[str], holds: Callable[[str], object]) -> bool:
    """A few slips do not hide what a column is. They are faults of their rows."""
    return 4 * sum(bool(holds(cell)) for cell in cells) >= 3 * len(cells)


def _is_an_answer(cell: str) -> bool:
    return cell == "?" or remark_named(cell) == "answer"


def _is_mark(column: str, kinds: Collection[Kind]) -> Callable[[str], bool]:
    fields = [field for kind in kinds if (field := KINDS[kind].field(column))]
    return lambda cell: any(mark_named(field, cell) is not None for field in fields)


def look_of(cells: list[str], kinds: Collection[Kind] = ()) -> str:
    """A field, or one of the other looks. Numbers above zero are values only to the `kinds` that the cards are said to be."""
    cells = cells[:_SAMPLE]
    if not cells:
        return CLUTTER
    if _mostly(cells, kind_named):
        return "kind"
    if _mostly(cells, _is_mark("instruction", KINDS)):
        return "instruction"
    if _mostly(cells, _STAMP.fullmatch):
        return STAMP
    if all(_CLUTTER.fullmatch(cell) or LIST_MARK.fullmatch(cell) for cell in cells):
        return CLUTTER
    if _mostly(cells, _is_an_answer):
        return CLUTTER
    if all(cell.lower().endswith(PICTURE_ENDINGS) for cell in cells):
        return "picture"
    numbers = [whole_number(cell) for cell in cells]
    if all(number and number > 0 for number in numbers):
        is_value = set(cells) != {"1"} and all(map(_is_mark("value", kinds), cells))
        return "value" if is_value else NUMBER
    if _mostly(cells, _is_mark("value", KINDS)):
        return "value"
    return NUMBER if _mostly(cells, lambda cell: whole_number(cell) is not None) else WORDS
