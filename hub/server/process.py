"""The hub as a process: its open files, its signals, and its chores."""

import logging
import os
import sys
import time
from collections.abc import Callable
from typing import NoReturn

import gevent
from gevent.event import Event

from hub import limits, system

_AGAIN = "TABLEHUB_STARTED_AGAIN"
_SLEPT_SECONDS = 30
_log = logging.getLogger(__name__)


def allow_open_files() -> None:
    system.allow_open_files(2 * limits.SOCKETS + 500)


def stop_signal() -> Event:
    """Set once the hub is asked to stop."""
    stopping = Event()
    for number in system.STOP_SIGNALS:
        gevent.signal_handler(number, stopping.set)
    return stopping


def start_again(port: int) -> NoReturn:
    """The same command, on the port that it has now."""
    sys.stdout.flush()
    os.environ[_AGAIN] = "1"
    system.become([sys.executable, *sys.orig_argv[1:], "--port", str(port)])


def has_started_again() -> bool:
    return _AGAIN in os.environ


def every(seconds: float, chore: Callable[[], object], first: float | None = None) -> "gevent.Greenlet[[], None]":
    def repeat() -> None:
        gevent.sleep(seconds if first is None else first)
        while True:
            try:
                chore()
            except Exception:
                _log.exception("A background task failed, and will be tried again")
            gevent.sleep(seconds)

    return gevent.spawn(repeat)


def on_waking(action: Callable[[float], None]) -> "gevent.Greenlet[[], None]":
    """After the machine has slept, with the seconds of it that the monotonic clock has counted: on Windows all, elsewhere none."""
    last = time.time(), time.monotonic()

    def look() -> None:
        nonlocal last
        (wall, counted), last = last, (time.time(), time.monotonic())
        if last[0] - wall > _SLEPT_SECONDS:
            action(last[1] - counted)

    return every(2, look)
