"""What each screen may know of a game of Minister i klister. A pile is a size, and nothing more."""

from msgspec import Struct

from engine.cards import Card
from engine.game import Seat
from engine.minister_i_klister import press
from engine.minister_i_klister.legal import Offer, offers
from engine.minister_i_klister.state import Governor, Headline, Phase, Pile, Scandal, State


class Public(Struct, frozen=True):
    phase: Phase
    turn: Seat
    turns: int
    plays: int
    memory: str
    ministers: tuple[Card, ...]
    steps: tuple[int, ...]
    pile_sizes: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    pointing: tuple[int | None, ...]
    due: tuple[int, ...]
    scandal: Scandal | None
    focus: int | None
    to_lay: int
    headline: Headline | None
    counties: int
    map: tuple[Governor, ...]
    governors: tuple[int, ...]
    winners: tuple[Seat, ...] | None


class Private(Struct, frozen=True):
    hand: Pile
    checking: Pile | None
    marks: tuple[tuple[Card | None, ...], ...] | None
    legal: tuple[Offer, ...]


class InTheOpen(Struct, frozen=True):
    legal: tuple[Offer, ...]


class FaceUp(Struct, frozen=True):
    hands: tuple[Pile, ...]
    marks: tuple[Pile, ...]


def public(state: State) -> Public:
    return Public(
        state.phase,
        state.turn,
        state.turns,
        state.plays,
        "assisted" if state.recalls else "classic",
        state.ministers,
        state.steps,
        tuple(map(len, state.piles)),
        tuple(map(len, state.hands)),
        len(state.deck),
        state.pointing,
        press.due_posts(state),
        state.scandal,
        state.focus,
        press.cards_for_successor(state) if state.phase == "firing" else 0,
        state.headline,
        state.counties,
        state.governors,
        state.governor_counts,
        state.winners,
    )


def private(state: State, seat: Seat) -> Private:
    looking = state.focus if state.phase == "check" and seat == state.turn else None
    return Private(
        state.hands[seat],
        None if looking is None else state.piles[looking],
        state.recalls[seat].marks() if state.recalls else None,
        offers(state, seat),
    )


def in_the_open(state: State, seat: Seat) -> InTheOpen | None:
    """Facing and tipping the press need no hand. With an assisted memory they need the marks."""
    if state.phase not in ("press", "tip") or state.recalls:
        return None
    return InTheOpen(offers(state, seat))
