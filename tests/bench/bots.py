"""How well the bots play, and how fast."""

import statistics
from math import sqrt

from engine.game import LEVELS
from engine.games import GAMES
from engine.simulation import ending
from tests.bench.report import measure, table
from tests.support.hub import MIK, ST

GAMES_EACH = 1000
Z = 1.96


def wilson(share, n):
    middle, half = share + Z * Z / (2 * n), Z * sqrt(share * (1 - share) / n + Z * Z / (4 * n * n))
    return "–".join(f"{100 * (middle + side * half) / (1 + Z * Z / n):.1f}" for side in (-1, 1))


def win_share(level, rivals):
    wins = 0
    for number in range(GAMES_EACH):
        seat = number % (len(rivals) + 1)
        winners = ending(GAMES[MIK], [*rivals[:seat], level, *rivals[seat:]], f"bench/{number}").winners
        wins += (seat in winners) / len(winners)
    return wins / GAMES_EACH


def main():
    rows = []
    for level, rivals in (("easy", ["random"]), ("normal", ["easy"]), ("hard", ["normal"]), ("hard", ["random"] * 3)):
        share = win_share(level, rivals)
        rows.append([f"`{level}`", f"{len(rivals)} × `{rivals[0]}`", f"{100 * share:.1f}", wilson(share, GAMES_EACH)])
    table(["Bot", "Against", "Wins, %", "95% interval"], rows)
    rows = []
    for level in LEVELS:
        means = [
            (end := ending(GAMES[ST], [level] * 4, f"bench/{number}")).plus / end.rounds for number in range(GAMES_EACH)
        ]
        rows.append(
            [f"`{level}`", f"{statistics.mean(means):.2f} ± {Z * statistics.stdev(means) / sqrt(GAMES_EACH):.2f}"]
        )
    table(["So typisch! bots", "Matches a round"], rows)
    timed = [[f"4 × `{level}`", measure("simulate", MIK, "--games", 150, "--bots", level)[0]] for level in LEVELS]
    table(["150 games of Minister i klister", "Seconds"], timed)
