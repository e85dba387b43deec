"""A grid's rows as cards, with every fault noted by row and column."""

import re
from collections.abc import Callable, Mapping

from engine.cards import Kind
from engine.language import N_
from engine.text import plain
from hub import limits
from hub.decks import columns
from hub.decks.faults import KindNeeded, Note
from hub.decks.vocabulary import INSTRUCTIONS, KINDS, fold, value_of, whole_number
from hub.store.rows import TEXT_LENGTH, Row

Complain = Callable[[str, str, dict[str, str | int]], None]
"""Takes a column, a message and the message's values."""

FORMULA_START = re.compile("[=+@'-]")


def read_row(cells: Mapping[str, str], kind: Kind | None, complain: Complain) -> Row:
    """One card. After a complaint the result is only a placeholder."""

    def wrong(column: str, message: str, **values: str | int) -> None:
        complain(column, message, {"cell": cells.get(column, "")[:40], **values})

    if cells.get("kind"):
        kind = KINDS.get(fold(cells["kind"]))
    if kind is None:
        wrong("kind", N_("“{cell}” is not a kind of card. Write person, object, minister or rumour."))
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
    value = instruction = None
    if kind == "rumour":
        if cells.get("value") and (value := value_of(cells["value"])) is None:
            wrong("value", N_("“{cell}” is not a value. Write OUT, -2, -1, 0 or +1."))
        if cells.get("instruction") and (instruction := INSTRUCTIONS.get(fold(cells["instruction"]))) is None:
            wrong("instruction", N_("“{cell}” is not an instruction. Write check, take, shuffle, swap-piles or move."))
    return Row(kind or "person", text, value, instruction, cells.get("picture") or None, count)


def read_grid(
    grid: columns.Grid, kind: Kind | None, notes: list[Note], faults: list[Note], escaped: bool = True
) -> list[tuple[int, Row]]:
    """Each card with its row number. With `escaped`, an apostrophe that keeps a text from being a formula is dropped."""
    places, header, body = columns.find(grid, notes)
    if kind is None and "kind" not in places:
        if not any(
            row[at:] and row[at] for name, at in places.items() if name in ("value", "instruction") for _, row in body
        ):
            raise KindNeeded
        kind = "rumour"
    rows = []
    for number, row in body:

        def complain(column: str, message: str, values: dict[str, str | int], number: int = number) -> None:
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
        if card.kind != "rumour" and (cells.get("value") or cells.get("instruction")):
            notes.append(Note(N_("Only rumours have a value and an instruction, so these were skipped."), row=number))
        rows.append((number, card))
    return rows
