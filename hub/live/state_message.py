"""The one place where a table becomes bytes for a screen. What all screens share is encoded once for each language."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from engine.cards import Kind
from engine.game import Report, Seat
from hub import wording
from hub.live.screen import Screen
from hub.live.table_view import TableView
from hub.party import asking
from hub.table.record import Table

_Fields = dict[str, Raw]
_encode = msgspec.json.Encoder().encode
_fields_of = msgspec.json.Decoder(_Fields).decode


class TaskView(Struct, frozen=True):
    kind: Kind
    is_about: bool
    about: int | None
    text: str | None


class StateMessage(Struct, tag="state"):
    rev: int
    waiting: tuple[Seat, ...]
    table: Raw
    """A `TableView`."""
    you: Seat | None
    view: _Fields | None
    """The game's public view, and beside it what only this guest knows."""
    events: Raw
    writing: list[TaskView] | UnsetType


class _Public(NamedTuple):
    view: _Fields | None
    events: Raw
    encode: Callable[[object], bytes]


class Moment:
    """A table after one change, ready to be written out for each screen."""

    __slots__ = ("_by_language", "_in_the_know", "_public", "_reports", "_seats", "_table", "_table_view", "_waiting")

    def __init__(self, table: Table, view: TableView, reports: tuple[Report, ...] = ()) -> None:
        self._table = table
        self._table_view = Raw(_encode(view))
        self._reports = reports
        self._waiting = table.waiting
        self._public = table.rules.public(table.play.state) if table.play else None
        self._seats = {(person.id, person.device): seat for seat, person in enumerate(table.seats) if person.device}
        self._in_the_know = {report.seat for report in reports if report.private is not None}
        """The seats that get more of an event than the others."""
        self._by_language: dict[str, _Public] = {}

    @property
    def has_events(self) -> bool:
        return bool(self._reports)

    def message(self, screen: Screen, own_move: Callable[[str | None], object] = lambda _topic: None) -> bytes:
        """`own_move` gives a member of the audience's move on a topic."""
        table = self._table
        view, events, encode = self._by_language.get(screen.language) or self._public_in(screen.language)
        seat = self._seats.get((screen.player or 0, screen.device or ""))
        writing: list[TaskView] | UnsetType = UNSET
        if seat is not None or screen.guest_at(table):
            if view is None:
                writing = _writing(table, screen.player or 0)
            else:
                view = view | _fields_of(encode(self._private(seat, own_move)))
            if seat is not None and seat in self._in_the_know:
                events = Raw(encode([report.seen_by(seat) for report in self._reports]))
        return _encode(StateMessage(table.rev, self._waiting, self._table_view, seat, view, events, writing))

    def _public_in(self, language: str) -> _Public:
        encode = wording.encoder(language).encode
        view = _fields_of(encode(self._public)) if self._table.play else None
        self._by_language[language] = _Public(view, Raw(encode([report.public for report in self._reports])), encode)
        return self._by_language[language]

    def _private(self, seat: Seat | None, own_move: Callable[[str | None], object]) -> object:
        game, state = self._table.rules, self._table.play and self._table.play.state
        if seat is None:
            return game.audience_view(state, own_move(game.audience_topic(state)))
        return game.private(state, seat)


def _writing(table: Table, guest: int) -> list[TaskView] | UnsetType:
    """A guest's own tasks and cards."""
    if (rules := asking.rules_of(table)) is None:
        return UNSET
    return [
        TaskView(kind, kind == rules.guest_kind, about.id if about else None, card.text if card else None)
        for kind, about, card in asking.tasks_of(table, rules, guest)
    ]
