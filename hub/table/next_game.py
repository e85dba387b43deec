"""Who plays the next game: those who are in line for a seat, and the line-up for a rematch."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.game import Level
from hub.errors import HOST_ONLY, Forbidden
from hub.table import audience, hosting, names, people, seating
from hub.table.record import Table
from hub.table.roles import BOTS, PLAYERS, Person, Role


def queue(table: Table, name: str, device: str) -> Table:
    """Put a latecomer down, once. Someone who has left this game can come back under the name that a bot now plays for."""
    if names.known_as(table, Role.QUEUED, name, device):
        return table
    name = names.free_name(table, name, beside=[each.id for each in table.having({Role.LEFT})])
    return seating.with_a_seat_for(table, Person(table.last_id + 1, name, Role.QUEUED, device))


def queue_bot(table: Table, level: Level, present: Collection[int]) -> Table:
    """One more than the rematch has now, the bots that only fill it up included."""
    wanted = len(seating.add_bot(for_rematch(table, present), level).seats)
    while len(for_rematch(table, present).seats) < wanted:
        table = people.add(table, Person(table.last_id + 1, names.bot_name(table), Role.QUEUED_BOT, level=level))
    return table


def unqueue(table: Table, person: int, device: str) -> Table:
    """Only one of the device's own."""
    queued = [each for each in table.queue if each.id == person]
    if any(each.device != device for each in queued):
        raise Forbidden(HOST_ONLY)
    return people.remove(table, [each.id for each in queued])


def with_line_followed(table: Table, here: Collection[int], gone: Collection[int]) -> Table:
    """Nobody who has gone is dealt in, or keeps another out. They are in line again as soon as they are here."""
    for each in table.in_line:
        if each.id in gone and not each.has_gone:
            table = people.update(table, replace(each, has_gone=True))
    for each in table.in_line:
        if each.id in here and each.has_gone:
            table = _with_one_back(table, replace(each, has_gone=False))
    return table


def _with_one_back(table: Table, person: Person) -> Table:
    """If the seats have been taken meanwhile, they join the audience."""
    if seating.has_a_seat(table):
        return seating.with_a_seat_for(table, person)
    return audience.with_member(table, replace(person, wants_a_seat=False))


def in_the_lobby(table: Table) -> Table:
    """Those who left are gone, and stand-ins step down. Where the table is full, a bot gives its seat to a latecomer.

    Whoever loses their seat, and is not this host's to remove, stays on in the audience.
    """
    staying = [each for each in table.seats if each.role is not Role.LEFT and not each.is_last_game]
    members = [each for each in table.audience if each.wants_a_seat]
    coming = [each for each in (*table.queue, *members) if not each.has_gone]
    lobby = replace(table, play=None, dealt="shared")
    for each in members:
        lobby = audience.stay(lobby, each)
    lobby = people.remove(lobby, [each.id for each in table.having({Role.QUEUED_BOT})])
    seats = [_at_the_next_game(each) for each in (*staying, *coming)]
    lobby = seating.with_seats(lobby, seating.without_spare_bots(table, seats))
    for each in table.seats:
        if each.is_last_game and each.role in PLAYERS and hosting.is_senior(table, each):
            lobby = audience.with_member(lobby, each)
    return lobby


def _at_the_next_game(person: Person) -> Person:
    if person.role in BOTS:
        return replace(person, role=Role.BOT)
    if person.role is Role.NO_PHONE:
        return person
    return replace(person, role=Role.PLAYER, level=None, wants_a_seat=False)


def for_rematch(table: Table, present: Collection[int]) -> Table:
    """Someone whom a bot stood in for, and who is still away, has left too. Bots fill up a table that is too small."""
    for absent in table.having({Role.AWAY}):
        if absent.id not in present:
            table = people.update(table, replace(absent, is_last_game=True))
    table = audience.with_organiser_seated(in_the_lobby(table), present)
    table = hosting.with_host_here(table, present, gone=())
    while len(table.seats) < table.rules.min_players and table.rules.has_bots:
        table = seating.add_bot(table, seating.STAND_IN)
    return table
