"""Run `pytest` in this folder, with the game installed beside tablehub."""

import pytest
from tall_tales import TallTales
from tall_tales.rules import State, Tell

from engine.cards import Card
from engine.refusal import Illegal
from engine.testing import GameTests


class TestTallTales(GameTests):
    game = TallTales()


def round_of(first, second):
    """The last round, which seat 0 leads."""
    hands = tuple((Card(f"t{height}", "tale", "A tale", height),) for height in (first, second))
    return State(hands, deck=(), turn=0)


@pytest.mark.parametrize(("first", "second", "points"), [(7, 3, (1, 0)), (3, 7, (0, 1)), (5, 5, (1, 0))])
def test_the_taller_tale_wins_and_a_tie_goes_to_the_first(first, second, points):
    game, state = TallTales(), round_of(first, second)
    for seat in (0, 1):
        state = game.apply(state, seat, Tell(0)).state
    assert state.points == points and game.result(state) == points.index(1)


def test_nobody_talks_out_of_turn():
    with pytest.raises(Illegal, match="turn"):
        TallTales().apply(round_of(1, 2), 1, Tell(0))
