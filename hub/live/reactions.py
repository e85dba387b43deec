"""Reactions go to a table's screens at once, and are never stored."""

from collections.abc import Sequence

import msgspec

from engine.art.emblems import REACTIONS
from engine.language import N_
from engine.refusal import Illegal, Malformed
from hub import limits
from hub.errors import Limit
from hub.live.clock import Clock
from hub.live.screen import Screen
from hub.table.record import Table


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
        if sum(player == sender.player for _, player in self._sent) >= limits.REACTIONS:
            raise Limit(N_("Give the others a turn. You can react again in a moment."))
        self._sent.append((now, sender.player))
        message = msgspec.json.encode({"type": "reaction", "seat": seat, "reaction": reaction})
        for screen in screens:
            screen.carrier.send(message)
