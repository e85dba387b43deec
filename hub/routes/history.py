"""The history's pages, its list and its standings, and the phones' word on the time."""

from datetime import datetime

from flask import Blueprint, Response
from msgspec import Struct

from engine.language import N_
from engine.refusal import Malformed
from hub import limits
from hub.errors import Forbidden
from hub.network import qr
from hub.running_hub import hub
from hub.routes.pages import page
from hub.routes.paper import chronicle, evening_of
from hub.routes.party import my_faces
from hub.routes.visitor import answer, body, device, is_owner, their_words
from hub.history.store import Past

routes = Blueprint("history", __name__)
_GAME = "<int(max=999999999):key>"
_YEARS = range(2020, 2200)


class _Time(Struct):
    now: datetime


@routes.post("/api/clock")
def hear_the_time() -> Response:
    if (now := body(_Time).now).year not in _YEARS:
        raise Malformed(N_("That can't be today's date. Check the phone's clock."))
    calendar = hub().tables.calendar
    is_first = calendar.now() is None
    calendar.hear(device(), now)
    if is_first:
        hub().tables.history().date(calendar.undated, calendar.evening(), now.isoformat()[:16])
    return answer({})


def _described(past: Past) -> dict[str, object]:
    summary = past.summary
    fields = ("game", "title", "names", "winners", "moves", "date")
    return {"id": past.id, "evening": past.evening, **{field: getattr(summary, field) for field in fields}}


def _listing() -> dict[str, object]:
    store = hub().tables.history()
    return {"games": [*map(_described, store.listed())], "most": limits.HISTORY_GAMES, "dropped": store.dropped()}


@routes.get("/api/history")
def list_games() -> Response:
    return answer(_listing())


def _may_delete(past: Past) -> bool:
    return past.summary.host == device() or is_owner()


@routes.delete(f"/api/history/{_GAME}")
def forget_game(key: int) -> Response:
    if not _may_delete(chronicle(key=key).past):
        raise Forbidden(N_("Only the host can do that."))
    hub().tables.store.history.set_listed(key, False)
    hub().tables.store.history.clear_unlisted()
    hub().papers.drop_finished()
    return answer({})


@routes.get("/api/standings")
def show_standings() -> Response:
    hub().tables.history()
    return answer(hub().standings.now(their_words()))


@routes.get("/history", strict_slashes=False)
def history_page() -> Response:
    return page("history", history=_listing(), faces=my_faces())


@routes.get(f"/history/{_GAME}")
def past_page(key: int) -> Response:
    game = chronicle(key=key)
    past = {**_described(game.past), "table": game.table(), "games_that_evening": len(evening_of(game))}
    return page("past", game=game.game, past=past, is_host=_may_delete(game.past))


@routes.get(f"/qr/history/{_GAME}.svg")
def past_qr(key: int) -> Response:
    return Response(qr.svg(f"{hub().location.url}/history/{key}"), mimetype="image/svg+xml")
