"""What a seat of Minister i klister may do now, so that no page has to work the rules out."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from engine.game import Seat
from engine.minister_i_klister import press
from engine.minister_i_klister.kinds import INSTRUCTIONS
from engine.minister_i_klister.state import OPENING_PILE, State, owner, posts_of


class Offer(Struct, frozen=True):
    """A type of move, with the choices for each of its parts. A part with none is left out of the move."""

    type: Literal["lay", "show", "appoint", "swap", "plant", "use", "put_back", "tip"]
    cards: tuple[int, ...] = ()
    count: int = 0
    """How many of `cards` it takes: for `lay`, on each of `posts`."""
    posts: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    """By post, how many places there are to choose from."""
    to: tuple[int, ...] = ()
    """No card or post is chosen twice in one move."""
    to_places: tuple[int, ...] = ()
    counties: tuple[str, ...] = ()
    needs_a_claim: bool = False
    """In writing. Only the lesson asks for that."""


def offers(state: State, seat: Seat) -> tuple[Offer, ...]:
    hand = tuple(range(len(state.hands[seat])))
    if state.phase == "setup":
        return () if seat in state.ready else (Offer("lay", hand, OPENING_PILE, tuple(posts_of(seat))),)
    if seat != state.turn or state.phase == "over":
        return ()
    match state.phase:
        case "press":
            return (Offer("show", posts=press.due_posts(state), places=tuple(map(len, state.piles))),)
        case "firing":
            return (Offer("appoint", hand, press.cards_for_successor(state), counties=press.free_counties(state)),)
        case "play":
            return tuple(offer for offer in _plays(state, hand) if offer.cards and offer.posts)
        case "check":
            return (Offer("put_back"),)
        case "tip":
            return (Offer("tip", posts=tuple(post for post in range(len(state.piles)) if owner(post) != seat)),)


def _plays(state: State, hand: tuple[int, ...]) -> Iterator[Offer]:
    sizes = tuple(map(len, state.piles))
    gaps = tuple(size + 1 for size in sizes)
    every = tuple(range(len(sizes)))
    filled = tuple(post for post in every if sizes[post])
    yield Offer("plant", hand, 1, every, gaps)
    yield Offer("swap", hand, 1, tuple(post for post in posts_of(state.turn) if sizes[post]), sizes)
    held = [card.instruction for card in state.hands[state.turn]]
    for instruction in INSTRUCTIONS:
        cards = tuple(at for at in hand if held[at] == instruction)
        if instruction == "swap-piles":
            yield Offer("use", cards, 1, every, to=every)
        elif instruction == "move":
            yield Offer("use", cards, 1, filled, sizes, every, gaps)
        else:
            yield Offer("use", cards, 1, filled, sizes if instruction == "take" else ())
