"""Adding or editing cards once, however often the request comes."""

from collections.abc import Sequence

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from engine.language import Words
from hub.decks.store.cards import Receipt
from hub.decks.store.decks import DeckStore
from hub.notes import Note

_MOST_WARNINGS = 50


class Added(Struct):
    added: int
    warnings: list[Note] = []
    changed: int | UnsetType = UNSET
    left_out: dict[str, int] | UnsetType = UNSET
    """How many, by the reason. Only an update has these two."""

    def with_warnings(self, notes: Sequence[Note]) -> "Added":
        return replace(self, warnings=list(notes[:_MOST_WARNINGS]))

    def worded(self, words: Words) -> dict[str, object]:
        fields = {name: value for name, value in asdict(self).items() if value is not UNSET}
        return {**fields, "warnings": [note.sentence(words) for note in self.warnings]}

    def receipt(self, token: str | None, author: str, name: str = "") -> Receipt | None:
        return Receipt(token, author, msgspec.json.encode(self), name) if token else None


def earlier(store: DeckStore, deck: int, token: str | None) -> Added | None:
    answer = store.answer_to(deck, token)
    return None if answer is None else msgspec.json.decode(answer, type=Added)
