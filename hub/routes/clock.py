"""The phones' word on the time."""

from datetime import datetime

from flask import Blueprint, Response
from msgspec import Struct

from engine.language import N_
from engine.refusal import Malformed
from hub.routes.visitor import answer, body, device
from hub.running_hub import hub

routes = Blueprint("clock", __name__)
_YEARS = range(2020, 2200)


class _Time(Struct):
    now: datetime


@routes.post("/api/clock")
def hear_the_time() -> Response:
    if (now := body(_Time).now).year not in _YEARS:
        raise Malformed(N_("That can't be today's date. Check the phone's clock."))
    hub().history.hear_the_time(device(), now)
    return answer({})
