"""Who plays the next game: the queue of latecomers, and the line-up for a rematch."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.game import Level
from engine.language import N_
from engine.text import likeness
from hub.errors import Forbidden, TableFull
from hub.table import names, seating
from hub.table.record import Person, Table


def queued(table: Table, name: str, device: str) -> Person | None:
    return next(
        (each for each in table.next_up if each.device == device and likeness(each.name) == likeness(name)), None
    )


def queue(table: Table, name: str, device: str) -> Table:
    """Put a latecomer down, once. Someone who has left this game can come back under the name that a bot now plays for."""
    if queued(table, name, device):
        return table
    name = names.free_name(table, name, beside=[each.id for each in table.seats if each.left and not each.device])
    return seating.with_room(_with_queued(table, Person(table.last_id + 1, name, device)))


def queue_bot(table: Table, level: Level, present: Collection[int]) -> Table:
    """One more than the rematch has now, the bots that only fill it up included."""
    wanted = len(for_rematch(table, present).seats) + 1
    if wanted > table.rules.max_players:
        raise TableFull(N_("This game has no more seats."))
    while len(for_rematch(table, present).seats) < wanted:
        table = _with_queued(table, Person(table.last_id + 1, names.bot_name(table), None, level))
    return table


def _with_queued(table: Table, player: Person) -> Table:
    return replace(table, last_id=player.id, next_up=(*table.next_up, player))


def unqueue(table: Table, player: int, device: str | None = None) -> Table:
    """With `device`, only one of its own."""
    if any(each.id == player and device not in (None, each.device) for each in table.next_up):
        raise Forbidden(N_("Only the host can do that."))
    return replace(table, next_up=tuple(each for each in table.next_up if each.id != player))


def in_the_lobby(table: Table) -> Table:
    """Those who left are gone, and stand-ins step down. Where the table is full, a bot gives its seat to a latecomer."""
    seats = [replace(each, level=None) if each.device else each for each in table.seats if not each.left]
    seats += table.next_up
    while len(seats) > table.rules.max_players and (bots := [each for each in seats if each.device is None]):
        seats.remove(bots[-1])
    return seating.with_seats(replace(table, play=None, next_up=()), seats)


def for_rematch(table: Table, present: Collection[int]) -> Table:
    """Someone whom a bot stood in for, and who is still away, has left too. Bots fill up a table that is too small."""
    went_home = [each.id for each in table.people if each.level and each.id not in present]
    table = in_the_lobby(
        replace(table, seats=tuple(replace(each, left=each.left or each.id in went_home) for each in table.seats))
    )
    while len(table.seats) < table.rules.min_players:
        table = seating.add_bot(table, seating.STAND_IN)
    return table
