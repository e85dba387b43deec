"""Faults and warnings that several parts of the reader give."""

from collections.abc import Iterable

from engine.games import KINDS
from engine.language import N_
from engine.refusal import Refusal
from hub.notes import Note

_MOST_ROWS = 20
NOT_A_LIST = N_("This is not a list of cards. Save it as CSV or XLSX, or use JPEG, PNG, WebP or HEIC pictures.")


def about_rows(message: str, numbers: Iterable[int]) -> list[Note]:
    """One note that lists them in its gap `{rows}`, or none if there are none."""
    rows = [str(number) for number in sorted(numbers)]
    listed = [*rows[:_MOST_ROWS], "…"] if len(rows) > _MOST_ROWS else rows
    return [Note(message, {"rows": ", ".join(listed)})] if rows else []


class KindNeeded(Refusal):
    """The deck does not say what its cards are, so someone has to be asked."""

    code = "kind_needed"

    def __init__(self) -> None:
        super().__init__(
            N_("What kind of cards are these? Add a “kind” column, or choose one (--kind): {valid}."),
            valid=", ".join(KINDS),
        )
