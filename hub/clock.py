"""Time, as the tables see it. A test gives them a clock of its own."""

import time
from collections.abc import Callable
from typing import Protocol

import gevent


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that only ever go up."""

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        """Run `action` later, without waiting for it."""


class RealClock:
    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        gevent.spawn_later(seconds, action)
