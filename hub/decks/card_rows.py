"""A line of a home-made deck, and the cards that it stands for."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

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


class Frame(Struct, frozen=True):
    """The square that a card shows of its photo, once that is turned by so many quarters clockwise."""

    x: Annotated[float, Meta(ge=0, le=1)] = 0.5
    y: Annotated[float, Meta(ge=0, le=1)] = 0.5
    """Its middle, as shares of the width and the height."""
    zoom: Annotated[float, Meta(ge=0.01, le=10)] = 1
    """At 1, it is as large as fits."""
    turn: Annotated[int, Meta(ge=0, le=3)] = 0


class Framing(Struct, frozen=True):
    whole: Annotated[str, Meta(pattern=r"^[0-9a-f]{24}\.jpg\Z")]
    """The uncropped photo's file."""
    frame: Frame = Frame()


def rows_by_id(cards: Iterable[Card]) -> dict[str, Row]:
    """Home-made cards in a form that can be written down, each under the id that a state knows it by."""
    return {card.id: Row.of(card) for card in cards}


def cards_of(rows: Iterable[Row]) -> tuple[Card, ...]:
    """Every copy of every row. Copies share an id, so that nobody can tell them apart."""
    return numbered_cards(enumerate(rows, 1))


def numbered_cards(rows: Iterable[tuple[int, Row]]) -> tuple[Card, ...]:
    return tuple(card for number, row in rows for card in [row.card(f"h{number}")] * row.count)
