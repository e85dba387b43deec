"""A screen's socket: who may open it, and the answer to each message."""

import logging

import gevent
import msgspec
from flask import Blueprint, g, request
from flask_sock import Sock
from simple_websocket import Server

from engine.language import N_, words
from engine.refusal import Refusal
from hub import limits
from hub.errors import Forbidden, Limit
from hub.parts import hub
from hub.routes.visitor import device, language
from hub.table import messages
from hub.table.live import Line, LiveTable, unseat
from hub.table.record import Player
from hub.wire import Wire

routes = Blueprint("sockets", __name__)
_log = logging.getLogger(__name__)
_PING = '{"type":"ping"}'
_PONG = b'{"type":"pong"}'


@routes.before_request
def admit() -> None:
    """Refuse before the upgrade, while there is still an HTTP status to say why."""
    live = hub().tables.find((request.view_args or {})["code"])
    player = _player(live)
    watchers = sum(line.player is None for line in live.lines)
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
def line_to_table(socket: Server, code: str) -> None:
    live: LiveTable = g.live
    wire: Wire = socket.sock
    line, allowance, tables = Line(wire, g.player, language()), limits.Allowance(), hub().tables

    def answer_all() -> None:
        while (data := socket.receive(timeout=0)) is not None:
            if not allowance.spend():
                _refuse(line, data, Limit(N_("That was too fast for the hub. Wait a moment, and try again.")))
                gevent.sleep(0.002)
            elif _answer(live, line, data):
                allowance.reward()

    wire.answer = answer_all
    tables.sockets += 1
    try:
        live.attach(line)
        socket.thread.run()
        # A last message may have come together with the close.
        answer_all()
    finally:
        tables.sockets -= 1
        live.detach(line)


def _answer(live: LiveTable, line: Line, data: str | bytes) -> bool:
    """Returns whether the message was in order."""
    try:
        message = messages.Ping() if data == _PING else messages.decode(data)
        if isinstance(message, messages.Ping):
            line.beats = True
            line.wire.send_text(_PONG)
            return True
        rev = live.request(line, message)
        line.wire.send_text(msgspec.json.encode({"type": "ack", "id": message.id, "rev": rev}))
        if live.has_lost_seat(line):
            unseat(line)
        return True
    except Refusal as refusal:
        _refuse(line, data, refusal)
    except Exception:
        _log.exception("A message at table %s failed", live.table.code)
        _refuse(line, data, Refusal(N_("Something went wrong in the hub. Your game is safe: try again.")))
    return False


def _refuse(line: Line, data: str | bytes, refusal: Refusal) -> None:
    sentence = refusal.sentence(words(line.language))
    error = {"type": "error", "id": messages.id_of(data), "code": refusal.code, "message": sentence}
    line.wire.send_text(msgspec.json.encode(error))
