"""The one place where a table becomes bytes for a screen. What all screens share is encoded once for each language."""

from collections import Counter
from collections.abc import Callable, Container

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from engine.cards import Kind
from engine.game import Nothing, Report, Seat
from engine.presenter import Remark
from hub import wording
from hub.live import spoken
from hub.live.screen import Screen
from hub.live.table_view import MemberView, TableView, for_a_member, member_view
from hub.party import asking, during_a_game, voting
from hub.table import no_phone
from hub.table.record import Chooser, Table
from hub.table.roles import Person, Role

_Fields = dict[str, Raw]
_encode = msgspec.json.Encoder().encode
_fields_of = msgspec.json.Decoder(_Fields).decode


class TaskView(Struct, frozen=True):
    kind: Kind
    is_about: bool
    about: int | None
    subject: MemberView | None
    text: str | None
    picture: str | None = None


class OpenView(Struct):
    """What a device with several guests can show to them all."""

    you: Seat | None
    """Its first awaited seat whose move needs no secret."""
    view: Raw
    events: Raw
    taps_for: Seat | UnsetType = UNSET


class StateMessage(Struct, tag="state"):
    rev: int
    waiting: tuple[Seat, ...]
    table: Raw
    """A `TableView`."""
    you: Seat | None
    view: Raw
    """Null in the lobby. The game's public view, and beside it what only this guest knows."""
    events: Raw
    writing: list[TaskView] | UnsetType
    member: MemberView | UnsetType
    open: OpenView | UnsetType
    chosen_by: Chooser | UnsetType
    """With a move's events, unless its player chose it."""
    remarks: list[spoken.RemarkView] | UnsetType
    lesson: spoken.LessonView | UnsetType
    has_voted: bool | UnsetType
    """For the card of the night. Others get only the count, or a struck card would tell who chose it."""
    taps_for: Seat | UnsetType
    """The neighbour with no phone whose move this seat makes next. `view` is then theirs, with no secret."""


class _Worded:
    """A moment's views, events and spoken words in one language."""

    __slots__ = ("_last", "_public", "encode", "events", "lesson", "remarks", "view")

    def __init__(
        self,
        language: str,
        table: Table,
        public: object | None,
        reports: tuple[Report, ...],
        remarks: tuple[Remark, ...],
    ) -> None:
        self.remarks = spoken.remarks(table, remarks, language)
        self.lesson = spoken.lesson(table, language)
        self.encode = wording.encoder(language).encode
        self.view = Raw(self.encode(public))
        self.events = Raw(self.encode([report.public for report in reports]))
        self._public: _Fields = {} if public is None else _fields_of(self.view)
        self._last: tuple[object, Raw] | None = None

    def view_with(self, private: object) -> Raw:
        """Seats that know nothing special often have equal ones."""
        if self._last is None or self._last[0] != private:
            self._last = private, Raw(_encode(self._public | _fields_of(self.encode(private))))
        return self._last[1]


class Moment:
    """A table after one change, ready to be written out for each screen."""

    __slots__ = (
        "_by_language",
        "_chosen_by",
        "_encoded_view",
        "_in_the_know",
        "_public",
        "_remarks",
        "_reports",
        "_seats",
        "_shared",
        "_table",
        "_table_view",
        "_tapped_for",
        "_votes",
        "_waiting",
        "_writing_in_the_game",
    )

    def __init__(
        self, table: Table, view: TableView, reports: tuple[Report, ...] = (), remarks: tuple[Remark, ...] = ()
    ) -> None:
        self._table = table
        self._table_view = view
        self._encoded_view = Raw(_encode(view))
        self._reports = reports
        self._remarks = remarks
        self._chosen_by: Chooser | UnsetType = UNSET
        if reports and table.play and table.play.chosen_by != "player":
            self._chosen_by = table.play.chosen_by
        self._waiting = no_phone.waiting(table)
        self._tapped_for = no_phone.tapped_for(table)
        self._public = table.rules.public(table.play.state) if table.play else None
        self._seats: dict[tuple[int | None, str | None], Seat] = {
            (person.id, person.device): seat for seat, person in enumerate(table.seats) if person.device
        }
        self._shared = _shared_devices(table) if table.play else ()
        self._in_the_know = {report.seat for report in reports if report.private is not None}
        """The seats that get more of an event than the others."""
        self._votes = voting.ballot_of(table).votes if table.play else {}
        self._writing_in_the_game: list[TaskView] | UnsetType = UNSET
        if places := during_a_game.places(table):
            self._writing_in_the_game = [TaskView(places[0].kind, False, None, None, None)]
        self._by_language: dict[str, _Worded] = {}

    @property
    def has_events(self) -> bool:
        return bool(self._reports or self._remarks)

    def message(self, screen: Screen, own_move: Callable[[str | None], object] = lambda _topic: None) -> bytes:
        """`own_move` gives a member of the audience's move on a topic."""
        table = self._table
        if (worded := self._by_language.get(screen.language)) is None:
            worded = _Worded(screen.language, table, self._public, self._reports, self._remarks)
            self._by_language[screen.language] = worded
        seat = self._seats.get((screen.player, screen.device))
        view, events = worded.view, worded.events
        writing: list[TaskView] | UnsetType = UNSET
        table_view = self._encoded_view
        member: MemberView | UnsetType = UNSET
        if guest := screen.guest_at(table) if seat is None else table.seats[seat]:
            if seat is None:
                table_view = Raw(_encode(for_a_member(self._table_view, guest.id)))
                member = member_view(guest)
            # The line of someone with no phone is open on another's, to write their cards.
            is_an_onlooker = table.is_told_a_tale or guest.role is Role.NO_PHONE
            if table.play is None:
                writing = _writing(table, guest)
            elif not is_an_onlooker:
                view = worded.view_with(self._private(table.play.state, seat, own_move))
                writing = self._writing_in_the_game
            if seat is not None and seat in self._in_the_know and not is_an_onlooker:
                events = Raw(worded.encode([report.seen_by(seat) for report in self._reports]))
        open_view = self._open_view(screen.device, worded) if guest and screen.device in self._shared else UNSET
        return _encode(
            StateMessage(
                table.rev,
                self._waiting,
                table_view,
                seat,
                view,
                events,
                writing,
                member,
                open_view,
                self._chosen_by,
                worded.remarks,
                worded.lesson,
                (guest is not None and guest.id in self._votes) or UNSET,
                UNSET if seat is None else self._tapped_for.get(seat, UNSET),
            )
        )

    def _open_view(self, device: str | None, worded: _Worded) -> OpenView:
        table = self._table
        state = table.play and table.play.state
        for seat in self._waiting:
            person = table.seats[seat]
            is_theirs = person.device == device and person.role is Role.PLAYER
            mover = self._tapped_for.get(seat, seat)
            if is_theirs and (needed := table.rules.in_the_open(state, mover)) is not None:
                view = worded.view_with(self._narrowed(state, mover, needed))
                return OpenView(seat, view, worded.events, self._tapped_for.get(seat, UNSET))
        return OpenView(None, worded.view, worded.events)

    def _private(self, state: object, seat: Seat | None, own_move: Callable[[str | None], object]) -> object:
        game = self._table.rules
        if seat is None:
            return game.audience_view(state, own_move(game.audience_topic(state)))
        if seat in self._tapped_for:
            mover = self._tapped_for[seat]
            return self._narrowed(state, mover, game.in_the_open(state, mover) or Nothing())
        return self._narrowed(state, seat, game.private(state, seat))

    def _narrowed(self, state: object, seat: Seat, known: object) -> object:
        lesson = self._table.lesson and self._table.rules.lesson
        return lesson.narrowed(state, seat, known) if lesson else known


def _shared_devices(table: Table) -> Container[str | None]:
    guests = Counter(guest.device for guest in table.guests_with_phones)
    return {device for device, count in guests.items() if count > 1}


def _writing(table: Table, guest: Person) -> list[TaskView] | UnsetType:
    """A guest's own tasks and cards."""
    if (rules := asking.rules_of(table)) is None:
        return UNSET
    return [
        TaskView(
            kind,
            kind == rules.guest_kind,
            about.id if about else None,
            member_view(about) if about else None,
            card.text if card else None,
            wording.picture_url(card.picture) if card and card.picture else None,
        )
        for _, kind, about, card in asking.tasks_of(table, rules, guest)
    ]
