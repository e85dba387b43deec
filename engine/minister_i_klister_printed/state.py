"""A game of Minister i klister whose rumours are paper. Its piles and hands stay empty, since the hub knows none."""

from msgspec import Struct

from engine.cards import Card
from engine.minister_i_klister.state import State


class Series(Struct, frozen=True):
    """Printed numbers that begin with the same letters."""

    letters: str
    highest: int


class OwnRumour(Struct, frozen=True):
    number: str
    card: Card | None
    """None for a surprise, which could otherwise be read number by number."""
    has_copies: bool


class Printed(Struct, frozen=True):
    boards: State
    series: tuple[Series, ...]
    """Those that the rumours on this table have."""
    home_made: tuple[OwnRumour, ...]
