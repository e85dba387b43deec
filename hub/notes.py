"""A fault or a warning about a user's file, kept until it is known in which language to say it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.language import ENGLISH, N_, OneOf, Words, words
from engine.refusal import Refusal

_MOST_LISTED = 200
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
