"""A screen's socket: who may open it, and the loop that reads it."""

import gevent
from flask import Blueprint, g, request
from flask_sock import Sock
from simple_websocket import Server

from engine.language import N_
from hub import limits
from hub.errors import Forbidden, Limit
from hub.live.line import Line
from hub.live.screen import Screen
from hub.live.table import LiveTable
from hub.parts import hub
from hub.routes.visitor import device, language
from hub.server import http
from hub.server.websocket import WebSocket
from hub.table.record import Player

routes = Blueprint("sockets", __name__)
_FLOOD_PAUSE_SECONDS = 0.002


@routes.before_request
def admit() -> None:
    """Refuse before the upgrade, while there is still an HTTP status to say why."""
    live = hub().tables.find((request.view_args or {})["code"])
    player = _player(live)
    watchers = sum(screen.player is None for screen in live.presence.screens)
    # Watchers get half the sockets at most, so that they can't keep players out.
    if hub().tables.sockets >= limits.SOCKETS // (1 if player else 2) or (not player and watchers >= limits.WATCHERS):
        raise Limit(N_("Too many screens are connected. Close one, and try again."))
    g.live, g.player = live, player


def _player(live: LiveTable) -> Player | None:
    seat, player_id = request.args.get("seat"), request.args.get("player")
    if seat is None and player_id is None:
        return None
    for at, player in enumerate(live.table.seats):
        if (str(at) == seat or str(player.id) == player_id) and player.device == device():
            return player
    raise Forbidden(N_("That seat belongs to another phone. Open the table's page to ask for it."))


@Sock().route("/ws/<code>", bp=routes)  # type: ignore[untyped-decorator]
def line_to_table(server: Server, code: str) -> None:
    request.environ[http.UPGRADED] = True
    socket = WebSocket(server, request.environ[http.CONNECTION])
    line, tables = Line(g.live, Screen(socket, g.player, language())), hub().tables
    tables.sockets += 1
    try:
        line.open()
        for data in socket.messages():
            if not line.receive(data):
                gevent.sleep(_FLOOD_PAUSE_SECONDS)
    finally:
        tables.sockets -= 1
        line.close()
        socket.finish()
