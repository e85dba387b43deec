"""Telling screens how a table stands."""

from collections.abc import Sequence

from engine.game import Report
from hub.clock import Clock
from hub.live.audience_feed import AudienceFeed
from hub.live.presence import Presence
from hub.live.screen import Screen
from hub.table.record import Table
from hub.live.state_message import StateMessage

_SOON_SECONDS = 0.4


class Broadcast:
    def __init__(self, table: Table, presence: Presence, gallery: AudienceFeed, clock: Clock) -> None:
        self.table, self._presence, self._gallery, self._clock = table, presence, gallery, clock
        self._is_behind = False

    def _worded(self, screen: Screen, table: Table, message: StateMessage) -> bytes:
        if screen.in_audience:
            return self._gallery.worded(screen, message)
        return message.for_screen(screen.seat_at(table), screen.language)

    def to_all(self, reports: tuple[Report, ...] = (), but: Screen | None = None) -> None:
        """Each gets its own view."""
        table, self._is_behind = self.table, False
        if not self._presence.screens:
            return
        message = StateMessage(table, self._presence.players, reports)
        for screen in self._presence.screens:
            if not screen.in_audience and screen is not but:
                screen.carrier.send(self._worded(screen, table, message))
        if table.audience:
            self._gallery.post(message, bool(reports))

    def soon(self, sender: Screen | None) -> None:
        """For the audience's doings, many of which make one state. Only their sender is told at once."""
        if sender:
            self.to_one(sender)
        if not self._is_behind:
            self._is_behind = True
            self._clock.after(_SOON_SECONDS, lambda: self.to_all() if self._is_behind else None)

    def to_one(self, screen: Screen, moments: Sequence[tuple[Table, tuple[Report, ...]]] = ()) -> None:
        """The present state, or several, which may be more than a screen is otherwise allowed to fall behind by."""
        if screen.in_audience:
            self._gallery.catch_up(screen)
        for table, reports in moments or [(self.table, ())]:
            data = self._worded(screen, table, StateMessage(table, self._presence.players, reports))
            screen.carrier.make_room(len(data))
            screen.carrier.send(data)
