"""The pages. Each is one shell, filled by its own module in `web/pages/`."""

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

import web
from engine.game import AnyGame
from engine.language import languages, words
from hub.places.places import MAIN
from hub.running_hub import hub
from hub.routes.games import card_kinds, games
from hub.routes.places import damage, give_own_place, kiosk_info
from hub.routes.tables import open_tables, table_info
from hub.routes.visitor import language, their_words
from hub.live import state_message

routes = Blueprint("pages", __name__)


def page(name: str, status: int = 200, game: AnyGame | None = None, **data: object) -> Response:
    code = language("kiosk_lang" if name == "kiosk" else "lang")
    kinds = card_kinds(words(code))
    boot = {"language": code, "languages": languages(), "games": games(), "kinds": kinds, "stamp": web.stamp(), **data}
    return Response(
        web.page(name, code, state_message.encoder(code).encode(boot).decode(), game), status, mimetype="text/html"
    )


@routes.get("/")
def home() -> Response:
    missing = [each.sentence(their_words()) for each in hub().tables.missing_games()]
    return page("home", 200, None, tables=open_tables(), missing=missing, **damage(their_words()))


@routes.get("/j", strict_slashes=False)
def join_by_code() -> AnyResponse:
    code = request.args.get("code", "").strip()
    if not code:
        place = hub().places.current(request.args.get("place", MAIN))
        give_own_place(request.args.get("screen", ""), place)
        code = place.code or ""
    return redirect(f"/j/{hub().tables.find(code).table.code}")


@routes.get("/j/<code>", strict_slashes=False)
def table(code: str) -> Response:
    live = hub().tables.find(code)
    live.presence.scanned()
    return page("table", game=live.table.rules, info=table_info(live))


@routes.get("/kiosk", strict_slashes=False)
@routes.get("/kiosk/<code>")
def kiosk(code: str | None = None) -> Response:
    place = hub().places.find(request.args.get("place", MAIN))
    return page("kiosk", fixed=code and hub().tables.find(code).table.code, info=kiosk_info(place))
