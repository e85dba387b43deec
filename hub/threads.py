"""Doing something that waits for the disk, while the tables go on."""

from collections.abc import Callable
from typing import TypeVar

import gevent
from gevent.threadpool import ThreadPool

from engine.refusal import Refusal

_T = TypeVar("_T")


def in_a_thread(action: Callable[[], _T], pool: ThreadPool | None = None) -> _T:
    def attempt() -> _T | Refusal:
        # gevent prints whatever a thread raises.
        try:
            return action()
        except Refusal as refusal:
            return refusal

    result: _T | Refusal = (gevent.get_hub().threadpool if pool is None else pool).apply(attempt)
    if isinstance(result, Refusal):
        raise result
    return result
