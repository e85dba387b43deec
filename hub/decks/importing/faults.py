"""What is wrong, or worth a warning, in a deck, and where."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from engine.games import KINDS
from engine.language import ENGLISH, N_, OneOf, Words, words
from engine.refusal import Refusal

_MOST_LISTED = 200
_MOST_ROWS = 20
NOT_A_LIST = N_("This is not a list of cards. Save it as CSV or XLSX, or use JPEG, PNG, WebP or HEIC pictures.")
Values = dict[str, str | int | OneOf]


class Note(Struct, frozen=True):
    message: str
    values: Values = {}
    row: int | None = None
    column: str | None = None
    file: str | None = None

    @classmethod
    def of(cls, refusal: Refusal) -> "Note":
        return cls(refusal.message, {key: str(value) for key, value in refusal.values.items()})

    def sentence(self, words: Words) -> str:
        where = [self.file] if self.file else []
        if self.row:
            where.append(words.gettext("Row {row}", row=self.row))
        if self.column:
            where.append(words.gettext("column “{column}”", column=self.column))
        text = words.gettext(self.message, **self.values)
        return f"{', '.join(where)}: {text}" if where else text


def about_rows(message: str, numbers: Iterable[int]) -> list[Note]:
    """One note that lists them in its gap `{rows}`, or none if there are none."""
    rows = [str(number) for number in sorted(numbers)]
    listed = [*rows[:_MOST_ROWS], "…"] if len(rows) > _MOST_ROWS else rows
    return [Note(message, {"rows": ", ".join(listed)})] if rows else []


class BadDeck(Refusal):
    """All of a deck's faults at once."""

    code = "bad_deck"

    def __init__(self, faults: Sequence[Note]) -> None:
        super().__init__(N_("Nothing was stored. Mend these, and try again:"))
        self.faults = list(faults[:_MOST_LISTED])
        if len(faults) > _MOST_LISTED:
            self.faults.append(Note(N_("Faults not listed here: {n}."), {"n": len(faults) - _MOST_LISTED}))

    def __str__(self) -> str:
        return "\n  ".join([self.message, *(fault.sentence(words(ENGLISH)) for fault in self.faults)])


class KindNeeded(Refusal):
    """The deck does not say what its cards are, so someone has to be asked."""

    code = "kind_needed"

    def __init__(self) -> None:
        super().__init__(
            N_("What kind of cards are these? Add a “kind” column, or choose one (--kind): {valid}."),
            valid=", ".join(KINDS),
        )
