"""gevent's HTTP server, set up for phones that vanish and for sockets that stay.

Nothing is monkey-patched: whatever waits uses gevent's own calls, or a thread. Patching slowed the start.
"""

import errno
import socket
from contextlib import suppress
from typing import Any

import gevent.socket
from flask import Flask
from gevent.pywsgi import WSGIHandler, WSGIServer

from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.network.addresses import ANY_HOST
from hub.server.connection import Connection

CONNECTION = "werkzeug.socket"
"""The key of a WebSocket's `Connection` in its request's environment."""
UPGRADED = "tablehub.upgraded"
"""Set there once the socket is open, after which HTTP has nothing more to say."""
_QUIET_SECONDS = 60


class _Handler(WSGIHandler):
    def handle(self) -> None:
        with suppress(OSError):
            self.socket.settimeout(_QUIET_SECONDS)
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            super().handle()

    def read_request(self, raw_requestline: str) -> Any:
        try:
            return super().read_request(raw_requestline)
        except OSError:
            raise
        except Exception as error:
            # gevent prints a traceback for any other error, such as from a request that was cut off after "HTTP/1".
            raise ValueError from error

    def get_environ(self) -> Any:
        environ = super().get_environ()
        if environ.get("HTTP_UPGRADE", "").lower() == "websocket":
            # Compression would cost each screen some 300 kB of zlib state, and let a tiny frame unpack to a huge one.
            environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
            # Where simple-websocket looks first. It would otherwise dig a copy out of the request's stream.
            environ[CONNECTION] = self.socket
            self.close_connection = True
        return environ

    def process_result(self) -> None:
        if UPGRADED not in (self.environ or ()):
            super().process_result()

    def log_error(self, msg: str, *args: object) -> None:
        """Bad requests get a 400. Logging them would let a guest write to the terminal."""


class _Server(WSGIServer):
    def handle(self, sock: gevent.socket.socket, address: Any) -> None:
        with Connection(sock.detach()) as connection:
            super().handle(connection, address)


def listen(host: str, port: int) -> gevent.socket.socket:
    try:
        if port and host in ANY_HOST:
            # Windows and macOS would share the port with a program on loopback, which would then get this machine's browser.
            socket.create_server(("127.0.0.1", port)).close()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        plain = socket.create_server((host, port), family=family, backlog=512, dualstack_ipv6=host == "::")
        return gevent.socket.socket(fileno=plain.detach())
    except OSError as error:
        # Windows says "no rights" of a port that Hyper-V has reserved, or that a program holds for itself.
        if error.errno == errno.EADDRINUSE or (error.errno == errno.EACCES and port > 1023):
            raise Refusal(
                N_("Port {port} is taken. Stop what uses it, or choose another with --port."), port=port
            ) from None
        if error.errno == errno.EACCES:
            raise Refusal(N_("Port {port} needs more rights. Choose one above 1023 with --port."), port=port) from None
        message = N_("Can't listen on {host}. Give one of this machine's addresses with --host, or leave it out.")
        raise Refusal(message, host=host) from None


def server_for(app: Flask, listener: gevent.socket.socket) -> WSGIServer:
    # A fixed SERVER_NAME spares a reverse DNS look-up, which hangs on a network with no internet.
    return _Server(
        listener,
        app,
        spawn=2 * limits.SOCKETS + 100,
        log=None,
        handler_class=_Handler,
        environ={"SERVER_NAME": "tablehub"},
    )
