"""A game's moves as the store has them, and playing them again from its first state."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import gevent
from msgspec.structs import replace

from engine.game import AnyGame, Seat, Step
from engine.refusal import Refusal
from hub.table.audience import AudienceMove, by_name, with_audience_moves


class JournalEntry(NamedTuple):
    rev: int
    seat: Seat
    move: Any
    """None for a take-back."""
    by_person: bool


class Journal(NamedTuple):
    """A game from its first state, at the rev `opened`, on."""

    opened: int
    opening: Any
    entries: list[JournalEntry]
    audience: Sequence[AudienceMove] = ()


def replay(game: AnyGame, journal: Journal) -> dict[int, Step[Any, Any]] | None:
    """The moves that stand, by rev. None if the rules have been corrected since, and no longer allow one of them."""
    steps: dict[int, Step[Any, Any]] = {}
    state = journal.opening
    try:
        for entry in (entry for entry in journal.entries if entry.move is not None):
            outcome = game.apply(state, entry.seat, entry.move)
            after = with_audience_moves(game, state, outcome.state, partial(by_name, journal.audience))
            steps[entry.rev] = Step(state, entry.seat, entry.move, replace(outcome, state=after))
            state = after
            if len(steps) % 10 == 0:
                gevent.sleep(0.001)
    except Refusal:
        return None
    return steps
