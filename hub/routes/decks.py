"""The deck pages, and the API of whole decks."""

from flask import Blueprint, Response, request, send_file
from msgspec import Struct
from msgspec.structs import asdict

from engine.cards import Kind
from engine.language import N_
from engine.refusal import Malformed
from hub.decks.contents import Wanted
from hub.decks.decks import DeckChanges
from hub.decks.look import DEDICATION_LENGTH, TITLE_LENGTH
from hub.errors import HTTP_STATUS, Forbidden, NotFound
from hub.files import discard
from hub.network import qr
from hub.routes import guards
from hub.routes.shell import page
from hub.routes.visitor import NUMBER, answer, asker, body, device, their_words
from hub.running_hub import hub
from print.gift.look import THEME_NAMES
from print.order import CARD_PRINTERS

routes = Blueprint("decks", __name__)
routes.before_request(guards.keep_decks_to_those_who_may)
_DECK = f"<{NUMBER}:deck>"


class _NewDeck(Struct):
    name: str
    kind: Kind | None = None
    hidden: bool = False
    private: bool = False


def _lock_notice() -> str | None:
    return None if guards.may_change_decks() else their_words().gettext(guards.DECKS_LOCKED)


def _list_page(status: int, **notice: str | None) -> Response:
    decks, has_unseen = hub().decks.shelf(asker())
    binned = hub().decks.listed(asker(), binned=True)
    return page("decks", status, decks=decks, has_unseen=has_unseen, bin=binned, **notice)


def _wanted() -> Wanted:
    asked = {name: request.args.get(name, usual, type=int) for name, usual in Wanted()._asdict().items()}
    return Wanted(**{name: min(max(0, number), 10**9) for name, number in asked.items()})


def _contents(deck: int, known_rev: int | None = None) -> dict[str, object]:
    contents = hub().decks.contents(deck, asker(), _wanted(), hub().location.url, known_rev)
    return {**contents, "run": hub().run} if "cards" in contents else contents


@routes.get("/decks", strict_slashes=False)
def decks_page() -> Response:
    return _list_page(200, locked=_lock_notice())


@routes.get(f"/decks/{_DECK}")
def deck_page(deck: int) -> Response:
    try:
        contents = _contents(deck)
    except (NotFound, Forbidden) as refusal:
        return _list_page(HTTP_STATUS[refusal.code], problem=refusal.sentence(their_words()))
    return page("deck", deck=contents, locked=_lock_notice())


@routes.get(f"/decks/{_DECK}/gift")
def gift_page(deck: int) -> Response:
    try:
        hub().decks.rev_to_print(deck, asker())
    except (NotFound, Forbidden) as refusal:
        return _list_page(HTTP_STATUS[refusal.code], problem=refusal.sentence(their_words()))
    themes = {theme: their_words().gettext(name) for theme, name in THEME_NAMES.items()}
    lengths = {"title": TITLE_LENGTH, "dedication": DEDICATION_LENGTH}
    return page(
        "gift", deck=_contents(deck), lengths=lengths, themes=themes, printers=CARD_PRINTERS, locked=_lock_notice()
    )


@routes.get("/decks/template.csv")
def template() -> Response:
    from hub.decks import export

    headers = {"Content-Disposition": 'attachment; filename="deck.csv"'}
    return Response(export.template(their_words()), mimetype="text/csv", headers=headers)


@routes.get("/api/decks")
def list_decks() -> Response:
    return answer(hub().decks.shelf(asker())._asdict())


@routes.post("/api/decks")
def new_deck() -> Response:
    wish = body(_NewDeck)
    deck = hub().decks.create(wish.name, wish.kind, device(), wish.hidden, is_private=wish.private)
    return answer({"id": deck}, 201)


@routes.get(f"/api/decks/{_DECK}")
def show_deck(deck: int) -> Response:
    # A store that has gone back to a copy counts the same revs again.
    is_same_run = request.args.get("run", hub().run) == hub().run
    return answer(_contents(deck, request.args.get("rev", type=int) if is_same_run else None))


@routes.get(f"/api/decks/{_DECK}/link.svg")
def link_qr(deck: int) -> Response:
    link = hub().decks.link(deck, asker(), hub().location.url, "maker" if "maker" in request.args else "adder")
    return Response(qr.svg(link), mimetype="image/svg+xml")


@routes.patch(f"/api/decks/{_DECK}")
def change_deck(deck: int) -> Response:
    wish = body(DeckChanges)
    if wish == DeckChanges():
        raise Malformed(N_("The hub can't read that message: {why}"), why=", ".join(asdict(wish)))
    hub().decks.change(deck, asker(), wish)
    return answer({})


@routes.delete(f"/api/decks/{_DECK}")
def delete_deck(deck: int) -> Response:
    hub().decks.put_in_the_bin(deck, asker())
    return answer({})


@routes.post(f"/api/decks/{_DECK}/restore")
def restore_deck(deck: int) -> Response:
    hub().decks.restore(deck, asker())
    return answer({})


@routes.get("/api/bin")
def list_bin() -> Response:
    return answer({"decks": hub().decks.listed(asker(), binned=True)})


@routes.delete(f"/api/bin/{_DECK}")
def purge_deck(deck: int) -> Response:
    hub().decks.purge(deck, asker())
    return answer({})


@routes.get(f"/api/decks/{_DECK}/export.zip")
def export_deck(deck: int) -> Response:
    made = hub().decks.export(deck, asker())
    response = send_file(made.file, "application/zip", as_attachment=True, download_name=f"{made.name}.zip")
    response.direct_passthrough = False
    response.call_on_close(lambda: discard(made.path))
    return response
