"""The owner's backups, and the stores that have been set aside."""

import sys
from collections.abc import Iterator
from pathlib import Path

import gevent
from flask import Blueprint, Response, request

from engine.language import N_
from engine.refusal import Illegal
from hub.errors import NotFound
from hub.files import discard, discard_folder
from hub.running_hub import hub
from hub.routes.uploads import receive, scratch_file
from hub.routes.visitor import answer, their_words
from hub.store import loss, replacement
from hub.store.layout import PHOTOS, STORE
from hub.threads import in_a_thread

routes = Blueprint("owner_backups", __name__)
_GOODBYE_SECONDS = 0.3


def _described(aside: Path) -> dict[str, object]:
    lost = loss.kept_in(aside) if aside.name.startswith("damaged") else None
    return {
        "name": aside.name,
        "lost": lost and lost.text(their_words()),
        "decks": None if lost else replacement.deck_names(aside),
        "can_go_back": (aside / STORE).exists() and not lost,
    }


def overview() -> dict[str, object]:
    return {"run": hub().run, "set_aside": [*map(_described, replacement.asides(hub().folder.path))]}


@routes.get("/api/owner/backup.zip")
def download() -> Response:
    from hub.store import backup

    chunks = backup.chunks(hub().folder)
    first = in_a_thread(lambda: next(chunks))

    def stream() -> Iterator[bytes]:
        yield first
        while (chunk := in_a_thread(lambda: next(chunks, None))) is not None:
            yield chunk

    day = f"-{now.date().isoformat()}" if (now := hub().tables.calendar.now()) else ""
    headers = {"Content-Disposition": f'attachment; filename="tablehub{day}.zip"'}
    return Response(stream(), mimetype="application/zip", headers=headers)


def _must_not_be_restoring() -> None:
    if replacement.is_waiting(hub().folder.path):
        raise Illegal(N_("The hub is restoring a backup just now. Wait a moment."))


def _start_again() -> Response:
    gevent.spawn_later(_GOODBYE_SECONDS, hub().starting_again.set)
    return answer({}, 202)


@routes.post("/api/owner/restore")
def restore() -> Response:
    from hub.store.restore import stage

    _must_not_be_restoring()
    folder = hub().folder
    # Only the disk limits it.
    request.max_content_length = sys.maxsize
    with scratch_file() as path:
        receive(path)
        _must_not_be_restoring()
        in_a_thread(lambda: stage(path, folder))
    return _start_again()


def _aside(name: str) -> Path:
    for path in replacement.asides(hub().folder.path):
        if path.name == name:
            return path
    raise NotFound(N_("There is nothing at that address."))


@routes.post("/api/owner/set-aside/<name>")
def put_back(name: str) -> Response:
    """Undoes a restore."""
    _must_not_be_restoring()
    if not _described(aside := _aside(name))["can_go_back"]:
        raise Illegal(N_("That folder has nothing more that could be put back."))
    (aside / PHOTOS).mkdir(exist_ok=True)
    data = hub().folder.path
    in_a_thread(lambda: replacement.prepare(data, aside))
    return _start_again()


@routes.delete("/api/owner/set-aside/<name>")
def delete_aside(name: str) -> Response:
    aside = _aside(name)
    # Half of it must never be put back.
    discard(aside / STORE)
    in_a_thread(lambda: discard_folder(aside))
    if hub().set_aside == aside:
        hub().set_aside = None
    return answer({})
