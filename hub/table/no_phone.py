"""Seats with no phone: who taps their moves, and who writes their cards."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from engine.game import Seat
from engine.language import N_
from engine.refusal import Illegal
from hub.table.record import Table
from hub.table.roles import Role

_State = TypeVar("_State")
_TAPPERS = (Role.PLAYER, Role.AWAY, Role.LEFT)
"""In the order of choice. The last two are asked to come back, or their seat can be claimed."""


def _by_distance(table: Table, seat: Seat) -> Iterator[Seat]:
    """The neighbour on the left, the one on the right, and so on outwards."""
    count = len(table.seats)
    return ((seat + way * step) % count for step in range(1, count // 2 + 1) for way in (1, -1))


def tapper_of(table: Table, seat: Seat) -> Seat | None:
    """That seat itself, or if it has no phone the nearest that has one."""
    if table.seats[seat].role is not Role.NO_PHONE:
        return seat
    nearest = (other for role in _TAPPERS for other in _by_distance(table, seat) if table.seats[other].role is role)
    return next(nearest, None)


def waiting(table: Table) -> tuple[Seat, ...]:
    """The seats from which a move is awaited. It never names one with no phone."""
    tappers = (tapper_of(table, seat) for seat in table.to_move)
    return tuple(dict.fromkeys(seat for seat in tappers if seat is not None))


def tapped_for(table: Table) -> dict[Seat, Seat]:
    """The seats whose next move is a neighbour's, each with that neighbour. A seat's own move comes first."""
    to_move = table.to_move
    neighbours: dict[Seat, Seat] = {}
    for seat in to_move:
        tapper = tapper_of(table, seat)
        if tapper is not None and tapper not in to_move:
            neighbours.setdefault(tapper, seat)
    return neighbours


def mover(table: Table, seat: Seat) -> Seat:
    """Whose move it is that this seat sends."""
    return tapped_for(table).get(seat, seat)


def must_be_welcome(table: Table) -> None:
    """In the table's game."""
    if (people := table.having({Role.NO_PHONE})) and table.rules.needs_a_phone_each:
        raise Illegal(
            N_("{name} has no phone, and here each player needs one. Share a phone, or choose another game."),
            name=people[0].name,
        )


def told_to_the_game(table: Table, first_state: _State) -> _State:
    seats = [seat for seat, person in enumerate(table.seats) if person.role is Role.NO_PHONE]
    state: _State = table.rules.with_no_phone(first_state, seats) if seats else first_state
    return state


def with_writers(table: Table) -> Table:
    """Their cards are written on the phone that seated them, and on the host's once that has no seat."""
    phones = table.phones
    hosts = next((each.device for each in table.players if each.id == table.host), None)
    people = tuple(
        replace(each, device=hosts) if each.role is Role.NO_PHONE and each.device not in phones else each
        for each in table.people
    )
    return table if people == table.people else replace(table, people=people)
