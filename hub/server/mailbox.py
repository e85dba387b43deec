"""A screen's messages over plain HTTP, for a phone that can load pages but open no WebSocket."""

import time

import msgspec
from gevent.event import Event
from msgspec import UNSET, Raw, Struct, UnsetType

from hub import limits

_HOLD_SECONDS = 8
"""Well within the silence that a screen is allowed, since each poll is its sign of life."""


class Mail(Struct):
    messages: list[Raw]
    next: int
    closed: bool
    line: str | UnsetType = UNSET
    """The first has the line's key."""


class _Typed(Struct):
    type: str


_type_of = msgspec.json.Decoder(_Typed).decode


class Mailbox:
    """The `Carrier` of a screen that polls. A message is kept until a later poll says that it has arrived."""

    def __init__(self) -> None:
        self.ended = Event()
        self._messages: list[bytes] = []
        self._first = 0
        self._room = limits.BACKLOG_BYTES
        self._news = Event()
        self._heard_at = time.monotonic()

    def collect(self, after: int, wait: bool = True) -> Mail:
        """The messages from number `after` on. If there is none yet, it waits a while for one."""
        self.heard()
        arrived = self._messages[: max(0, after - self._first)]
        del self._messages[: len(arrived)]
        self._first += len(arrived)
        self._room += sum(map(len, arrived))
        if wait and not self._messages and not self.ended.is_set():
            self._news.clear()
            self._news.wait(_HOLD_SECONDS)
        return Mail([*map(Raw, self._messages)], self._first + len(self._messages), self.ended.is_set())

    def heard(self) -> None:
        self._heard_at = time.monotonic()

    def send(self, message: bytes) -> None:
        if self._room < 0:
            self.cut()
        elif not self.ended.is_set():
            self._room -= len(message)
            self._messages.append(message)
            self._news.set()

    def replace_waiting_states(self, message: bytes) -> None:
        """Each keeps its number."""
        self._room += sum(map(len, self._messages))
        self._messages = [message if _type_of(each).type == "state" else each for each in self._messages]
        self._room -= sum(map(len, self._messages))

    def make_room(self, size: int) -> None:
        self._room += size

    def close(self) -> None:
        self.ended.set()
        self._news.set()

    def cut(self) -> None:
        self._messages.clear()
        self.close()

    def ping(self) -> None:
        """It asks by itself."""

    def silence(self) -> float:
        return time.monotonic() - self._heard_at
