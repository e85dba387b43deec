"""Which screens are at a table, and so who is here and who has been away for how long."""

from collections import Counter

from hub import limits
from hub.clock import Clock
from hub.live.saved import Saved
from hub.live.screen import Screen
from hub.table.record import Table

_NO_PLAYER = 0
_MOST_SCANS = 32


class Presence:
    """It outlasts its table's stay in memory. Nobody can have been seen before `started_at`, when the hub started."""

    def __init__(self, clock: Clock, started_at: float) -> None:
        self.screens: list[Screen] = []
        self._clock = clock
        self._started_at = started_at
        self._counts: Counter[int] = Counter()
        self._seen_at: dict[int, float] = {}
        self._scanned_at: dict[str, float] = {}
        """By device. The latest comes last."""
        self._in_line_seen_at: dict[str | None, float] = {}
        """By device, since a latecomer's line is a watcher's."""

    @property
    def players(self) -> frozenset[int]:
        """The ids of those who have a screen."""
        return frozenset(self._counts)

    def at(self, table: Table) -> frozenset[int]:
        """As `players`, with those in line whose phone has a screen."""
        if not (in_line := table.in_line):
            return self.players
        devices = {screen.asker.device for screen in self.screens}
        return self.players.union(each.id for each in in_line if each.device in devices)

    def add(self, screen: Screen) -> bool:
        """Returns whether a player has arrived with it. A player's oldest screens give way to new ones."""
        self.screens.append(screen)
        if screen.player is None:
            return False
        self._counts[screen.player] += 1
        for old in [each for each in self.screens if each.player == screen.player][: -limits.SOCKETS_PER_SEAT]:
            old.carrier.cut()
        return self._counts[screen.player] == 1

    def remove(self, screen: Screen) -> bool:
        """Returns whether a player has left with it."""
        if screen not in self.screens:
            return False
        self.screens.remove(screen)
        if screen.player is None:
            return False
        self._counts -= Counter([screen.player])
        self.saw(screen.player)
        return screen.player not in self._counts

    def hear(self, saved: Saved) -> None:
        """A screen whose guest is gone is sent away, the sender after its answer. Whoever has just come is not away."""
        if saved.table.people is saved.before.people:
            return
        for each in set(saved.table.in_line).difference(saved.before.in_line):
            if not each.has_gone:
                self.saw_in_line(saved.table, each.device)
        here = {(guest.id, guest.device) for guest in saved.table.guests}
        for screen in list(self.screens):
            if screen.player is not None and (screen.player, screen.device) not in here:
                self.remove(screen)
                screen.in_audience = False
                if screen is not saved.sender:
                    screen.unseat()
        for guest, _ in here - {(guest.id, guest.device) for guest in saved.before.guests}:
            self.saw(guest)

    def saw(self, player: int) -> None:
        self._seen_at[player] = self._clock.now()

    def saw_in_line(self, table: Table, device: str | None) -> None:
        """A sign of life from a phone, which counts if someone on it is in line."""
        if any(each.device == device for each in table.in_line):
            self._in_line_seen_at[device] = self._clock.now()

    def here_and_gone(self, table: Table) -> tuple[set[int], set[int]]:
        """Of those in line. Someone who has not been seen since the hub started is neither, for the first minutes."""
        connected = self.at(table)
        long_ago = self._clock.now() - limits.ABANDONED_SECONDS
        here, gone = set(), set()
        for each in table.in_line:
            seen_at = self._in_line_seen_at.get(each.device)
            if each.id in connected or (seen_at is not None and seen_at > long_ago):
                here.add(each.id)
            elif self._started_at <= long_ago:
                gone.add(each.id)
        return here, gone

    def open_up(self) -> None:
        """As if a guest had just been here."""
        self.saw(_NO_PLAYER)

    def scanned(self, device: str) -> None:
        """Someone has opened the table's page, and may be typing their name."""
        self._scanned_at.pop(device, None)
        self._scanned_at[device] = self._clock.now()
        if len(self._scanned_at) > _MOST_SCANS:
            del self._scanned_at[next(iter(self._scanned_at))]

    def scanned_by(self, seconds: float) -> list[str]:
        """The devices that have done so that lately."""
        return [device for device, at in self._scanned_at.items() if self._clock.now() - at < seconds]

    @property
    def has_seen_anyone(self) -> bool:
        return bool(self._counts or self._seen_at)

    def has_company(self, seconds: float) -> bool:
        """Whether a player is here, or was that lately."""
        return bool(self._counts) or any(self._clock.now() - at < seconds for at in self._seen_at.values())

    def away(self, table: Table, seconds: float, with_audience: bool = False) -> frozenset[int]:
        """The people who have been away for at least that long."""
        people = table.guests if with_audience else table.players
        long_ago = self._clock.now() - seconds
        absent = (player.id for player in people if player.id not in self._counts)
        return frozenset(player for player in absent if self._seen_at.get(player, self._started_at) <= long_ago)

    def all_away(self, table: Table, seconds: float) -> bool:
        return len(self.away(table, seconds)) == len(table.players)

    def is_spent(self) -> bool:
        """Whether a new one would answer the same from now on."""
        signs = (*self._scanned_at.values(), *self._seen_at.values(), *self._in_line_seen_at.values())
        latest = max(signs, default=self._started_at)
        return not self.screens and self._clock.now() - latest > max(limits.ABANDONED_SECONDS, limits.AWAY_SECONDS)
