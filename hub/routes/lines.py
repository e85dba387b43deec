"""A screen's line to its table, as a WebSocket or as plain HTTP requests. The same guards admit both."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import gevent
from flask import Blueprint, Response, g, request
from flask_sock import Sock
from gevent.lock import Semaphore
from simple_websocket import Server

from engine.language import N_
from hub import limits
from hub.errors import Forbidden, Limit, NotFound
from hub.live.line import Line
from hub.live.screen import Carrier, Screen
from hub.live.table import LiveTable
from hub.running_hub import Polled, hub
from hub.routes.visitor import answer, device, language, raw_body
from hub.server import http
from hub.server.mailbox import Mailbox
from hub.server.websocket import WebSocket
from hub.table.record import Person
from hub.live.state_message import merged

routes = Blueprint("lines", __name__)
_FLOOD_PAUSE_SECONDS = 0.002
_LAST_WORDS_SECONDS = 10


@routes.before_request
def admit() -> None:
    """Refuse before the upgrade, while there is still an HTTP status to say why."""
    if (code := (request.view_args or {}).get("code")) is None:
        return
    live = hub().tables.find(code)
    player = _player(live)
    watchers = sum(screen.player is None for screen in live.presence.screens)
    # Watchers and audiences get half the lines at most, so that they can't keep players out.
    is_seated = player in live.table.seats
    if hub().tables.sockets >= limits.SOCKETS // (1 if is_seated else 2) or (
        not player and watchers >= limits.WATCHERS
    ):
        raise Limit(N_("Too many screens are connected. Close one, and try again."))
    g.live, g.player = live, player


def _player(live: LiveTable) -> Person | None:
    seat, player_id = request.args.get("seat"), request.args.get("player")
    if seat is None and player_id is None:
        return None
    for at, player in enumerate(live.table.seats):
        if (str(at) == seat or str(player.id) == player_id) and player.device == device():
            return player
    for player in live.table.audience:
        if str(player.id) == player_id and player.device == device():
            return player
    raise Forbidden(N_("That seat belongs to another phone. Open the table's page to ask for it."))


@contextmanager
def _line(carrier: Carrier) -> Iterator[Line]:
    line, tables = Line(g.live, Screen(carrier, g.player, language())), hub().tables
    tables.sockets += 1
    try:
        line.open(request.args.get("since", type=int))
        yield line
    finally:
        tables.sockets -= 1
        line.close()


def _receive(line: Line, data: str | bytes) -> None:
    if not line.receive(data):
        gevent.sleep(_FLOOD_PAUSE_SECONDS)


@Sock().route("/ws/<code>", bp=routes)  # type: ignore[untyped-decorator]
def socket_line(server: Server, code: str) -> None:
    request.environ[http.UPGRADED] = True
    socket = WebSocket(server, request.environ[http.CONNECTION])
    try:
        with _line(socket) as line:
            for data in socket.messages():
                _receive(line, data)
    finally:
        socket.finish()


@routes.post("/api/tables/<code>/lines")
def new_polled_line(code: str) -> Response:
    mailbox, stack, key, polled = Mailbox(), ExitStack(), secrets.token_hex(16), hub().polled
    polled[key] = Polled(stack.enter_context(_line(mailbox)), mailbox, g.player and device(), Semaphore())

    def close_when_ended() -> None:
        with stack:
            mailbox.ended.wait()
        gevent.sleep(_LAST_WORDS_SECONDS)
        del polled[key]

    gevent.spawn(close_when_ended)
    first = merged(b'{"line":"%b"}' % key.encode(), mailbox.collect(0, wait=False))
    return Response(first, 201, mimetype="application/json")


def _polled(key: str, must_be_open: bool = False) -> Polled:
    found = hub().polled.get(key)
    if found is None or (must_be_open and found.mailbox.ended.is_set()):
        raise NotFound(N_("That line has been closed. Open a new one."))
    if found.device and found.device != device():
        raise Forbidden(N_("That seat belongs to another phone. Open the table's page to ask for it."))
    return found


@routes.get("/api/lines/<key>")
def poll(key: str) -> Response:
    return Response(_polled(key).mailbox.collect(request.args.get("after", 0, type=int)), mimetype="application/json")


@routes.post("/api/lines/<key>")
def send(key: str) -> Response:
    """The answer comes with the other messages, in their order."""
    data, polled = raw_body(limits.FRAME_BYTES), _polled(key, must_be_open=True)
    polled.mailbox.heard()
    with polled.turn:
        _receive(polled.line, data)
    return answer({}, 202)


@routes.delete("/api/lines/<key>")
def hang_up(key: str) -> Response:
    _polled(key).mailbox.cut()
    return answer({})
