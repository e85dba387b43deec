"""Who hosts. The role is the organiser's, and is only lent while their phone is away."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Illegal
from hub.table import people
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


def with_newcomers_met(table: Table, present: Collection[int]) -> Table:
    """Whoever has come so far has met the organiser, if their phone is connected."""
    if table.organiser is None or table.organiser.last_met == table.last_id:
        return table
    if not any(each.id in present for each in table.guests if each.device == table.organiser.device):
        return table
    return replace(table, organiser=replace(table.organiser, last_met=table.last_id))


def borrower(table: Table) -> Person | None:
    """The host, if the role is only lent to them."""
    host = next((each for each in table.players if each.id == table.host), None)
    if host is None or table.organiser is None or table.organiser.device == host.device:
        return None
    return host


def is_senior(table: Table, person: Person) -> bool:
    """Whether they are the organiser, or came before whoever has borrowed the role."""
    if table.organiser is None or person.role in (Role.BOT, Role.QUEUED_BOT):
        return False
    if table.organiser.device == person.device:
        return True
    host = borrower(table)
    return host is not None and person.device != host.device and person.here_since <= host.here_since


def hand_on(table: Table, person: int) -> Table:
    heir = table.player_in(table.seat_named(None, person))
    if heir.role is not Role.PLAYER:
        raise Illegal(N_("Only someone who is playing can be the host."))
    return _given_to(table, heir)


def as_someone_leaves(table: Table, person: Person) -> Table:
    """The organiser's role goes to another guest. With none left, what is personal does not fall to whoever comes next."""
    on_their_phone = [
        each for each in table.guests_with_phones if table.organiser and each.device == table.organiser.device
    ]
    if person != _organisers_player(table) and on_their_phone != [person]:
        return table
    heir = _longest_here(each for each in table.players if each != person)
    if heir is None and not people.remove(table, [person.id]).is_personal:
        return replace(table, organiser=None)
    heir = heir or _longest_here(each for each in table.audience if each != person)
    return _given_to(table, heir) if heir else table


def with_new_phone(table: Table, holder: Person, device: str) -> Table:
    """The role moves with the organiser's seat."""
    if holder != _organisers_player(table):
        return table
    return _given_to(table, replace(holder, device=device))


def _given_to(table: Table, person: Person) -> Table:
    """A deck that has been kept stays the last organiser's."""
    organiser = Organiser(person.id, person.name, person.device, table.last_id)
    return replace(table, host=person.id, organiser=organiser, party=replace(table.party, deck=None))


def _organisers_player(table: Table) -> Person | None:
    """On a shared phone there are several to choose from."""
    if (organiser := table.organiser) is None:
        return None
    own = [each for each in table.players if each.device == organiser.device]
    return min(own, key=lambda each: each.id != organiser.player, default=None)


def _longest_here(people: Iterable[Person]) -> Person | None:
    return min(people, key=lambda each: (each.here_since, each.id), default=None)
