"""The API of a deck's single cards, and their photos."""

from flask import Blueprint, Response
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.cards import Kind
from engine.games import KINDS
from hub.decks.importing import cells
from hub.decks.adding import Outcome, earlier
from hub.decks.contents import described
from hub.decks.importing.faults import BadDeck, Note
from hub.decks.importing.defaults import finish
from hub.jobs import tasks
from hub.running_hub import hub
from hub.routes import deck_access as access
from hub.routes.deck_access import DECK
from hub.routes.files import must_be_visible
from hub.routes.uploads import receive, scratch_file
from hub.routes.visitor import answer, body, their_words
from hub.decks.store.cards import Edit
from hub.decks.store.decks import DeckStore
from hub.decks.store.imports import Batch
from hub.decks.card_rows import Framing, Row

routes = Blueprint("cards", __name__)
routes.before_request(access.keep_changes_to_those_who_may)
_CARD = f"/api/decks/{DECK}/cards/<int(max=999999999):card>"
_CELLS = ("kind", "text", "value", "instruction", "count")


class _Typed(Struct):
    kind: Kind
    text: str
    value: str | int | None = None
    instruction: str | None = None
    count: int = 1
    photo: Framing | UnsetType | None = UNSET
    restore: bool = False
    rev: int | None = None


def _read(wish: _Typed) -> tuple[Row, dict[str, Framing] | None]:
    """The card, and its picture's framing if the picture is to change."""
    faults: list[Note] = []
    access.must_be_known(wish.kind)
    typed = {key: "" if (value := getattr(wish, key)) is None else str(value) for key in _CELLS}
    row = cells.read_row(typed, None, lambda _column, message, values: faults.append(Note(message, values)))
    if faults:
        raise BadDeck(faults)
    if not isinstance(wish.photo, Framing):
        return row, None if wish.photo is UNSET else {}
    must_be_visible(wish.photo.whole)
    with scratch_file() as path:
        cut = hub().imports.run(tasks.CutPhoto(wish.photo), path)
    return replace(row, picture=cut.picture), {cut.picture: cut.framing}


def _finished(store: DeckStore, deck: int, row: Row) -> tuple[Row, Outcome]:
    notes: list[Note] = []
    (finished,) = finish([row], notes, store.mix(deck) if KINDS[row.kind].fields else ())
    return finished, Outcome(1).with_warnings(notes)


@routes.get(f"/api/decks/{DECK}/cards")
def list_cards(deck: int) -> Response:
    """Under the numbers that are printed on them."""
    access.to_all(deck)
    rows = hub().library.use(lambda store: store.numbered(deck))
    return answer({"cards": [{"id": f"h{number}", "kind": row.kind, "text": row.text} for number, row in rows.items()]})


@routes.post(f"/api/decks/{DECK}/cards")
def add_card(deck: int) -> Response:
    author = access.to_add(deck).device
    token = access.token()
    typed, framings = _read(body(_Typed))

    def add(store: DeckStore) -> Outcome:
        row, outcome = _finished(store, deck, typed)
        store.add_batch(deck, Batch([row], framings or {}), author, outcome.receipt(token, author))
        return outcome

    return answer(access.once(deck, token, add).worded(their_words()), 201)


@routes.get(_CARD)
def show_card(deck: int, card: int) -> Response:
    me, by = access.to_add(deck)
    photos = hub().folder.photos
    return answer(hub().library.use(lambda store: described(store.card(deck, card, by), photos, me)))


@routes.put(_CARD)
def edit_card(deck: int, card: int) -> Response:
    author, by = access.to_add(deck)
    token = access.token()
    wish = body(_Typed)
    # A repeat must not wait for its photo to be cut again.
    if outcome := hub().library.use(lambda store: earlier(store, deck, token)):
        return answer(outcome.worded(their_words()))
    typed, framings = _read(wish)

    def edit(store: DeckStore) -> Outcome:
        row, outcome = _finished(store, deck, typed)
        store.edit(deck, card, Edit(row, framings, wish.restore, wish.rev), by, outcome.receipt(token, author))
        return outcome

    return answer(access.once(deck, token, edit).worded(their_words()))


@routes.delete(_CARD)
def remove_card(deck: int, card: int) -> Response:
    by = access.to_add(deck).only_by
    access.changed(deck, lambda store: store.remove(deck, card, by))
    return answer({})


@routes.post(f"{_CARD}/restore")
def restore_card(deck: int, card: int) -> Response:
    by = access.to_add(deck).only_by
    access.changed(deck, lambda store: store.bring_back(deck, card, by))
    return answer({})


def _developed() -> tasks.Framed:
    """The request's body is the photo."""
    with scratch_file() as path:
        receive(path)
        return hub().imports.run(tasks.DevelopPhoto(), path)


@routes.post(f"/api/decks/{DECK}/photos")
def new_photo(deck: int) -> Response:
    """It changes no card, until one is saved with it."""
    access.to_add(deck)
    return answer({"photo": _developed().framing}, 201)


@routes.put(f"{_CARD}/picture")
def set_picture(deck: int, card: int) -> Response:
    by = access.to_add(deck).only_by
    photo = _developed()
    access.changed(deck, lambda store: store.set_picture(deck, card, photo.picture, by, photo.framing))
    return answer(Outcome(0).worded(their_words()), 201)


@routes.delete(f"{_CARD}/picture")
def remove_picture(deck: int, card: int) -> Response:
    by = access.to_add(deck).only_by
    access.changed(deck, lambda store: store.set_picture(deck, card, None, by))
    return answer({})
