"""Time, as the tables see it. A test gives them a clock of its own."""

import time
from collections.abc import Callable
from datetime import datetime
from typing import Protocol

import gevent


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that only ever go up."""

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        """Run `action` later, without waiting for it."""

    def local_time(self) -> datetime | None:
        """None if the machine's own can't be trusted."""


class RealClock:
    def __init__(self, is_set: Callable[[], bool]) -> None:
        self._is_set = is_set

    def local_time(self) -> datetime | None:
        return datetime.now() if self._is_set() else None

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        gevent.spawn_later(seconds, action)
