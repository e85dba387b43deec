"""Everyone beyond the seats: joining them, taking turns at the table, and how their moves reach the game."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec.structs import replace

from engine.game import AnyGame
from engine.language import N_
from engine.text import likeness
from hub import limits
from hub.errors import Limit, TableFull
from hub.table import names, seating
from hub.table.record import Person, Table

Moves = Callable[[str], Mapping[str, Any]]
"""Gives the audience's moves on a topic, by name."""


def member(table: Table, name: str, device: str) -> Person | None:
    return next(
        (each for each in table.audience if each.device == device and likeness(each.name) == likeness(name)), None
    )


def join(table: Table, name: str, device: str) -> Table:
    """Once for each device and name."""
    if member(table, name, device):
        return table
    if len(table.audience) >= limits.AUDIENCE:
        raise Limit(N_("The audience is full. You can still watch."))
    player = Person(table.last_id + 1, names.free_name(table, name), device)
    return replace(table, last_id=player.id, audience=(*table.audience, player))


def without(table: Table, player: int) -> Table:
    return replace(table, audience=tuple(each for each in table.audience if each.id != player))


def sit(table: Table, player: Person) -> Table:
    seating.must_be_lobby(table)
    if len(table.seats) >= table.rules.max_players:
        raise TableFull(N_("This game has no more seats."))
    return seating.with_seats(without(table, player.id), (*table.seats, player))


def rotate(table: Table, gone: Collection[int]) -> Table:
    """The seats go to those who have played least, and on a tie to whoever has been watching. The host stays seated."""
    seating.must_be_lobby(table)
    ranked = sorted(
        (*table.audience, *table.people),
        key=lambda each: (each.id != table.host, each.id in gone, table.played.get(each.id, 0)),
    )
    chosen = [each for each in ranked[: table.rules.max_players] if each.id not in gone or each in table.seats]
    bots = [each for each in table.seats if each.device is None][: table.rules.max_players - len(chosen)]
    newcomers = [each for each in chosen if each not in table.seats]
    # A newcomer takes the chair of someone who gets up.
    seats = [each if each in chosen + bots else newcomers.pop(0) if newcomers else None for each in table.seats]
    seated = [*filter(None, seats), *newcomers]
    return seating.with_seats(
        replace(table, audience=tuple(each for each in (*table.audience, *table.people) if each not in seated)), seated
    )


def heard(game: AnyGame, before: Any, after: Any, moves: Moves) -> Any:
    """The state `after` a move, with the audience's moves on a topic that it has closed."""
    topic = game.audience_topic(before)
    if topic is None or topic == game.audience_topic(after) or not (made := moves(topic)):
        return after
    return game.with_audience(after, made)
