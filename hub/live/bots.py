"""When a table's bots move: after a pause in which people can follow the last move."""

from collections.abc import Callable
from functools import partial

from hub.errors import NotSaved
from hub.clock import Clock

_RETRY_SECONDS = 2
_LEAST_SECONDS = 0.001
"""Even at full speed a bot waits for real, so that other tables get their turn."""
_MOST_SECONDS = 0.5
"""A later move may bring a shorter pause, so a long wait is made in parts."""


class BotTimer:
    def __init__(self, clock: Clock, pace: float) -> None:
        self._clock, self._pace = clock, pace
        self._due = clock.now() + pace
        self._is_set = False

    def pause(self, seconds: float) -> None:
        self._due = self._clock.now() + seconds * self._pace

    def set(self, move_a_bot: Callable[[], bool], least: float = _LEAST_SECONDS) -> None:
        """Call `move_a_bot` after each pause, until it says that none has moved."""
        if not self._is_set:
            self._is_set = True
            wait = max(least, min(_MOST_SECONDS, self._due - self._clock.now()))
            self._clock.after(wait, partial(self._ring, move_a_bot))

    def _ring(self, move_a_bot: Callable[[], bool]) -> None:
        least = _LEAST_SECONDS
        try:
            goes_on = self._clock.now() < self._due or move_a_bot()
        except NotSaved:
            goes_on, least = True, _RETRY_SECONDS
        finally:
            self._is_set = False
        if goes_on:
            self.set(move_a_bot, least)
