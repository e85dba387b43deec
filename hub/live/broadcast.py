"""Telling screens how a table stands."""

from collections.abc import Collection, Sequence

from engine.game import Report
from hub.live.screen import Screen
from hub.table.record import Table
from hub.table.screens import StateMessage


def tell(screens: Sequence[Screen], table: Table, present: Collection[int], reports: tuple[Report, ...] = ()) -> None:
    """Each gets its own view."""
    if screens:
        message = StateMessage(table, present, reports)
        for screen in screens:
            screen.carrier.send(message.for_screen(screen.seat_at(table), screen.language))


def catch_up(screen: Screen, moments: Sequence[tuple[Table, tuple[Report, ...]]], present: Collection[int]) -> None:
    """Several states at once, which may be more than a screen is otherwise allowed to fall behind by."""
    for table, reports in moments:
        message = StateMessage(table, present, reports).for_screen(screen.seat_at(table), screen.language)
        screen.carrier.make_room(len(message))
        screen.carrier.send(message)
