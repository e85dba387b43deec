"""A screen's WebSocket, with a bounded queue, so that a slow screen holds nobody up."""

import socket
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

import gevent
from gevent.event import Event
from simple_websocket import ConnectionClosed, Server
from wsproto import connection as protocol
from wsproto.events import Ping, TextMessage
from wsproto.utilities import LocalProtocolError

from hub import limits
from hub.server.connection import Connection

_LAST_WORDS_SECONDS = 2
_LOOK_AGAIN_SECONDS = 30
"""If its closing frame has to wait, simple-websocket ends without waking `receive`."""
_KERNEL_BYTES = 65536
"""The kernel would otherwise grow its own queue to megabytes for a screen that does not read."""
_frame = protocol.Connection(protocol.SERVER).send
"""simple-websocket has no call for a single ping, or for several messages at once. The library beneath frames them."""


def _greenlet(target: Callable[[], None]) -> "gevent.Greenlet[[], None]":
    return gevent.Greenlet(target)


OPTIONS = {"max_message_size": limits.FRAME_BYTES, "thread_class": _greenlet, "event_class": Event}
"""For flask-sock. Its `ping_interval` is not used: it runs on the wall clock, and is as impatient with every screen."""


class WebSocket:
    """The `Carrier` of a screen that has a socket."""

    __slots__ = ("_backlog", "_closing", "_connection", "_ended", "_limit", "_queue", "_server")

    def __init__(self, server: Server, connection: Connection) -> None:
        self._server = server
        self._connection = connection
        self._queue: list[bytes] = []
        self._backlog = 0
        self._limit = limits.BACKLOG_BYTES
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
            self._put(_frame(TextMessage(message.decode())))

    def replace_waiting_states(self, message: bytes) -> None:
        """What is queued is on its way."""

    def make_room(self, size: int) -> None:
        self._limit += size

    def ping(self) -> None:
        if not self._backlog:
            self._put(_frame(Ping()))

    def silence(self) -> float:
        return time.monotonic() - self._connection.heard_at

    def close(self) -> None:
        self._closing = True
        self._put(b"")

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

    def _put(self, frame: bytes) -> None:
        if not self._queue:
            _write_soon(self._write)
        self._queue.append(frame)
        self._backlog += len(frame)

    def _write(self) -> None:
        """What is queued goes in one write. It stays in the queue meanwhile, so that no second writer is called for."""
        try:
            while self._queue:
                frames = self._queue[:]
                self._connection.sendall(data := b"".join(frames))
                self._backlog -= len(data)
                del self._queue[: len(frames)]
            if self._closing:
                self._server.close()
                self.cut()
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
