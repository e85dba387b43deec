"""The JSON API for tables and seats."""

from typing import Any

from flask import Blueprint, Response, request
from msgspec import Struct

from hub import __version__
from hub.live.table import LiveTable
from hub.running_hub import hub
from hub.routes.places import way_back
from hub.routes.visitor import answer, body, device
from hub.table import audience, claims, next_game, seating
from hub.table.messages import Count
from hub.live.state_message import table_fields
from web import stamp

routes = Blueprint("tables", __name__)
_LISTED = 100


class _NewTable(Struct):
    game: str
    options: dict[str, Any] = {}
    decks: list[Count] = []
    place: str | None = None


class _NewSeat(Struct):
    name: str = ""
    wait: bool = False


class _NewClaim(Struct):
    seat: Count | None = None
    player: Count | None = None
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
    table, me, places = live.table, device(), hub().places
    asked = [claim.id for claim in table.claims if claim.device == me]
    place = next(iter(places.showing(table.code)), None)
    return {
        "rev": table.rev,
        "table": table_fields(table, live.presence.players),
        "join_url": hub().location.join_url(table.code),
        "mine": [player.id for player in table.seats + table.next_up if player.device == me],
        "in_audience": [player.id for player in table.audience if player.device == me],
        "has_history": hub().tables.store.history.has_any(),
        "claim": asked[-1] if asked else None,
        "claims": asked,
        "lost": [{"rev": lost.rev, "name": lost.name} for lost in table.lost if lost.device == me],
        "place": place and {"name": place.name, "free": places.is_free(place), "unfinished": way_back(place)},
        "stamp": stamp(),
    }


@routes.get("/healthz")
def health() -> Response:
    return answer({"status": "ok", "version": __version__})


@routes.get("/api/tables")
def list_tables() -> Response:
    return answer({"tables": open_tables(), "stamp": stamp()})


@routes.post("/api/tables")
def new_table() -> Response:
    wish = body(_NewTable)
    table = hub().tables.create(wish.game, wish.options, wish.decks)
    if wish.place is not None:
        hub().places.show(wish.place, table.code)
    return answer({"code": table.code, "join_url": hub().location.join_url(table.code)}, 201)


@routes.get("/api/tables/<code>")
def show_table(code: str) -> Response:
    live = hub().tables.find(code)
    if "joining" in request.args:
        live.presence.scanned()
    # A table with no screen is not tended, and a claim may be waiting for nothing but time.
    live.tend()
    return answer(table_info(live))


@routes.post("/api/tables/<code>/seats")
def new_seat(code: str) -> Response:
    live, wish, me = hub().tables.find(code), body(_NewSeat), device()
    table = live.change(lambda now: (next_game.queue if wish.wait and now.play else seating.join)(now, wish.name, me))
    waiting = next_game.queued(table, wish.name, me)
    player = waiting.id if waiting else table.last_id
    return answer({"seat": table.seat_of(player), "player": player, "info": table_info(live)}, 202 if waiting else 201)


@routes.post("/api/tables/<code>/audience")
def join_audience(code: str) -> Response:
    live, name, me = hub().tables.find(code), body(_NewSeat).name, device()
    member = audience.member(live.change(lambda now: audience.join(now, name, me), is_quiet=True), name, me)
    return answer({"player": member and member.id, "info": table_info(live)}, 201)


@routes.delete("/api/tables/<code>/queue/<int(max=999999999):player>")
def leave_queue(code: str, player: int) -> Response:
    me = device()
    hub().tables.find(code).change(lambda now: next_game.unqueue(now, player, me))
    return answer({})


@routes.post("/api/tables/<code>/claims")
def new_claim(code: str) -> Response:
    live, wish, me = hub().tables.find(code), body(_NewClaim), device()
    table = live.change(lambda now: claims.claim(now, now.seat_named(wish.seat, wish.player), wish.name, me))
    live.tend()
    return answer({"claim": table.last_id}, 202)


@routes.delete("/api/tables/<code>/claims")
def withdraw_claims(code: str) -> Response:
    me = device()
    hub().tables.find(code).change(lambda now: claims.withdraw(now, me))
    return answer({})


@routes.get("/api/tables/<code>/statements")
def statements(code: str) -> Response:
    table = hub().tables.find(code).table
    return answer({"cards": table.rules.statements(table.play.state) if table.play else ()})
