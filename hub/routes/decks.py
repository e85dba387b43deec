"""The deck pages and their API. Files are read in the worker, never in the hub's own process."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gevent
from flask import Blueprint, Response, request, send_file
from msgspec import Struct
from msgspec.structs import asdict

from engine.cards import Kind
from engine.games import KINDS
from engine.language import N_
from engine.refusal import Malformed
from hub import limits
from hub.decks import cells, export
from hub.decks.faults import BadDeck, Note
from hub.decks.finishing import finish
from hub.errors import NOT_SAVED, NotSaved
from hub.jobs import tasks
from hub.parts import hub
from hub.routes.pages import page
from hub.routes.visitor import answer, body, their_words
from hub.store.decks import DeckStore
from hub.store.rows import Row

routes = Blueprint("decks", __name__)
_DECK = "<int(max=999999999):deck>"
_CARD = f"/api/decks/{_DECK}/cards/<int(max=999999999):card>"
_PAGE = 48


def _must_be_known(kind: Kind | None) -> None:
    if kind is not None and kind not in KINDS:
        message = N_("There is no kind of card “{name}” here. Choose from: {valid}, or install its game.")
        raise Malformed(message, name=kind[:40], valid=", ".join(KINDS))


class _Naming(Struct):
    name: str
    kind: Kind | None = None


class _Typed(Struct):
    kind: Kind
    text: str
    value: str | int | None = None
    instruction: str | None = None
    count: int = 1


@routes.get("/decks", strict_slashes=False)
def decks_page() -> Response:
    return page("decks", decks=hub().library.use(DeckStore.summaries))


@routes.get(f"/decks/{_DECK}")
def deck_page(deck: int) -> Response:
    return page("deck", deck=_contents(deck, 0))


@routes.get("/decks/template.csv")
def template() -> Response:
    say = their_words().gettext
    examples = ((kind.id, kind.example) for kind in KINDS.values() if kind.example)
    rows = [Row(kind, say(each.text), each.value, each.instruction, count=each.count) for kind, each in examples]
    headers = {"Content-Disposition": 'attachment; filename="deck.csv"'}
    return Response(export.as_text(rows), mimetype="text/csv", headers=headers)


@routes.get("/api/decks")
def list_decks() -> Response:
    return answer({"decks": hub().library.use(DeckStore.summaries)})


@routes.post("/api/decks")
def new_deck() -> Response:
    wish = body(_Naming)
    _must_be_known(wish.kind)
    return answer({"id": hub().library.use(lambda store: store.create(wish.name, wish.kind, numbered=True))}, 201)


def _contents(deck: int, start: int) -> dict[str, object]:
    summary, cards = hub().library.use(lambda store: (store.summary(deck), store.cards(deck)))
    shown = list(reversed(cards.items()))[start : start + _PAGE]
    listed = [{**asdict(row), "id": key, "face": row.card(f"h{key}")} for key, row in shown]
    return {**asdict(summary), "rows": len(cards), "start": start, "page": _PAGE, "cards": listed}


@routes.get(f"/api/decks/{_DECK}")
def show_deck(deck: int) -> Response:
    """Newest cards first. With the `rev` that the page has, an unchanged deck costs one small query."""
    rev = request.args.get("rev", type=int)
    if rev is not None and hub().library.use(lambda store: store.summary(deck)).rev == rev:
        return answer({"rev": rev})
    return answer(_contents(deck, max(0, request.args.get("start", 0, type=int))))


@routes.patch(f"/api/decks/{_DECK}")
def rename_deck(deck: int) -> Response:
    name = body(_Naming).name
    hub().library.use(lambda store: store.rename(deck, name))
    return answer({})


@routes.delete(f"/api/decks/{_DECK}")
def delete_deck(deck: int) -> Response:
    hub().library.use(lambda store: store.delete(deck))
    return answer({})


def _report(added: int, warnings: list[Note], status: int) -> Response:
    return answer({"added": added, "warnings": [note.sentence(their_words()) for note in warnings]}, status)


def _save_typed(deck: int, card: int | None) -> Response:
    faults: list[Note] = []
    notes: list[Note] = []
    wish = body(_Typed)
    _must_be_known(wish.kind)
    typed = {key: "" if value is None else str(value) for key, value in asdict(wish).items()}
    row = cells.read_row(typed, None, lambda _column, message, values: faults.append(Note(message, values)))
    if faults:
        raise BadDeck(faults)

    def save(store: DeckStore) -> None:
        finished = finish([row], notes, store.rows(deck) if KINDS[row.kind].fields else ())
        if card is None:
            store.add(deck, finished)
        else:
            store.edit(deck, card, finished[0])

    hub().library.use(save)
    return _report(1, notes, 201 if card is None else 200)


@routes.post(f"/api/decks/{_DECK}/cards")
def add_card(deck: int) -> Response:
    return _save_typed(deck, None)


@routes.put(_CARD)
def edit_card(deck: int, card: int) -> Response:
    return _save_typed(deck, card)


@routes.delete(_CARD)
def remove_card(deck: int, card: int) -> Response:
    hub().library.use(lambda store: store.remove(deck, card))
    return answer({})


@routes.delete(f"{_CARD}/picture")
def remove_picture(deck: int, card: int) -> Response:
    hub().library.use(lambda store: store.set_picture(deck, card, None))
    return answer({})


@contextmanager
def _scratch_file(deck: int) -> Iterator[Path]:
    """A place in the worker's queue, and a file that is gone afterwards."""
    hub().library.use(lambda store: store.summary(deck))
    hub().imports.reserve()
    path = hub().folder.scratch / secrets.token_hex(8)
    try:
        path.parent.mkdir(exist_ok=True)
        yield path
    except OSError:
        raise NotSaved(NOT_SAVED) from None
    finally:
        hub().imports.release()
        if path.exists():
            path.unlink()


def _upload(task: tasks.ImportCards | tasks.SetPicture) -> Response:
    """The request's body is the file."""
    stream = request.stream
    with _scratch_file(task.deck) as path:
        with path.open("wb") as file:
            while chunk := stream.read(65536):
                # Games come first: an upload never takes the last of the disk.
                if shutil.disk_usage(path.parent).free < limits.FREE_BYTES:
                    raise NotSaved(N_("The hub's disk is nearly full. Delete a deck, or make room on the box."))
                file.write(chunk)
                gevent.sleep(0.001)
        done = hub().imports.run(task, path)
    return _report(done.added, done.warnings, 201)


@routes.post(f"/api/decks/{_DECK}/import")
def import_cards(deck: int) -> Response:
    kind = request.args.get("kind")
    return _upload(tasks.ImportCards(deck, request.args.get("name") or "pasted.txt", kind if kind in KINDS else None))


@routes.put(f"{_CARD}/picture")
def set_picture(deck: int, card: int) -> Response:
    return _upload(tasks.SetPicture(deck, card))


@routes.get(f"/api/decks/{_DECK}/export.zip")
def export_deck(deck: int) -> Response:
    with _scratch_file(deck) as path:
        name = hub().imports.run(tasks.ExportDeck(deck), path).name
        return send_file(path.open("rb"), "application/zip", as_attachment=True, download_name=f"{name}.zip")
