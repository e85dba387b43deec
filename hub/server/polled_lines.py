"""Lines over plain HTTP, each of which lasts from one request to the next."""

import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import NamedTuple

import gevent
from gevent.lock import Semaphore

from engine.language import N_
from hub.errors import ANOTHER_PHONES, Forbidden, NotFound
from hub.live.line import Line
from hub.server.mailbox import Mail, Mailbox

_LAST_WORDS_SECONDS = 10
_CLOSED = N_("That line has been closed. Open a new one.")


class _Polled(NamedTuple):
    line: Line
    mailbox: Mailbox
    device: str | None
    """None for a watcher."""
    turn: Semaphore
    """Its messages are answered one at a time, as a socket's are."""


class PolledLines:
    def __init__(self) -> None:
        self._lines: dict[str, _Polled] = {}

    def open(self, line_for: Callable[[Mailbox], AbstractContextManager[Line]], device: str | None) -> Mail:
        mailbox = Mailbox()
        stack = ExitStack()
        key = secrets.token_hex(16)
        self._lines[key] = _Polled(stack.enter_context(line_for(mailbox)), mailbox, device, Semaphore())

        def close_when_ended() -> None:
            with stack:
                mailbox.ended.wait()
            gevent.sleep(_LAST_WORDS_SECONDS)
            del self._lines[key]

        gevent.spawn(close_when_ended)
        first = mailbox.collect(0, wait=False)
        first.line = key
        return first

    def collect(self, key: str, device: str, after: int) -> Mail:
        return self._find(key, device).mailbox.collect(after)

    def receive(self, key: str, device: str, data: bytes) -> None:
        """The answer comes with the other messages, in their order."""
        polled = self._find(key, device)
        if polled.mailbox.ended.is_set():
            raise NotFound(_CLOSED)
        polled.mailbox.heard()
        with polled.turn:
            polled.line.receive(data)

    def hang_up(self, key: str, device: str) -> None:
        self._find(key, device).mailbox.cut()

    def _find(self, key: str, device: str) -> _Polled:
        if (found := self._lines.get(key)) is None:
            raise NotFound(_CLOSED)
        if found.device not in (None, device):
            raise Forbidden(ANOTHER_PHONES)
        return found
