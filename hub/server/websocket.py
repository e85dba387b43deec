"""A screen's WebSocket, with a bounded queue, so that a slow screen holds nobody up."""

import socket
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto

import gevent
from gevent.event import Event
from simple_websocket import ConnectionClosed, Server
from wsproto import connection as protocol
from wsproto.events import Ping
from wsproto.utilities import LocalProtocolError

from hub import limits
from hub.server.connection import Connection

_LAST_WORDS_SECONDS = 2
_LOOK_AGAIN_SECONDS = 30
"""If its closing frame has to wait, simple-websocket ends without waking `receive`."""
_KERNEL_BYTES = 65536
"""The kernel would otherwise grow its own queue to megabytes for a screen that does not read."""
_PING = protocol.Connection(protocol.SERVER).send(Ping())
"""simple-websocket has no call for a single ping, so it comes from the library beneath."""


def _greenlet(target: Callable[[], None]) -> "gevent.Greenlet[[], None]":
    return gevent.Greenlet(target)


OPTIONS = {"max_message_size": limits.FRAME_BYTES, "thread_class": _greenlet, "event_class": Event}
"""For flask-sock. Its `ping_interval` is not used: it runs on the wall clock, and is as impatient with every screen."""


class _Signal(Enum):
    PING = auto()
    CLOSE = auto()


class WebSocket:
    """The `Carrier` of a screen that has a socket."""

    __slots__ = ("_backlog", "_closing", "_connection", "_ended", "_limit", "_queue", "_server")

    def __init__(self, server: Server, connection: Connection) -> None:
        self._server, self._connection = server, connection
        self._queue: list[bytes | _Signal] = []
        self._backlog, self._limit = 0, limits.BACKLOG_BYTES
        self._closing = False
        self._ended = Event()
        connection.settimeout(None)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BYTES)

    def messages(self) -> Iterator[str | bytes]:
        """Each message, until the socket closes."""
        with suppress(ConnectionClosed):
            while True:
                if (data := self._server.receive(_LOOK_AGAIN_SECONDS)) is not None:
                    with self._connection.answering:
                        yield data

    def send(self, message: bytes) -> None:
        """A screen that falls too far behind is cut off, and reconnects."""
        if self._backlog > self._limit:
            self.cut()
        elif not self._closing:
            self._backlog += len(message)
            self._put(message)

    def make_room(self, size: int) -> None:
        self._limit += size

    def ping(self) -> None:
        if not self._backlog:
            self._put(_Signal.PING)

    def silence(self) -> float:
        return time.monotonic() - self._connection.heard_at

    def close(self) -> None:
        self._closing = True
        self._put(_Signal.CLOSE)

    def cut(self) -> None:
        self._closing = True
        self._ended.set()
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)

    def finish(self) -> None:
        """Give what is queued a moment to leave, and then let go of the socket."""
        self.close()
        self._ended.wait(_LAST_WORDS_SECONDS)
        self.cut()

    def _put(self, item: bytes | _Signal) -> None:
        if not self._queue:
            _write_soon(self._write)
        self._queue.append(item)

    def _write(self) -> None:
        """An item stays in the queue while it is written, so that no second writer is called for."""
        try:
            while self._queue:
                item = self._queue[0]
                if item is _Signal.CLOSE:
                    self._server.close()
                    self.cut()
                elif item is _Signal.PING:
                    self._connection.sendall(_PING)
                else:
                    self._server.send(item.decode())
                    self._backlog -= len(item)
                del self._queue[0]
        except (ConnectionClosed, OSError, LocalProtocolError):
            self.cut()


_to_write: deque[Callable[[], None]] = deque()


def _write_soon(write: Callable[[], None]) -> None:
    """All sockets share a writer for as long as none makes it wait. One for each costs a quarter of the moves a second."""
    if not _to_write:
        gevent.spawn_raw(_write_all)
    _to_write.append(write)


def _write_all() -> None:
    if _to_write:
        # The next writer starts once this one waits for a slow screen, and takes the others over.
        gevent.spawn_raw(_write_all)
    while _to_write:
        _to_write.popleft()()
