"""What a bot believes about the face-down cards, and how dangerous that makes a pile.

A belief about a pile is a string with one letter a card, so it is small to store and quick to look up.
"""

from functools import lru_cache

from engine.cards import Card, Value
from engine.minister_i_klister.kinds import VALUE_COUNTS

LETTERS: dict[Value | None, str] = {"OUT": "x", -2: "a", -1: "b", 0: "o", 1: "p"}
"""Cards that the bot has seen. In capitals, the pile's owner has seen them too."""
UNKNOWN, SUSPECT, KEPT = "u", "s", "K"
"""Unseen cards: any card; one that a rival planted; one that the pile's owner chose to lay."""

_ODDS: dict[str, dict[Value, float]] = {
    **{letter: {value: 1.0} for value, letter in LETTERS.items() if value is not None},
    UNKNOWN: {value: count / sum(VALUE_COUNTS.values()) for value, count in VALUE_COUNTS.items()},
    SUSPECT: {"OUT": 0.07, -2: 0.43, -1: 0.4, 0: 0.06, 1: 0.04},
    KEPT.lower(): {"OUT": 0.01, -2: 0.08, -1: 0.31, 0: 0.33, 1: 0.27},
}
_SPREADING = 0.3
"""What a scandal is expected to cost the neighbours, in ministers."""


def letter_of(card: Card) -> str:
    return LETTERS.get(card.value, UNKNOWN)


def _loss(value: Value, step: int) -> float:
    if isinstance(value, str) or step + value < 1:
        return 0.5 + step / 8 + _SPREADING
    if value < 0:
        return -value / 5 + _SPREADING
    return -0.15 if value and step < 4 else 0


_COST = {
    step: {letter: sum(odds * _loss(value, step) for value, odds in table.items()) for letter, table in _ODDS.items()}
    for step in range(5)
}


def cost(letter: str, step: int) -> float:
    """The expected loss, in ministers, of showing this card."""
    return _COST[step][letter.lower()]


@lru_cache(maxsize=4096)
def my_risk(pile: str, step: int) -> float:
    """What the press would cost me here. I pick my best card, and a second good one is worth a little."""
    best, second, *_ = [*sorted(cost(letter, step) for letter in pile or UNKNOWN), *[cost(UNKNOWN, step)] * 2]
    return 0.8 * best + 0.2 * second


@lru_cache(maxsize=4096)
def their_risk(pile: str, step: int) -> float:
    """What the press would cost a rival here: they pick the best card that they know, or else one by chance."""
    pile = pile or UNKNOWN
    by_chance = sum(cost(letter, step) for letter in pile) / len(pile)
    known = [cost(letter, step) for letter in pile if letter.isupper()]
    return 0.75 * min(known) + 0.25 * by_chance if known else by_chance


def shuffled(pile: str) -> str:
    """After a shuffle each card is as bad as the pile's average."""
    if len(set(pile.lower())) < 2:
        return pile
    mean = sum(cost(letter, 3) for letter in pile) / len(pile)
    return min((SUSPECT, UNKNOWN, KEPT.lower()), key=lambda letter: abs(cost(letter, 3) - mean)) * len(pile)
