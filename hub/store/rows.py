"""A line of a home-made deck, and the cards that it stands for."""

from collections.abc import Iterable

from msgspec import Struct

from engine.cards import Card, Instruction, Kind, Value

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

    def card(self, card_id: str) -> Card:
        return Card(card_id, self.kind, self.text, self.value, self.instruction, self.picture)


def rows_by_id(cards: Iterable[Card]) -> dict[str, Row]:
    """Home-made cards in a form that can be written down, each under the id that a state knows it by."""
    return {card.id: Row.of(card) for card in cards}


def cards_of(rows: Iterable[Row]) -> tuple[Card, ...]:
    """Every copy of every row. Copies share an id, so that nobody can tell them apart."""
    return tuple(card for n, row in enumerate(rows, 1) for card in [row.card(f"h{n}")] * row.count)
