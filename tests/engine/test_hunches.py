"""The private layouts of So typisch!'s guessers."""

import pytest

from engine.game import Setup, Step
from engine.language import words
from engine.refusal import Illegal
from engine.so_typisch.moves import Clue, Decide, Guess, Hunch, Next, Reveal
from tests.support.games import TYPISCH as GAME

STRAIGHT, ASKEW = ((1,), (2,), (3,), (4,)), ((1,), (0,), (4,), (3,))
SETTLED = [(0, Clue(STRAIGHT)), (1, Guess(ASKEW)), (1, Decide())]


def played(moves, state=None):
    state, steps = state or GAME.start(Setup(4, {}, "seed")), []
    for seat, move in moves:
        steps.append(Step(state, seat, move, GAME.apply(state, seat, move)))
        state = steps[-1].outcome.state
    return state, steps


def test_a_guesser_keeps_a_hunch_from_the_deal_until_the_guess_stands():
    part = ((3,), (), (), ())
    for moves in ([], SETTLED[:2]):
        state, _ = played([*moves, (2, Hunch(STRAIGHT)), (2, Hunch(part))])
        assert [GAME.private(state, seat).hunch == part for seat in range(4)] == [False, False, True, False]
    with pytest.raises(Illegal, match="settled"):
        played([*SETTLED, (2, Hunch(part))])


@pytest.mark.parametrize(
    ("seat", "layout", "reason"), [(0, STRAIGHT, "no say"), (1, ((1,), (1,), (), ()), "only once"), (1, (), "four")]
)
def test_a_hunch_is_a_guessers_and_obeys_the_chips(seat, layout, reason):
    with pytest.raises(Illegal, match=reason):
        played([(seat, Hunch(layout))])


def test_each_turned_object_counts_the_hunches_and_the_score_is_the_groups_alone():
    hunches = [(1, Hunch(ASKEW)), (2, Hunch(STRAIGHT)), (3, Hunch(((), (2,), (), ())))]
    state, _ = played([*hunches, *SETTLED, (0, Reveal()), (0, Reveal())])
    view = GAME.public(state)
    assert [turned.room for turned in view.revealed] == [(0, 2, 0, 0, 0), (1, 0, 2, 0, 0)]
    assert (view.plus, view.minus) == (1, 1)
    state, _ = played([(0, Reveal()), (0, Reveal()), (0, Next())], state)
    assert not any(GAME.private(state, 2).hunch)


def test_who_read_whom_best_is_counted_from_hunches_where_there_are_any():
    moves = [(2, Hunch(STRAIGHT)), (3, Hunch(((1,), (2,), (), ())))]
    for number in range(8):
        giver, left = number % 4, (number + 1) % 4
        guess = ASKEW if number < 2 else ((0,), (1,), (2,), (3,))
        moves += [(giver, Clue(STRAIGHT)), (left, Guess(guess)), (left, Decide()), *[(giver, Reveal())] * 4]
        moves.append((giver, Next()))
    readers = GAME.paper(played(moves)[1], ["Ada", "Bo", "Cy", "Dee"], words("en")).articles[0]
    assert readers.lines == (
        "Best reader in the room: Cy, right 5 times.",
        "Cy read Ada right 4 times.",
        "Dee read Ada right 2 times.",
        "Cy read Bo right 1 time.",
    )
