"""The rules of So typisch!"""

from typing import cast

from msgspec.structs import replace

from engine.cards import Card
from engine.chance import Dice
from engine.game import Outcome, Report, Seat, Setup
from engine.language import N_
from engine.refusal import Illegal
from engine.so_typisch import audience, chips
from engine.so_typisch.chips import OBJECTS, Layout, Variant
from engine.so_typisch.moves import (
    Agree,
    Ask,
    Chip,
    Clue,
    ClueOnPaper,
    Decide,
    Deed,
    Did,
    Guess,
    Hunch,
    Move,
    Next,
    Reveal,
    Revealed,
    Suggest,
    Turn,
)
from engine.so_typisch.reasons import REASONS
from engine.so_typisch.stacks import stack
from engine.so_typisch.state import State, Suggestion

TIME_FOR_A_HUNCH = 15
"""Seconds until a bot gives its clue."""


def start(setup: Setup, ours: tuple[Card, ...], spare: tuple[Card, ...]) -> State:
    dice = Dice(setup.seed)
    persons, objects = (stack(setup, kind, ours, spare, dice) for kind in ("person", "object"))
    variant, first = cast(Variant, setup.options["variant"]), cast(Seat, setup.options["first"])
    return State(setup.players, variant, persons, objects, giver=first)


def waiting(state: State) -> tuple[Seat, ...]:
    if state.phase == "guess":
        return tuple(seat for seat in state.voters if seat not in state.agreed)
    return () if state.phase == "over" else (state.giver,)


def apply(state: State, seat: Seat, move: Move) -> Outcome[State]:
    match move:
        case Clue():
            return _told(_clue(state, seat, move), "clue", seat)
        case ClueOnPaper():
            return _told(_clue_on_paper(state, seat), "clue", seat)
        case Guess():
            return _told(_guess(state, seat, move.chips), "guess", seat)
        case Chip():
            return _told(_chip(state, seat, move), "guess", seat)
        case Suggest():
            return _told(_suggest(state, seat, move), "suggest", seat)
        case Hunch():
            return Outcome(_hunch(state, seat, move))
        case Ask():
            return Outcome(_ask(state, seat, move))
        case Agree():
            return _told(_agree(state, seat), "agree", seat)
        case Decide():
            return _told(_decide(state, seat), "decide", state.left_of_giver)
        case Reveal():
            return _reveal(state, seat)
        case Turn():
            return _turn(state, seat, move)
        case Next():
            return Outcome(_next(state, seat), (Report(Did("next", seat)),), unveils=True, pause=TIME_FOR_A_HUNCH)


def _told(state: State, event: Deed, seat: Seat) -> Outcome[State]:
    return Outcome(state, (Report(Did(event, seat)),), pause=2.5 if state.phase == "reveal" else 1)


def _clue(state: State, seat: Seat, move: Clue) -> State:
    """Lock the red chips."""
    _must_be_choosing(state, seat)
    if len(move.reasons) not in (0, OBJECTS) or not set(move.reasons) <= REASONS.keys():
        raise Illegal(N_("Give one known reason for each object, or none at all."))
    clue = chips.checked(move.chips, state.variant)
    _must_be_complete(clue, state.variant)
    return replace(state, clue=clue, reasons=move.reasons, phase="guess")


def _clue_on_paper(state: State, seat: Seat) -> State:
    _must_be_choosing(state, seat)
    if seat not in state.no_phone:
        raise Illegal(N_("You have a phone, so lay your clue on it."))
    return replace(state, is_on_paper=True, phase="guess")


def _guess(state: State, seat: Seat, layout: Layout) -> State:
    _must_be_guessing(state, seat)
    layout = chips.checked(layout, state.variant)
    return _laid(state, layout, chips.differing(state.guess, layout))


def _chip(state: State, seat: Seat, move: Chip) -> State:
    _must_be_guessing(state, seat)
    return _laid(state, chips.moved(state.guess, state.variant, move.chip, move.object), [move.chip])


def _laid(state: State, layout: Layout, on_purpose: list[int]) -> State:
    """Change the shared blue layout, which clears all agreements."""
    if layout == state.guess:
        return state
    handled = tuple([count + (chip in on_purpose) for chip, count in enumerate(state.handled)])
    return replace(state, guess=layout, agreed=(), handled=handled)


def _suggest(state: State, seat: Seat, move: Suggest) -> State:
    _must_be_guessing(state, seat)
    others = (each for each in state.suggestions if each.seat != seat)
    return replace(state, suggestions=(*others, Suggestion(seat, chips.checked(move.chips, state.variant), move.blind)))


def _hunch(state: State, seat: Seat, move: Hunch) -> State:
    """From the deal until the guess stands, a guesser may keep a layout that nobody else sees."""
    if seat == state.giver or state.phase != "clue":
        _must_be_guessing(state, seat)
    hunches = {**dict(state.hunches), seat: chips.checked(move.chips, state.variant)}
    return replace(state, hunches=tuple(sorted((who, layout) for who, layout in hunches.items() if any(layout))))


def _ask(state: State, seat: Seat, move: Ask) -> State:
    _must_be_guessing(state, seat)
    if move.seat not in state.guessing_aloud:
        raise Illegal(N_("Only a guesser with no phone can be asked to speak."))
    return replace(state, speaker=move.seat, agreed=())


def _agree(state: State, seat: Seat) -> State:
    """The guess stands once every voter has agreed to the same full layout."""
    _must_be_guessing(state, seat)
    _must_be_complete(state.guess, state.variant)
    agreed = tuple(sorted({*state.agreed, seat}))
    return replace(state, agreed=agreed, phase="reveal" if set(agreed) >= set(state.voters) else "guess")


def _decide(state: State, seat: Seat) -> State:
    """Settle a guess that the group can't agree on."""
    _must_be_guessing(state, seat)
    if not state.may_decide(seat):
        raise Illegal(N_("Only the player to the Clue Giver's left can decide."))
    _must_be_complete(state.guess, state.variant)
    return replace(state, phase="reveal")


def _reveal(state: State, seat: Seat) -> Outcome[State]:
    """Turn over the next object's red chip."""
    _must_be_revealing(state, seat)
    if state.is_on_paper:
        raise Illegal(N_("This clue is on paper. Tap what its next chip says."))
    return _scored(state, seat)


def _turn(state: State, seat: Seat, move: Turn) -> Outcome[State]:
    """Take down a real chip. The table has seen it, so nothing is unveiled."""
    _must_be_revealing(state, seat)
    if not state.is_on_paper:
        raise Illegal(N_("The hub has this clue already. Reveal it."))
    turned, laid = state.clue[: state.revealed], tuple(sorted(move.chips))
    clue = chips.checked((*turned, laid, *state.clue[state.revealed + 1 :]), state.variant)
    if laid not in chips.next_chips(turned, state.variant):
        raise Illegal(N_("Some chips are still to be laid."))
    return replace(_scored(replace(state, clue=clue), seat), unveils=False)


def _scored(state: State, seat: Seat) -> Outcome[State]:
    """The next object goes under Plus or Minus."""
    place = state.revealed
    match = chips.matches(state.clue[place], state.guess[place])
    after = replace(state, revealed=place + 1, plus=state.plus + match, minus=state.minus + (not match))
    after = replace(after, readers=audience.readers_after(state, place))
    event = Revealed(seat, place, state.clue[place], match)
    return Outcome(after, (Report(event),), unveils=True, pause=9 if after.revealed == OBJECTS else 7)


def _next(state: State, seat: Seat) -> State:
    """Pass the clue clockwise, or end with the round that empties the stacks."""
    _must_be_giver(state, seat)
    if state.revealed < OBJECTS:
        raise Illegal(N_("Turn over all the chips first."))
    if state.round == state.rounds:
        return replace(state, phase="over")
    return State(
        state.players,
        state.variant,
        state.persons,
        state.objects,
        giver=state.left_of_giver,
        round=state.round + 1,
        plus=state.plus,
        minus=state.minus,
        readers=state.readers,
        no_phone=state.no_phone,
    )


def may_react(state: State, seat: Seat) -> bool:
    """A reaction is a sign, and the Clue Giver gives none until the reveal."""
    return seat != state.giver or state.phase in ("reveal", "over")


def _must_be_giver(state: State, seat: Seat) -> None:
    if seat != state.giver:
        raise Illegal(N_("Only the Clue Giver can do that."))


def _must_be_choosing(state: State, seat: Seat) -> None:
    _must_be_giver(state, seat)
    if state.phase != "clue":
        raise Illegal(N_("The clue is locked, and can't change."))


def _must_be_revealing(state: State, seat: Seat) -> None:
    _must_be_giver(state, seat)
    if state.phase != "reveal":
        raise Illegal(N_("The group has not settled its guess yet."))
    if state.revealed == OBJECTS:
        raise Illegal(N_("All the chips are turned over already."))


def _must_be_guessing(state: State, seat: Seat) -> None:
    if seat == state.giver:
        raise Illegal(N_("The Clue Giver has no say in the guess."))
    if state.phase == "clue":
        raise Illegal(N_("Wait until the clue is locked."))
    if state.phase != "guess":
        raise Illegal(N_("The guess is settled already."))


def _must_be_complete(layout: Layout, variant: Variant) -> None:
    if not chips.is_complete(layout, variant):
        raise Illegal(N_("Some chips are still to be laid."))
