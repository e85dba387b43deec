"""Telling screens how a table stands."""

from collections.abc import Collection, Sequence

from engine.game import Report
from hub.live.screen import Screen
from hub.table.record import Table
from hub.table.screens import StateMessage


def tell(
    screens: Sequence[Screen],
    table: Table,
    present: Collection[int],
    reports: tuple[Report, ...] = (),
    sender: Screen | None = None,
) -> None:
    """Each gets its own view. One whose seat is gone is sent away, but the `sender` is owed its answer first."""
    if not screens:
        return
    message = StateMessage(table, present, reports)
    for screen in screens:
        seat = screen.seat_at(table)
        if seat is not None or screen.player is None:
            screen.carrier.send(message.for_screen(seat, screen.language))
        elif screen is not sender:
            screen.unseat()
