"""Asking for a seat from another phone, and who may say yes."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from engine.game import Seat
from engine.language import N_
from engine.refusal import Illegal, Refusal
from hub.errors import Forbidden, Limit
from hub.table import hosting, names, people, seating
from hub.table.record import Claim, LostSeat, Table
from hub.table.roles import BOTS, PLAYERS, Person, Role

_MOST_CLAIMS = 16
_MOST_LOST = 32


class _Yes(NamedTuple):
    here_since: int
    """The new phone counts as here for no longer than whoever has said yes."""
    moves_the_role: bool
    """Whether an organiser's role goes with their seat."""


_THE_OWNERS_YES = _Yes(here_since=0, moves_the_role=True)


def claim(table: Table, seat: Seat, name: str | None, device: str) -> Table:
    """Ask for a seat: one's own from a new device, or a bot's. A device may ask for several."""
    player = table.player_in(seat)
    if player.device == device and player.role in PLAYERS:
        raise Illegal(N_("That seat is on this phone already."))
    others = tuple(each for each in table.claims if (each.device, each.player) != (device, player.id))
    if len(others) >= _MOST_CLAIMS:
        raise Limit(N_("Too many people are asking for a seat. Wait until the table has answered."))
    asked = Claim(table.last_id + 1, player.id, device, name if name and player.role in BOTS else player.name)
    # What could not be granted is refused now, while the one who asks can do something about it.
    asked = replace(asked, name=_granted(table, asked, _THE_OWNERS_YES).seats[seat].name)
    return replace(table, last_id=asked.id, claims=(*others, asked))


def withdraw(table: Table, device: str) -> Table:
    return replace(table, claims=tuple(each for each in table.claims if each.device != device))


def answer(table: Table, claim_id: int, approve: bool, by: Person, present: Collection[int]) -> Table:
    """A connected seat is its own phone's to give. Any other needs a yes from a phone other than the one that asks."""
    asked = _waiting(table, claim_id)
    if not approve:
        return _dropped(table, asked)
    holder = _holder(table, asked)
    if by.device == asked.device:
        raise Forbidden(N_("Someone on another phone has to approve this."))
    if holder.role in PLAYERS and holder.id in present and by.device != holder.device:
        raise Forbidden(
            N_("{name}'s phone is still connected, so only that phone can give the seat up."), name=holder.name
        )
    # Whoever says yes may be the one who asks, in a second tab.
    moves_the_role = by.device == holder.device or not table.is_personal
    return _granted(table, asked, _Yes(by.here_since, moves_the_role))


def answer_as_owner(table: Table, claim_id: int, approve: bool) -> Table:
    asked = _waiting(table, claim_id)
    return _granted(table, asked, _THE_OWNERS_YES) if approve else _dropped(table, asked)


def _waiting(table: Table, claim_id: int) -> Claim:
    for asked in table.claims:
        if asked.id == claim_id:
            return asked
    raise Illegal(N_("That request has been answered already."))


def grant_unanswerable(
    table: Table, present: Collection[int], gone: Collection[int], long_gone: Collection[int]
) -> Table:
    """Grant the claims that nobody is left to answer. `gone` have been away for a while, and `long_gone` for minutes."""
    for asked in [each for each in table.claims if _needs_no_answer(table, each, present, gone, long_gone)]:
        if asked in table.claims:
            try:
                table = _granted(table, asked, _Yes(table.last_id + 1, moves_the_role=False))
            except Refusal:
                table = _dropped(table, asked)
    return table


def _needs_no_answer(
    table: Table, asked: Claim, present: Collection[int], gone: Collection[int], long_gone: Collection[int]
) -> bool:
    holder = _holder(table, asked)
    if holder.role not in PLAYERS:
        return all(player.id in gone for player in table.players if player.device != asked.device)
    mine = {player.id for player in table.players if player.device == asked.device}
    shared_a_phone = any(lost.player in mine and lost.device == holder.device for lost in table.lost)
    # With someone on another phone here, it is for them to say.
    alone = all(player.id in gone for player in table.players if player.id not in mine)
    # A player who is here gets a seat that was never on their phone only if its own has been away for long.
    return holder.id not in present and alone and (shared_a_phone or holder.id in long_gone or mine.issubset(gone))


def _holder(table: Table, asked: Claim) -> Person:
    return next(player for player in table.seats if player.id == asked.player)


def _dropped(table: Table, asked: Claim) -> Table:
    return replace(table, claims=tuple(each for each in table.claims if each != asked))


def _granted(table: Table, asked: Claim, yes: _Yes) -> Table:
    """The seat changes phones, which the table and the old phone are told. Its new owner needs no place in the queue."""
    holder = _holder(table, asked)
    if holder.kept_for not in (None, asked.device):
        raise Forbidden(
            N_("That seat was taken from {name} in this game, so only their phone can have it."), name=holder.name
        )
    lost = tuple(each for each in table.lost if (each.player, each.device) != (holder.id, asked.device))
    if holder.role in PLAYERS and holder.device:
        lost = (*lost, LostSeat(table.rev + 1, holder.id, holder.name, holder.device))
    table = replace(
        table, claims=tuple(each for each in table.claims if each.player != holder.id), lost=lost[-_MOST_LOST:]
    )
    table = people.remove(table, [each.id for each in table.queue if each.device == asked.device])
    name = names.free_name(table, asked.name, beside=[holder.id]) if holder.role in BOTS else holder.name
    seated = replace(holder, name=name, role=Role.PLAYER, device=asked.device, level=None, kept_for=None)
    if holder.role is Role.NO_PHONE:
        seated = replace(seated, counts_as_id=asked.id, is_last_game=False)
    elif holder.role in BOTS:
        seated = replace(seated, counts_as_id=asked.id, face=holder.face if name == holder.name else None)
    else:
        seated = replace(seated, counts_as_id=max(holder.here_since, yes.here_since))
        if yes.moves_the_role:
            table = hosting.with_new_phone(table, holder, asked.device)
    table = seating.with_room(seating.in_own_seat(table, seated))
    return table.noting("took_over" if holder.role in BOTS else "changed_phone", name)
