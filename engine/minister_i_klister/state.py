"""The whole of a game of Minister i klister, secrets included, and the numbers that the rulings fix."""

from typing import Literal

from msgspec import Struct

from engine.cards import Card
from engine.game import Seat
from engine.minister_i_klister.events import Leak
from engine.minister_i_klister.recall import Recall

MINISTERS = 5
TOP_STEP = 4
HAND = 5
OPENING_PILE = 2
PLAYS = 2

Phase = Literal["setup", "press", "firing", "play", "check", "tip", "over"]
Pile = tuple[Card, ...]
Leaks = tuple[tuple[Leak | None, ...], ...]


def owner(post: int) -> Seat:
    return post // MINISTERS


def posts_of(seat: Seat) -> range:
    return range(seat * MINISTERS, (seat + 1) * MINISTERS)


def neighbour(post: int, direction: int) -> int:
    """The next minister in the same row, which wraps round.

    >>> neighbour(9, 1), neighbour(5, -1)
    (5, 9)
    """
    return owner(post) * MINISTERS + (post + direction) % MINISTERS


class Governor(Struct, frozen=True):
    county: str
    seat: Seat
    minister: Card


class Scandal(Struct, frozen=True):
    origin: int
    began: int
    """The step that the first minister stood on."""
    cards_due: int
    """Cards that the first minister has yet to show."""
    at: int
    """The minister who was checked last."""
    direction: int = 0


class Headline(Struct, frozen=True):
    post: int
    minister: Card
    card: Card | None


class State(Struct, frozen=True):
    seed: str
    counties: int
    turn: Seat
    ministers: tuple[Card, ...]
    steps: tuple[int, ...]
    piles: tuple[Pile, ...]
    hands: tuple[Pile, ...]
    pointing: tuple[int | None, ...]
    """The post that each seat's pointing hand is on."""
    deck: Pile
    """Top card first."""
    reserve: tuple[Card, ...]
    recalls: tuple[Recall, ...]
    """One for each seat in `assisted`, and none in `classic`."""
    phase: Phase = "setup"
    ready: tuple[Seat, ...] = ()
    governors: tuple[Governor, ...] = ()
    scandal: Scandal | None = None
    focus: int | None = None
    """The post being filled (firing) or looked at (check)."""
    plays: int = 0
    headline: Headline | None = None
    turns: int = 0
    moves: int = 0
    leaks: Leaks = ()
    """For each place in each pile. Empty until the first move."""
    bottom: Card | None = None
    """The deck's last card at the start. Whatever lies under it has been in play."""

    @property
    def undrawn(self) -> Pile:
        return self.deck[: self.deck.index(self.bottom) + 1] if self.bottom in self.deck else ()

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def governor_counts(self) -> tuple[int, ...]:
        counts = [0] * self.players
        for governor in self.governors:
            counts[governor.seat] += 1
        return tuple(counts)

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        if self.phase != "over":
            return None
        counts = self.governor_counts
        return tuple(seat for seat, count in enumerate(counts) if count == min(counts))
