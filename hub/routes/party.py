"""What a party needs beside the socket: faces, the host's look at the cards, and keeping them as a deck."""

import secrets

from flask import Blueprint, Response, request
from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Illegal, Refusal
from engine.storage import cards_in
from hub.errors import Forbidden, NotFound
from hub.files import discard
from hub.jobs import tasks
from hub.live.table import LiveTable
from hub.running_hub import hub
from hub.routes.deck_access import keep_changes_to_those_who_may
from hub.routes.uploads import receive, scratch_file
from hub.routes.visitor import answer, device, their_words
from hub.decks.card_rows import Row
from hub.party import asking
from hub.table.record import Table
from hub.live.state_message import picture_url

routes = Blueprint("party", __name__)


def _must_be_mine(table: Table, player: int) -> None:
    if table.guest(player, device()) is None:
        raise Forbidden(N_("That seat belongs to another phone. Open the table's page to ask for it."))


def _as_host(code: str) -> LiveTable:
    live = hub().tables.find(code)
    if live.table.guest(live.table.host, device()) is None:
        raise Forbidden(N_("Only the host can do that."))
    return live


@routes.put("/api/tables/<code>/faces/<int(max=999999999):player>")
def set_face(code: str, player: int) -> Response:
    """Its name is by lot and not by content, so that it is nobody else's file."""
    live, picture = hub().tables.find(code), f"{secrets.token_hex(12)}.jpg"
    _must_be_mine(live.table, player)
    with scratch_file() as path:
        receive(path)
        hub().imports.run(tasks.DevelopFace(picture), path)
    hub().tables.store.faces.add(picture, device(), live.row_id, player)

    def wear(table: Table) -> Table:
        _must_be_mine(table, player)
        return asking.with_face(table, player, picture)

    live.change(wear, is_quiet=live.table.seat_of(player) is None)
    return answer({"face": picture_url(picture)}, 201)


def my_faces() -> list[str]:
    mine = hub().tables.store.faces.of_device(device())
    return [picture_url(name) for name in mine if (hub().folder.photos / name).exists()]


@routes.get("/api/faces")
def list_faces() -> Response:
    return answer({"faces": my_faces()})


@routes.delete("/api/faces/<name>")
def take_face_away(name: str) -> Response:
    """From every table, game and deck, and from the history. A seat that has moved to a new phone takes its face along."""
    faces, me = hub().tables.store.faces, device()
    tables = [live for code in faces.tables_with(name) if (live := _open(code))] if len(name) > 20 else []
    is_worn = any(
        face == name and live.table.guest(player, me) for live in tables for player, face in live.table.faces.items()
    )
    if not is_worn and name not in faces.of_device(me):
        raise NotFound(N_("That is not a photo of yours, or it is gone already."))
    for picture in faces.all_like(name):
        for live in filter(None, map(_open, faces.tables_with(picture))):
            live.take_away(picture)
        faces.forget(picture)
        discard(hub().folder.photos / picture)
    for prints in (hub().prints, hub().papers):
        prints.drop_finished()
    return answer({})


def _open(code: str) -> LiveTable | None:
    try:
        return hub().tables.find(code)
    except Refusal:
        return None


@routes.get("/api/tables/<code>/party/cards")
def written_cards(code: str) -> Response:
    """With no authors, and in no telling order. In a game, only those that the host can see there, unless `all` are asked for."""
    table = _as_host(code).table
    cards, names = (
        [card for card in table.party.cards if card.kind in table.rules.kind_ids],
        {each.id: each.name for each in table.guests},
    )
    if table.play and "all" not in request.args:
        views = (
            table.rules.public(table.play.state),
            table.rules.private(table.play.state, table.seat_of(table.host) or 0),
        )
        in_sight = {card.id for card in cards_in(views)}
        cards = [card for card in cards if asking.card_id(card) in in_sight]
    listed = [
        {"id": card.id, "kind": card.kind, "text": card.text, "about": names.get(card.about or 0)} for card in cards
    ]
    return answer({"cards": sorted(listed, key=lambda card: (str(card["kind"]), str(card["text"]).casefold()))})


@routes.post("/api/tables/<code>/party/deck")
def keep_as_deck(code: str) -> Response:
    """Asked again, it names the same deck, unless the cards have changed."""
    live, me = _as_host(code), device()
    keep_changes_to_those_who_may()
    name = their_words().gettext("Our party")
    name += f" {now.date().isoformat()}" if (now := hub().tables.calendar.now()) else ""

    def keep(table: Table) -> Table:
        deck = table.party.deck
        if deck and hub().library.use(lambda store: store.summaries(deck)):
            return table
        if not (rows := [Row.of(card) for card in asking.cards(table, table.rules.party)]):
            raise Illegal(N_("This game's cards can't be made in the lobby."))
        deck = hub().library.change(lambda store: store.create(name, None, rows, numbered=True, maker=me))
        return replace(table, party=replace(table.party, deck=deck))

    return answer({"id": live.change(keep).party.deck}, 201)
