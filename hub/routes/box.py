"""What the owner may do with the machine: its Wi-Fi, its power, and doctor."""

import gevent
from flask import Blueprint, Response
from msgspec import Struct

from engine.language import N_
from engine.refusal import Illegal
from hub.box.power import Action
from hub.box.wifi_policy import WifiPolicy
from hub.routes.visitor import answer, body, their_words
from hub.running_hub import hub
from hub.threads import in_a_thread

routes = Blueprint("box", __name__)
_LACKS = N_("This machine does not let the hub do that. Use its own settings.")


class _Wifi(Struct):
    name: str
    password: str = ""


class _Power(Struct):
    action: Action


def _wifi_policy() -> WifiPolicy:
    if (wifi := hub().wifi_policy) is None or not wifi.has_radio:
        raise Illegal(_LACKS)
    return wifi


@routes.get("/api/owner/wifi")
def list_networks() -> Response:
    manager = _wifi_policy().manager
    # A scan would hold up a game's messages.
    if not hub().tables.is_playing():
        manager.look_round()
    return answer({"in_range": manager.in_range(), "known": sorted(set(manager.known().values()))})


@routes.post("/api/owner/wifi")
def join_wifi() -> Response:
    wish = body(_Wifi)
    _wifi_policy().join(wish.name, wish.password)
    return answer({}, 202)


@routes.post("/api/owner/hotspot")
def open_hotspot() -> Response:
    _wifi_policy().choose_hotspot()
    return answer({}, 202)


@routes.post("/api/owner/power")
def switch_power() -> Response:
    action = body(_Power).action
    if (power := hub().power) is None or action not in power.allowed():
        raise Illegal(_LACKS)
    # The answer goes out first.
    gevent.spawn_later(1, power.do, action)
    return answer({}, 202)


@routes.get("/api/owner/doctor")
def run_doctor() -> Response:
    from hub import doctor

    settings = hub().settings
    words = their_words()
    found = in_a_thread(lambda: [each._asdict() for each in doctor.findings(settings, words)])
    return answer({"findings": found, "unseen": [*map(words.gettext, doctor.UNSEEN)]})
