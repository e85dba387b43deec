"""What a player of Minister i klister can do.

A `post` is one of the places for a minister: seat × 5 + 0 to 4. A `place` in a pile counts from 0, at the bottom.
A `card` is a position in the player's own hand.
"""

from typing import Annotated

from msgspec import Meta, Struct

CLAIM_LENGTH = 140


class Lay(Struct, frozen=True, tag="lay"):
    """Set up: two cards on each of my five ministers, bottom card first."""

    piles: tuple[tuple[int, ...], ...]


class Show(Struct, frozen=True, tag="show"):
    """Face the press. The post also picks which scandal comes first, and which way it spreads."""

    post: int
    place: int | None = None


class Appoint(Struct, frozen=True, tag="appoint"):
    """Send the fired minister to a county, and lay cards on the successor."""

    county: str
    cards: tuple[int, ...] = ()


class Swap(Struct, frozen=True, tag="swap"):
    card: int
    post: int
    place: int


class Plant(Struct, frozen=True, tag="plant"):
    """With neither `statement` (a card's id) nor `text`, the claim is spoken aloud."""

    card: int
    post: int
    place: int
    statement: str | None = None
    text: Annotated[str, Meta(max_length=CLAIM_LENGTH)] | None = None


class Use(Struct, frozen=True, tag="use"):
    """Follow a card's instruction. `take` and `move` need `place`; `swap-piles` and `move` need `to`."""

    card: int
    post: int
    place: int | None = None
    to: int | None = None
    to_place: int | None = None


class PutBack(Struct, frozen=True, tag="put_back"):
    pass


class Tip(Struct, frozen=True, tag="tip"):
    post: int


Move = Lay | Show | Appoint | Swap | Plant | Use | PutBack | Tip
