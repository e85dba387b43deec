"""Which photos are too small to print well."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from PIL import Image

from engine.cards import Card
from print.cards import PICTURE_SIDE, WIDTH
from print.gift.look import COVER_SIDE, DeckOnPaper
from print.order import CARD_SIZES, Order

_LEAST_PER_MM = 150 / 25.4
"""Below 150 dpi, a face looks blurred at arm's length."""


def blurred_cards(order: Order, cards: Sequence[Card], photos: Path, deck: DeckOnPaper) -> Iterator[Card]:
    least = _LEAST_PER_MM * PICTURE_SIDE * CARD_SIZES[order.size][0] / WIDTH
    for card in cards:
        if card.picture and card.picture.endswith(".jpg"):
            # One that can't be read is named as missing.
            with suppress(OSError), Image.open(photos / card.picture) as photo:
                if min(photo.width, deck.real_sides.get(card.picture, photo.width)) < least:
                    yield card


def is_cover_blurred(deck: DeckOnPaper) -> bool:
    if not deck.gift or not deck.gift.cover:
        return False
    with Image.open(io.BytesIO(deck.gift.cover)) as photo:
        return photo.width < _LEAST_PER_MM * COVER_SIDE
