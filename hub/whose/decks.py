"""What a device may do with a home-made deck."""

from typing import Literal, NamedTuple

from hub.whose.asker import Asker

Role = Literal["maker", "adder"]
"""An adder has brought the deck's link."""


class DeckFacts(NamedTuple):
    """One deck, as it stands to one device."""

    role: Role | None
    is_private: bool
    is_hidden: bool
    """It is a surprise."""
    is_binned: bool = False


def is_personal(deck: DeckFacts) -> bool:
    """Whether it is not shared with everyone."""
    return deck.is_private or deck.is_hidden


def role_of(asker: Asker, deck: DeckFacts) -> Role | None:
    """The owner is as every deck's maker."""
    return "maker" if asker.is_owner else deck.role


def may_decide(asker: Asker, deck: DeckFacts) -> bool:
    """To say who sees it, to hand out its links, and to destroy it or its earlier words for good."""
    return role_of(asker, deck) == "maker"


def may_add(asker: Asker, deck: DeckFacts) -> bool:
    """To add cards, and to choose it for a game."""
    if role_of(asker, deck) is not None:
        return True
    if deck.is_hidden:
        return False
    return asker.is_at_home or not deck.is_private


def may_read(asker: Asker, deck: DeckFacts) -> bool:
    """To see, print and export all of it, and to make any change that can be undone."""
    return may_decide(asker, deck) if deck.is_hidden else may_add(asker, deck)


def may_change_the_look(is_makers_wish: bool, is_anothers_look: bool) -> bool:
    """For one who may read the deck. A change can't be undone, so only its maker replaces what another has chosen."""
    return is_makers_wish or not is_anothers_look


def may_know_of(asker: Asker, deck: DeckFacts) -> bool:
    """To see its name and size. A surprise that is not private shows those to everyone, until it is in the bin."""
    if deck.is_binned:
        return may_read(asker, deck)
    return may_add(asker, deck) or not deck.is_private


def may_see_card(asker: Asker, deck: DeckFacts, author: str | None) -> bool:
    """With its photo, and its earlier ones. `author` is the device that added it."""
    if deck.is_binned:
        return may_decide(asker, deck)
    is_their_own = author == asker.device and may_add(asker, deck)
    return is_their_own or may_read(asker, deck)
