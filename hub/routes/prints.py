"""The print page and its API."""

from flask import Blueprint, Response, abort, request, send_file
from msgspec.structs import asdict

from engine.games import GAMES
from hub.jobs.pdf_files import PDF, ZIP
from hub.print_shop.orders import PrintWish
from hub.routes.shell import page
from hub.routes.visitor import answer, asker, body, decoded, their_words
from hub.running_hub import hub
from print.order import CARD_PRINTERS

routes = Blueprint("prints", __name__)


@routes.get("/print", strict_slashes=False)
def print_page() -> Response:
    say = their_words().gettext
    parts = {game.id: [(part, say(title)) for part, title in game.parts.items()] for game in GAMES.values()}
    decks, has_unseen = hub().decks.shelf(asker())
    readable = [deck for deck in decks if deck["may_read"]]
    return page("print", parts=parts, printers=CARD_PRINTERS, decks=readable, has_unseen=has_unseen)


@routes.post("/api/prints")
def new_print() -> Response:
    return answer({"id": hub().orders.begin(body(PrintWish), asker())}, 202)


@routes.get("/api/prints/<key>")
def show_print(key: str) -> Response:
    job = hub().prints.find(key)
    words = their_words()
    if job.refusal:
        return answer({"status": "failed", "message": job.refusal.sentence(words)})
    if job.result:
        is_old = hub().orders.is_old(job, asker())
        # They may quote a card that is gone, or that is not for this device.
        warnings = [] if is_old else [note.sentence(words) for note in job.result.warnings]
        return answer({"status": "done", **asdict(job.result), "warnings": warnings, "is_old": is_old})
    return answer({"status": "queued" if job.progress is None else "working", "progress": job.progress or 0})


@routes.delete("/api/prints/<key>")
def drop_print(key: str) -> Response:
    hub().prints.drop(key)
    return answer({})


@routes.get("/api/prints/<key>/file.<any(pdf, zip):ending>")
def download(key: str, ending: str) -> Response:
    wish = decoded(request.args["wish"].encode(), PrintWish) if "wish" in request.args else None
    job = hub().orders.finished(key, asker(), wish)
    if not job.name.endswith(ending):
        abort(404)
    file = job.folder / (PDF if ending == "pdf" else ZIP)
    return send_file(file, f"application/{ending}", as_attachment="inline" not in request.args, download_name=job.name)


@routes.get("/api/prints/<key>/<int:number>.png")
def preview(key: str, number: int) -> Response:
    job = hub().prints.find(key)
    if not job.result or number not in job.result.previews or hub().orders.is_old(job, asker()):
        abort(404)
    return send_file(job.folder / f"{number}.png", "image/png")
