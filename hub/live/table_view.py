"""A table as every screen sees it. `web/core/types.js` has the same fields."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.cards import Kind
from engine.game import Choice, Level, Seat
from hub.live.party_view import PartyView, party_view
from hub.party import cards
from hub.table import hosting, next_game, play, seating, votes
from hub.table.bots import character_of
from hub.table.record import EndPage, Notice, Status, Table
from hub.table.roles import BOTS, PLAYERS, Person, Role
from hub.table.tokens import token_of
from hub.whose import tables as whose
from hub.wording import picture_url


class Named(Struct, frozen=True):
    id: int
    name: str


class SeatView(Named, frozen=True):
    bot: bool
    connected: bool
    level: Level | None
    token: str
    face: str | UnsetType = UNSET
    has_a_stand_in: bool | UnsetType = UNSET
    has_no_phone: bool | UnsetType = UNSET


class MemberView(Named, frozen=True):
    token: str
    face: str | UnsetType = UNSET


class DeckView(Named, frozen=True):
    counts: dict[Kind, int]


class QueuedView(Named, frozen=True):
    has_gone: bool | UnsetType = UNSET


class RematchSeat(Struct, frozen=True):
    id: int | None
    """None for a bot that only fills the table up."""
    name: str
    bot: bool
    is_away: bool | UnsetType = UNSET


class ClaimView(Struct, frozen=True):
    id: int
    seat: Seat | None
    name: str


class TakeBackView(Struct, frozen=True):
    seat: Seat
    asked: bool
    agreed: tuple[Seat, ...]
    is_an_entry: bool | UnsetType = UNSET


class LentView(Struct, frozen=True):
    by: str
    keeps: list[int]
    """Those whom the borrower can't remove."""


class TableView(Struct):
    code: str
    game: str
    status: Status
    host: Seat | None
    seats: list[SeatView]
    options: dict[str, Choice]
    decks: list[DeckView]
    notices: tuple[Notice, ...]
    number: int
    next_up: list[QueuedView]
    claims: list[ClaimView]
    take_back: TakeBackView | None
    is_full: bool | UnsetType = UNSET
    """No other person can get a seat, in this lobby or else in the next game."""
    lent: LentView | UnsetType = UNSET
    is_personal: bool | UnsetType = UNSET
    erased: int | UnsetType = UNSET
    cards_used: Mapping[Kind, int] | UnsetType = UNSET
    idle_decks: list[Named] | UnsetType = UNSET
    gift_title: str | UnsetType = UNSET
    audience_size: int | UnsetType = UNSET
    remember: bool | UnsetType = UNSET
    audience: list[MemberView] | UnsetType = UNSET
    party: PartyView | UnsetType = UNSET
    rematch: list[RematchSeat] | UnsetType = UNSET
    is_new_to_the_game: bool | UnsetType = UNSET
    is_a_lesson: bool | UnsetType = UNSET
    end_page: EndPage | UnsetType = UNSET


class TableViews:
    """One table's, one after another. A move changes nothing in them but the take-back, so the rest is kept."""

    def __init__(self) -> None:
        self._last: tuple[object, TableView] | None = None

    def of(self, table: Table, present: Collection[int]) -> TableView:
        basis = (replace(table, rev=0, play=None), table.status, table.play and table.play.end_page, present)
        if self._last is None or self._last[0] != basis:
            self._last = basis, table_view(table, present)
        return replace(self._last[1], take_back=_take_back(table))


def table_view(table: Table, present: Collection[int]) -> TableView:
    decks = play.decks_in_use(table)
    view = TableView(
        code=table.code,
        game=table.game,
        status=table.status,
        host=table.seat_of(table.host),
        seats=[_seat(table, seat, present) for seat in range(len(table.seats))],
        options=table.options,
        decks=[DeckView(deck.id, deck.name, deck.counts) for deck in decks],
        notices=table.notices,
        number=table.games_begun,
        next_up=[QueuedView(each.id, each.name, each.has_gone or UNSET) for each in table.queue],
        claims=[ClaimView(each.id, table.seat_of(each.player), each.name) for each in table.claims],
        take_back=_take_back(table),
        gift_title=_gift_title(table) or UNSET,
        idle_decks=[Named(deck.id, deck.name) for deck in table.decks if deck not in decks] or UNSET,
        audience_size=len(table.audience) or UNSET,
        party=party_view(table),
        is_full=not seating.has_a_seat(table) or UNSET,
        lent=_lent(table),
        is_personal=table.is_personal or UNSET,
        erased=table.erasures or UNSET,
        is_a_lesson=table.lesson is not None or UNSET,
    )
    if table.status == "lobby":
        own = sum((Counter(deck.counts) for deck in decks), cards.counts(table))
        view.cards_used = table.rules.cards_wanted(len(table.seats), table.options, own)
        view.is_new_to_the_game = table.game not in table.known_games or UNSET
    if table.status != "playing":
        # These would only weigh down each move of a game.
        view.remember = table.remember
        view.audience = [*map(member_view, table.audience)] or UNSET
    if table.play and table.status == "over":
        view.end_page = table.play.end_page
        view.rematch = _rematch(table, present)
    return view


def _rematch(table: Table, present: Collection[int]) -> list[RematchSeat]:
    away = {each.id for each in (*table.players, *table.in_line) if each.id not in present}
    return [
        RematchSeat(
            each.id if each.id <= table.last_id else None, each.name, each.role in BOTS, each.id in away or UNSET
        )
        for each in next_game.for_rematch(table, present).seats
    ]


def member_view(person: Person) -> MemberView:
    return MemberView(person.id, person.name, token_of(person), _face(person))


def for_a_member(view: TableView, member: int) -> TableView:
    """With nothing in it that grows with the audience."""
    known = {member, *(seat.id for seat in view.seats)}
    party, lent = view.party, view.lent
    if party is not UNSET and party.done is not UNSET:
        party = replace(party, done=[each for each in party.done if each in known])
    if lent is not UNSET:
        lent = replace(lent, keeps=[])
    return replace(view, audience=UNSET, party=party, lent=lent)


def _lent(table: Table) -> LentView | UnsetType:
    host = hosting.borrower(table)
    if host is None or table.organiser is None:
        return UNSET
    return LentView(table.organiser.name, [each.id for each in table.people if not whose.may_remove(table, host, each)])


def _seat(table: Table, seat: Seat, present: Collection[int]) -> SeatView:
    person = table.seats[seat]
    is_bot = person.role in BOTS
    has_no_phone = person.role is Role.NO_PHONE or UNSET
    is_connected = person.role not in PLAYERS or person.id in present
    is_stood_in_for = table.is_a_bots_game(seat) if table.status == "over" else person.role in (Role.AWAY, Role.LEFT)
    has_a_stand_in = is_stood_in_for or UNSET
    character = character_of(person)
    token = character.face if character else token_of(person)
    face = _face(person)
    return SeatView(
        person.id, person.name, is_bot, is_connected, person.level, token, face, has_a_stand_in, has_no_phone
    )


def _face(person: Person) -> str | UnsetType:
    return picture_url(person.face) if person.face else UNSET


def _take_back(table: Table) -> TakeBackView | None:
    undo = table.play.undo if table.play else None
    if undo is None:
        return None
    return TakeBackView(
        votes.asker_of(table, undo), undo.agreed is not None, undo.agreed or (), undo.is_an_entry or UNSET
    )


def _gift_title(table: Table) -> str:
    """A surprise's is told once its cards are dealt."""
    is_dealt = table.status != "lobby" and not table.lesson
    titles = (deck.title for deck in play.decks_in_use(table) if is_dealt or not deck.is_hidden)
    return next(filter(None, titles), "")
