"""Who is behind each fall in a finished game: whoever brought the fatal card to that minister."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.game import Seat, Step
from engine.minister_i_klister.events import Shown, Used
from engine.minister_i_klister.moves import Move
from engine.minister_i_klister.piles import follow, put
from engine.minister_i_klister.state import Pile, State


class Fall(NamedTuple):
    seat: Seat
    minister: Card
    card: Card
    planter: Seat | None
    """None for a card straight from the deck."""
    mover: Seat | None
    """Who last moved the card or its pile, if anybody did."""


class _Trail(NamedTuple):
    card: Card | None
    planter: Seat | None
    mover: Seat | None = None


_Trails = tuple[tuple[_Trail, ...], ...]


def falls(steps: Sequence[Step[State, Move]]) -> Iterator[Fall]:
    trails: _Trails = tuple(tuple(_Trail(card, None) for card in pile) for pile in steps[0].before.piles)
    for step in steps:
        for event in (report.seen_by(step.seat) for report in step.outcome.reports):
            if isinstance(event, Shown) and event.card and not event.after:
                _, planter, mover = _Trail(None, None) if event.place is None else trails[event.post][event.place]
                yield Fall(event.seat, step.before.ministers[event.post], event.card, planter, mover)
            trails = follow(trails, event, lambda card: _Trail(card, step.seat), lambda pile: pile)  # noqa: B023
            if isinstance(event, Used):
                trails = _after_instruction(trails, event, step.outcome.state.piles[event.post])


def _after_instruction(trails: _Trails, event: Used, pile: Pile) -> _Trails:
    if event.card.instruction == "shuffle":
        left = list(trails[event.post])
        return put(trails, event.post, tuple(left.pop([each.card for each in left].index(card)) for card in pile))
    if event.to is None:
        return trails
    for post in (event.post, event.to) if event.to_place is None else (event.to,):
        moved = (
            trail._replace(mover=event.seat) if event.to_place in (None, place) else trail
            for place, trail in enumerate(trails[post])
        )
        trails = put(trails, post, tuple(moved))
    return trails
