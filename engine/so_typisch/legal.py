"""What a seat of So typisch! may do now, so that no page has to work the rules out."""

from typing import Literal

from msgspec import Struct

from engine.game import Seat
from engine.so_typisch import chips
from engine.so_typisch.chips import OBJECTS
from engine.so_typisch.state import State

MoveType = Literal[
    "clue", "clue_on_paper", "chip", "guess", "suggest", "hunch", "agree", "decide", "reveal", "turn", "next"
]


class Legal(Struct, frozen=True, omit_defaults=True):
    moves: tuple[MoveType, ...]
    chips: tuple[int, ...]
    """Those that can be laid, each once."""
    shapes: tuple[tuple[int, ...], ...]
    """How many chips lie under each object, in each way to finish a layout. An unfinished one has no more."""
    turns: tuple[tuple[int, ...], ...] = ()
    """With `turn`, what the clue on paper can say of the next object."""


def legal(state: State, seat: Seat) -> Legal:
    moves = _moves(state, seat)
    turns = chips.next_chips(state.clue[: state.revealed], state.variant) if "turn" in moves else ()
    return Legal(moves, chips.chips_of(state.variant), chips.shapes(state.variant), turns)


def _moves(state: State, seat: Seat) -> tuple[MoveType, ...]:
    if seat == state.giver:
        return _givers_moves(state)
    if state.phase != "guess":
        return ("hunch",) if state.phase == "clue" else ()
    laying: tuple[MoveType, ...] = ("chip", "guess", "suggest", "hunch")
    if not chips.is_complete(state.guess, state.variant):
        return laying
    return (*laying, "agree", "decide") if state.may_decide(seat) else (*laying, "agree")


def _givers_moves(state: State) -> tuple[MoveType, ...]:
    if state.phase == "clue":
        return ("clue", "clue_on_paper") if state.giver in state.no_phone else ("clue",)
    if state.phase != "reveal":
        return ()
    if state.revealed == OBJECTS:
        return ("next",)
    return ("turn",) if state.is_on_paper else ("reveal",)
