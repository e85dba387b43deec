"""A TCP connection that shares the hub fairly with the others."""

import time
from typing import Any

import gevent
import gevent.socket
from gevent.lock import Semaphore

_BREATH_SECONDS = 0.001
_REQUEST_BUFFER_BYTES = 1024


class Connection(gevent.socket.socket):
    """simple-websocket reads as fast as a screen sends, into a list with no bound, and writes from two greenlets.

    Here a flood waits in the sender's own buffer, and writes take turns.
    """

    def __init__(self, fileno: int) -> None:
        super().__init__(fileno=fileno)
        self.heard_at = time.monotonic()
        self.answering = Semaphore()
        """Nothing more is read while this is held."""
        self._writing = Semaphore()
        self._has_more = False

    def makefile(self, mode: Any = "r", buffering: int | None = None, **more: Any) -> Any:
        """A request's buffer stays for as long as its WebSocket does. An upload's long reads go past it."""
        return super().makefile(mode, _REQUEST_BUFFER_BYTES, **more)

    def recv(self, size: int, flags: int = 0) -> bytes:
        if self._has_more:
            # A socket that always has data never yields by itself.
            gevent.sleep(_BREATH_SECONDS)
        self.answering.wait()
        data: bytes = super().recv(size, flags)
        self._has_more = len(data) == size
        self.heard_at = time.monotonic()
        return data

    def sendall(self, data: bytes, flags: int = 0) -> None:  # type: ignore[override]
        with self._writing:
            # One `send` nearly always takes it all, and costs less.
            if (sent := self.send(data, flags)) < len(data):
                super().sendall(data[sent:], flags)
