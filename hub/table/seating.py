"""Who sits where: joining, leaving and bots."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from engine.game import Choice, Level, Seat
from engine.language import N_
from engine.refusal import Illegal
from hub.errors import TableFull, UnderWay
from hub.table import hosting, no_phone, people, tokens
from hub.table.names import bot_name, free_name
from hub.table.record import Table
from hub.table.roles import SEATED, Person, Role

STAND_IN: Level = "normal"
_FULL = N_("This table is full. You can watch, or start a new table.")
_NO_MORE_SEATS = N_("This game has no more seats.")


def must_be_lobby(table: Table) -> None:
    if table.play:
        raise UnderWay(N_("A game is under way at this table. You can watch, or join the next one."))


def has_a_seat(table: Table) -> bool:
    """For one more person in the next game. Bots give their seats up, and so does someone whom a bot stands in for."""
    return _free_seats(table) > 0 or bool(_giving_way(table))


def with_room(table: Table) -> Table:
    """For the person who has just been added, if `has_a_seat` held before."""
    if _free_seats(table) >= 0:
        return table
    for absent in _giving_way(table):
        return people.update(table, replace(absent, is_last_game=True))
    raise TableFull(_FULL)


def _free_seats(table: Table) -> int:
    coming = [each for each in (*table.seated_people, *table.in_line) if not (each.is_last_game or each.has_gone)]
    return table.rules.max_players - len(coming)


def _giving_way(table: Table) -> list[Person]:
    return [each for each in table.having({Role.AWAY}) if not each.is_last_game]


def without_spare_bots(table: Table, seats: Sequence[Person]) -> list[Person]:
    """Where those are too many, the last bots go."""
    kept = list(seats)
    while len(kept) > table.rules.max_players and (bots := [each for each in kept if each.role is Role.BOT]):
        kept.remove(bots[-1])
    return kept


def join(table: Table, name: str, device: str) -> Table:
    must_be_lobby(table)
    return with_a_seat_for(table, Person(table.last_id + 1, free_name(table, name), Role.QUEUED, device))


def with_a_seat_for(table: Table, person: Person) -> Table:
    """Someone who is to be in line: a latecomer, or a member who wants a seat. In the lobby they sit down at once."""
    is_known = any(each.id == person.id for each in table.people)
    table = with_room(people.update(table, person) if is_known else people.add(table, person))
    if table.play:
        return table
    seated = replace(person, role=Role.PLAYER, wants_a_seat=False)
    return with_seats(table, without_spare_bots(table, (*table.seats, seated)))


def add_without_phone(table: Table, name: str, host: Person) -> Table:
    must_be_lobby(table)
    person = Person(table.last_id + 1, free_name(table, name), Role.NO_PHONE, host.device)
    if not has_a_seat(table):
        raise TableFull(_NO_MORE_SEATS)
    table = with_seats(replace(table, last_id=person.id), without_spare_bots(table, (*table.seats, person)))
    no_phone.must_be_welcome(table)
    return table


def must_allow_bots(table: Table) -> None:
    if not table.rules.has_bots:
        raise Illegal(N_("A bot can't hold real cards. Play with people alone, or choose another game."))


def must_suit_the_game(table: Table) -> None:
    """The game may have been changed since they sat down."""
    no_phone.must_be_welcome(table)
    if table.having({Role.BOT}):
        must_allow_bots(table)


def add_bot(table: Table, level: Level) -> Table:
    """Only on an empty seat."""
    must_be_lobby(table)
    must_allow_bots(table)
    if len(table.seats) >= table.rules.max_players:
        raise TableFull(_NO_MORE_SEATS)
    bot = Person(table.last_id + 1, bot_name(table), Role.BOT, level=level)
    return with_seats(replace(table, last_id=bot.id), (*table.seats, bot))


def with_seats(table: Table, seats: Sequence[Person]) -> Table:
    """Whoever had a seat and is not among these has gone."""
    new_seat = {person.id: seat for seat, person in enumerate(seats)}
    remaining = people.remove(table, {each.id for each in table.seats} - new_seat.keys()).people
    seated = replace(
        table,
        people=(*tokens.handed_out(seats), *(each for each in remaining if each.id not in new_seat)),
        options=_options_following(table, new_seat),
        claims=tuple(claim for claim in table.claims if claim.player in new_seat),
    )
    return no_phone.with_writers(hosting.with_a_host(seated))


def _options_following(table: Table, new_seat: Mapping[int, Seat]) -> dict[str, Choice]:
    """An option that names a seat follows its player."""
    options = dict(table.options)
    for option in table.rules.options:
        old = options[option.key]
        if option.seat and isinstance(old, int) and old < len(table.seats):
            moved = new_seat.get(table.seats[old].id)
            options[option.key] = moved if moved is not None and moved in option.values else option.default
    return options


def in_own_seat(table: Table, person: Person) -> Table:
    """With a new record of someone who keeps their seat. The host may change with it."""
    return with_seats(table, [person if each.id == person.id else each for each in table.seats])


def reorder(table: Table, order: Sequence[Seat]) -> Table:
    must_be_lobby(table)
    if sorted(order) != list(range(len(table.seats))):
        raise Illegal(N_("The new order must name each seat once."))
    return with_seats(table, [table.seats[seat] for seat in order])


def remove(table: Table, person: Person, kept_for: str | None = None) -> Table:
    """From a seat, the queue or the audience. In a game a bot takes the seat, so that the others can finish.

    In a game with no bots the seat stays until the end, with no phone.
    """
    table = hosting.as_someone_leaves(table, person)
    if person.role not in SEATED:
        return people.remove(table, {person.id})
    if table.play is None:
        return with_seats(table, [each for each in table.seats if each.id != person.id])
    if not table.rules.has_bots:
        return in_own_seat(table, replace(person, role=Role.NO_PHONE, device=None, is_last_game=True))
    left = replace(
        person,
        role=Role.LEFT,
        device=None,
        level=person.level or STAND_IN,
        is_last_game=False,
        kept_for=kept_for or person.kept_for,
    )
    return in_own_seat(table, left)


def stand_in(table: Table, seat: Seat, present: Collection[int], is_stalled: bool) -> Table:
    """Let a bot play for someone who is away, or who has kept the table waiting."""
    person = table.player_in(seat)
    if table.status != "playing" or person.role is not Role.PLAYER:
        raise Illegal(N_("That seat needs no stand-in now."))
    must_allow_bots(table)
    if person.id in present and not (is_stalled and seat in no_phone.waiting(table)):
        raise Illegal(N_("{name} is still here. Give them a minute or two."), name=person.name)
    return people.update(table, replace(person, role=Role.AWAY, level=STAND_IN))


def hand_back(table: Table, person: Person) -> Table:
    has_no_room = person.is_last_game and _free_seats(table) <= 0
    return people.update(table, replace(person, role=Role.PLAYER, level=None, is_last_game=has_no_room))
