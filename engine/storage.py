"""States as bytes, and back. A card is written as its id."""

from collections.abc import Iterable
from typing import Any

import msgspec

from engine.cards import Card


def _card_id(card: Card) -> str:
    return card.id


_ENCODER = msgspec.json.Encoder(enc_hook=_card_id)


def freeze(state: object) -> bytes:
    return _ENCODER.encode(state)


def thaw(data: bytes, shape: Any, cards: Iterable[Card]) -> Any:
    """Read `data` as the type `shape`, taking each card from `cards`."""
    by_id = {card.id: card for card in cards}
    return msgspec.json.decode(data, type=shape, dec_hook=lambda _type, key: by_id[key])


def cards_in(state: object) -> set[Card]:
    found: set[Card] = set()
    msgspec.json.encode(state, enc_hook=found.add)
    return found
