"""Who may see a table, and what its host may do."""

from collections.abc import Container
from typing import NamedTuple

from engine.language import N_
from hub.errors import HOST_ONLY, Forbidden
from hub.table.record import Status, Table
from hub.table.roles import Person, Role
from hub.whose.asker import Asker


class TableFacts(NamedTuple):
    """One table's, for one device."""

    is_in_use: bool
    """A guest is connected or was a few minutes ago, or it has never had one."""
    is_guest: bool
    """The device has, or had, a seat or a place in the audience."""


class Closed(Forbidden):
    """With all that an outsider may learn of the table."""

    def __init__(self, table: Table, device: str) -> None:
        super().__init__(N_("This table belongs to its guests. One of them can open it, and so can the box's owner."))
        waiting = table.players if table.status == "playing" else ()
        self.table_code = table.code
        self.details: dict[str, object] = {
            "is_closed": True,
            "waits": [{"player": each.id, "name": each.name} for each in waiting],
            "claims": [claim.id for claim in table.claims if claim.device == device],
        }


def may_see(asker: Asker, facts: TableFacts) -> bool:
    """Or join it."""
    return facts.is_in_use or facts.is_guest or asker.is_owner


def is_listed(asker: Asker, facts: TableFacts, table: Table, status: Status) -> bool:
    if facts.is_guest or asker.is_owner:
        return True
    return not table.is_personal and (facts.is_in_use or status == "playing")


def may_be_claimed_unasked(table: Table, tonight: Container[str]) -> bool:
    """Whether a claim that nobody answers is granted."""
    if table.play is None or table.status != "playing":
        return False
    return not table.is_personal or (table.play.moved is not None and table.play.moved.evening in tonight)


def may_read_the_pack(asker: Asker, table: Table) -> bool:
    """The home-made cards that a player may quote. They are on no TV."""
    is_seated = any(player.device == asker.device for player in table.players)
    return table.dealt == "shared" or is_seated or asker.is_owner


def is_organiser(table: Table, device: str | None) -> bool:
    return table.organiser is not None and table.organiser.device == device


def must_be_host(table: Table, device: str) -> None:
    """The organiser, or whoever has borrowed the role."""
    if not is_organiser(table, device) and table.guest(table.host, device) is None:
        raise Forbidden(HOST_ONLY)


def must_be_organiser(table: Table, asker: Asker) -> None:
    if asker.is_owner or is_organiser(table, asker.device):
        return
    must_be_host(table, asker.device)
    name = table.organiser.name if table.organiser else ""
    raise Forbidden(N_("You only stand in for the host. That is for {name} to do."), name=name)


def may_remove(table: Table, host: Person, person: Person) -> bool:
    """A borrower removes bots, themselves and those who came later."""
    if is_organiser(table, host.device) or person.role in (Role.BOT, Role.QUEUED_BOT) or person.device == host.device:
        return True
    return person.here_since > host.here_since and not is_organiser(table, person.device)


def may_read_as_own(author_device: str | None, device: str | None) -> bool:
    """What a guest wrote stays with the phone that sent it, when the seat moves to another."""
    return author_device == device
