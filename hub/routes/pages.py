"""The pages. Each is one shell, filled by its own module in `web/pages/`."""

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

import web
from engine.language import languages, words
from hub.parts import hub
from hub.routes.games import card_kinds, games
from hub.routes.tables import kiosk_info, open_tables, table_info
from hub.routes.visitor import language, their_words
from hub.table import screens

routes = Blueprint("pages", __name__)


def page(name: str, status: int = 200, **data: object) -> Response:
    code = language("kiosk_lang" if name == "kiosk" else "lang")
    kinds = card_kinds(words(code))
    boot = {"language": code, "languages": languages(), "games": games(), "kinds": kinds, "stamp": web.stamp(), **data}
    return Response(web.page(name, code, screens.encoder(code).encode(boot).decode()), status, mimetype="text/html")


@routes.get("/")
def home() -> Response:
    set_aside = hub().set_aside
    missing = [each.sentence(their_words()) for each in hub().tables.missing_games()]
    return page("home", tables=open_tables(), set_aside=set_aside and set_aside.name, missing=missing)


@routes.get("/j", strict_slashes=False)
def join_by_code() -> AnyResponse:
    code = request.args.get("code", "").strip() or hub().tables.on_show()
    return redirect(f"/j/{hub().tables.find(code).table.code}" if code else "/")


@routes.get("/j/<code>", strict_slashes=False)
def table(code: str) -> Response:
    return page("table", info=table_info(hub().tables.find(code)))


@routes.get("/kiosk", strict_slashes=False)
@routes.get("/kiosk/<code>")
def kiosk(code: str | None = None) -> Response:
    return page("kiosk", fixed=code and hub().tables.find(code).table.code, info=kiosk_info())
