"""The deck pages, and the API of whole decks."""

from flask import Blueprint, Response, request, send_file
from msgspec import Struct
from msgspec.structs import asdict

from engine.cards import Kind
from engine.games import KINDS
from engine.language import N_
from engine.refusal import Malformed
from hub.decks import export
from hub.decks.contents import Wanted, contents
from hub.errors import Forbidden
from hub.files import discard
from hub.jobs import tasks
from hub.network import qr
from hub.running_hub import hub
from hub.routes import deck_access as access
from hub.routes.deck_access import DECK
from hub.routes.pages import page
from hub.routes.uploads import scratch_file
from hub.routes.visitor import answer, body, device, is_owner, their_words
from hub.decks.store.decks import DeckStore, Standing
from hub.decks.store.editing import NO_DECK
from hub.decks.card_rows import Row

routes = Blueprint("decks", __name__)
routes.before_request(access.keep_changes_to_those_who_may)


class _NewDeck(Struct):
    name: str
    kind: Kind | None = None
    hidden: bool = False


class _Changes(Struct):
    name: str | None = None
    hidden: bool | None = None


def _may_restore(standing: Standing) -> bool:
    return standing.role == "maker" or not standing.is_hidden


def _may_purge(standing: Standing) -> bool:
    return standing.role == "maker" or not standing.keys


def listed(binned: bool = False) -> list[dict[str, object]]:
    """Each deck's summary, and what the device that asks is to it."""
    me = device()
    found = hub().library.use(
        lambda store: [(each, store.standing(each.id, me)) for each in store.summaries(binned=binned)]
    )
    if is_owner():
        found = [(summary, standing._replace(role="maker")) for summary, standing in found]
    return [
        {**asdict(summary), "role": standing.role, **({"may_purge": _may_purge(standing)} if binned else {})}
        for summary, standing in found
        if not binned or _may_restore(standing)
    ]


def _lock_notice() -> str | None:
    return None if access.may_change() else their_words().gettext(access.LOCKED)


@routes.get("/decks", strict_slashes=False)
def decks_page() -> Response:
    return page("decks", decks=listed(), bin=listed(binned=True), locked=_lock_notice())


@routes.get(f"/decks/{DECK}")
def deck_page(deck: int) -> Response:
    standing = access.standing(deck)
    if standing.is_binned or (standing.is_hidden and standing.role is None):
        problem = NO_DECK if standing.is_binned else access.HIDDEN
        status = 404 if standing.is_binned else 403
        return page("decks", status, decks=listed(), bin=listed(binned=True), problem=their_words().gettext(problem))
    return page("deck", deck=_contents(deck), locked=_lock_notice())


@routes.get("/decks/template.csv")
def template() -> Response:
    say = their_words().gettext
    examples = ((kind.id, kind.example) for kind in KINDS.values() if kind.example)
    rows = [Row(kind, say(each.text), each.value, each.instruction, count=each.count) for kind, each in examples]
    headers = {"Content-Disposition": 'attachment; filename="deck.csv"'}
    return Response(export.as_text(rows), mimetype="text/csv", headers=headers)


@routes.get("/api/decks")
def list_decks() -> Response:
    return answer({"decks": listed()})


@routes.post("/api/decks")
def new_deck() -> Response:
    wish, me = body(_NewDeck), device()
    access.must_be_known(wish.kind)

    def create(store: DeckStore) -> int:
        deck = store.create(wish.name, wish.kind, numbered=True, maker=me)
        if wish.hidden:
            store.hide(deck, True)
        return deck

    return answer({"id": hub().library.change(create)}, 201)


def _asked(name: str, otherwise: int) -> int:
    return min(max(0, request.args.get(name, otherwise, type=int)), 10**9)


def _contents(deck: int) -> dict[str, object]:
    me, by = access.to_add(deck)
    standing = access.standing(deck)
    photos = hub().folder.photos
    wanted = Wanted(**{name: _asked(name, usual) for name, usual in Wanted()._asdict().items()})
    found = hub().library.use(lambda store: contents(store, deck, wanted, photos, me, by))
    links = {role: _link(deck, key) for role, key in standing.keys.items() if standing.role == "maker"} or None
    return {**found, "role": standing.role, "links": links}


def _link(deck: int, key: str) -> str:
    return f"{hub().location.url}/decks/{deck}?key={key}"


@routes.get(f"/api/decks/{DECK}")
def show_deck(deck: int) -> Response:
    """Newest cards first. With the `rev` that the page has, an unchanged deck costs two small queries."""
    access.to_add(deck)
    rev = request.args.get("rev", type=int)
    if rev is not None and hub().library.use(lambda store: store.summary(deck)).rev == rev:
        return answer({"rev": rev})
    return answer(_contents(deck))


def _as_maker(deck: int) -> Standing:
    if (standing := access.standing(deck)).role != "maker":
        raise Forbidden(N_("Only the deck's maker can do that, from the phone that made it."))
    return standing


@routes.get(f"/api/decks/{DECK}/link.svg")
def link_qr(deck: int) -> Response:
    return Response(qr.svg(_link(deck, _as_maker(deck).keys.get("adder", ""))), mimetype="image/svg+xml")


@routes.patch(f"/api/decks/{DECK}")
def change_deck(deck: int) -> Response:
    access.to_all(deck)
    name, hidden = (wish := body(_Changes)).name, wish.hidden
    if name is None and hidden is None:
        raise Malformed(N_("The hub can't read that message: {why}"), why="name, hidden")
    if hidden is not None:
        _as_maker(deck)

    def change(store: DeckStore) -> None:
        if name is not None:
            store.rename(deck, name)
        if hidden is not None:
            store.maker_key(deck)
            store.hide(deck, hidden)

    access.changed(deck, change)
    return answer({})


@routes.delete(f"/api/decks/{DECK}")
def delete_deck(deck: int) -> Response:
    access.to_all(deck)
    access.changed(deck, lambda store: store.delete(deck))
    return answer({})


@routes.post(f"/api/decks/{DECK}/restore")
def restore_deck(deck: int) -> Response:
    if not _may_restore(access.standing(deck)):
        raise Forbidden(access.HIDDEN)
    access.changed(deck, lambda store: store.restore(deck))
    return answer({})


@routes.get("/api/bin")
def list_bin() -> Response:
    return answer({"decks": listed(binned=True)})


@routes.delete(f"/api/bin/{DECK}")
def purge_deck(deck: int) -> Response:
    if not _may_purge(access.standing(deck)):
        _as_maker(deck)
    hub().library.purge(deck, hub().tables.store.photos_in_play())
    return answer({})


@routes.get(f"/api/decks/{DECK}/export.zip")
def export_deck(deck: int) -> Response:
    access.to_all(deck)
    with scratch_file() as path:
        name = hub().imports.run(tasks.ExportDeck(deck), path).name
        response = send_file(path.open("rb"), "application/zip", as_attachment=True, download_name=f"{name}.zip")
    # Windows keeps the file for as long as it is being sent.
    response.direct_passthrough = False
    response.call_on_close(lambda: discard(path))
    return response
