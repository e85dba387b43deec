"""The history's pages, its list and its standings, and the phones' word on the time."""

from datetime import datetime

from flask import Blueprint, Response
from msgspec import Struct

from engine.language import N_
from engine.refusal import Malformed
from hub import limits
from hub.history.reading import may_delete
from hub.history.records import Past
from hub.network import qr
from hub.routes.shell import page
from hub.routes.visitor import NUMBER, answer, asker, body, device, their_words
from hub.running_hub import hub
from hub.wording import picture_url

routes = Blueprint("history", __name__)
_GAME = f"<{NUMBER}:key>"
_YEARS = range(2020, 2200)


class _Time(Struct):
    now: datetime


@routes.post("/api/clock")
def hear_the_time() -> Response:
    if (now := body(_Time).now).year not in _YEARS:
        raise Malformed(N_("That can't be today's date. Check the phone's clock."))
    hub().history.hear_the_time(device(), now)
    return answer({})


def _described(past: Past) -> dict[str, object]:
    summary = past.summary
    fields = ("game", "title", "names", "winners", "moves", "date")
    return {"id": past.id, "evening": past.evening, **{field: getattr(summary, field) for field in fields}}


def _listing() -> dict[str, object]:
    games = [*map(_described, hub().history.listed())]
    return {"games": games, "most": limits.HISTORY_GAMES, "dropped": hub().history.dropped()}


@routes.get("/api/history")
def list_games() -> Response:
    return answer(_listing())


@routes.delete(f"/api/history/{_GAME}")
def delete_game(key: int) -> Response:
    hub().history.delete(key, asker())
    return answer({})


@routes.get("/api/standings")
def show_standings() -> Response:
    return answer(hub().history.standings(their_words()))


@routes.get("/history", strict_slashes=False)
def history_page() -> Response:
    return page("history", history=_listing(), faces=[*map(picture_url, hub().photos.selfies_of(device()))])


@routes.get(f"/history/{_GAME}")
def past_page(key: int) -> Response:
    game = hub().history.find(key)
    past = {**_described(game.past), "table": game.table(), "games_that_evening": len(hub().history.evening_of(game))}
    return page("past", game=game.rules, past=past, is_host=may_delete(game.past, asker()))


@routes.get(f"/qr/history/{_GAME}.svg")
def past_qr(key: int) -> Response:
    return Response(qr.svg(f"{hub().location.url}/history/{key}"), mimetype="image/svg+xml")
