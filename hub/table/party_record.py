"""What a table stores of the guests' own cards."""

from collections import Counter

from msgspec import Struct

from engine.cards import Kind, Value


class PartyCard(Struct, frozen=True):
    """A card that a guest has written, or with `about` the smaller line on that guest's card."""

    id: int
    """By lot, so that it tells nothing of who wrote it when."""
    author: int
    kind: Kind
    task: int | None
    """None for one that was written during a game, and for someone who is not here."""
    text: str
    value: Value | None = None
    about: int | None = None
    device: str | None = None
    """The phone that sent it."""
    outings_before: int = 0
    """How often the table's cards had been dealt or kept when it was written."""
    picture: str | None = None
    batch: int = 0
    prompt: int | None = None
    """Its place among the game's prompts."""
    is_dealt_at_once: bool = False
    """It went straight into a running game."""

    def has_been_out(self, outings: int) -> bool:
        """Whether a game or a deck may have it."""
        return self.is_dealt_at_once or self.outings_before < outings


class KeptDeck(Struct, frozen=True):
    id: int
    cards: tuple[str, ...]
    """The ids that its cards had at the table."""


class Ballot(Struct, frozen=True):
    """The vote on the card of the night."""

    game: int = 0
    """The number of the game that it follows."""
    votes: dict[int, int] = {}
    """Each voter's card."""
    is_closed: bool = False
    author: int | None = None
    """The winner's, once they have stood up."""

    @property
    def leader(self) -> int | None:
        """A tie goes by the cards' lots."""
        counts = Counter(self.votes.values())
        return max(counts, key=lambda card: (counts[card], card), default=None)


class PartyCards(Struct, frozen=True):
    """The guests' own cards. They outlast a game, and the turning off of the party."""

    is_on: bool = False
    cards: tuple[PartyCard, ...] = ()
    subjects: dict[int, int] = {}
    """Whom each guest writes about."""
    latecomers: dict[int, int] = {}
    """A second subject, whom nobody else was left to write about."""
    deck: int | None = None
    """The deck that holds the cards as they are now, if they have been kept."""
    kept_in: tuple[KeptDeck, ...] = ()
    """Every deck that has been made of them."""
    rewritten: tuple[PartyCard, ...] = ()
    """Earlier words that a game or a deck may have, and that a strike must find there."""
    struck: tuple[PartyCard, ...] = ()
    """With no words. They still count as written, so that no tick tells whose they were."""
    batch: int = 0
    """How often the host has asked for new cards."""
    absent: tuple[int, ...] = ()
    """The cards of people who are not here, and are in the game all the same."""
    occasion: str | None = None
    honoured: int | None = None
    """The guest of honour."""
    ballot: Ballot = Ballot()

    @property
    def with_the_rewritten(self) -> tuple[PartyCard, ...]:
        return (*self.cards, *self.rewritten)
