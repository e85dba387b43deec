"""Which screens are at a table, and so who is here and who has been away for long."""

from collections import Counter

from hub import limits
from hub.live.clock import Clock
from hub.live.screen import Screen
from hub.table.record import Table


class Presence:
    def __init__(self, clock: Clock) -> None:
        self.screens: list[Screen] = []
        self._clock = clock
        self._counts: Counter[int] = Counter()
        self._left_at: dict[int, float] = {}
        self._opened_at = clock.now()

    @property
    def players(self) -> frozenset[int]:
        """The ids of those who have a screen."""
        return frozenset(self._counts)

    def add(self, screen: Screen) -> bool:
        """Returns whether a player has arrived with it. A player's oldest screens give way to new ones."""
        self.screens.append(screen)
        if screen.player is None:
            return False
        self._counts[screen.player] += 1
        for old in [each for each in self.screens if each.player == screen.player][: -limits.SOCKETS_PER_SEAT]:
            old.carrier.cut()
        return self._counts[screen.player] == 1

    def remove(self, screen: Screen, table: Table) -> bool:
        """Returns whether a seated player has left with it."""
        self.screens.remove(screen)
        if screen.player is None:
            return False
        self._counts -= Counter([screen.player])
        if screen.player in self._counts or table.seat_of(screen.player) is None:
            return False
        self._left_at[screen.player] = self._clock.now()
        return True

    def gone(self, table: Table) -> frozenset[int]:
        """Those who have been away for a while. After a restart, that is counted from the table's opening."""
        long_ago = self._clock.now() - limits.AWAY_SECONDS
        away = (player.id for player in table.seats if player.id not in self._counts)
        return frozenset(player for player in away if self._left_at.get(player, self._opened_at) <= long_ago)
