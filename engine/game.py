"""The one interface that every game has. The hub knows a game by this and nothing else."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from engine.cards import Card, Kind
from engine.chance import Dice
from engine.keepsake import Keepsake, Moment
from engine.kinds import CardKind
from engine.language import N_, Words
from engine.lesson import Lesson
from engine.paper import Paper
from engine.party import Party
from engine.presenter import Manner, Presenter
from engine.refusal import Illegal, Malformed

Seat = int
Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "hard")
Choice = str | int | None

S = TypeVar("S")
M = TypeVar("M")
P = TypeVar("P")
Q = TypeVar("Q")

WEB = Path(__file__).parents[1] / "web"
"""Where the screens of our own games are."""
BESIDE_THE_HUB = "beside-the-hub"
"""A game with a printed edition may list this among its `parts`. It is that edition's whole box."""


class Option(Struct, frozen=True):
    """Something that the host chooses. With `seat`, its value names a seat, and follows that player."""

    key: str
    default: Choice
    values: tuple[Choice, ...]
    seat: bool = False


class Rule(Struct, frozen=True):
    """A part of the rules in plain words, for screens and paper. `id` is the phase that it explains, if any."""

    id: str
    title: str
    text: str


class Setup(Struct, frozen=True):
    players: int
    options: Mapping[str, Choice]
    seed: str
    home_made: tuple[Card, ...] = ()
    seen: tuple[str, ...] = ()
    """Ids of the cards that this table has met, oldest first."""


class Report(Struct, frozen=True):
    """An event as everyone sees it, and the fuller one that a single seat gets instead."""

    public: Struct
    seat: Seat | None = None
    private: Struct | None = None

    def seen_by(self, seat: Seat | None) -> Struct:
        return self.private if self.private is not None and seat == self.seat else self.public


class Outcome(Struct, Generic[S], frozen=True):
    state: S
    reports: tuple[Report, ...] = ()
    unveils: bool = False
    """Someone saw something hidden, so the move can't be taken back."""
    pause: float = 1.0
    """Seconds that people need to follow the move before a bot makes the next."""


class Step(Struct, Generic[S, M], frozen=True):
    """One move of a finished game, with everything known."""

    before: S
    seat: Seat
    move: M
    outcome: Outcome[S]


class Nothing(Struct, frozen=True):
    """A view with nothing in it, for a game that has no secrets."""


class Situation(Struct, Generic[P, Q], frozen=True):
    """All that a bot is told when it is to move."""

    seat: Seat
    public: P
    private: Q
    statements: tuple[Card, ...] = ()
    people: frozenset[Seat] = frozenset()
    """Seats played by people. With none, a bot that is awaited always moves."""
    manner: Manner = "polite"
    """Its way of talking, which must not change how it plays."""
    awaited: frozenset[Seat] = frozenset()
    """Those of `people` whose move the game awaits."""


class Bot(ABC, Generic[M, P, Q]):
    """A player that gets a seat's views and events, never the state. Its memory is plain JSON data, or None."""

    def observe(self, memory: Any, seat: Seat, public: P, events: Sequence[Struct], dice: Dice) -> Any:
        """The memory after `events`. `public` is the view from before them."""
        return memory

    @abstractmethod
    def choose(self, memory: Any, situation: Situation[P, Q], dice: Dice) -> M | None:
        """A legal move, or None to leave it to the people for now."""


class Game(ABC, Generic[S, M, P, Q]):
    """Rules over an immutable state `S` and moves `M`. A seat sees the public view `P` plus its private one, `Q`."""

    id: str
    title: str
    min_players: int
    max_players: int
    options: tuple[Option, ...] = ()
    guide: tuple[Rule, ...]
    state_type: type[S]
    move_type: Any
    """A union of tagged structs."""
    event_types: tuple[type[Struct], ...] = ()
    """The structs in its reports. Each has a `type` and a `seat`."""

    opening_pause: float = 2
    """Seconds that people need to look at a new game before a bot moves."""
    has_bots: bool = True
    """Without, none sits down or stands in at a table. `bot` then serves only `auto`, `simulate` and the tests."""
    needs_a_phone_each: bool = True
    """If not, someone with no phone can sit down. A neighbour taps their moves, and gets `in_the_open` for that."""
    printed_edition_of: str | None = None
    """The id of the game whose printed cards it is played with. It has that game's looks, and is offered under it."""

    kinds: tuple[CardKind, ...] = ()
    """The kinds of card that it plays with, and takes from home-made decks."""
    party: Party | None = None
    """Set if the guests can make its cards in the lobby."""
    presenter: Presenter[P] | None = None
    screens: Path
    """The folder with its `about.js` and `screens.js`."""
    art: Path | None = None
    """A folder of square SVG pictures, each known as `GAME/FILE.svg`."""
    catalogues: Path | None = None
    """A folder with a `.po` file for each language, if its sentences are not in the hub's own."""
    box: str = "print.plain_box:PlainBox"
    """Its `print.box.GameBox`. It is named and not imported, since only the print shop needs it."""

    @property
    def parts(self) -> Mapping[str, str]:
        """What its box can print, by id, each with its title."""
        return {**({"cards": N_("Cards")} if self.kinds else {}), "rules": N_("Rules")}

    @property
    def cards(self) -> tuple[Card, ...]:
        """Its own cards. A stored game holds them by id, so an id must keep its meaning for good."""
        return ()

    @property
    def packs(self) -> Mapping[str, tuple[Card, ...]]:
        """Other cards of its own, by the value of its option `pack` that plays with them. Each is a part of its box."""
        return {}

    @cached_property
    def all_cards(self) -> tuple[Card, ...]:
        return (*self.cards, *(card for pack in self.packs.values() for card in pack))

    def pack_for(self, options: Mapping[str, Choice]) -> tuple[Card, ...]:
        return self.packs.get(str(options.get("pack")), self.cards)

    @property
    def lesson(self) -> Lesson[S, M, P] | None:
        return None

    @property
    def kind_ids(self) -> tuple[Kind, ...]:
        return tuple(kind.id for kind in self.kinds)

    def cards_used(self, players: int) -> Mapping[Kind, int]:
        """How many cards of each kind one game uses."""
        return {}

    def cards_wanted(self, players: int, options: Mapping[str, Choice], own: Mapping[Kind, int]) -> Mapping[Kind, int]:
        """As `cards_used`, where that depends on the options, or on how many home-made cards there are."""
        return self.cards_used(players)

    def cards_each(self, players: int, guests: int, options: Mapping[str, Choice]) -> int:
        """How many cards of its party's first task each guest is asked for, if that is more than its tasks have."""
        return 0

    def coming(self, state: S) -> Iterable[Sequence[Card]]:
        """Cards of that kind which nobody has seen and no move has named, deal by deal. A guest's may take their place."""
        return ()

    @abstractmethod
    def _start(self, setup: Setup) -> S: ...

    @abstractmethod
    def _apply(self, state: S, seat: Seat, move: M) -> Outcome[S]: ...

    @abstractmethod
    def public(self, state: S) -> P: ...

    @abstractmethod
    def private(self, state: S, seat: Seat) -> Q:
        """What only this seat knows, and the choices that are legal for it."""

    @abstractmethod
    def waiting(self, state: S) -> tuple[Seat, ...]:
        """The seats whose move is awaited. Empty only at the end."""

    @abstractmethod
    def result(self, state: S) -> object | None:
        """How the game ended, or None while it runs."""

    @abstractmethod
    def bot(self, level: Level) -> Bot[M, P, Q]: ...

    def face_up(self, state: S) -> Struct:
        """What the replay adds to the public view: every secret."""
        return Nothing()

    def topics(self, state: S) -> Mapping[str, Hashable]:
        """The named things that moves depend on. A move is stale if its topic has changed since the player looked."""
        return {"game": state}

    def topic_of(self, move: M) -> str:
        return "game"

    def depends_on(self, state: S, move: M) -> Iterable[str]:
        """A move's topics, where they are several or vary with the state."""
        return (self.topic_of(move),)

    def may_follow_own(self, move: M) -> bool:
        """Whether a player can make it before they have seen their own last move arrive."""
        return False

    def is_aside(self, move: M) -> bool:
        """A private note. It can't be taken back, and no take-back or bot takes notice of it."""
        return False

    def in_the_open(self, state: S, seat: Seat) -> object | None:
        """What an awaited seat needs beside the public view, if none of that is secret. A shared phone shows it to all."""
        return None

    def with_no_phone(self, state: S, seats: Sequence[Seat]) -> S:
        """A first state, for a table at which those `seats` have no phone."""
        return state

    def is_an_entry(self, move: M) -> bool:
        """It copies what all can see on the real table. Any seat can take it back with no vote, and so the one before."""
        return False

    def may_react(self, state: S, seat: Seat) -> bool:
        """False while a sign from this seat would give something away."""
        return True

    def audience_topic(self, state: S) -> str | None:
        """What the audience may send a private move about just now. Each member's last one counts."""
        return None

    def audience_move(self, state: S, move: M) -> M:
        """The move as it is kept. Raises `Illegal` for one that the audience can't make."""
        raise Illegal(N_("The audience has no such move."))

    def audience_view(self, state: S, move: M | None) -> Struct:
        """What a member of the audience gets beside the public view. `move` is theirs on the open topic."""
        return Nothing()

    def with_audience(self, state: S, moves: Mapping[str, M]) -> S:
        """The state that has just closed a topic, with the audience's moves on it, by name."""
        return state

    def figures(self, endings: Sequence[S]) -> dict[str, object]:
        """What `simulate` prints about many finished games."""
        return {"games": len(endings)}

    def paper(self, steps: Sequence[Step[S, M]], names: Sequence[str], words: Words) -> Paper:
        """The story of a finished game."""
        return Paper(self.title, words.gettext("The game is over."), words.listing(names), ())

    def keepsake(
        self, steps: Sequence[Step[S, M]], names: Sequence[str], guests: Mapping[str, str], words: Words
    ) -> Keepsake:
        """For the album and the standings. `guests` has a name for each card that stands for someone in the room."""
        articles = self.paper(steps, names, words).articles
        moments = tuple(Moment(each.title, " ".join(each.lines[:3]), each.cards[:2]) for each in articles)
        return Keepsake(words.gettext("Good company, and a game of {game}", game=self.title), moments=moments)

    def scenery(self) -> object:
        """Fixed data that the game's screens draw from, such as a map."""
        return None

    def seen(self, state: S) -> tuple[str, ...]:
        """Ids of cards that a rematch should avoid."""
        return ()

    def statements(self, state: S) -> tuple[Card, ...]:
        """Cards whose texts anyone may read and quote, in an order that tells nothing. None is a surprise."""
        return ()

    def must_take(self, players: int) -> None:
        if not self.has_bots and not self.min_players <= players <= self.max_players:
            message = N_("{game} needs {least} to {most} players. Add or remove someone.")
            raise Illegal(message, game=self.title, least=self.min_players, most=self.max_players)
        if players != self.min_players == self.max_players:
            message = N_("The number of players in {game} is {n}. Invite someone, add a bot or remove a seat.")
            raise Illegal(message, game=self.title, n=self.max_players)
        if not self.min_players <= players <= self.max_players:
            raise Illegal(
                N_("{game} needs {least} to {most} players. Invite someone, add a bot or remove a seat."),
                game=self.title,
                least=self.min_players,
                most=self.max_players,
            )

    def start(self, setup: Setup) -> S:
        self.must_take(setup.players)
        options = self.settle(setup.options)
        for option in self.options:
            if option.seat and options[option.key] not in (None, *range(setup.players)):
                raise Illegal(N_("The player who should begin has no seat. Choose another."))
        return self._start(Setup(setup.players, options, setup.seed, setup.home_made, setup.seen))

    def apply(self, state: S, seat: Seat, move: M) -> Outcome[S]:
        """The state after a move. Raises `Illegal`, with the reason, if the rules forbid it."""
        if self.result(state) is not None:
            raise Illegal(N_("The game is over."))
        return self._apply(state, seat, move)

    def settle(self, chosen: Mapping[str, object]) -> dict[str, Choice]:
        """Check options, and fill in the defaults."""
        known = {option.key: option for option in self.options}
        settled = {key: option.default for key, option in known.items()}
        for key, value in chosen.items():
            if key not in known:
                raise Malformed(
                    N_("There is no option “{key}”. Choose from: {valid}."), key=key, valid=", ".join(known) or "–"
                )
            values = known[key].values
            if value not in values or isinstance(value, bool | float):
                valid = ", ".join(str(each) for each in values if each is not None)
                raise Malformed(N_("The option “{key}” must be one of: {valid}."), key=key, valid=valid)
            settled[key] = values[values.index(value)]
        return settled


AnyGame = Game[Any, Any, Any, Any]
