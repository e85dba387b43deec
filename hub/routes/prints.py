"""The print page and its API."""

from contextlib import suppress

from flask import Blueprint, Response, abort, request, send_file
from msgspec import Struct, structs

from engine.games import GAMES
from engine.refusal import Refusal
from hub.jobs.prints import PrintJob
from hub.jobs.tasks import PDF, PrintOrder
from hub.running_hub import hub
from hub.routes import deck_access
from hub.routes.decks import listed
from hub.routes.pages import page
from hub.routes.visitor import answer, body, decoded, their_words
from hub.table.names import place_name
from print.order import TENT, Order

routes = Blueprint("prints", __name__)


class _Wish(Struct):
    order: Order
    deck: int | None = None


@routes.get("/print", strict_slashes=False)
def print_page() -> Response:
    say = their_words().gettext
    parts = {game.id: [(part, say(title)) for part, title in game.parts.items()] for game in GAMES.values()}
    return page(
        "print", parts=parts, decks=[deck for deck in listed() if not deck["hidden"] or deck["role"] == "maker"]
    )


def _task(wish: _Wish) -> PrintOrder:
    order, deck = structs.replace(wish.order, place=place_name(wish.order.place)), wish.deck
    if order.what == TENT and not order.url:
        order = structs.replace(order, url=hub().location.place_url(order.place))
    order.check()
    if deck is None:
        return PrintOrder(order, None, hub().location.wifi)
    deck_access.to_all(deck := min(abs(deck), 2**53))
    return PrintOrder(order, deck, hub().location.wifi, hub().library.use(lambda store: store.summary(deck)).rev)


def _begin(task: PrintOrder, key: str | None = None) -> str:
    return hub().prints.begin(task, f"{task.order.what}-{task.order.part}-{task.order.lang}.pdf", key)


def _as_now(job: PrintJob) -> PrintOrder:
    assert isinstance(job.task, PrintOrder)
    return _task(_Wish(job.task.order, job.task.deck))


@routes.post("/api/prints")
def new_print() -> Response:
    return answer({"id": _begin(_task(body(_Wish)))}, 202)


@routes.get("/api/prints/<key>")
def show_print(key: str) -> Response:
    job, words = hub().prints.find(key), their_words()
    if job.refusal:
        return answer({"status": "failed", "message": job.refusal.sentence(words)})
    if job.result:
        warnings = [note.sentence(words) for note in job.result.warnings]
        return answer({"status": "done", **structs.asdict(job.result), "warnings": warnings, "is_old": _is_old(job)})
    return answer({"status": "queued" if job.progress is None else "working", "progress": job.progress or 0})


def _is_old(job: PrintJob) -> bool:
    with suppress(Refusal):
        return _as_now(job) != job.task
    return True


@routes.delete("/api/prints/<key>")
def drop_print(key: str) -> Response:
    hub().prints.drop(key)
    return answer({})


@routes.get("/api/prints/<key>/file.pdf")
def download(key: str) -> Response:
    """It is made again if its deck has changed, or if it is gone and `wish` says what it was."""
    prints = hub().prints
    if not prints.kept(key) and "wish" in request.args:
        _begin(_task(decoded(request.args["wish"].encode(), _Wish)), key := key[:32])
    elif (task := _as_now(job := prints.find(key))) != job.task:
        _begin(task, key)
    elif not job.result and "wish" not in request.args:
        abort(404)
    job = prints.finished(key)
    return send_file(
        job.folder / PDF, "application/pdf", as_attachment="inline" not in request.args, download_name=job.name
    )


@routes.get("/api/prints/<key>/<int:number>.png")
def preview(key: str, number: int) -> Response:
    job = hub().prints.find(key)
    if not job.result or number not in job.result.previews:
        abort(404)
    return send_file(job.folder / f"{number}.png", "image/png")
