"""Who sits where: joining, leaving, bots and the host."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from engine.game import Level, Seat
from engine.language import N_
from engine.refusal import Illegal
from hub.errors import TableFull, UnderWay
from hub.table.names import bot_name, free_name
from hub.table.record import Person, Table
from hub.table.tokens import tokens_of

STAND_IN: Level = "normal"
_FULL = N_("This table is full. You can watch, or start a new table.")


def must_be_lobby(table: Table) -> None:
    if table.play:
        raise UnderWay(N_("A game is under way at this table. You can watch, or join the next one."))


def with_room(table: Table) -> Table:
    """Room for everyone in the next game. Bots give their seats up, and so does someone whom a bot stands in for."""
    if _next_people(table) <= table.rules.max_players:
        return table
    if (absent := next((each for each in table.people if each.level and not each.left), None)) is None:
        raise TableFull(_FULL)
    return with_player(table, replace(absent, left=True))


def _next_people(table: Table) -> int:
    return sum(each.device is not None and not each.left for each in table.seats + table.next_up)


def _seated(table: Table, name: str, device: str | None, level: Level | None) -> Table:
    must_be_lobby(table)
    player = Person(table.last_id + 1, free_name(table, name), device, level)
    if len(table.seats) >= table.rules.max_players:
        raise TableFull(_FULL)
    return with_seats(replace(table, last_id=player.id), (*table.seats, player))


def join(table: Table, name: str, device: str) -> Table:
    return _seated(table, name, device, None)


def add_bot(table: Table, level: Level) -> Table:
    return _seated(table, bot_name(table), None, level)


def with_seats(table: Table, seats: Sequence[Person]) -> Table:
    """Options that name a seat follow their player, and a table with people always has a host."""
    new_seat = {player.id: seat for seat, player in enumerate(seats)}
    options = dict(table.options)
    for option in table.rules.options:
        old = options[option.key]
        if option.seat and isinstance(old, int) and old < len(table.seats):
            moved = new_seat.get(table.seats[old].id)
            options[option.key] = moved if moved is not None and moved in option.values else option.default
    people = [player.id for player in seats if player.device]
    host = table.host if table.host in people else next(iter(people), None)
    claims = tuple(claim for claim in table.claims if claim.player in new_seat)
    table = replace(table, seats=tuple(seats), options=options, host=host, claims=claims, tokens=tokens_of(table))
    return replace(table, tokens=tokens_of(table))


def with_player(table: Table, player: Person) -> Table:
    return with_seats(table, [player if each.id == player.id else each for each in table.seats])


def reorder(table: Table, order: Sequence[Seat]) -> Table:
    must_be_lobby(table)
    if sorted(order) != list(range(len(table.seats))):
        raise Illegal(N_("The new order must name each seat once."))
    return with_seats(table, [table.seats[seat] for seat in order])


def remove(table: Table, seat: Seat, kept_for: str | None = None) -> Table:
    """In the lobby the seat goes. In a game a bot takes it, so that the others can finish, and it goes after that."""
    player = table.player_in(seat)
    if table.play:
        return with_player(
            table, Person(player.id, player.name, None, player.level or STAND_IN, True, kept_for or player.kept_for)
        )
    return with_seats(table, [each for each in table.seats if each is not player])


def stand_in(table: Table, seat: Seat, present: Collection[int], stalled: bool) -> Table:
    """Let a bot play for someone who is away, or who has kept the table waiting."""
    player = table.player_in(seat)
    if table.status != "playing" or player.level:
        raise Illegal(N_("That seat needs no stand-in now."))
    if player.id in present and not (stalled and seat in table.waiting):
        raise Illegal(N_("{name} is still here. Give them a minute or two."), name=player.name)
    return with_player(table, replace(player, level=STAND_IN))


def hand_back(table: Table, seat: Seat) -> Table:
    player = table.player_in(seat)
    has_no_room = player.left and _next_people(table) >= table.rules.max_players
    return with_player(table, replace(player, level=None, left=has_no_room))
