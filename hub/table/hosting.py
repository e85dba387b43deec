"""Who hosts. The role is the organiser's, and is only lent while their phone is away."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Illegal
from hub.table.record import Organiser, Table
from hub.table.roles import Person, Role


def with_a_host(table: Table) -> Table:
    """After the seats have changed. A table with players always has one."""
    first = _longest_here(table.players)
    if table.organiser is None and first:
        return _given_to(table, first)
    if any(player.id == table.host for player in table.players):
        return table
    host = _organisers_player(table) or first
    return replace(table, host=host.id if host else None)


def with_host_here(table: Table, present: Collection[int], gone: Collection[int]) -> Table:
    """The role is lent once the organiser is gone, and goes back when they are present."""
    own = _organisers_player(table)
    candidates = [each for each in table.players if each.id in present or each.id in {table.host}.difference(gone)]
    host = own if own in candidates else _longest_here(candidates)
    return table if host is None or host.id == table.host else replace(table, host=host.id)


def with_newcomers_met(table: Table, gone: Collection[int]) -> Table:
    own = _organisers_player(table)
    if table.organiser is None or own is None or own.id in gone:
        return table
    return replace(table, organiser=replace(table.organiser, met=table.last_id))


def hand_on(table: Table, person: int) -> Table:
    heir = table.player_in(table.seat_named(None, person))
    if heir.role is not Role.PLAYER:
        raise Illegal(N_("Only someone who is playing can be the host."))
    return _given_to(table, heir)


def as_someone_leaves(table: Table, person: Person) -> Table:
    """The organiser's role goes to another guest. With none left, what is personal does not fall to whoever comes next."""
    if person != _organisers_player(table):
        return table
    heir = _longest_here(each for each in table.players if each != person)
    if heir is None and not table.is_personal:
        return replace(table, organiser=None)
    heir = heir or _longest_here(table.audience)
    return _given_to(table, heir) if heir else table


def with_new_phone(table: Table, holder: Person, device: str, vouched_since: int) -> Table:
    """The role moves with the organiser's seat, if that is vouched for by someone whom they have met."""
    if table.organiser is None or holder != _organisers_player(table) or vouched_since > table.organiser.met:
        return table
    return replace(table, organiser=replace(table.organiser, device=device))


def _given_to(table: Table, person: Person) -> Table:
    return replace(table, host=person.id, organiser=Organiser(person.id, person.name, person.device, table.last_id))


def _organisers_player(table: Table) -> Person | None:
    """On a shared phone there are several to choose from."""
    if (organiser := table.organiser) is None:
        return None
    own = [each for each in table.players if each.device == organiser.device]
    return min(own, key=lambda each: each.id != organiser.player, default=None)


def _longest_here(people: Iterable[Person]) -> Person | None:
    return min(people, key=lambda each: (each.here_since, each.id), default=None)
