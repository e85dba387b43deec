"""Which cards a game of So typisch! is played with, and in which order."""

from collections.abc import Mapping
from typing import cast

from engine.cards import Card, Kind, of_kind
from engine.chance import Dice
from engine.game import Choice, Setup
from engine.so_typisch.chips import OBJECTS

STACK_SIZES = {3: 24, 4: 32, 5: 40, 6: 24, 7: 28, 8: 32}
MOST_ROUNDS = 20


def size(players: int, options: Mapping[str, Choice]) -> int:
    """A fixed number of rounds goes before a number of clues each, of which a large table gets as many as fit."""
    if rounds := cast(int | None, options.get("rounds")):
        return OBJECTS * rounds
    if clues_each := cast(int | None, options.get("clues_each")):
        return OBJECTS * players * min(clues_each, MOST_ROUNDS // players)
    return STACK_SIZES[players]


def is_own_only(options: Mapping[str, Choice], own: int) -> bool:
    return options.get("cards") == "own" and own >= OBJECTS


def stack(setup: Setup, kind: Kind, ours: tuple[Card, ...], dice: Dice) -> tuple[Card, ...]:
    """Home-made cards first, and of all cards those that the table has not met for longest."""
    last_seen = {card: turn for turn, card in enumerate(setup.seen)}

    def freshest_first(cards: tuple[Card, ...]) -> list[Card]:
        return sorted(dice.shuffled(of_kind(cards, kind)), key=lambda card: last_seen.get(card.id, -1))

    own, wanted = freshest_first(setup.home_made), size(setup.players, setup.options)
    if is_own_only(setup.options, len(own)) and len(own) < wanted:
        return _dealt_again(own, wanted, dice)
    return dice.shuffled((own + freshest_first(ours))[:wanted])


def _dealt_again(cards: list[Card], wanted: int, dice: Dice) -> tuple[Card, ...]:
    """When they run out they are shuffled, but for those that lie in this round already."""
    dealt: list[int] = []
    while len(dealt) < wanted:
        on_the_table = dealt[len(dealt) - len(dealt) % OBJECTS :]
        others = dice.shuffled(at for at in range(len(cards)) if at not in on_the_table)
        gap = -len(dealt) % OBJECTS
        dealt += (*others[:gap], *dice.shuffled((*others[gap:], *on_the_table)))
    return tuple(cards[at] for at in dealt[:wanted])
