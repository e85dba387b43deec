"""What the owner may do with the machine: its Wi-Fi, its power, and doctor."""

import gevent
from flask import Blueprint, Response
from msgspec import Struct

from engine.language import N_
from engine.refusal import Illegal
from hub.box.wifi_policy import WifiPolicy
from hub.box.power import Action
from hub.running_hub import hub
from hub.routes.visitor import answer, body, their_words

routes = Blueprint("owner_box", __name__)
_PROBLEM_SECONDS = 3600
_LACKS = N_("This machine does not let the hub do that. Use its own settings.")


class _Wifi(Struct):
    name: str
    password: str = ""


class _Power(Struct):
    action: Action


def _keeper() -> WifiPolicy:
    if (keeper := hub().keeper) is None or not keeper.has_radio:
        raise Illegal(_LACKS)
    return keeper


def overview() -> dict[str, object]:
    keeper, power, settings = hub().keeper, hub().power, hub().settings
    network = (
        keeper
        and keeper.has_radio
        and {
            "state": keeper.state(),
            "name": keeper.link.name,
            "problem": (news := keeper.news(_PROBLEM_SECONDS)) and news.sentence(their_words()),
            "mode": settings.hotspot,
            "hotspot": settings.wifi if settings.hotspot != "no" else None,
        }
    )
    return {"url": hub().location.url, "network": network or None, "power": power.allowed() if power else []}


@routes.get("/api/owner/wifi")
def list_networks() -> Response:
    radio = _keeper().radio
    # A scan would hold up a game's messages.
    if not hub().tables.is_playing():
        radio.look_round()
    return answer({"in_range": radio.in_range(), "known": sorted(set(radio.known().values()))})


@routes.post("/api/owner/wifi")
def join_wifi() -> Response:
    wish = body(_Wifi)
    _keeper().join(wish.name, wish.password)
    return answer({}, 202)


@routes.post("/api/owner/hotspot")
def open_hotspot() -> Response:
    _keeper().choose_hotspot()
    return answer({}, 202)


@routes.post("/api/owner/power")
def switch_power() -> Response:
    action, power = body(_Power).action, hub().power
    if power is None or action not in power.allowed():
        raise Illegal(_LACKS)
    # The answer goes out first.
    gevent.spawn_later(1, power.do, action)
    return answer({}, 202)


@routes.get("/api/owner/doctor")
def doctor() -> Response:
    from hub import doctor

    settings, words = hub().settings, their_words()
    found = gevent.get_hub().threadpool.apply(lambda: [each._asdict() for each in doctor.findings(settings, words)])
    return answer({"findings": found, "unseen": [*map(words.gettext, doctor.UNSEEN)]})
