"""Adding cards once, however often the request comes."""

from collections.abc import Callable

import msgspec
from msgspec import Struct

from engine.language import Words
from hub.decks.faults import Note
from hub.store.cards import Batch
from hub.store.decks import DeckStore

_MOST_WARNINGS = 50


class Added(Struct):
    added: int
    warnings: list[Note] = []

    def worded(self, words: Words) -> dict[str, object]:
        return {"added": self.added, "warnings": [note.sentence(words) for note in self.warnings]}


def earlier(store: DeckStore, deck: int, token: str | None) -> Added | None:
    answer = store.answer_to(deck, token)
    return None if answer is None else msgspec.json.decode(answer, type=Added)


def once(store: DeckStore, deck: int, token: str | None, author: str, gather: Callable[[list[Note]], Batch]) -> Added:
    """`gather` gives the cards, and notes any warnings."""
    if added := earlier(store, deck, token):
        return added
    notes: list[Note] = []
    batch = gather(notes)
    added = Added(len(batch.rows), notes[:_MOST_WARNINGS])
    store.add_batch(deck, batch._replace(author=author, token=token, answer=msgspec.json.encode(added)))
    return added
