"""A table's page, and the API for tables and seats."""

from typing import Any

from flask import Blueprint, Response, request
from msgspec import Struct

from hub.live.table import LiveTable
from hub.live.table_view import table_view
from hub.routes.guards import for_outsiders_too
from hub.routes.shell import page
from hub.routes.visitor import NUMBER, answer, asker, body, device, language
from hub.running_hub import hub
from hub.table import audience, claims, names, next_game, seating
from hub.table.messages import Count
from hub.table.record import Table
from hub.table.roles import Role
from hub.whose import tables as whose
from web import name_form, stamp

routes = Blueprint("tables", __name__)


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


def needs_a_yes(table: Table) -> bool:
    """Whether this device waits for a seat that time alone will not give it."""
    has_asked = any(claim.device == device() for claim in table.claims)
    return has_asked and not whose.may_be_claimed_unasked(table, hub().calendar.tonight(table.phones))


def _own_table(scanned: Table) -> dict[str, object] | None:
    table = hub().remote_control.table_to_offer(scanned, device())
    return {"code": table.code, "names": [each.name for each in table.players]} if table else None


def _info(live: LiveTable) -> dict[str, object]:
    """The public table, and which of its people and claims are this device's."""
    table = live.table
    me = device()
    tvs = hub().table_for_tv
    place = tvs.place_of(table.code)
    asked = [claim.id for claim in table.claims if claim.device == me]
    return {
        "rev": table.rev,
        "table": table_view(table, live.presence.at(table)),
        "join_url": hub().location.join_url(table.code),
        "mine": [person.id for person in table.players + table.queue if person.device == me],
        "writes_for": [person.id for person in table.having({Role.NO_PHONE}) if person.device == me],
        "in_audience": [person.id for person in table.audience if person.device == me],
        "has_history": hub().history.has_any(),
        "claim": asked[-1] if asked else None,
        "claims": asked,
        "needs_a_yes": needs_a_yes(table),
        "lost": [{"rev": lost.rev, "name": lost.name} for lost in table.lost if lost.device == me],
        "place": place and {"name": place.name, "free": tvs.is_free(place), "unfinished": tvs.way_back(place)},
        "has_a_tv": any(tv["showing"] for tv in hub().remote_control.tvs(table)),
        "own_table": _own_table(table),
        "stamp": stamp(),
    }


def _name_form(table: Table) -> str:
    """For a newcomer to a lobby with a seat for them."""
    is_known = any(person.device == device() for person in table.people)
    if is_known or table.play or not seating.has_a_seat(table) or _own_table(table):
        return ""
    return name_form(table.rules, table.code, [person.name for person in table.seats], language())


@routes.get("/j/<code>", strict_slashes=False)
def table_page(code: str) -> Response:
    live = hub().tables.find(code)
    live.presence.scanned(device())
    return page("table", 200, live.table.rules, _name_form(live.table), info=_info(live))


@routes.post("/api/tables")
def new_table() -> Response:
    wish = body(_NewTable)
    table = hub().tables.create(wish.game, wish.options, wish.decks, asker())
    if wish.place is not None:
        hub().table_for_tv.show_new(wish.place, table.code)
    return answer({"code": table.code, "join_url": hub().location.join_url(table.code)}, 201)


@routes.get("/api/tables/<code>")
def show_table(code: str) -> Response:
    live = hub().tables.find(code)
    if "joining" in request.args:
        live.presence.scanned(device())
    live.tend()
    return answer(_info(live))


@routes.post("/api/tables/<code>/seats")
def new_seat(code: str) -> Response:
    live = hub().tables.find(code)
    wish = body(_NewSeat)
    table = live.change(
        lambda now: (next_game.queue if wish.wait and now.play else seating.join)(now, wish.name, device())
    )
    waiting = names.known_as(table, Role.QUEUED, wish.name, device())
    person = waiting.id if waiting else table.last_id
    return answer({"seat": table.seat_of(person), "player": person, "info": _info(live)}, 202 if waiting else 201)


@routes.post("/api/tables/<code>/audience")
def join_audience(code: str) -> Response:
    live = hub().tables.find(code)
    name = body(_NewSeat).name
    table = live.change(lambda now: audience.join(now, name, device()), is_quiet=True)
    member = names.known_as(table, Role.AUDIENCE, name, device())
    return answer({"player": member and member.id, "info": _info(live)}, 201)


@routes.delete(f"/api/tables/<code>/queue/<{NUMBER}:player>")
def leave_queue(code: str, player: int) -> Response:
    hub().tables.find(code).change(lambda now: next_game.unqueue(now, player, device()))
    return answer({})


@routes.post("/api/tables/<code>/claims")
@for_outsiders_too
def new_claim(code: str) -> Response:
    live = hub().tables.find(code)
    wish = body(_NewClaim)
    table = live.change(lambda now: claims.claim(now, now.seat_named(wish.seat, wish.player), wish.name, device()))
    live.tend()
    return answer({"claim": table.last_id}, 202)


@routes.delete("/api/tables/<code>/claims")
@for_outsiders_too
def withdraw_claims(code: str) -> Response:
    hub().tables.find(code).change(lambda now: claims.withdraw(now, device()))
    return answer({})


@routes.get("/api/tables/<code>/statements")
def statements(code: str) -> Response:
    table = hub().tables.find(code).table
    cards = table.rules.statements(table.play.state) if table.play else ()
    if not whose.may_read_the_pack(asker(), table):
        cards = tuple(card for card in cards if card in table.rules.all_cards)
    return answer({"cards": cards})
