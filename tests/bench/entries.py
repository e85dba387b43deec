"""Minister i klister with printed cards: how many taps a turn takes, if each card is entered by its value."""

import statistics
from collections import Counter

from engine.minister_i_klister.moves import Appoint, Show, Tip
from engine.simulation import play
from tests.bench.report import table
from tests.support.games import MINISTER

GAMES_EACH = 40


def turns_of(players, seed):
    """Each turn's taps, and whether it had a sacking."""
    steps = list(play(MINISTER, ["normal"] * players, seed, {"counties": 11}))
    taps = Counter(step.before.turns for step in steps if isinstance(step.move, Show | Appoint | Tip))
    sackings = {step.before.turns for step in steps if isinstance(step.move, Appoint)}
    return [(count, turn in sackings) for turn, count in taps.items()]


def main():
    rows = []
    for players in (2, 3, 4):
        turns = [turn for number in range(GAMES_EACH) for turn in turns_of(players, f"bench/{number}")]
        ordinary, with_a_sacking = ([taps for taps, had in turns if had == sacking] for sacking in (False, True))
        within = 100 * sum(taps <= 4 for taps in ordinary) / len(ordinary)
        rows.append(
            [players, f"{statistics.mean(ordinary):.1f}", f"{within:.1f}", f"{statistics.mean(with_a_sacking):.1f}"]
        )
    table(["Players", "An ordinary turn, taps", "Those with at most four, %", "With a sacking, taps"], rows)
