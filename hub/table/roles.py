"""Each person at a table has one record, and one role."""

from enum import StrEnum

from msgspec import Struct

from engine.game import Level


class Role(StrEnum):
    PLAYER = "player"
    AWAY = "away"
    """A player for whom a bot stands in."""
    LEFT = "left"
    """A bot plays their seat until the game ends."""
    NO_PHONE = "no phone"
    """They have a seat, and a neighbour taps for them."""
    BOT = "bot"
    QUEUED = "queued"
    QUEUED_BOT = "queued bot"
    """These two get a seat in the next game."""
    AUDIENCE = "audience"
    FORMER = "former"
    """Gone, but in the room when the latest game began, and so in its album."""


PLAYERS = frozenset({Role.PLAYER, Role.AWAY})
BOTS = frozenset({Role.BOT, Role.LEFT, Role.QUEUED_BOT})
SEATED_PEOPLE = frozenset({*PLAYERS, Role.NO_PHONE})
SEATED = frozenset({*SEATED_PEOPLE, Role.LEFT, Role.BOT})
QUEUED = frozenset({Role.QUEUED, Role.QUEUED_BOT})
GUESTS = frozenset({*SEATED_PEOPLE, Role.AUDIENCE})


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    """Stays the same when the seats are put in another order."""
    name: str
    role: Role
    device: str | None = None
    """A hash of the cookie that they are known by. With no phone, that of the player who writes their cards."""
    level: Level | None = None
    """Of the bot that plays their seat."""
    is_last_game: bool = False
    """A player whose seat goes to a latecomer when this game ends."""
    wants_a_seat: bool = False
    """A member of the audience who takes a seat in the next game."""
    has_gone: bool = False
    """Someone in line whose phone has long been away. No seat is held for them until it is back."""
    kept_for: str | None = None
    """The device that the host took the seat from while it was connected. No other may claim its hand."""
    token: str | None = None
    """Each seat has one of its own."""
    face: str | None = None
    games_played: int = 0
    began_as: str | None = None
    """Their name, if they were in the room when the latest game began."""
    counts_as_id: int | None = None
    """Ids tell who came first. A seat that has changed phones may count as a later one."""

    @property
    def here_since(self) -> int:
        return self.counts_as_id or self.id
