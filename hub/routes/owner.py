"""The owner's page, the way in, and the guard on all of `/api/owner/`."""

import shutil

from flask import Blueprint, Response, request
from msgspec import Struct

from engine.language import N_
from hub.errors import Forbidden
from hub.running_hub import hub
from hub.routes import owner_backups, owner_box, owner_room
from hub.routes.pages import page
from hub.routes.places import damage
from hub.routes.visitor import OWNER_COOKIE, answer, body, is_owner, their_words

routes = Blueprint("owner", __name__)
_SIGN_IN_SECONDS = 30 * 24 * 3600


class _SignIn(Struct):
    passphrase: str
    code: str | None = None


class _NewPassphrase(Struct):
    old: str
    passphrase: str


class _Settings(Struct):
    guests_change_decks: bool


@routes.before_app_request
def keep_guests_out() -> None:
    """By the address, so that a guest can't even tell which routes there are."""
    if request.path.startswith("/api/owner") and not is_owner():
        raise Forbidden(N_("Only the box's owner can do that. Sign in at /owner."))


def _with_cookie(token: str) -> Response:
    response = answer({})
    seconds = _SIGN_IN_SECONDS if token else 0
    response.headers.add("Set-Cookie", f"{OWNER_COOKIE}={token}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Strict")
    return response


@routes.get("/owner", strict_slashes=False)
def owner_page() -> Response:
    return page("owner", has_owner=hub().door.record.passphrase is not None)


@routes.post("/api/sign-in")
def sign_in() -> Response:
    wish, door, who = body(_SignIn), hub().door, request.remote_addr or ""
    return _with_cookie(
        door.sign_in(who, wish.passphrase) if wish.code is None else door.set_up(who, wish.code, wish.passphrase)
    )


@routes.delete("/api/owner/sign-in")
def sign_out() -> Response:
    hub().door.sign_out(request.cookies[OWNER_COOKIE])
    return _with_cookie("")


@routes.put("/api/owner/passphrase")
def change_passphrase() -> Response:
    wish = body(_NewPassphrase)
    return _with_cookie(hub().door.change(request.remote_addr or "", wish.old, wish.passphrase))


@routes.put("/api/owner/settings")
def change_settings() -> Response:
    hub().door.let_guests_change_decks(body(_Settings).guests_change_decks)
    return answer({})


@routes.get("/api/owner/state")
def show_state() -> Response:
    disk = shutil.disk_usage(hub().folder.path)
    return answer(
        {
            "damage": damage(their_words()),
            **owner_room.overview(),
            **owner_box.overview(),
            **owner_backups.overview(),
            "guests_change_decks": hub().door.record.guests_change_decks,
            "disk": {"free": disk.free, "total": disk.total},
        }
    )
