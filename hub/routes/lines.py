"""A screen's line to its table, as a WebSocket or as plain HTTP requests. The same guards admit both."""

from contextlib import AbstractContextManager

from flask import Blueprint, Response, g, request
from flask_sock import Sock
from simple_websocket import Server

from hub import limits
from hub.live.line import Line
from hub.live.screen import Carrier
from hub.routes.visitor import answer, asker, device, language, raw_body
from hub.running_hub import hub
from hub.server import http
from hub.server.websocket import WebSocket

routes = Blueprint("lines", __name__)


@routes.before_request
def admit() -> None:
    """Refuse before the upgrade, while there is still an HTTP status to say why."""
    if (code := (request.view_args or {}).get("code")) is not None:
        g.admitted = hub().admission.admit(code, request.args.get("seat"), request.args.get("player"), asker())


def _line(carrier: Carrier) -> AbstractContextManager[Line]:
    return hub().admission.line(g.admitted, carrier, language(), request.args.get("since", type=int))


@Sock().route("/ws/<code>", bp=routes)  # type: ignore[untyped-decorator]
def socket_line(server: Server, code: str) -> None:
    request.environ[http.UPGRADED] = True
    socket = WebSocket(server, request.environ[http.CONNECTION])
    try:
        with _line(socket) as line:
            for data in socket.messages():
                line.receive(data)
    finally:
        socket.finish()


@routes.post("/api/tables/<code>/lines")
def new_polled_line(code: str) -> Response:
    return answer(hub().polled_lines.open(_line, device() if g.admitted.guest else None), 201)


@routes.get("/api/lines/<key>")
def poll(key: str) -> Response:
    return answer(hub().polled_lines.collect(key, device(), request.args.get("after", 0, type=int)))


@routes.post("/api/lines/<key>")
def send(key: str) -> Response:
    hub().polled_lines.receive(key, device(), raw_body(limits.FRAME_BYTES))
    return answer({}, 202)


@routes.delete("/api/lines/<key>")
def hang_up(key: str) -> Response:
    hub().polled_lines.hang_up(key, device())
    return answer({})
