"""A grid's rows as cards, with every fault noted by row and column."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from engine.cards import Kind, Value
from engine.games import KINDS
from engine.language import N_, OneOf
from engine.text import plain
from hub import limits
from hub.decks.card_rows import TEXT_LENGTH, Row
from hub.decks.importing.columns.meanings import Columns
from hub.decks.importing.columns.names import full_name
from hub.decks.importing.columns.vocabulary import kind_named, mark_named, whole_number
from hub.decks.importing.import_options import FIELDS, kind_listed
from hub.notes import Note, Values

Complain = Callable[[str, str, Values], None]
"""Takes a column, a message and the message's values."""

FORMULA_START = re.compile("[=+@'-]")
_SURPLUS = "surplus"
_NOT_A_MARK = {
    "value": N_("“{cell}” is not a value. Write {choices}."),
    "instruction": N_("“{cell}” is not an instruction. Write {choices}."),
}


def read_row(cells: Mapping[str, str], kind: Kind | None, complain: Complain) -> Row:
    """One card. After a complaint the result is only a placeholder."""

    def wrong(column: str, message: str, **values: str | int | OneOf) -> None:
        complain(column, message, {"cell": cells.get(column, "")[:40], **values})

    if cells.get("kind"):
        kind = kind_named(cells["kind"])
    if kind is None:
        wrong("kind", N_("“{cell}” is not a kind of card. Write {choices}."), choices=OneOf(tuple(KINDS)))
    text = plain(cells.get("text", ""))
    if not text:
        wrong("text", N_("The card has no text. Write one, or delete the row."))
    elif len(text) > TEXT_LENGTH:
        if 2 * len(cells.get("detail", "")) > len(text):
            message = N_("This is too long for a card. Keep it and the name to {most} letters together.")
            wrong("detail", message, most=TEXT_LENGTH)
        else:
            wrong("text", N_("The text is too long for a card. Keep it to {most} letters."), most=TEXT_LENGTH)
    count = whole_number(cells.get("count") or "1") or 0
    if not 1 <= count <= limits.DECK_CARDS:
        wrong(
            "count",
            N_("“{cell}” is not a number of copies. Write a whole number from 1 to {most}."),
            most=limits.DECK_CARDS,
        )
    marks: dict[str, Value] = {}
    for field in KINDS[kind].fields if kind else ():
        if cell := cells.get(field.column):
            if (mark := mark_named(field, cell)) is None:
                wrong(field.column, _NOT_A_MARK[field.column], choices=OneOf(tuple(each.shown for each in field.marks)))
            else:
                marks[field.column] = mark
    instruction = str(marks["instruction"]) if "instruction" in marks else None
    return Row(kind or "", text, marks.get("value"), instruction, cells.get("picture") or None, count)


def read_rows(table: Columns, escaped: bool, notes: list[Note]) -> Iterator[tuple[int, Row, list[Note]]]:
    """Each card, with its row's number and faults.

    With `escaped`, an apostrophe that keeps a text from being a formula is dropped.
    """
    places = {meaning: at for at, meaning in reversed(list(enumerate(table.meanings)))}

    def complain(faults: list[Note], number: int, column: str, message: str, values: Values) -> None:
        title = table.title(places[column]) if column in places and (table.header or column == "detail") else column
        faults.append(Note(message, values, number, title))

    for number, cells, kind in _cells(table, notes):
        faults: list[Note] = []
        if escaped and cells.get("text", "").startswith("'") and FORMULA_START.match(cells["text"], 1):
            cells["text"] = cells["text"][1:]
        if cells.get("text") and cells.get("detail"):
            cells["text"] += f" | {cells['detail']}"
        card = read_row(cells, kind, partial(complain, faults, number))
        if _SURPLUS in cells:
            message = N_("This row has more cells than the header. Put quotes round a text with commas.")
            faults = [Note(message, row=number)]
        if card.kind and any(cells.get(name) and not KINDS[card.kind].field(name) for name in _NOT_A_MARK):
            message = N_("This kind of card has no such value or instruction, so that was skipped.")
            notes.append(Note(message, row=number))
        yield number, card, faults


def _cells(table: Columns, notes: list[Note]) -> Iterator[tuple[int, dict[str, str], Kind | None]]:
    """Each card's cells by their meaning, and its kind if they name none."""
    meanings = table.meanings
    kind = table.kind
    before = 0
    has_sections = len(table.header) == 1 and kind_named(table.header[0]) is not None
    for number, row in table.body:
        is_heading = row[0].endswith(":") or (has_sections and number > before + 1)
        before = number
        if is_heading and len(meanings) == 1 and (next_kind := kind_named(row[0])):
            kind = next_kind
            notes.append(Note(N_("“{cells}” was taken for a header, and not for a card."), {"cells": row[0]}, number))
            continue
        cells: dict[str, str] = {}
        for meaning, cell in zip(meanings, row, strict=False):
            if cell and (listed := kind_listed(meaning)):
                yield number, {"text": cell}, listed
            elif cell and meaning in FIELDS:
                cells[meaning] = f"{cells[meaning]} {cell}" if meaning in cells else cell
        if len(row) > len(meanings):
            cells[_SURPLUS] = ""
        if "surname" in cells:
            cells["text"] = full_name(cells.get("text", ""), cells.pop("surname"))
        if cells and "text" in meanings:
            yield number, cells, kind
