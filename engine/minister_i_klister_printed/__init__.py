"""Minister i klister with real rumours. The hub is the boards, the map and the referee of the press."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property

from engine.cards import Card, Kind, of_kind
from engine.game import WEB, Game, Level, Outcome, Seat, Setup
from engine.language import N_
from engine.minister_i_klister import MinisterIKlister
from engine.minister_i_klister.events import Appointed, Fired, Laid, Shown, Tipped
from engine.minister_i_klister.rules import waiting
from engine.minister_i_klister_printed import rules, story, views
from engine.minister_i_klister_printed.chance_entries import ChanceEntries
from engine.minister_i_klister_printed.guide import GUIDE
from engine.minister_i_klister_printed.moves import Move
from engine.minister_i_klister_printed.rumours import unnamed
from engine.minister_i_klister_printed.state import Printed
from engine.minister_i_klister_printed.views import Entries, Public


class MinisterIKlisterPrinted(Game[Printed, Move, Public, Entries]):
    id = "minister-i-klister-printed"
    printed_edition_of = MinisterIKlister.id
    title = MinisterIKlister.title
    min_players = MinisterIKlister.min_players
    max_players = MinisterIKlister.max_players
    options = tuple(option for option in MinisterIKlister.options if option.key != "memory")
    guide = GUIDE
    state_type = Printed
    move_type = Move
    event_types = (Laid, Shown, Fired, Appointed, Tipped)
    has_bots = False
    needs_a_phone_each = False

    kinds = MinisterIKlister.kinds
    presenter = MinisterIKlister.presenter  # type: ignore[assignment]  # Our view is hers, with one more field.
    screens = WEB / "minister_i_klister_printed"
    box = "print.minister_i_klister_printed.box:BesideTheHubBox"

    public = staticmethod(views.public)
    paper = staticmethod(story.paper)
    keepsake = staticmethod(story.keepsake)

    def __init__(self, on_phones: MinisterIKlister) -> None:
        self._on_phones = on_phones

    @property
    def parts(self) -> Mapping[str, str]:
        return {"rules": N_("Rules"), "cards": N_("Cards"), "strips": N_("Strips for the piles")}

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return (*self._on_phones.cards, *unnamed())

    @property
    def packs(self) -> Mapping[str, tuple[Card, ...]]:
        return self._on_phones.packs

    @cached_property
    def _by_number(self) -> Mapping[str, Card]:
        return {card.number: card for card in of_kind(self._on_phones.all_cards, "rumour")}

    def cards_used(self, players: int) -> Mapping[Kind, int]:
        """Any rumour of a chosen deck may lie on the table, so those have no number here."""
        return {"minister": self._on_phones.cards_used(players)["minister"]}

    def _start(self, setup: Setup) -> Printed:
        return rules.start(setup, self._on_phones.pack_for(setup.options), self._on_phones.cards)

    def _apply(self, state: Printed, seat: Seat, move: Move) -> Outcome[Printed]:
        return rules.apply(state, move, self._by_number)

    def private(self, state: Printed, seat: Seat) -> Entries:
        return views.entries(state)

    def in_the_open(self, state: Printed, seat: Seat) -> Entries:
        return views.entries(state)

    def waiting(self, state: Printed) -> tuple[Seat, ...]:
        return waiting(state.boards)

    def result(self, state: Printed) -> tuple[Seat, ...] | None:
        return state.boards.winners

    def topics(self, state: Printed) -> Mapping[str, Hashable]:
        return {"game": state.boards.moves}

    def is_an_entry(self, move: Move) -> bool:
        return True

    def bot(self, level: Level) -> ChanceEntries:
        return ChanceEntries()

    def scenery(self) -> object:
        return self._on_phones.scenery()

    def figures(self, endings: Sequence[Printed]) -> dict[str, object]:
        return self._on_phones.figures([table.boards for table in endings])
