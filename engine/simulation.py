"""Bots playing whole games against each other."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.cards import Card
from engine.chance import Dice
from engine.game import AnyGame, Choice, Level, Setup, Situation, Step


def play(
    game: AnyGame,
    levels: Sequence[Level],
    seed: str,
    options: Mapping[str, Choice] | None = None,
    home_made: tuple[Card, ...] = (),
) -> Iterator[Step[Any, Any]]:
    """Each move of one game, with a bot of the given level in each seat."""
    state = game.start(Setup(len(levels), options or {}, seed, home_made))
    dice = Dice(f"{seed}/bots")
    bots = [game.bot(level) for level in levels]
    memories: list[Any] = [None] * len(bots)
    statements = game.statements(state)
    while waiting := game.waiting(state):
        seat = waiting[0]
        public = game.public(state)
        move = bots[seat].choose(memories[seat], Situation(seat, public, game.private(state, seat), statements), dice)
        outcome = game.apply(state, seat, move)
        for other, bot in enumerate(bots):
            events = [report.seen_by(other) for report in outcome.reports]
            memories[other] = bot.observe(memories[other], other, public, events, dice)
        yield Step(state, seat, move, outcome)
        state = outcome.state


def ending(game: AnyGame, levels: Sequence[Level], seed: str, options: Mapping[str, Choice] | None = None) -> Any:
    """The last state of one game."""
    state = None
    for step in play(game, levels, seed, options):
        state = step.outcome.state
    return state
