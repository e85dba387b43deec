"""Assisted memory, and the bots' memory and skill."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import Dice
from engine.game import LEVELS, Situation
from engine.minister_i_klister.events import Fired, Laid, Planted, Shown, Swapped, Used
from engine.minister_i_klister.moves import Plant, Swap, Tip, Use
from engine.minister_i_klister.recall import Recall
from engine.simulation import ending, play
from tests.support.games import MINISTER as GAME
from tests.support.games import rumour, with_other_secrets

A, B, C = rumour(1), rumour(-1), rumour(-2)


def used(instruction, post, place=None, to=None, to_place=None, faces=()):
    return Used(1, rumour(0, instruction), post, place, to, to_place, faces)


@pytest.mark.parametrize(
    ("events", "marks"),
    [
        ([], ([A, B], [None, None])),
        ([Planted(1, 0, 1, C)], ([A, None, B], [None, None])),
        ([Planted(0, 1, 2, None, C)], ([A, B], [None, None, C])),
        ([Swapped(0, 0, 0, C, A)], ([C, B], [None, None])),
        ([used("move", 0, 0, 1, 1)], ([B], [None, A, None])),
        ([used("swap-piles", 0, to=1)], ([None, None], [A, B])),
        ([used("take", 0, 1)], ([A], [None, None])),
        ([used("check", 1)], ([A, B], [None, None])),
        ([used("shuffle", 0)], ([None, None], [None, None])),
        ([used("shuffle", 0), used("check", 0, faces=(B, A))], ([B, A], [None, None])),
        ([used("shuffle", 0), Shown(0, 0, 1, A, 4, 4)], ([B], [None, None])),
        ([used("shuffle", 0), used("move", 0, 0, 1, 0), Shown(1, 1, 0, B, 4, 3)], ([A], [None, None])),
        ([used("shuffle", 0), used("take", 0, 1)], ([None], [None, None])),
        ([Planted(1, 0, 0, None), used("shuffle", 0), Shown(0, 0, 0, A, 4, 4)], ([None, None], [None, None])),
        ([used("take", 0, 1), used("shuffle", 0)], ([A], [None, None])),
        ([Fired(0, 0, A)], ([], [None, None])),
    ],
)
def test_assisted_marks_just_what_a_perfect_memory_could_name(events, marks):
    recall = Recall(((), ()))
    for event in (Laid(0, 0, 2, (A, B)), Laid(1, 1, 2), *events):
        recall = recall.after(event)
    assert tuple(map(list, recall.marks())) == marks


@settings(max_examples=10)
@given(st.integers())
def test_a_mark_is_always_right_and_always_a_card_that_the_seat_saw(seed):
    seen, marked = set(), 0
    for step in play(GAME, ["random"] * 3, str(seed), {"memory": "assisted"}):
        seen |= set(step.before.hands[0])
        seen |= {card for report in step.outcome.reports for card in getattr(report.seen_by(0), "faces", ())}
        state = step.outcome.state
        for marks, pile in zip(GAME.private(state, 0).marks, state.piles, strict=True):
            for mark, card in zip(marks, pile, strict=True):
                assert mark is None or (mark is card and card in seen)
                marked += mark is card
    assert marked


def bot_game(level):
    """Each of seat 0's moves, with the memory that its own events gave it."""
    bot, memory = GAME.bot(level), None
    for step in play(GAME, [level, "random", "hard"], "bots"):
        if step.seat == 0:
            yield bot, memory, step.before
        events = [report.seen_by(0) for report in step.outcome.reports]
        memory = bot.observe(memory, 0, GAME.public(step.before), events, Dice("x"))


def choice(bot, memory, state):
    return bot.choose(
        memory, Situation(0, GAME.public(state), GAME.private(state, 0), GAME.statements(state)), Dice("same")
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_makes_the_same_move_whatever_its_seat_cannot_know(level):
    for bot, memory, state in bot_game(level):
        other = with_other_secrets(state, 0, "other")
        assert other != state and choice(bot, memory, other) == choice(bot, memory, state)


def test_a_bots_memory_survives_being_stored_and_makes_a_difference():
    differences = 0
    for bot, memory, state in bot_game("hard"):
        assert choice(bot, json.loads(json.dumps(memory)), state) == choice(bot, memory, state)
        differences += choice(bot, None, state) != choice(bot, memory, state)
    assert differences > 10


def test_a_hard_bot_plants_bluffs_cleans_and_uses_every_instruction():
    by_id, did = {card.id: card for card in GAME.cards}, set()
    for step in (step for seed in "abc" for step in play(GAME, ["hard"] * 3, seed)):
        move = step.move
        card = step.before.hands[step.seat][move.card] if isinstance(move, Plant | Swap | Use) else None
        did.add(card.instruction if isinstance(move, Use) else type(move))
        if isinstance(move, Plant):
            did.add("truth" if by_id[move.statement] is card else "bluff")
            assert move.post // 5 == step.seat or card.value not in (0, 1)
    assert did >= {Plant, Swap, Tip, "truth", "bluff", "check", "take", "shuffle", "swap-piles", "move"}


def test_hard_bots_go_after_the_leader():
    at_leader = []
    for step in (step for seed in "abcdef" for step in play(GAME, ["hard"] * 3, seed)):
        rivals = {seat: count for seat, count in enumerate(step.before.governor_counts) if seat != step.seat}
        if isinstance(step.move, Tip) and len(set(rivals.values())) == 2:
            at_leader.append(step.move.post // 5 == min(rivals, key=rivals.get))
    assert sum(at_leader) > 0.55 * len(at_leader)


@pytest.mark.parametrize(
    ("levels", "share"),
    [
        (["easy", "random"], 0.65),
        (["normal", "easy"], 0.65),
        (["hard", "normal"], 0.65),
        (["hard", *["random"] * 3], 0.9),
    ],
)
def test_each_level_beats_the_one_below(levels, share):
    assert GAME.figures([ending(GAME, levels, str(seed)) for seed in range(100)])["wins"][0] >= share
