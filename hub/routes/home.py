"""The first page, and its list of tables."""

from flask import Blueprint, Response, request

from engine.games import find_game
from hub import __version__
from hub.routes.shell import page
from hub.routes.visitor import answer, asker, their_words
from hub.running_hub import hub
from web import stamp

routes = Blueprint("home", __name__)
_LISTED = 100


def open_tables() -> dict[str, object]:
    me = asker()
    listed, has_unseen = hub().tables.listed_for(me, _LISTED)
    tables = [
        {
            "code": table.code,
            "game": table.game,
            "status": status,
            "names": [person.name for person in table.seats],
            "mine": any(person.device == me.device for person in table.seats),
        }
        for table, status in listed
    ]
    return {"tables": tables, "has_unseen": has_unseen}


def _first_page(**more: object) -> Response:
    missing = [each.sentence(their_words()) for each in hub().tables.missing_games()]
    return page("home", **open_tables(), missing=missing, **hub().backups.damage(their_words()), **more)


@routes.get("/")
def home() -> Response:
    return _first_page()


@routes.get("/new/<game>")
def for_printed_cards(game: str) -> Response:
    """A rule sheet's code leads here. The page makes the table, since a scanner may fetch an address unasked."""
    return _first_page(scanned={"game": find_game(game).id, "deck": request.args.get("deck", type=int)})


@routes.get("/credits")
def credits_page() -> Response:
    return page("credits")


@routes.get("/api/tables")
def list_tables() -> Response:
    return answer({**open_tables(), "stamp": stamp()})


@routes.get("/api/erased")
def last_erasure() -> Response:
    return answer({"erased": hub().erasing.token})


@routes.get("/healthz")
def health() -> Response:
    return answer({"status": "ok", "version": __version__})
