"""The rules of Tall Tales, and what each seat may know."""

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card, of_kind
from engine.chance import Dice
from engine.game import Outcome, Report, Seat, Setup
from engine.language import N_
from engine.refusal import Illegal

HAND = 3
CARDS = 10


class State(Struct, frozen=True):
    hands: tuple[tuple[Card, ...], ...]
    deck: tuple[Card, ...]
    turn: Seat
    points: tuple[int, ...] = (0, 0)
    rounds: int = 1
    boast: Card | None = None
    """The tale that waits for an answer."""
    last: tuple[Card, ...] = ()
    """The two tales of the round before."""


class Tell(Struct, frozen=True, tag="tell"):
    card: int
    """A position in the hand."""


class Told(Struct, frozen=True, tag="told"):
    seat: Seat
    card: Card
    winner: Seat | None
    """Of the round, if this tale ends it."""


class Public(Struct, frozen=True):
    turn: Seat
    points: tuple[int, ...]
    rounds: int
    boast: Card | None
    last: tuple[Card, ...]


class Private(Struct, frozen=True):
    hand: tuple[Card, ...]
    legal: tuple[int, ...]
    """The cards that can be told now."""


class FaceUp(Struct, frozen=True):
    hands: tuple[tuple[Card, ...], ...]


def height(card: Card) -> int:
    return int(card.value or 0)


def start(setup: Setup, ours: tuple[Card, ...]) -> State:
    """Home-made tales come first, and ours fill the game up."""
    dice = Dice(setup.seed)
    cards = dice.shuffled((*dice.shuffled(of_kind(setup.home_made, "tale")), *dice.shuffled(ours))[:CARDS])
    hands = cards[:HAND], cards[HAND : 2 * HAND]
    return State(hands, cards[2 * HAND :], turn=dice.below(2), rounds=int(setup.options["rounds"] or 0))


def tell(state: State, seat: Seat, move: Tell) -> Outcome[State]:
    if seat != state.turn:
        raise Illegal(N_("It is not your turn."))
    if not 0 <= move.card < len(state.hands[seat]):
        raise Illegal(N_("That card is not in your hand."))
    hands, rival = [list(hand) for hand in state.hands], 1 - seat
    card, won = hands[seat].pop(move.card), None
    if state.boast is None:
        state = replace(state, boast=card, turn=rival)
    else:
        won = seat if height(card) > height(state.boast) else rival
        for hand, drawn in zip(hands, state.deck, strict=False):
            hand.append(drawn)
        points = tuple(count + (at == won) for at, count in enumerate(state.points))
        state = replace(state, boast=None, last=(state.boast, card), turn=won, points=points, deck=state.deck[2:])
    # The rival has now seen a card that was hidden, so the move can't be taken back.
    return Outcome(
        replace(state, hands=tuple(map(tuple, hands))), (Report(Told(seat, card, won)),), unveils=True, pause=3
    )


def winner(state: State) -> Seat | None:
    return state.points.index(max(state.points)) if sum(state.points) == state.rounds else None


def waiting(state: State) -> tuple[Seat, ...]:
    return (state.turn,) if winner(state) is None else ()


def public(state: State) -> Public:
    return Public(state.turn, state.points, state.rounds, state.boast, state.last)


def private(state: State, seat: Seat) -> Private:
    hand = state.hands[seat]
    return Private(hand, tuple(range(len(hand))) if seat in waiting(state) else ())
