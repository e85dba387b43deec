"""What a seat of So typisch! may do now, so that no page has to work the rules out."""

from typing import Literal

from msgspec import Struct

from engine.game import Seat
from engine.so_typisch import chips
from engine.so_typisch.chips import OBJECTS
from engine.so_typisch.state import State

MoveType = Literal["clue", "chip", "guess", "suggest", "hunch", "agree", "decide", "reveal", "next"]


class Legal(Struct, frozen=True):
    moves: tuple[MoveType, ...]
    chips: tuple[int, ...]
    """Those that can be laid, each once."""
    shapes: tuple[tuple[int, ...], ...]
    """How many chips lie under each object, in each way to finish a layout. An unfinished one has no more."""


def legal(state: State, seat: Seat) -> Legal:
    return Legal(_moves(state, seat), chips.chips_of(state.variant), chips.shapes(state.variant))


def _moves(state: State, seat: Seat) -> tuple[MoveType, ...]:
    if seat == state.giver:
        if state.phase == "reveal":
            return ("reveal",) if state.revealed < OBJECTS else ("next",)
        return ("clue",) if state.phase == "clue" else ()
    if state.phase != "guess":
        return ("hunch",) if state.phase == "clue" else ()
    laying: tuple[MoveType, ...] = ("chip", "guess", "suggest", "hunch")
    if not chips.is_complete(state.guess, state.variant):
        return laying
    return (*laying, "agree", "decide") if seat == state.left_of_giver else (*laying, "agree")
