"""The order of a turn: face the press, play two cards, tip the press. A step with no possible move is skipped."""

from msgspec.structs import replace

from engine.game import Outcome, Report, Seat
from engine.language import N_
from engine.minister_i_klister.events import Tipped
from engine.minister_i_klister.hands import draw_up
from engine.minister_i_klister.moves import Tip
from engine.minister_i_klister.piles import put
from engine.minister_i_klister.state import PLAYS, State, owner
from engine.refusal import Illegal


def tipped_posts(state: State) -> tuple[int, ...]:
    """The ministers of the player whose turn it is that a hand points at."""
    return tuple(sorted({post for post in state.pointing if post is not None and owner(post) == state.turn}))


def begin_turn(state: State, seat: Seat) -> State:
    return press_or_play(replace(state, turn=seat, turns=state.turns + 1, plays=PLAYS, headline=None))


def press_or_play(state: State) -> State:
    if state.scandal or tipped_posts(state):
        return replace(state, phase="press", focus=None)
    return play_or_tip(state)


def play_or_tip(state: State) -> State:
    if state.plays and state.hands[state.turn]:
        return replace(state, phase="play", focus=None)
    return replace(draw_up(state), phase="tip", plays=0, focus=None)


def tip(state: State, move: Tip) -> Outcome[State]:
    """Put your hand on another player's minister, and end your turn."""
    must_exist(state, move.post)
    seat = state.turn
    if owner(move.post) == seat:
        raise Illegal(N_("Point at another player's minister."))
    after = begin_turn(replace(state, pointing=put(state.pointing, seat, move.post)), (seat + 1) % state.players)
    # The next player may have nothing to play, and so draw at once.
    return Outcome(after, (Report(Tipped(seat, move.post)),), unveils=len(after.deck) < len(state.deck))


def must_exist(state: State, post: int | None) -> int:
    if post is None or not 0 <= post < len(state.piles):
        raise Illegal(N_("Choose a minister who is in the game."))
    return post


def place_in(size: int, place: int | None) -> int:
    if place is None or not 0 <= place < size:
        raise Illegal(N_("That pile has no such place."))
    return place
