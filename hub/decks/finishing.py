"""The last steps of reading a deck: values for rumours that have none, and a check of the letters."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.cards import INSTRUCTIONS, VALUE_COUNTS
from engine.chance import Dice
from engine.language import N_
from hub.decks.faults import Note
from hub.store.rows import Row
from print.coverage import unprintable


def finish(rows: Sequence[Row], notes: list[Note], beside: Sequence[Row] = ()) -> list[Row]:
    """`beside` is the deck that these cards join, whose values count towards the proportions."""
    missing = "".join(dict.fromkeys(letter for row in rows for letter in unprintable(row.text)))
    if missing:
        message = N_("The print font lacks these characters, so they will show on screens only: {letters}")
        notes.append(Note(message, {"letters": " ".join(missing[:40])}))
    bare = [at for at, row in enumerate(rows) if row.kind == "rumour" and None in (row.value, row.instruction)]
    if not bare:
        return list(rows)
    notes.append(
        Note(
            N_("Rumours with no value or instruction were dealt one, in the proportions of the rules: {n}."),
            {"n": len(bare)},
        )
    )
    return _dealt(list(rows), bare, beside)


def _dealt(rows: list[Row], bare: list[int], beside: Sequence[Row]) -> list[Row]:
    """Each card gets the value that is furthest behind its share (Sainte-Laguë), in an order fixed by the texts."""
    tally: Counter[object] = Counter()

    def count(row: Row, copies: int) -> None:
        for key in (row.value, row.instruction, (row.value, row.instruction)):
            tally[key] += copies

    for row in (*beside, *rows):
        count(row, row.count)
    for at in Dice(rows[bare[0]].text).shuffled(bare):
        row = rows[at]
        count(row, -row.count)
        value = (
            max(VALUE_COUNTS, key=lambda each: VALUE_COUNTS[each] / (2 * tally[each] + 1))
            if row.value is None
            else row.value
        )
        instruction = row.instruction or min(INSTRUCTIONS, key=lambda each: (tally[each], tally[value, each]))
        rows[at] = replace(row, value=value, instruction=instruction)
        count(rows[at], row.count)
    return rows
