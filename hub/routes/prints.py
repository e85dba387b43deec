"""The print page and its API."""

from flask import Blueprint, Response, abort, send_file
from msgspec import Struct, structs

from engine.games import GAMES
from hub.jobs.tasks import PDF, PrintOrder
from hub.parts import hub
from hub.routes.pages import page
from hub.routes.visitor import answer, body, their_words
from hub.store.decks import DeckStore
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
    return page("print", parts=parts, decks=hub().library.use(DeckStore.summaries))


@routes.post("/api/prints")
def new_print() -> Response:
    wish = body(_Wish)
    order = structs.replace(wish.order, place=place_name(wish.order.place))
    if order.what == TENT and not order.url:
        order = structs.replace(order, url=hub().location.place_url(order.place))
    order.check()
    if wish.deck is not None:
        hub().library.choices([min(abs(wish.deck), 2**53)])
    task = PrintOrder(order, wish.deck, hub().settings.wifi)
    return answer({"id": hub().prints.begin(task, f"{order.what}-{order.part}-{order.lang}.pdf")}, 202)


@routes.get("/api/prints/<key>")
def show_print(key: str) -> Response:
    job = hub().prints.find(key)
    if job.refusal:
        return answer({"status": "failed", "message": job.refusal.sentence(their_words())})
    if job.result:
        return answer({"status": "done", **structs.asdict(job.result)})
    return answer({"status": "queued" if job.progress is None else "working", "progress": job.progress or 0})


@routes.delete("/api/prints/<key>")
def drop_print(key: str) -> Response:
    hub().prints.drop(key)
    return answer({})


@routes.get("/api/prints/<key>/file.pdf")
def download(key: str) -> Response:
    job = hub().prints.find(key)
    if not job.result:
        abort(404)
    return send_file(job.folder / PDF, as_attachment=True, download_name=job.name)


@routes.get("/api/prints/<key>/<int:number>.png")
def preview(key: str, number: int) -> Response:
    job = hub().prints.find(key)
    if not job.result or number not in job.result.previews:
        abort(404)
    return send_file(job.folder / f"{number}.png")
