"""The hub as a process: its open files, its signals, and its chores."""

import logging
import os
import resource
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import gevent
from gevent.event import Event

from hub import limits

_AGAIN = "TABLEHUB_STARTED_AGAIN"
_log = logging.getLogger(__name__)


def allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2 * limits.SOCKETS + 500)), hard))


def stop_signal() -> Event:
    """Set once the hub is asked to stop."""
    stopping = Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(number, stopping.set)
    return stopping


def start_again(port: int) -> NoReturn:
    """The same command, as the same process, on the port that it has now."""
    sys.stdout.flush()
    os.environ[_AGAIN] = "1"
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:], "--port", str(port)])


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
