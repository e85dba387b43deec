"""What has just happened. Fields that default to nothing are filled only for the seat that saw those faces."""

from msgspec import Struct

from engine.cards import Card
from engine.game import Seat


class _Event(Struct, frozen=True, omit_defaults=True):
    seat: Seat


class Leak(Struct, frozen=True):
    """Who planted a card, and the statement that they quoted or the text that they typed."""

    seat: Seat
    statement: Card | None = None
    text: str | None = None


class Laid(_Event, frozen=True, tag="laid"):
    """Cards went from the hand to an empty pile, at set-up or on a new minister."""

    post: int
    count: int
    cards: tuple[Card, ...] = ()


class Shown(_Event, frozen=True, tag="shown"):
    """`place` is null for a card from the deck, and `card` too if the deck was empty. Step 0 is fired."""

    post: int
    place: int | None
    card: Card | None
    before: int
    after: int
    leak: Leak | None = None
    """Set where the public events alone prove which plant this was."""
    truthful: bool | None = None
    """Whether the leak's claim was this card. Unset for words that only people can judge."""


class Fired(_Event, frozen=True, tag="fired"):
    """The pile went under the deck."""

    post: int
    minister: Card


class Appointed(_Event, frozen=True, tag="appointed"):
    post: int
    minister: Card
    county: str


class Swapped(_Event, frozen=True, tag="swapped"):
    post: int
    place: int
    card: Card | None = None
    taken: Card | None = None


class Planted(_Event, frozen=True, tag="planted"):
    post: int
    place: int
    claim: Card | str | None
    card: Card | None = None


class Used(_Event, frozen=True, tag="used"):
    """`faces` is the checked pile, or the taken card."""

    card: Card
    post: int
    place: int | None
    to: int | None
    to_place: int | None
    faces: tuple[Card, ...] = ()


class Returned(_Event, frozen=True, tag="returned"):
    """A checked pile was put back."""

    post: int


class Tipped(_Event, frozen=True, tag="tipped"):
    post: int


EVENTS = (Laid, Shown, Fired, Appointed, Swapped, Planted, Used, Returned, Tipped)
