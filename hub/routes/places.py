"""Places and their TVs: what each shows, and what a host may do with them."""

from itertools import count
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from engine.language import N_, Words, languages, words
from engine.refusal import Illegal, Malformed
from hub.errors import Forbidden, NotFound
from hub.places.places import MAIN
from hub.live.table import LiveTable
from hub.places.tvs import Tv
from hub.running_hub import hub
from hub.routes.visitor import answer, body, device, is_local, language, their_words
from hub.store import loss
from hub.places.store import Place
from web import stamp

routes = Blueprint("places", __name__)
_TvId = Annotated[str, Meta(pattern=r"^[\w-]{1,40}$")]


class _CheckIn(Struct):
    screen: _TvId
    place: str = MAIN
    sound: bool = True
    voice: bool | None = None


class _Wish(Struct):
    screen: _TvId
    show: bool | None = None
    language: str | None = None
    sound: bool | None = None
    voice: bool | None = None


def way_back(place: Place) -> dict[str, object] | None:
    table = hub().places.unfinished(place)
    return {"code": table.code, "names": [player.name for player in table.people]} if table else None


def damage(say: Words) -> dict[str, object]:
    """If this run began with a damaged store."""
    aside = hub().set_aside
    return {"set_aside": aside and aside.name, "lost": aside and loss.kept_in(aside).text(say)}


def _network() -> dict[str, object] | None:
    if (keeper := hub().keeper) is None or not keeper.has_radio:
        return None
    news = keeper.news_for_a_tv(hub().location.is_reachable)
    return {"state": keeper.state(), "name": keeper.link.name, "problem": news and news.sentence(their_words())}


def _no_phone() -> str | None:
    cause = hub().arrivals.likely_cause()
    return cause and their_words().gettext(cause, port=hub().settings.port)


def kiosk_info(place: Place) -> dict[str, object]:
    location = hub().location
    return {
        "code": place.code,
        "place": place.name,
        "unfinished": way_back(place),
        "language": place.language,
        "sound": place.sound,
        "voice": place.voice,
        "url": location.url,
        "name_url": location.name_url,
        "cable_url": location.cable_url,
        "is_reachable": location.is_reachable,
        "wifi": location.wifi,
        "network": _network(),
        "no_phone": _no_phone(),
        "has_history": hub().tables.store.history.has_any(),
        **damage(their_words()),
        "stamp": stamp(),
    }


def _own_place(tv: Tv) -> str | None:
    """What a spare TV would be called with a place of its own: the first such name that nobody is using."""
    places, spare = hub().places, hub().tvs.spare()
    if tv not in spare:
        return None
    names = (words(tv.language).gettext("Screen {number}", number=number) for number in count(2))
    unused = (name for name in names if not hub().tvs.is_at(name) and places.is_free(places.find(name)))
    return [next(unused) for _ in range(spare.index(tv) + 1)][-1]


def give_own_place(tv_id: str, place: Place) -> None:
    """Someone has scanned the offer on a spare TV."""
    if place.name and (tv := hub().tvs.find(tv_id)) and tv in hub().tvs.spare():
        hub().tvs.send(tv, place.name)


@routes.get("/api/kiosk")
def kiosk() -> Response:
    name = request.args.get("place", MAIN)
    return answer(kiosk_info(hub().places.current(name, make=name != MAIN)))


@routes.get("/api/kiosk/local")
def local_kiosk() -> Response:
    """The box's own browser is started again when its board has stopped checking in."""
    return answer({"is_on": any(tv.is_local for tv in hub().tvs.on()), "no_phone": _no_phone()})


@routes.post("/api/kiosk")
def check_in() -> Response:
    wish, places = body(_CheckIn), hub().places
    tv = hub().tvs.check_in(wish.screen, places.find(wish.place).name, language(), wish.sound, wish.voice, is_local())
    place = places.current(tv.place)
    rev = hub().tables.find(place.code or "").table.rev
    return answer({**kiosk_info(place), "rev": rev, "offer": _own_place(tv), "places": places.names()})


def _screens(live: LiveTable) -> Response:
    def listed(tv: Tv) -> dict[str, object]:
        own = _own_place(tv)
        place = hub().places.find(tv.place)
        showing = place.code == live.table.code
        return {
            "id": tv.id,
            "place": own or place.name,
            "showing": showing,
            "idle": not showing and (own is not None or hub().places.is_free(place)),
            "spare": own is not None,
            "language": tv.language,
            "sound": tv.sound,
            "voice": tv.voice,
        }

    return answer({"screens": [listed(tv) for tv in hub().tvs.on()]})


def must_be_a_language(code: str | None) -> None:
    if code not in (None, *languages()):
        message = N_("There is no language “{name}”. Choose from: {valid}.")
        raise Malformed(message, name=str(code)[:20], valid=", ".join(languages()))


@routes.get("/api/tables/<code>/screens")
def list_screens(code: str) -> Response:
    return _screens(hub().tables.find(code))


@routes.post("/api/tables/<code>/screens")
def set_screen(code: str) -> Response:
    live, wish, places = hub().tables.find(code), body(_Wish), hub().places
    table, tv = live.table, hub().tvs.find(wish.screen)
    if not any(player.id == table.host and player.device == device() for player in table.seats):
        raise Forbidden(N_("Only the host can do that."))
    if tv is None:
        raise NotFound(N_("That screen has been turned off. Choose another."))
    must_be_a_language(wish.language)
    name = tv.place
    if wish.show:
        name = _own_place(tv) or name
        places.show(name, table.code)
        if name != tv.place and (tv := hub().tvs.find(wish.screen)):
            hub().tvs.send(tv, name)
    if places.find(name).code != table.code:
        raise Illegal(N_("That screen shows another table. Put yours on it first."))
    places.set_screen(name, wish.language, wish.sound, wish.voice)
    if tv := hub().tvs.find(wish.screen):
        # The TV itself says so only after its next check.
        tv.language, tv.sound = wish.language or tv.language, tv.sound if wish.sound is None else wish.sound
        tv.voice = tv.voice if None in (wish.voice, tv.voice) else wish.voice
    if wish.show is False:
        places.take_off(name, table.code)
    return _screens(live)
