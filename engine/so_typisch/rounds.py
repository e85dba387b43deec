"""The rounds of a finished game of So typisch!, and who read whom in each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Seat, Step
from engine.language import Words
from engine.so_typisch import chips
from engine.so_typisch.moves import Chip, Guess, Move, Next
from engine.so_typisch.state import State


class Round(NamedTuple):
    state: State
    hits: list[bool]
    readers: list[Seat]
    """Once for each hunch that was right. In a round with no hunches, whoever laid a blue chip that matched.

    Those who guess aloud lay nothing themselves, so each match counts for them too.
    """


def rounds_of(steps: Sequence[Step[State, Move]]) -> list[Round]:
    rounds = []
    laid_by: dict[tuple[int, int], Seat] = {}
    for step in steps:
        state = step.before
        if isinstance(step.move, Chip | Guess):
            for place, laid in enumerate(step.outcome.state.guess):
                laid_by.update({(place, chip): step.seat for chip in laid if chip not in state.guess[place]})
        elif isinstance(step.move, Next):
            pairs = list(zip(state.clue, state.guess, strict=True))
            hits = [chips.matches(red, blue) for red, blue in pairs]
            readers = [laid_by[place, min({*red} & {*blue})] for place, (red, blue) in enumerate(pairs) if hits[place]]
            right = [
                seat
                for seat, layout in state.hunches
                for red, laid in zip(state.clue, layout, strict=True)
                if chips.matches(red, laid)
            ]
            with_phones = [seat for seat in (right if state.hunches else readers) if seat not in state.no_phone]
            rounds.append(Round(state, hits, with_phones + list(state.guessing_aloud) * sum(hits)))
    return rounds


def best_readers(rounds: Sequence[Round], names: Sequence[str]) -> tuple[list[str], int]:
    """Those in the room who were right most often, and how often. With no hunch in the game, nobody."""
    if not any(each.state.hunches or each.state.audience for each in rounds):
        return [], 0
    right = Counter(names[seat] for each in rounds for seat in each.readers)
    right.update(
        name
        for state, _, _ in rounds
        for name, layout in state.audience
        for red, laid in zip(state.clue, layout, strict=True)
        if chips.matches(red, laid)
    )
    most = max(right.values(), default=0)
    return [name for name, count in right.items() if count == most], most


def best_reader_line(readers: list[str], most: int, words: Words) -> str:
    named = readers if len(readers) <= 4 else [*readers[:3], words.gettext("{n} more", n=len(readers) - 3)]
    return words.ngettext(
        "Best reader in the room: {names}, right {n} time.",
        "Best reader in the room: {names}, right {n} times.",
        most,
        names=words.listing(named),
    )


def owners(state: State, laid: tuple[int, ...], words: Words) -> str:
    persons = state.persons[state.dealt]
    return words.listing([persons[n - 1].title(words.code) if n else words.gettext("nobody") for n in laid])
