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
from hub.table.roles import Person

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


class Moment:
    """A table after one change, ready to be written out for each screen."""

    __slots__ = ("_by_language", "_public", "_reports", "_table", "_table_view", "_waiting")

    def __init__(self, table: Table, view: TableView, reports: tuple[Report, ...] = ()) -> None:
        self._table = table
        self._table_view = Raw(_encode(view))
        self._reports = reports
        self._waiting = table.waiting
        self._public = table.rules.public(table.play.state) if table.play else None
        self._by_language: dict[str, _Public] = {}

    @property
    def has_events(self) -> bool:
        return bool(self._reports)

    def message(self, screen: Screen, own_move: Callable[[str | None], object] = lambda _topic: None) -> bytes:
        """`own_move` gives a member of the audience's move on a topic."""
        table, language = self._table, screen.language
        encode = wording.encoder(language).encode
        guest = screen.guest_at(table)
        view, events = self._public_in(language)
        seat = table.seat_of(guest.id) if guest else None
        if guest and view is not None:
            view = view | _fields_of(encode(self._private(seat, own_move)))
        if any(report.private is not None and report.seat == seat for report in self._reports) and seat is not None:
            events = Raw(encode([report.seen_by(seat) for report in self._reports]))
        writing = _writing(table, guest) if guest and table.play is None else UNSET
        return _encode(StateMessage(table.rev, self._waiting, self._table_view, seat, view, events, writing))

    def _public_in(self, language: str) -> _Public:
        if language not in self._by_language:
            encode = wording.encoder(language).encode
            view = _fields_of(encode(self._public)) if self._table.play else None
            self._by_language[language] = _Public(view, Raw(encode([report.public for report in self._reports])))
        return self._by_language[language]

    def _private(self, seat: Seat | None, own_move: Callable[[str | None], object]) -> object:
        game, state = self._table.rules, self._table.play and self._table.play.state
        if seat is None:
            return game.audience_view(state, own_move(game.audience_topic(state)))
        return game.private(state, seat)


def _writing(table: Table, guest: Person) -> list[TaskView] | UnsetType:
    """A guest's own tasks and cards."""
    if (rules := asking.rules_of(table)) is None:
        return UNSET
    return [
        TaskView(kind, kind == rules.guest_kind, about.id if about else None, card.text if card else None)
        for kind, about, card in asking.tasks_of(table, rules, guest.id)
    ]
