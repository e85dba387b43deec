"""The last steps of reading a deck: values and instructions for cards that lack theirs, and a check of the letters."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.cards import Value
from engine.chance import Dice
from engine.games import KINDS
from engine.kinds import CardKind, Field
from engine.language import N_
from hub.decks.card_rows import Row
from hub.notes import Note
from print.fallback import lacking


def finish(rows: Sequence[Row], notes: list[Note], beside: Sequence[Row] = ()) -> list[Row]:
    """`beside` is the deck that these cards join, whose values count towards the proportions."""
    missing = "".join(dict.fromkeys(letter for row in rows for letter in lacking(row.text)))
    if missing:
        message = N_("No font on the hub can print these characters, so they will show on screens only: {letters}")
        notes.append(Note(message, {"letters": " ".join(missing[:40])}))
    finished = list(rows)
    if dealt := sum(_deal(kind, finished, beside) for kind in KINDS.values()):
        message = N_("Cards with no value or instruction were dealt one, in the proportions of the rules: {n}.")
        notes.append(Note(message, {"n": dealt}))
    return finished


def _deal(kind: CardKind, rows: list[Row], beside: Sequence[Row]) -> int:
    """Fill in the empty fields of one kind's rows, in an order fixed by the texts. Returns how many rows had any."""
    bare = [
        at
        for at, row in enumerate(rows)
        if row.kind == kind.id and any(getattr(row, field.column) is None for field in kind.fields)
    ]
    if not bare:
        return 0
    tally: Counter[tuple[object, object]] = Counter()

    def count(row: Row, copies: int) -> None:
        for key in (("value", row.value), ("instruction", row.instruction), ((row.value,), row.instruction)):
            tally[key] += copies

    def furthest_behind(field: Field, row: Row) -> Value:
        """By Sainte-Laguë. A tie between instructions goes to the one that this value has least of."""
        return max(
            field.marks,
            key=lambda mark: (mark.share / (2 * tally[field.column, mark.value] + 1), -tally[(row.value,), mark.value]),
        ).value

    for row in (*beside, *rows):
        count(row, row.count if row.kind == kind.id else 0)
    for at in Dice(rows[bare[0]].text).shuffled(bare):
        count(rows[at], -rows[at].count)
        for field in kind.fields:
            if getattr(rows[at], field.column) is None:
                rows[at] = replace(rows[at], **{field.column: furthest_behind(field, rows[at])})
        count(rows[at], rows[at].count)
    return len(bare)
