"""Dealing a game of Minister i klister, and each player's secret opening piles."""

from typing import cast

from msgspec.structs import replace

from engine.cards import Card, of_kind
from engine.chance import Dice
from engine.game import Outcome, Report, Seat, Setup
from engine.language import N_
from engine.minister_i_klister.freshness import early_first
from engine.minister_i_klister.hands import lay_pile, picked
from engine.minister_i_klister.kinds import VALUE_COUNTS
from engine.minister_i_klister.moves import Lay
from engine.minister_i_klister.piles import put
from engine.minister_i_klister.recall import Recall
from engine.minister_i_klister.state import HAND, MINISTERS, OPENING_PILE, TOP_STEP, State, posts_of
from engine.minister_i_klister.turns import begin_turn
from engine.refusal import Illegal

RUMOURS = sum(VALUE_COUNTS.values())
_OPENING_HAND = MINISTERS * OPENING_PILE + HAND
_FIRST_DRAWS = 15


def fill_up(home_made: tuple[Card, ...], ours: tuple[Card, ...]) -> tuple[Card, ...]:
    """A full deck of rumours. Each home-made one ousts the card of ours that is most like it, to keep the balance."""
    rest = list(ours)
    for card in home_made[: len(ours)]:
        rest.remove(max(rest, key=lambda own: (own.value == card.value, own.instruction == card.instruction)))
    return (*home_made[: len(ours)], *rest)


def start(setup: Setup, ours: tuple[Card, ...], spare: tuple[Card, ...]) -> State:
    """`spare` has more ministers, for a small pack."""
    dice = Dice(setup.seed)
    deck = dice.shuffled(fill_up(*(dice.shuffled(of_kind(cards, "rumour")) for cards in (setup.home_made, ours))))
    if setup.home_made or setup.seen:
        early = setup.players * _OPENING_HAND + _FIRST_DRAWS
        deck = early_first(deck, early, frozenset(setup.home_made), setup.seen, dice)
    boards = empty_boards(setup, ours, spare, dice)
    return replace(
        boards,
        hands=tuple(deck[seat * _OPENING_HAND : (seat + 1) * _OPENING_HAND] for seat in range(setup.players)),
        deck=deck[setup.players * _OPENING_HAND :],
        bottom=deck[-1],
        recalls=(Recall(((),) * len(boards.piles)),) * setup.players if setup.options["memory"] == "assisted" else (),
    )


def empty_boards(setup: Setup, ours: tuple[Card, ...], spare: tuple[Card, ...], dice: Dice) -> State:
    """The ministers in office and the first player, with no rumour anywhere."""
    posts = setup.players * MINISTERS
    counties = cast(int, setup.options["counties"])
    # Home-made ministers come first, so that they take office before any of ours.
    queue = dice.shuffled(of_kind(setup.home_made, "minister")) + dice.shuffled(of_kind(ours, "minister"))
    if len(queue) < posts + counties:
        queue += dice.shuffled(of_kind(spare, "minister"))
    by_lot = dice.below(setup.players)
    first = cast(Seat | None, setup.options["first"])
    return State(
        ministers=dice.shuffled(queue[:posts]),
        seed=dice.next_seed(),
        counties=counties,
        turn=by_lot if first is None else first,
        steps=(TOP_STEP,) * posts,
        piles=((),) * posts,
        hands=((),) * setup.players,
        pointing=(None,) * setup.players,
        deck=(),
        reserve=queue[posts : posts + counties],
        recalls=(),
    )


def lay(state: State, seat: Seat, move: Lay) -> Outcome[State]:
    """Lay two cards on each own minister, and keep five."""
    if state.phase != "setup" or seat in state.ready:
        raise Illegal(N_("You have laid your opening cards already."))
    if len(move.piles) != MINISTERS or any(len(pile) != OPENING_PILE for pile in move.piles):
        raise Illegal(N_("Lay two cards on each of your five ministers."))
    hand = state.hands[seat]
    _, kept = picked(hand, [card for pile in move.piles for card in pile])
    state = replace(state, hands=put(state.hands, seat, kept), ready=tuple(sorted((*state.ready, seat))))
    reports: list[Report] = []
    for post, pile in zip(posts_of(seat), move.piles, strict=True):
        state, report = lay_pile(state, post, tuple(hand[card] for card in pile))
        reports.append(report)
    return Outcome(begin_turn(state, state.turn) if len(state.ready) == state.players else state, tuple(reports))
