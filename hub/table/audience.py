"""Everyone beyond the seats: joining them, taking turns at the table, and how their moves reach the game."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.game import AnyGame
from engine.language import N_
from hub import limits
from hub.errors import Limit, Stale
from hub.table import names, people, seating
from hub.table.record import Table
from hub.table.roles import PLAYERS, Person, Role

AudienceMoves = Callable[[str], Mapping[str, Any]]
"""Gives the audience's moves on a topic, by name."""


class AudienceMove(NamedTuple):
    """It changes no table. The game gets it with the move that closes its topic."""

    topic: str
    player: int
    name: str
    move: Any


def join(table: Table, name: str, device: str) -> Table:
    """Once for each device and name."""
    if names.known_as(table, Role.AUDIENCE, name, device):
        return table
    if len(table.audience) >= limits.AUDIENCE:
        raise Limit(N_("The audience is full. You can still watch."))
    return people.add(table, Person(table.last_id + 1, names.free_name(table, name), Role.AUDIENCE, device))


def sit(table: Table, member: Person) -> Table:
    """In the lobby at once. After a game they stay in the audience until the next one is set up."""
    if table.seat_of(member.id) is not None:
        return table
    if table.status != "over":
        seating.must_be_lobby(table)
    return seating.with_a_seat_for(table, replace(member, wants_a_seat=True, has_gone=False))


def still_a_member(table: Table, person: int) -> Person:
    """For a request that is meant only for one, who may have been seated since."""
    for each in table.audience:
        if each.id == person:
            return each
    raise Stale(N_("The table changed just before your tap. Have a look, and try again."))


def stay(table: Table, member: Person) -> Table:
    """They get no seat in the next game after all."""
    return people.update(table, replace(member, wants_a_seat=False, has_gone=False))


def with_organiser_seated(table: Table, present: Collection[int]) -> Table:
    """One who is back finds room in the lobby: a bot's seat, or else that of whoever came last."""
    device = table.organiser and table.organiser.device
    back = [each for each in table.audience if each.device == device and each.id in present]
    if table.play or not back or any(each.device == device for each in table.players):
        return table
    if len(table.seats) >= table.rules.max_players:
        last = max(table.seats, key=lambda each: (each.role is Role.BOT, each.role in PLAYERS, each.here_since))
        table = seating.with_seats(table, [each for each in table.seats if each != last])
        table = with_member(table, last) if last.role in PLAYERS else table
    return seating.with_seats(table, (*table.seats, replace(back[0], role=Role.PLAYER)))


def with_member(table: Table, unseated: Person) -> Table:
    return people.add(table, replace(unseated, role=Role.AUDIENCE, token=None, level=None, is_last_game=False))


def rotate(table: Table, gone: Collection[int]) -> Table:
    """The seats go to those who have played least, and on a tie to whoever has been watching. The host stays seated.

    So do those with no phone, since the audience needs one.
    """
    seating.must_be_lobby(table)
    with_no_phone = table.having({Role.NO_PHONE})
    most = max(1, table.rules.max_players - len(with_no_phone))
    ranked = sorted(
        (*table.audience, *table.players), key=lambda each: (each.id != table.host, each.id in gone, each.games_played)
    )
    chosen = [each for each in ranked[:most] if each.id not in gone or each.role is Role.PLAYER]
    staying = [*chosen, *with_no_phone, *table.having({Role.BOT})[: most - len(chosen)]]
    newcomers = [replace(each, role=Role.PLAYER) for each in chosen if each.role is Role.AUDIENCE]
    seats = []
    for each in table.seats:
        if each in staying:
            seats.append(each)
        elif newcomers:
            seats.append(newcomers.pop(0))
    rotated = seating.with_seats(table, seats + newcomers)
    for each in table.players:
        if each not in staying:
            rotated = with_member(rotated, each)
    return rotated


def by_name(moves: Collection[AudienceMove], topic: str) -> dict[str, Any]:
    return {each.name: each.move for each in sorted(moves, key=lambda each: each.player) if each.topic == topic}


def with_audience_moves(game: AnyGame, before: Any, after: Any, moves: AudienceMoves) -> Any:
    """The state `after` a move, with the audience's moves on a topic that it has closed."""
    topic = game.audience_topic(before)
    if topic is None or topic == game.audience_topic(after) or not (made := moves(topic)):
        return after
    return game.with_audience(after, made)
