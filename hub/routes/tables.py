"""The JSON API for tables and seats."""

from typing import Any

from flask import Blueprint, Response
from msgspec import Struct

from hub import __version__
from hub.live.table import LiveTable
from hub.parts import hub
from hub.routes.visitor import answer, body, device
from hub.table import seating
from hub.table.messages import Count
from hub.table.screens import table_fields
from web import stamp

routes = Blueprint("tables", __name__)
_LISTED = 100


class _NewTable(Struct):
    game: str
    options: dict[str, Any] = {}
    decks: list[Count] = []


class _NewSeat(Struct):
    name: str = ""
    wait: bool = False


class _NewClaim(Struct):
    seat: Count
    name: str | None = None


def open_tables() -> list[dict[str, object]]:
    me = device()
    return [
        {
            "code": table.code,
            "game": table.game,
            "status": status,
            "names": [player.name for player in table.seats],
            "mine": any(player.device == me for player in table.seats),
        }
        for table, status, _ in hub().tables.newest(_LISTED)
    ]


def table_info(live: LiveTable) -> dict[str, object]:
    """The public table, and which of its players and claims are this device's."""
    table, me = live.table, device()
    return {
        "table": table_fields(table, live.presence.players),
        "join_url": hub().location.join_url(table.code),
        "mine": [player.id for player in table.seats + table.next_up if player.device == me],
        "claim": next((claim.id for claim in table.claims if claim.device == me), None),
        "stamp": stamp(),
    }


def kiosk_info() -> dict[str, object]:
    set_aside, location = hub().set_aside, hub().location
    return {
        "code": hub().tables.on_show(),
        "url": location.url,
        "name_url": location.name_url,
        "wifi": hub().settings.wifi,
        "set_aside": set_aside and set_aside.name,
        "stamp": stamp(),
    }


@routes.get("/healthz")
def health() -> Response:
    return answer({"status": "ok", "version": __version__})


@routes.get("/api/kiosk")
def kiosk() -> Response:
    return answer(kiosk_info())


@routes.get("/api/tables")
def list_tables() -> Response:
    return answer({"tables": open_tables()})


@routes.post("/api/tables")
def new_table() -> Response:
    wish = body(_NewTable)
    table = hub().tables.create(wish.game, wish.options, wish.decks)
    return answer({"code": table.code, "join_url": hub().location.join_url(table.code)}, 201)


@routes.get("/api/tables/<code>")
def show_table(code: str) -> Response:
    return answer(table_info(hub().tables.find(code)))


@routes.post("/api/tables/<code>/seats")
def new_seat(code: str) -> Response:
    live, wish, me = hub().tables.find(code), body(_NewSeat), device()
    table = live.change(lambda now: (seating.queue if wish.wait and now.play else seating.join)(now, wish.name, me))
    seat = table.seat_of(table.last_id)
    return answer({"seat": seat, "player": table.last_id}, 202 if seat is None else 201)


@routes.post("/api/tables/<code>/claims")
def new_claim(code: str) -> Response:
    live, wish, me = hub().tables.find(code), body(_NewClaim), device()
    return answer({"claim": live.change(lambda now: seating.claim(now, wish.seat, wish.name, me)).last_id}, 202)


@routes.get("/api/tables/<code>/statements")
def statements(code: str) -> Response:
    table = hub().tables.find(code).table
    return answer({"cards": table.rules.statements(table.play.state) if table.play else ()})
