"""Who may see a table, and what its host may do."""

from collections.abc import Container
from typing import NamedTuple

from engine.language import N_
from hub.errors import HOST_ONLY, Forbidden
from hub.table import hosting
from hub.table.record import Status, Table
from hub.table.roles import Person
from hub.whose.asker import Asker

_NOT_WITH_NOBODY_LOOKING = N_(
    "While {name} is away, this table's own cards are dealt only if half of the players have their phones open. "
    "Call them back, or play with the box's cards."
)


class TableFacts(NamedTuple):
    """One table's, for one device."""

    is_in_use: bool
    """A guest is connected or was a few minutes ago, or it has never had one."""
    is_guest: bool
    """The device has, or had, a seat or a place in the audience."""


class Closed(Forbidden):
    """With all that an outsider may learn of the table."""

    def __init__(self, table: Table, device: str) -> None:
        super().__init__(N_("This table belongs to its guests. One of them can open it, and so can the hub's owner."))
        waiting = table.players if table.lasting_status == "playing" else ()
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
    if table.lasting_status != "playing":
        return False
    return not table.is_personal or table.was_played(tonight)


def may_read_the_pack(asker: Asker, table: Table) -> bool:
    """The home-made cards that a player may quote. They are on no TV."""
    return table.dealt == "shared" or asker.device in table.phones or asker.is_owner


def may_see_undealt(table: Table, asker: Asker, picture: str) -> bool:
    """The host may read the guests' cards, to strike one. Someone who is not here is no secret."""
    cards = [card for card in table.party.with_the_rewritten if card.picture == picture]
    return any(is_organiser(table, asker.device) or card.id in table.party.absent for card in cards)


def is_organiser(table: Table, device: str | None) -> bool:
    return table.organiser is not None and table.organiser.device == device


def must_be_host(table: Table, device: str) -> None:
    """The organiser, or whoever has borrowed the role."""
    if not is_organiser(table, device) and table.guest(table.host, device) is None:
        raise Forbidden(HOST_ONLY)


def must_be_a_player(table: Table, device: str) -> None:
    if device not in table.phones:
        raise Forbidden(N_("You are only watching. Take a seat to play."))


def must_be_organiser(table: Table, asker: Asker) -> None:
    if asker.is_owner or is_organiser(table, asker.device):
        return
    must_be_host(table, asker.device)
    name = table.organiser.name if table.organiser else ""
    raise Forbidden(N_("You only stand in for the host. That is for {name} to do."), name=name)


def may_remove(table: Table, host: Person, person: Person) -> bool:
    """A borrower removes bots, themselves and those who came later."""
    return is_organiser(table, host.device) or not hosting.is_senior(table, person)


def must_have_met_the_organiser(table: Table, asker: Asker) -> None:
    """To destroy anything of the party's."""
    if not any(each.device == asker.device for each in _met(table)):
        must_be_organiser(table, asker)


def must_be_free_to_erase(table: Table, asker: Asker, host: Person, guest: Person) -> None:
    """A guest's cards and face. A seat that has been claimed still has those of whoever first sat there."""
    must_have_met_the_organiser(table, asker)
    if guest.id <= host.here_since:
        must_be_organiser(table, asker)


def must_be_free_to_deal(table: Table, asker: Asker, present: Container[int]) -> None:
    """Cards that are personal. Whoever could deal them with nobody looking could read them all, deal after deal."""
    if asker.is_owner or table.organiser is None or is_organiser(table, asker.device):
        return
    met = _met(table)
    looking = sum(each.id in present for each in met)
    if not looking or 2 * looking < sum(each in met for each in table.players):
        raise Forbidden(_NOT_WITH_NOBODY_LOOKING, name=table.organiser.name)


def _met(table: Table) -> list[Person]:
    """The guests whom the organiser has seen come."""
    last_met = table.organiser.last_met if table.organiser else 0
    return [each for each in table.guests if each.here_since <= last_met]


def may_read_as_own(author_device: str | None, device: str | None) -> bool:
    """What a guest wrote stays with the phone that sent it, when the seat moves to another."""
    return author_device == device
