"""A table as it is stored: an immutable value that every change replaces."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from engine.cards import Kind
from engine.game import AnyGame, Choice, Level, Seat
from engine.games import GAMES
from engine.language import N_
from engine.refusal import Illegal

S = TypeVar("S")
Status = Literal["lobby", "playing", "over"]


class Player(Struct, frozen=True):
    id: int
    """Stays the same when the seats are put in another order."""
    name: str
    device: str | None = None
    """A hash of the cookie that owns the seat. None for a bot."""
    level: Level | None = None
    """Set while a bot plays the seat: its own, or as a stand-in."""


class Claim(Struct, frozen=True):
    """A device's request for a seat, waiting for the table's answer."""

    id: int
    player: int
    device: str
    name: str


class DeckChoice(Struct, frozen=True):
    id: int
    name: str
    counts: dict[Kind, int]


class Undo(Struct, Generic[S], frozen=True):
    """The game as it was before a person's last move."""

    seat: Seat
    rev: int
    state: S
    memories: tuple[Any, ...]
    agreed: tuple[Seat, ...] | None = None
    """None until the player asks."""


class Play(Struct, Generic[S], frozen=True):
    state: S
    changed: dict[str, int]
    """The rev at which each of the game's topics last changed."""
    memories: tuple[Any, ...]
    undo: Undo[S] | None = None


class Table(Struct, frozen=True):
    code: str
    game: str
    options: dict[str, Choice]
    decks: tuple[DeckChoice, ...] = ()
    seats: tuple[Player, ...] = ()
    host: int | None = None
    """A player's id."""
    next_up: tuple[Player, ...] = ()
    claims: tuple[Claim, ...] = ()
    last_id: int = 0
    games_begun: int = 0
    seen: tuple[str, ...] = ()
    rev: int = 0
    play: Play[Any] | None = None

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def status(self) -> Status:
        if self.play is None:
            return "lobby"
        return "playing" if self.rules.result(self.play.state) is None else "over"

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.rules.waiting(self.play.state) if self.play else ()

    def seat_of(self, player: int | None) -> Seat | None:
        for seat, each in enumerate(self.seats):
            if each.id == player:
                return seat
        return None

    def player_in(self, seat: Seat) -> Player:
        if not 0 <= seat < len(self.seats):
            raise Illegal(N_("There is no such seat at this table."))
        return self.seats[seat]
