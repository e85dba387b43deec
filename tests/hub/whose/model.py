"""Whose each thing is, worked out from what has happened and from the rules, with none of the hub's code.

Every name, card and deck is a word of its own, so that a leak can be found in any answer.
"""

import itertools
import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

WORD = re.compile(r"zq\d+x|[0-9a-f]{24}\.(?:jpg|ink)", re.IGNORECASE)
IN_USE = timedelta(minutes=5)


def words_in(text):
    return {word.lower() for word in WORD.findall(str(text))}


def evening_of(time):
    return (time - timedelta(hours=5)).date()


@dataclass(eq=False)
class Seat:
    player: int
    name: str
    device: object
    since: int
    line: object = None
    seen_at: datetime | None = None


@dataclass(eq=False)
class Game:
    table: "Table"
    guests: set
    words: set
    """What may come up in it."""
    has_a_surprise: bool
    moved_at: datetime
    people: set = field(default_factory=set)
    host: object = None
    id: int | None = None
    """In the history."""
    is_over: bool = False
    votes: dict = field(default_factory=dict)
    """Each player's card."""
    winner: str | None = None
    has_stood_up: bool = False


@dataclass(eq=False)
class Table:
    code: str
    seats: list = field(default_factory=list)
    no_phone: list = field(default_factory=list)
    """Their `device` is the one that seated them."""
    guests: set = field(default_factory=set)
    organiser: object = None
    names: set = field(default_factory=set)
    cards: dict = field(default_factory=dict)
    """The device that wrote each."""
    authors: dict = field(default_factory=dict)
    """The player who wrote each."""
    drawings: dict = field(default_factory=dict)
    """The drawing on each card that has one."""
    faces: set = field(default_factory=set)
    decks: set = field(default_factory=set)
    """Those that have ever been chosen."""
    game: Game | None = None
    seen_at: datetime | None = None
    is_kept: bool = True
    met: int = 0
    """How many had arrived when the organiser's phone was last open."""

    @property
    def lines(self):
        return [seat.line for seat in self.seats if seat.line]

    @property
    def made(self):
        """All that its guests have made, and that a game may deal."""
        return {*self.cards, *self.drawings.values(), *self.faces}

    @property
    def is_running(self):
        return bool(self.game and not self.game.is_over)


@dataclass(eq=False)
class Deck:
    id: int
    maker: object
    name: set
    words: set
    sharing: str
    """`open`, `private` or `surprise`."""
    linked: set = field(default_factory=set)


class Model:
    def __init__(self, house, owner):
        self.house, self.owner = house, owner
        self.tables, self.games, self.decks = [], [], []
        self.faces = {}
        """The device that sent each selfie or drawing, and its bytes."""
        self.erased = set()
        self.is_a_home = False
        self._numbers = itertools.count(1)

    def word(self):
        return f"zq{next(self._numbers)}x"

    def is_in_use(self, table):
        return bool(table.lines or not table.guests or (table.seen_at and self.house.now - table.seen_at < IN_USE))

    def sees_table(self, device, table):
        return device is self.owner or device in table.guests or self.is_in_use(table)

    def sees_game(self, device, game):
        return device is self.owner or self.counts_for(device, game)

    def counts_for(self, device, game):
        return device in game.guests or bool(self.is_a_home and game.id and not game.has_a_surprise)

    def adds_to(self, device, deck):
        is_for_all = deck.sharing == "open" or (deck.sharing == "private" and self.is_a_home)
        return is_for_all or device in (self.owner, deck.maker, *deck.linked)

    def reads(self, device, deck):
        return device in (self.owner, deck.maker) if deck.sharing == "surprise" else self.adds_to(device, deck)

    def standings_of(self, table):
        return [game for game in self.games if any(self.counts_for(seat.device, game) for seat in table.seats)]

    def may_know(self, device):
        known = {face for face, (sender, _) in self.faces.items() if device in (sender, self.owner)}
        for table in self.tables:
            known |= {word for word, author in table.cards.items() if device in (author, table.organiser, self.owner)}
            if device is table.organiser and self.sees_table(device, table):
                known |= set(table.drawings.values())
            if table.is_running:
                known |= {seat.name for seat in table.seats}
            if self.sees_table(device, table):
                known |= table.names | table.faces | (table.game.words if table.game else set())
                known.update(
                    *(deck.name for deck in table.decks), *(game.table.names for game in self.standings_of(table))
                )
        for game in self.games:
            if self.sees_game(device, game):
                known |= game.words | game.table.names
        for deck in self.decks:
            known |= deck.words if self.reads(device, deck) else set()
            known |= deck.name if self.adds_to(device, deck) else set()
        return known - self.erased
