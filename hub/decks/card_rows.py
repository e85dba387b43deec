"""A line of a home-made deck, and the cards that it stands for."""

from collections.abc import Iterable

from msgspec import Struct

from engine.cards import Card, Instruction, Kind, Value
from engine.games import KINDS
from engine.language import N_
from engine.refusal import Malformed

TEXT_LENGTH = 300


class Row(Struct, frozen=True):
    kind: Kind
    text: str
    value: Value | None = None
    instruction: Instruction | None = None
    picture: str | None = None
    count: int = 1

    @classmethod
    def of(cls, card: Card) -> "Row":
        return cls(card.kind, card.text, card.value, card.instruction, card.picture)

    def card(self, key: int, is_surprise: bool = False, number: int | None = None) -> Card:
        """`number` is the one in its deck, where that is not its `key`."""
        face = (self.kind, self.text, self.value, self.instruction, self.picture)
        return Card(f"h{key}", *face, is_surprise=is_surprise, number=f"H{number or key}")


def must_be_a_kind(kind: Kind | None) -> None:
    if kind is not None and kind not in KINDS:
        message = N_("There is no kind of card “{name}” here. Choose from: {valid}, or install its game.")
        raise Malformed(message, name=kind[:40], valid=", ".join(KINDS))


def cards_of(rows: Iterable[Row]) -> tuple[Card, ...]:
    """Every copy of every row. Copies share an id, so that nobody can tell them apart."""
    return numbered_cards(enumerate(rows, 1))


def numbered_cards(rows: Iterable[tuple[int, Row]]) -> tuple[Card, ...]:
    return tuple(card for number, row in rows for card in [row.card(number)] * row.count)
