"""The date and time: the machine's where that can be trusted, and otherwise that of a table's own phones."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from hub.clock import Clock
from hub.table.record import When

_MOST_PHONES = 10_000
_NIGHT = timedelta(hours=5)
"""An evening lasts until five in the morning."""
_AGREEING = timedelta(hours=1)
_UNDATED_SECONDS = 12 * 3600


class Calendar:
    """`phones` are devices, those that have been at the table longest first."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started_at = clock.now()
        self._run = secrets.token_hex(4)
        self._heard: dict[str, tuple[datetime, float]] = {}

    def hear(self, device: str, local: datetime) -> None:
        self._heard.pop(device, None)
        self._heard[device] = (local.replace(tzinfo=None), self._clock.now())
        if len(self._heard) > _MOST_PHONES:
            del self._heard[next(iter(self._heard))]

    def doubt(self) -> None:
        """The hub has slept, and nobody knows how long ago the phones spoke."""
        self._heard.clear()

    def now(self, phones: Sequence[str]) -> datetime | None:
        """Of the phones, the one that most others agree with."""
        if own := self._clock.local_time():
            return own
        heard = (self._heard[device] for device in phones if device in self._heard)
        times = [local + timedelta(seconds=self._clock.now() - at) for local, at in heard]
        return max(times, key=lambda time: sum(abs(time - other) < _AGREEING for other in times), default=None)

    @property
    def undated(self) -> str:
        """Stands for the evening where nobody has told the time."""
        return f"{self._run}{int(self._clock.now() - self._started_at) // _UNDATED_SECONDS}"

    def when(self, phones: Sequence[str]) -> When:
        if (now := self.now(phones)) is None:
            return When(None, self.undated)
        return When(now.isoformat(timespec="minutes"), (now - _NIGHT).date().isoformat())

    def tonight(self, phones: Sequence[str]) -> frozenset[str]:
        """What this evening's games have as their evening."""
        return frozenset({self.when(phones).evening, self.undated})
