"""The API of imports: a file is shown as a draft first and added afterwards, or added at once."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from flask import Blueprint, Response, request, send_from_directory
from msgspec import Struct
from msgspec.structs import asdict

from engine.cards import Kind
from engine.games import KINDS
from engine.language import N_
from engine.refusal import Malformed
from engine.text import plain
from hub.decks.uploads import drafts, merging
from hub.decks.adding import Outcome, earlier
from hub.decks.uploads.comparing import Verdict
from hub.decks.importing.faults import BadDeck, Note
from hub.decks.importing.import_options import Choice, ImportOptions
from hub.jobs import tasks
from hub.running_hub import hub
from hub.routes import deck_access as access
from hub.routes.deck_access import DECK
from hub.routes.uploads import in_the_queue, receive
from hub.routes.visitor import answer, raw_body, their_words
from hub.decks.store.decks import DeckStore

_T = TypeVar("_T")
routes = Blueprint("imports", __name__)
routes.before_request(access.keep_changes_to_those_who_may)
_DRAFT = f"/api/decks/{DECK}/drafts/<key>"
_BODY_BYTES = 512 * 1024
_MOST_NOTES = 50


class _Reread(Struct):
    parts: dict[str, Choice] = {}
    usual: Kind | None = None


class _Picked(Struct):
    id: str
    skip: frozenset[int] = frozenset()
    as_new: frozenset[int] = frozenset()


class _Adding(Struct):
    drafts: list[_Picked]
    update: bool = False
    revs: dict[int, int] | None = None


def _long_body(shape: type[_T]) -> _T:
    """With a number for each skipped row, these outgrow an ordinary message."""
    try:
        return msgspec.json.decode(raw_body(_BODY_BYTES), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(N_("The hub can't read that message: {why}"), why=plain(str(error))[:100]) from None


def _known(kind: str | None) -> Kind | None:
    return kind if kind in KINDS else None


def _usual(deck: int, kind: str | None) -> Kind:
    return _known(kind) or _known(hub().library.use(lambda store: store.summary(deck)).kind) or next(iter(KINDS))


def _examine(task: tasks.Examine, folder: Path) -> drafts.Draft:
    hub().imports.run(task, folder)
    return hub().library.use(lambda _store: drafts.load(folder))


@contextmanager
def _uploaded(deck: int, options: ImportOptions, only_by: str | None) -> Iterator[tuple[str, drafts.Draft]]:
    """A new draft of the request's body, which is dropped again if anything goes wrong."""
    task = tasks.Examine(deck, plain(request.args.get("name", ""))[-200:] or "pasted.txt", options, only_by)
    with in_the_queue():
        key = hub().drafts.begin(deck)
        try:
            receive(hub().drafts.folder(deck, key) / drafts.UPLOAD)
            yield key, _examine(task, hub().drafts.folder(deck, key))
        except BaseException:
            hub().drafts.drop(deck, key)
            raise


def _shown(key: str, draft: drafts.Draft, status: int = 200) -> Response:
    found, words = draft.findings, their_words()

    def worded(notes: list[Note]) -> list[str]:
        more = [Note(N_("Not listed here: {n}."), {"n": len(notes) - _MOST_NOTES})] if len(notes) > _MOST_NOTES else []
        return [note.sentence(words) for note in (*notes[:_MOST_NOTES], *more)]

    cards = [
        {**asdict(entry), "faults": entry.faults and worded(entry.faults), "is_known": at in draft.known}
        for at, entry in enumerate(found.entries)
    ]
    notes = {"warnings": worded(found.warnings), "faults": worded(found.faults), "skipped": found.skipped}
    return answer({"id": key, "name": draft.name, "parts": found.parts, "entries": cards, **notes}, status)


@routes.post(f"/api/decks/{DECK}/drafts")
def new_draft(deck: int) -> Response:
    by = access.to_add(deck).only_by
    with _uploaded(deck, ImportOptions(usual=_usual(deck, request.args.get("usual"))), by) as (key, draft):
        return _shown(key, draft, 201)


@routes.get(_DRAFT)
def show_draft(deck: int, key: str) -> Response:
    access.to_add(deck)
    folder = hub().drafts.folder(deck, key)
    return _shown(key, hub().library.use(lambda _store: drafts.load(folder)))


@routes.put(_DRAFT)
def read_draft_again(deck: int, key: str) -> Response:
    by = access.to_add(deck).only_by
    wish = _long_body(_Reread)
    folder = hub().drafts.folder(deck, key)
    name = hub().library.use(lambda _store: drafts.load(folder)).name
    with in_the_queue():
        task = tasks.Examine(deck, name, ImportOptions(usual=_usual(deck, wish.usual), parts=wish.parts), by)
        return _shown(key, _examine(task, folder))


@routes.delete(_DRAFT)
def drop_draft(deck: int, key: str) -> Response:
    hub().drafts.drop(deck, key)
    return answer({})


@routes.get(f"{_DRAFT}/<name>.jpg")
def draft_picture(deck: int, key: str, name: str) -> Response:
    return send_from_directory(hub().drafts.folder(deck, key), f"{name}.jpg", mimetype="image/jpeg", max_age=3600)


def _picked(deck: int, wish: _Adding) -> list[merging.Picked]:
    once_each = {hub().drafts.folder(deck, each.id): each for each in wish.drafts}
    return [merging.Picked(folder, each.skip, each.as_new) for folder, each in once_each.items()]


def _worded(verdict: Verdict | None) -> dict[str, object]:
    if verdict is None:
        return {"state": "faulty"}
    if verdict.match is None:
        return {"state": verdict.state}
    card = verdict.match
    was = {**asdict(card.row), "id": card.id, "rev": card.rev}
    return {"state": verdict.state, "changes": verdict.changes, "was": was, "becomes": verdict.row}


@routes.post(f"/api/decks/{DECK}/comparison")
def compare_drafts(deck: int) -> Response:
    """What an update would do with each entry. It changes nothing."""
    by = access.to_add(deck).only_by
    picked = _picked(deck, _long_body(_Adding))

    def compare(store: DeckStore) -> list[list[dict[str, object]]]:
        files = [drafts.load(each.folder) for each in picked]
        return [[*map(_worded, verdicts)] for verdicts in merging.verdicts(files, store.kept(deck, by))]

    return answer({"drafts": hub().library.use(compare)})


def _add(deck: int, wish: _Adding, warnings: list[Note]) -> Response:
    author, by = access.to_add(deck)
    # Without a token of the sender's it still has one, so that it can be undone.
    token = access.token() or secrets.token_hex(8)
    picked = _picked(deck, wish)
    updating = merging.Updating(by, wish.revs) if wish.update else None
    photos = hub().folder.photos

    def add(store: DeckStore) -> Outcome:
        batch, outcome = merging.merge(store, deck, picked, updating, photos)
        outcome = outcome.with_warnings(warnings)
        store.add_batch(deck, batch, author, outcome.receipt(token, author, batch.name))
        return outcome

    outcome = access.once(deck, token, add)
    for each in wish.drafts:
        hub().drafts.drop(deck, each.id)
    return answer(outcome.worded(their_words()), 201)


@routes.post(f"/api/decks/{DECK}/imports")
def add_drafts(deck: int) -> Response:
    access.to_add(deck)
    return _add(deck, _long_body(_Adding), [])


@routes.post(f"/api/decks/{DECK}/import")
def import_at_once(deck: int) -> Response:
    by = access.to_add(deck).only_by
    token = access.token()
    if outcome := hub().library.use(lambda store: earlier(store, deck, token)):
        return answer(outcome.worded(their_words()), 201)
    with _uploaded(deck, ImportOptions(_known(request.args.get("kind"))), by) as (key, draft):
        found = draft.findings
        if faults := found.all_faults():
            raise BadDeck(faults)
        known = len(draft.known)
        again = [Note(N_("Cards that the deck had already, and now has twice: {n}."), {"n": known})] if known else []
        return _add(deck, _Adding([_Picked(key)]), again + found.warnings)


def _turned(edited: int) -> Response:
    note = Note(N_("Cards that were edited in the meantime, and keep that edit: {n}."), {"n": edited})
    return answer({"warnings": [note.sentence(their_words())]} if edited else {})


@routes.delete(f"/api/decks/{DECK}/imports/<path:token>")
def undo_import(deck: int, token: str) -> Response:
    by = access.to_add(deck).only_by
    return _turned(access.changed(deck, lambda store: store.undo_import(deck, token, by)))


@routes.put(f"/api/decks/{DECK}/imports/<path:token>")
def redo_import(deck: int, token: str) -> Response:
    by = access.to_add(deck).only_by
    return _turned(access.changed(deck, lambda store: store.redo_import(deck, token, by)))
