"""Who plays the next game: the queue of latecomers, and the line-up for a rematch."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.game import Level
from engine.language import N_
from hub.errors import HOST_ONLY, Forbidden, TableFull
from hub.table import audience, hosting, names, people, seating
from hub.table.record import Table
from hub.table.roles import PLAYERS, Person, Role


def queue(table: Table, name: str, device: str) -> Table:
    """Put a latecomer down, once. Someone who has left this game can come back under the name that a bot now plays for."""
    if names.known_as(table, Role.QUEUED, name, device):
        return table
    name = names.free_name(table, name, beside=[each.id for each in table.having({Role.LEFT})])
    return seating.with_room(people.add(table, Person(table.last_id + 1, name, Role.QUEUED, device)))


def queue_bot(table: Table, level: Level, present: Collection[int]) -> Table:
    """One more than the rematch has now, the bots that only fill it up included."""
    wanted = len(for_rematch(table, present).seats) + 1
    if wanted > table.rules.max_players:
        raise TableFull(N_("This game has no more seats."))
    while len(for_rematch(table, present).seats) < wanted:
        table = people.add(table, Person(table.last_id + 1, names.bot_name(table), Role.QUEUED_BOT, level=level))
    return table


def unqueue(table: Table, person: int, device: str) -> Table:
    """Only one of the device's own."""
    queued = [each for each in table.queue if each.id == person]
    if any(each.device != device for each in queued):
        raise Forbidden(HOST_ONLY)
    return people.remove(table, [each.id for each in queued])


def in_the_lobby(table: Table) -> Table:
    """Those who left are gone, and stand-ins step down. Where the table is full, a bot gives its seat to a latecomer.

    Whoever loses their seat, and is not this host's to remove, stays on in the audience.
    """
    staying = [each for each in table.seats if each.role is not Role.LEFT and not each.is_last_game]
    seats = [_at_the_next_game(each) for each in (*staying, *table.queue)]
    while len(seats) > table.rules.max_players and (bots := [each for each in seats if each.role is Role.BOT]):
        seats.remove(bots[-1])
    lobby = people.remove(replace(table, play=None, dealt="shared"), [each.id for each in table.queue])
    lobby = seating.with_seats(lobby, seats)
    for each in table.seats:
        if each.is_last_game and hosting.is_senior(table, each):
            lobby = audience.with_member(lobby, each)
    return lobby


def _at_the_next_game(person: Person) -> Person:
    if person.role in (*PLAYERS, Role.QUEUED):
        return replace(person, role=Role.PLAYER, level=None)
    return replace(person, role=Role.BOT)


def for_rematch(table: Table, present: Collection[int]) -> Table:
    """Someone whom a bot stood in for, and who is still away, has left too. Bots fill up a table that is too small."""
    for absent in table.having({Role.AWAY}):
        if absent.id not in present:
            table = people.update(table, replace(absent, is_last_game=True))
    table = audience.with_organiser_seated(in_the_lobby(table), present)
    table = hosting.with_host_here(table, present, gone=())
    while len(table.seats) < table.rules.min_players:
        table = seating.add_bot(table, seating.STAND_IN)
    return table
