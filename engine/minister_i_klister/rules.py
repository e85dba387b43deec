"""Whose move it is in Minister i klister, and which rule each move goes to."""

from msgspec.structs import replace

from engine.game import Outcome, Seat
from engine.language import N_
from engine.minister_i_klister import pacing, plays, press, setup, turns
from engine.minister_i_klister.leaks import leaks_after, leaks_of
from engine.minister_i_klister.moves import Appoint, Lay, Move, Plant, PutBack, Show, Swap, Tip, Use
from engine.minister_i_klister.state import State
from engine.refusal import Illegal

DUE = {
    "press": N_("First face the press."),
    "firing": N_("First send your fired minister to a county."),
    "play": N_("Now is the time to play a card."),
    "check": N_("First put the pile back."),
    "tip": N_("Now is the time to tip the press."),
}


def waiting(state: State) -> tuple[Seat, ...]:
    if state.phase == "setup":
        return tuple(seat for seat in range(state.players) if seat not in state.ready)
    return () if state.phase == "over" else (state.turn,)


def apply(state: State, seat: Seat, move: Move) -> Outcome[State]:
    outcome = setup.lay(state, seat, move) if isinstance(move, Lay) else _take_turn(state, seat, move)
    recalls, leaks = state.recalls, leaks_of(state)
    for report in outcome.reports:
        recalls = tuple(recall.after(report.seen_by(who)) for who, recall in enumerate(recalls))
        leaks = leaks_after(leaks, report.public)
    after = replace(outcome.state, recalls=recalls, leaks=leaks, moves=state.moves + 1)
    events = [report.public for report in outcome.reports]
    is_last_county = 0 < len(state.governors) == state.counties - 1
    pause = outcome.pause if isinstance(move, Lay) else pacing.pause(events, is_last_county)
    return replace(outcome, state=after, pause=pause)


def _take_turn(state: State, seat: Seat, move: Move) -> Outcome[State]:
    if state.phase == "setup":
        raise Illegal(N_("Wait until everyone has laid their opening cards."))
    if seat != state.turn:
        raise Illegal(N_("It is not your turn."))
    match state.phase, move:
        case "play", Plant() as plant:
            return plays.plant(state, plant)
        case "play", Swap() as swap:
            return plays.swap(state, swap)
        case "play", Use() as use:
            return plays.use(state, use)
        case "tip", Tip() as tip:
            return turns.tip(state, tip)
        case "press", Show() as show:
            return press.show(state, show)
        case "firing", Appoint() as appoint if state.focus is not None:
            return press.appoint(state, state.focus, appoint)
        case "check", PutBack() if state.focus is not None:
            return plays.put_back(state, state.focus)
    raise Illegal(DUE[state.phase])
