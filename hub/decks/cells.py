"""A grid's rows as cards, with every fault noted by row and column."""

import re
from collections.abc import Callable, Mapping

from engine.cards import Kind, Value
from engine.games import KINDS
from engine.kinds import CardKind
from engine.language import N_, OneOf
from engine.text import plain
from hub import limits
from hub.decks import columns
from hub.decks.faults import KindNeeded, Note, Values
from hub.decks.vocabulary import kind_named, mark_named, whole_number
from hub.store.rows import TEXT_LENGTH, Row

Complain = Callable[[str, str, Values], None]
"""Takes a column, a message and the message's values."""

FORMULA_START = re.compile("[=+@'-]")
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


def _kind_by_fields(places: Mapping[str, int], body: columns.Grid) -> Kind:
    """The one kind whose fields explain most of the values and instructions."""
    cells = [
        (name, row[at]) for name, at in places.items() if name in _NOT_A_MARK for _, row in body if any(row[at:][:1])
    ]

    def fit(kind: CardKind) -> tuple[int, int]:
        mine = [(field, cell) for name, cell in cells if (field := kind.field(name))]
        return sum(mark_named(field, cell) is not None for field, cell in mine), len(mine)

    fits = {kind.id: fit(kind) for kind in KINDS.values()}
    best = [kind for kind in fits if fits[kind] == max(fits.values())]
    if len(best) > 1:
        raise KindNeeded
    return best[0]


def read_grid(
    grid: columns.Grid, kind: Kind | None, notes: list[Note], faults: list[Note], escaped: bool = True
) -> list[tuple[int, Row]]:
    """Each card with its row number. With `escaped`, an apostrophe that keeps a text from being a formula is dropped."""
    places, header, body = columns.find(grid, kind, notes)
    if kind is None and "kind" not in places:
        kind = _kind_by_fields(places, body)
    rows = []
    for number, row in body:

        def complain(column: str, message: str, values: Values, number: int = number) -> None:
            faults.append(
                Note(message, values, number, header[places[column]] if header and column in places else column)
            )

        cells = {name: row[at] for name, at in places.items() if at < len(row)}
        if escaped and cells.get("text", "").startswith("'") and FORMULA_START.match(cells["text"], 1):
            cells["text"] = cells["text"][1:]
        if header and len(row) > len(header):
            faults.append(
                Note(N_("This row has more cells than the header. Put quotes round a text with commas."), row=number)
            )
            continue
        card = read_row(cells, kind, complain)
        if card.kind and any(cells.get(name) and not KINDS[card.kind].field(name) for name in _NOT_A_MARK):
            message = N_("This kind of card has no such value or instruction, so that was skipped.")
            notes.append(Note(message, row=number))
        rows.append((number, card))
    return rows
