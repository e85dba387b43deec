"""Cards leaving and joining a player's hand."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Report
from engine.language import N_
from engine.minister_i_klister.events import Laid
from engine.minister_i_klister.piles import put
from engine.minister_i_klister.state import HAND, Pile, State, owner
from engine.refusal import Illegal


def picked(hand: Pile, positions: Sequence[int]) -> tuple[Pile, Pile]:
    """The chosen cards, and the rest of the hand."""
    if not all(0 <= at < len(hand) for at in positions):
        raise Illegal(N_("That card is not in your hand."))
    if len(set(positions)) < len(positions):
        raise Illegal(N_("A card can be laid only once."))
    return tuple([hand[at] for at in positions]), tuple([card for at, card in enumerate(hand) if at not in positions])


def lay_pile(state: State, post: int, cards: Pile) -> tuple[State, Report]:
    seat = owner(post)
    report = Report(Laid(seat, post, len(cards)), seat, Laid(seat, post, len(cards), cards))
    return replace(state, piles=put(state.piles, post, cards)), report


def draw_up(state: State) -> State:
    """The player whose turn it is draws back up to five, or what there is."""
    hand = state.hands[state.turn]
    need = max(0, HAND - len(hand))
    return replace(state, hands=put(state.hands, state.turn, hand + state.deck[:need]), deck=state.deck[need:])
