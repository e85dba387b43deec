"""What the owner may do with tables, places, the bin and the history."""

from flask import Blueprint, Response, request
from msgspec import Struct

from engine.text import likeness
from hub import limits
from hub.places.places import MAIN
from hub.running_hub import hub
from hub.routes.places import must_be_a_language
from hub.routes.visitor import answer, body
from hub.places.store import Place

routes = Blueprint("owner_room", __name__)


class _PlaceWish(Struct):
    name: str
    new_name: str | None = None
    language: str | None = None
    sound: bool | None = None


def _tables() -> list[dict[str, object]]:
    """Without the empty lobby that each screen keeps ready."""
    tables = hub().tables
    here = {live.table.code: len(live.presence.players) for live in tables.in_use()}
    return [
        {"code": table.code, "game": table.game, "status": status, "here": here.get(table.code, 0)}
        | {"names": [player.name for player in table.seats]}
        for table, status, _ in tables.store.newest(limits.TABLES)
        if table.seats
    ]


def _described(place: Place) -> dict[str, object]:
    tvs = [tv for tv in hub().tvs.on() if likeness(hub().places.find(tv.place).name) == likeness(place.name)]
    return {
        "name": place.name,
        "screens": len(tvs),
        "language": place.language or next((tv.language for tv in tvs), None),
        "sound": place.sound if place.sound is not None else all(tv.sound for tv in tvs),
    }


def overview() -> dict[str, object]:
    places = hub().places
    return {
        "tables": _tables(),
        "is_playing": hub().tables.is_playing(),
        "places": [_described(places.find(name)) for name in (MAIN, *places.names())],
        "binned": hub().library.use(lambda store: len(store.summaries(binned=True))),
        "history": hub().tables.store.history.count(),
    }


@routes.delete("/api/owner/tables/<code>")
def end_table(code: str) -> Response:
    hub().tables.end(code)
    return answer({})


@routes.put("/api/owner/places")
def set_place() -> Response:
    wish, places = body(_PlaceWish), hub().places
    must_be_a_language(wish.language)
    name = wish.name if wish.new_name is None else places.rename(wish.name, wish.new_name).name
    places.add(name)
    places.set_screen(name, wish.language, wish.sound, None)
    return answer({})


@routes.delete("/api/owner/places")
def remove_place() -> Response:
    place = hub().places.find(request.args.get("name", MAIN))
    hub().places.remove(place.name, is_on_a_screen=hub().tvs.is_at(place.name))
    return answer({})


@routes.delete("/api/owner/bin")
def empty_bin() -> Response:
    for deck in hub().library.use(lambda store: store.summaries(binned=True)):
        hub().library.purge(deck.id, hub().tables.store.photos_in_play())
    return answer({})


@routes.delete("/api/owner/history")
def delete_history() -> Response:
    hub().tables.history().forget_all()
    hub().papers.drop_finished()
    return answer({})
