"""The easy bot of Minister i klister is one that a child can beat."""

from engine.minister_i_klister.moves import Plant, Tip
from engine.minister_i_klister.state import owner
from engine.simulation import ending, play
from tests.support.games import MINISTER as GAME


def test_the_easy_bot_wins_60_to_80_percent_against_a_random_one():
    games, wins = 150, 0
    for number in range(games):
        seat = number % 2
        winners = ending(GAME, ["random", "easy"] if seat else ["easy", "random"], f"easy/{number}").winners
        wins += (seat in winners) / len(winners)
    assert 0.6 <= wins / games <= 0.8


def test_the_easy_bot_still_bluffs_and_goes_for_weak_ministers():
    by_id = {card.id: card for card in GAME.cards}
    truths, tipped, average = [], 0, 0
    for step in (step for seed in "abcdefgh" for step in play(GAME, ["easy"] * 2, seed)):
        move, before = step.move, step.before
        if isinstance(move, Plant):
            truths.append(by_id[move.statement] is before.hands[step.seat][move.card])
        elif isinstance(move, Tip):
            theirs = [level for post, level in enumerate(before.steps) if owner(post) != step.seat]
            tipped += before.steps[move.post]
            average += sum(theirs) / len(theirs)
    assert any(truths) and not all(truths) and tipped < average
