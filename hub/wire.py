"""A WebSocket's connection, with one bounded queue and one writer, so that a slow screen holds nobody up."""

import os
import socket
import struct
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import gevent

from hub import limits

_PING_FRAME = b"\x89\x00"
_CLOSE_FRAME = b"\x88\x02\x03\xe8"
_LAST_WORDS_SECONDS = 2


def _nothing() -> None:
    pass


class Reader:
    """In place of the thread that flask-sock would start for each socket. The request's own greenlet runs `target`."""

    name = ""

    def __init__(self, target: Callable[[], None]) -> None:
        self.run = target

    def start(self) -> None:
        pass


class NoWaiting:
    """In place of the event that would wake that request: it only takes messages that have been read."""

    def wait(self, timeout: float | None = None) -> bool:
        return False

    def set(self) -> None:
        pass


class Wire:
    """Stands in for the socket that flask-sock is given, so that its own pongs and closes join the same queue."""

    __slots__ = ("_backlog", "_closing", "_fd", "_flooded", "_queue", "_socket", "_writer", "answer", "heard", "used")

    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._fd = connection.fileno()
        self._queue: deque[bytes] | None = None
        self._backlog = 0
        self._closing = self._flooded = False
        self._writer: gevent.Greenlet[[], None] | None = None
        self.heard = time.monotonic()
        self.answer: Callable[[], None] = _nothing
        self.used = False

    def recv(self, size: int) -> bytes:
        """Answers what has been read before it reads more, so a flood waits in the sender's own buffer."""
        self.answer()
        if self._flooded:
            # A socket that always has data never yields by itself.
            gevent.sleep(0.001)
        if self._closing:
            return b""
        data = self._socket.recv(size)
        self._flooded = len(data) == size
        self.heard = time.monotonic()
        return data

    def send_text(self, payload: bytes) -> None:
        """Frame UTF-8 as one text message (RFC 6455, 5.2), which spares decoding it for the library to encode again."""
        size = len(payload)
        if size < 126:
            self.sendall(b"\x81%c%b" % (size, payload))
        else:
            self.sendall(
                (struct.pack("!BBH", 0x81, 126, size) if size < 65536 else struct.pack("!BBQ", 0x81, 127, size))
                + payload
            )

    def ping(self) -> None:
        self.sendall(_PING_FRAME)

    def sendall(self, data: bytes) -> None:
        """Never blocks, and never yields. A screen that falls too far behind is cut off, and reconnects."""
        if self._closing:
            return
        if not self.used:
            self.used = True
            self._socket.settimeout(None)
            # The kernel would otherwise grow its own queue to megabytes for a screen that does not read.
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
        if self._queue is None:
            try:
                data = data[os.write(self._fd, data) :]
            except BlockingIOError:
                pass
            except OSError:
                self.cut()
                return
            if not data:
                return
            self._queue = deque()
            self._writer = gevent.spawn(self._write_queue)
        self._queue.append(data)
        self._backlog += len(data)
        if self._backlog > limits.BACKLOG_BYTES:
            self.cut()

    def _write_queue(self) -> None:
        try:
            while self._queue:
                data = self._queue.popleft()
                self._socket.sendall(data)
                self._backlog -= len(data)
        except OSError:
            self.cut()
        self._queue = self._writer = None

    def say_goodbye(self) -> None:
        self.sendall(_CLOSE_FRAME)
        self.close()

    def close(self) -> None:
        """Take nothing more, and wake the reader."""
        self._shut(socket.SHUT_RD)

    def cut(self) -> None:
        self._shut(socket.SHUT_RDWR)

    def _shut(self, how: int) -> None:
        self._closing = True
        with suppress(OSError):
            # Not gevent's own `shutdown`, which would raise an error inside the waiting greenlets.
            self._socket._sock.shutdown(how)  # type: ignore[attr-defined]

    def finish(self) -> None:
        """Give what is queued a moment to leave, before the server closes the socket."""
        self.close()
        self.answer = _nothing
        if self._writer is not None:
            self._writer.join(_LAST_WORDS_SECONDS)
        self.cut()
