"""The date and time. A Pi has no clock of its own, so they are what most of the latest phones have said."""

import secrets
from datetime import datetime, timedelta
from statistics import median_low

from hub.clock import Clock

_PHONES = 9
_NIGHT = timedelta(hours=5)
"""An evening lasts until five in the morning."""
_TRUSTED_SECONDS = 6 * 3600


class Calendar:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._heard: dict[str, tuple[datetime, float]] = {}
        self.undated = secrets.token_hex(4)

    def hear(self, device: str, local: datetime) -> None:
        self._heard.pop(device, None)
        self._heard[device] = (local.replace(tzinfo=None), self._clock.now())
        if len(self._heard) > _PHONES:
            del self._heard[next(iter(self._heard))]

    def doubt(self) -> None:
        """The hub has slept, and its clock may have stood still. The next phone knows better than all the earlier ones."""
        long_ago = timedelta(seconds=_TRUSTED_SECONDS)
        self._heard = {device: (local - long_ago, at - _TRUSTED_SECONDS) for device, (local, at) in self._heard.items()}

    def now(self) -> datetime | None:
        """What was heard hours ago counts only if there is nothing newer."""
        now = self._clock.now()
        times = [(local + timedelta(seconds=now - at), now - at) for local, at in self._heard.values()]
        fresh = [time for time, age in times if age < _TRUSTED_SECONDS] or [time for time, _ in times]
        return median_low(fresh) if fresh else None

    def evening(self) -> str:
        """Until a phone has spoken, all of this run of the hub is one evening."""
        now = self.now()
        return (now - _NIGHT).date().isoformat() if now else self.undated
