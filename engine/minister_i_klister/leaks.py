"""What an onlooker with a perfect memory knows of each planted card. It is fed the public events and nothing else."""

from msgspec import Struct

from engine.cards import Card
from engine.minister_i_klister.events import Leak, Planted
from engine.minister_i_klister.piles import follow
from engine.minister_i_klister.state import Leaks, State
from engine.text import likeness


def leaks_of(state: State) -> Leaks:
    return state.leaks or tuple((None,) * len(pile) for pile in state.piles)


def leaks_after(leaks: Leaks, event: Struct) -> Leaks:
    leak = _leak(event) if isinstance(event, Planted) else None
    return follow(leaks, event, lambda _: leak, _shuffled)


def _leak(event: Planted) -> Leak:
    return Leak(event.seat, event.claim) if isinstance(event.claim, Card) else Leak(event.seat, text=event.claim)


def _shuffled(pile: tuple[Leak | None, ...]) -> tuple[Leak | None, ...]:
    return pile if len(set(pile)) < 2 else (None,) * len(pile)


def is_truthful(claim: Card | str | None, card: Card) -> bool | None:
    """A typed claim may be the truth in other words, so it is never called a lie.

    >>> duck = Card("r1", "rumour", "Seen looking at a duck", translations={"sv": "Sågs titta på en anka"})
    >>> is_truthful("sågs titta på en anka!", duck), is_truthful("Likes ducks", duck), is_truthful(None, duck)
    (True, None, None)
    """
    if claim is None:
        return None
    if isinstance(claim, Card):
        return claim.text == card.text
    return _letters(claim) in map(_letters, (card.text, *card.translations.values())) or None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, likeness(text))) or text
