"""What each screen may know of a game of So typisch!"""

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card
from engine.game import Seat
from engine.phrase import Phrase
from engine.so_typisch import chips
from engine.so_typisch.chips import Layout, Variant
from engine.so_typisch.legal import Legal, legal
from engine.so_typisch.reasons import REASONS
from engine.so_typisch.state import Phase, Result, State, Suggestion


class Turned(Struct, frozen=True):
    chips: tuple[int, ...]
    match: bool
    reason: Phrase | None
    room: tuple[int, ...]
    """How many hunches had chip 0 to 4 under this object."""


class Public(Struct, frozen=True):
    players: int
    variant: Variant
    round: int
    rounds: int
    phase: Phase
    giver: Seat
    is_a_bots_clue: bool
    decider: Seat
    persons: tuple[Card, ...]
    objects: tuple[Card, ...]
    guess: Layout
    suggestions: tuple[Suggestion, ...]
    agreed: tuple[Seat, ...]
    revealed: tuple[Turned, ...]
    plus: int
    minus: int
    result: Result | None


class Private(Struct, frozen=True):
    clue: Layout | None
    legal: Legal
    hunch: Layout
    readers: tuple[tuple[str, int], ...] = ()
    """For the audience: its best, each with how often they have been right."""


class InTheOpen(Struct, frozen=True):
    legal: Legal


class FaceUp(Struct, frozen=True):
    clue: Layout | None


def public(state: State) -> Public:
    return Public(
        state.players,
        state.variant,
        state.round,
        state.rounds,
        state.phase,
        state.giver,
        bool(state.reasons),
        state.left_of_giver,
        state.persons[state.dealt],
        state.objects[state.dealt],
        state.guess,
        state.suggestions,
        state.agreed,
        tuple(_turned(state, place) for place in range(state.revealed)),
        state.plus,
        state.minus,
        state.result,
    )


def private(state: State, seat: Seat) -> Private:
    clue = state.clue if seat == state.giver and state.phase != "clue" else None
    return Private(clue, legal(state, seat), state.hunch_of(seat))


def in_the_open(state: State, seat: Seat) -> InTheOpen | None:
    """The group's guess and the reveal. A hunch is secret, and so is a clue that is not on paper."""
    allowed = legal(state, seat)
    moves = tuple(move for move in allowed.moves if move not in ("clue", "hunch"))
    return InTheOpen(replace(allowed, moves=moves)) if moves or state.phase != "clue" else None


def _turned(state: State, place: int) -> Turned:
    reason = Phrase(REASONS[state.reasons[place]]) if state.reasons else None
    hunches = [layout[place] for _, layout in (*state.hunches, *state.audience)]
    room = tuple(sum(chip in laid for laid in hunches) for chip in chips.chips_of("standard"))
    return Turned(state.clue[place], chips.matches(state.clue[place], state.guess[place]), reason, room)
