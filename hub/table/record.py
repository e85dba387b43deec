"""A table as it is stored: an immutable value that every change replaces."""

from collections.abc import Container
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Kind
from engine.game import AnyGame, Choice, Seat
from engine.games import GAMES
from engine.language import N_
from engine.presenter import Script
from engine.refusal import Illegal, Malformed
from hub.table.party_record import PartyCards
from hub.table.roles import GUESTS, PLAYERS, QUEUED, SEATED, SEATED_PEOPLE, Person, Role

S = TypeVar("S")
Status = Literal["lobby", "playing", "over"]
News = Literal["changed_phone", "took_over", "take_back_refused", "take_back_lapsed"]
Chooser = Literal["player", "auto", "bot"]
Dealt = Literal["shared", "personal", "surprise"]
LessonPart = Literal["tale", "practice"]
EndPage = Literal["awards", "paper", "replay", "best_card"]
_NOTICES_KEPT = 8


class Claim(Struct, frozen=True):
    """A device's request for a seat, waiting for the table's answer."""

    id: int
    player: int
    device: str
    name: str


class Notice(Struct, frozen=True, omit_defaults=True):
    """Something that the whole table is told, also those who come back later."""

    rev: int
    type: News
    name: str
    asker: int | None = None
    """The player whose take-back it ends."""


class LostSeat(Struct, frozen=True):
    """What a phone is told when it comes back to find its seat on another."""

    rev: int
    player: int
    name: str
    device: str


class DeckChoice(Struct, frozen=True):
    id: int
    name: str
    counts: dict[Kind, int]
    is_personal: bool = False
    """It is not shared with everyone."""
    chosen_by: str = ""
    """A device."""
    is_owners_choice: bool = False
    title: str = ""
    """If it is a gift."""
    is_hidden: bool = False


class Organiser(Struct, frozen=True):
    """The host whose own the role is."""

    player: int
    name: str
    device: str | None
    last_met: int
    """The id of the last who came while their phone was connected."""


class When(Struct, frozen=True):
    date: str | None
    """Local, as in 2026-03-01T19:30."""
    evening: str
    """Its day, or with no date a mark that the games of those hours share."""


class Progress(Struct, frozen=True):
    """How far a lesson has come."""

    part: LessonPart
    first: Seat
    passage: int = 0


class Undo(Struct, Generic[S], frozen=True):
    """The game as it was before a person's last move."""

    seat: Seat
    rev: int
    state: S
    memories: tuple[Any, ...]
    agreed: tuple[Seat, ...] | None = None
    """None until the player asks."""
    asides: tuple[int, ...] = ()
    """The revs of later private notes, which `state` has too."""
    notes: dict[str, int] = {}
    """The presenter's. What she has said stays said."""
    is_an_entry: bool = False
    """Any seat can take it back at once."""


class Play(Struct, Generic[S], frozen=True):
    state: S
    changed: dict[str, int]
    """The rev at which each of the game's topics last changed."""
    memories: tuple[Any, ...]
    undo: Undo[S] | None = None
    changed_by: dict[str, Seat] = {}
    """The topics that a person last changed with a move that may follow their own."""
    moved: When | None = None
    """Of the last move."""
    chosen_by: Chooser = "player"
    """Of the last move. With "auto", its player asked for a bot's choice."""
    bots_lead: dict[Seat, int] = {}
    """For each seat, how many more of its moves a bot has made than a person."""
    script: Script = Script("")
    lesson: Progress | None = None
    """Set if it is no real game. A lesson is never over, so it never comes into the history."""
    end_page: EndPage = "awards"
    """What the TV shows once it is over."""


class Table(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """`dict` lets it keep what is worked out from it."""

    code: str
    game: str
    options: dict[str, Choice]
    decks: tuple[DeckChoice, ...] = ()
    people: tuple[Person, ...] = ()
    """Those with a seat are in the order of their seats."""
    host: int | None = None
    """A person's id: the organiser's, or a borrower's."""
    organiser: Organiser | None = None
    claims: tuple[Claim, ...] = ()
    last_id: int = 0
    games_begun: int = 0
    seen: tuple[str, ...] = ()
    rev: int = 0
    play: Play[Any] | None = None
    notices: tuple[Notice, ...] = ()
    lost: tuple[LostSeat, ...] = ()
    party: PartyCards = PartyCards()
    remember: bool = True
    """Whether its games go into the history."""
    dealt: Dealt = "shared"
    """The most private of the home-made cards in its game."""
    erasures: int = 0
    """How often something has been struck, taken away or deleted here."""
    known_games: tuple[str, ...] = ()
    """Those that it has begun, or been taught."""
    last_played: str | None = None
    """The game that it began last, lessons aside."""

    def having(self, roles: Container[Role]) -> tuple[Person, ...]:
        return tuple([person for person in self.people if person.role in roles])

    @cached_property
    def seats(self) -> tuple[Person, ...]:
        return self.having(SEATED)

    @property
    def players(self) -> tuple[Person, ...]:
        """The people with a seat and a phone, even if a bot stands in."""
        return self.having(PLAYERS)

    @property
    def seated_people(self) -> tuple[Person, ...]:
        """The players, and those with no phone."""
        return self.having(SEATED_PEOPLE)

    @property
    def guests_with_phones(self) -> tuple[Person, ...]:
        return self.having(GUESTS - {Role.NO_PHONE})

    @property
    def queue(self) -> tuple[Person, ...]:
        return self.having(QUEUED)

    @property
    def in_line(self) -> tuple[Person, ...]:
        """The people who wait for a seat in the next game: latecomers, and members of the audience."""
        return tuple([each for each in self.people if each.role is Role.QUEUED or each.wants_a_seat])

    @property
    def audience(self) -> tuple[Person, ...]:
        return self.having({Role.AUDIENCE})

    @property
    def guests(self) -> tuple[Person, ...]:
        """Everyone in the room: the players, and then the audience."""
        return self.having(GUESTS)

    @property
    def in_the_album(self) -> list[Person]:
        """The guests, and those who have gone since the latest game began."""
        return [each for each in self.people if each.began_as] + [each for each in self.guests if not each.began_as]

    def guest(self, person: int | None, device: str | None) -> Person | None:
        """That guest, if they are this device's."""
        for each in self.people:
            if each.id == person and each.device == device and each.role in GUESTS:
                return each
        return None

    @property
    def phones(self) -> list[str]:
        """The players' devices, those that have been here longest first."""
        devices = (each.device for each in sorted(self.players, key=lambda each: each.here_since))
        return list(dict.fromkeys(filter(None, devices)))

    @property
    def is_personal(self) -> bool:
        """Whether it has a face, a guest's card, or a deck that is not everyone's."""
        has_own_cards = self.party.cards or self.dealt != "shared" or any(deck.is_personal for deck in self.decks)
        return bool(has_own_cards) or any(person.face for person in self.people)

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def status(self) -> Status:
        if self.play is None:
            return "lobby"
        return "playing" if self.play.lesson or self.rules.result(self.play.state) is None else "over"

    @property
    def lasting_status(self) -> Status:
        """What it has to come back to. A lesson is no unfinished game."""
        return "lobby" if self.lesson else self.status

    @property
    def lesson(self) -> Progress | None:
        return self.play.lesson if self.play else None

    @property
    def is_told_a_tale(self) -> bool:
        """The lesson makes the moves, and everyone only watches."""
        return self.lesson is not None and self.lesson.part == "tale"

    @property
    def to_move(self) -> tuple[Seat, ...]:
        """Whose moves the game awaits, with a phone or without."""
        return self.rules.waiting(self.play.state) if self.play and not self.is_told_a_tale else ()

    def knowing_the_game(self) -> "Table":
        return self if self.game in self.known_games else replace(self, known_games=(*self.known_games, self.game))

    def was_played(self, evenings: Container[str]) -> bool:
        """Whether its last move was made on one of them."""
        return self.play is not None and self.play.moved is not None and self.play.moved.evening in evenings

    def is_a_bots_game(self, seat: Seat) -> bool:
        """Whether a bot has made most of the moves in a person's seat."""
        return self.play is not None and self.seats[seat].role is not Role.BOT and self.play.bots_lead.get(seat, 0) > 0

    def noting(self, news: News, name: str, asker: int | None = None) -> "Table":
        """With a notice of the change that is being made."""
        return replace(self, notices=(*self.notices, Notice(self.rev + 1, news, name, asker))[-_NOTICES_KEPT:])

    def seat_of(self, player: int | None) -> Seat | None:
        for seat, each in enumerate(self.seats):
            if each.id == player:
                return seat
        return None

    def player_in(self, seat: Seat) -> Person:
        if not 0 <= seat < len(self.seats):
            raise Illegal(N_("There is no such seat at this table."))
        return self.seats[seat]

    def seat_named(self, seat: Seat | None, player: int | None) -> Seat:
        """A request names a player by id, which can't shift as a seat does, or else by seat."""
        if player is None and seat is None:
            raise Malformed(N_("Name the “player”, or the “seat”."))
        found = seat if player is None else self.seat_of(player)
        if found is None:
            raise Illegal(N_("That player has left the table already."))
        return found
