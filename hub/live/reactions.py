"""Reactions go to a table's screens at once, and are never stored."""

from collections.abc import Sequence

import msgspec

from engine.art.emblems import REACTIONS
from engine.language import N_
from engine.refusal import Illegal, Malformed
from hub import limits
from hub.clock import Clock
from hub.errors import Limit
from hub.live.screen import Screen
from hub.table.record import Table

_CROWD = 6
"""The audience gives way once there are as many reactions as this many players could send."""


class Reactions:
    """Each player has an allowance, however many screens they have. Those who only watch share one."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sent: list[tuple[float, int | None]] = []

    def send(self, table: Table, sender: Screen, reaction: str, screens: Sequence[Screen]) -> None:
        seat, now = sender.seat_at(table), self._clock.now()
        if reaction not in REACTIONS:
            raise Malformed(N_("There is no such reaction. Choose from: {valid}."), valid=", ".join(REACTIONS))
        if table.play and seat is not None and not table.rules.may_react(table.play.state, seat):
            raise Illegal(N_("Keep a straight face: that would give something away."))
        self._sent = [each for each in self._sent if now - each[0] < limits.REACTION_SECONDS]
        is_crowded = sender.in_audience and len(self._sent) >= _CROWD * limits.REACTIONS
        if is_crowded or sum(player == sender.player for _, player in self._sent) >= limits.REACTIONS:
            raise Limit(N_("Give the others a turn. You can react again in a moment."))
        self._sent.append((now, sender.player))
        member = sender.guest_at(table) if sender.in_audience else None
        message = msgspec.json.encode(
            {"type": "reaction", "seat": seat, "reaction": reaction} | ({"name": member.name} if member else {})
        )
        for screen in screens:
            # The audience sees one another's on the TV.
            if not (member and screen.in_audience) or screen is sender:
                screen.carrier.send(message)
