"""What each move of So typisch! depends on. A move is stale if that has changed since its sender looked."""

from collections.abc import Hashable

from engine.refusal import Illegal
from engine.so_typisch import chips
from engine.so_typisch.moves import Agree, Chip, Decide, Guess, Move, Reveal, Turn
from engine.so_typisch.state import State

_BLUE = ("0", "1", "2", "3", "4")


def topics(state: State) -> dict[str, Hashable]:
    # A guess or an agreement that arrives just after the guess was settled is refused by the rules, with a reason.
    return {
        "round": state.round,
        "layout": (state.round, state.guess),
        "chip": (state.round, state.revealed),
        "agreed": state.agreed,
        **dict(zip(_BLUE, state.handled, strict=True)),
    }


def topic_of(move: Move) -> str:
    return "layout" if isinstance(move, Agree | Decide) else "chip" if isinstance(move, Reveal | Turn) else "round"


def is_careful(move: Move) -> bool:
    return isinstance(move, Chip) or (isinstance(move, Guess) and move.careful)


def depends_on(state: State, move: Move) -> list[str]:
    """A careful move depends on just what it would undo: the chips that it shifts, and any agreements."""
    if not isinstance(move, Chip | Guess) or not is_careful(move):
        return [topic_of(move)]
    try:
        if isinstance(move, Chip):
            layout = chips.moved(state.guess, state.variant, move.chip, move.object)
        else:
            layout = chips.checked(move.chips, state.variant)
    except Illegal:
        return ["round"]
    shifted = [_BLUE[chip] for chip in chips.differing(state.guess, layout)]
    return ["round", *shifted, *(["agreed"] if shifted and state.agreed else [])]
