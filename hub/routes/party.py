"""What a party needs beside the socket: faces, the host's look at the cards, and keeping them as a deck."""

from flask import Blueprint, Response, request

from hub.party import keeping, striking
from hub.routes.guards import keep_decks_to_those_who_may
from hub.routes.visitor import NUMBER, answer, asker, device, receive, their_words
from hub.running_hub import hub
from hub.wording import picture_url

routes = Blueprint("party", __name__)


@routes.put(f"/api/tables/<code>/faces/<{NUMBER}:player>")
def set_face(code: str, player: int) -> Response:
    return answer({"face": picture_url(hub().selfie_wearers.put_on(code, player, device(), receive))}, 201)


@routes.get("/api/faces")
def list_faces() -> Response:
    return answer({"faces": [*map(picture_url, hub().photos.selfies_of(device()))]})


@routes.delete("/api/faces/<name>")
def take_face_away(name: str) -> Response:
    hub().selfie_remover.take_away(name, asker())
    return answer({})


@routes.get("/api/tables/<code>/party/cards")
def written_cards(code: str) -> Response:
    return answer({"cards": striking.for_the_host(hub().tables.find(code).table, asker(), "all" in request.args)})


@routes.post("/api/tables/<code>/party/deck")
def keep_as_deck(code: str) -> Response:
    live = hub().tables.find(code)
    keep_decks_to_those_who_may()
    table = live.change(
        lambda now: keeping.keep_as_deck(now, hub().decks, asker(), their_words(), hub().calendar.now(now.phones))
    )
    return answer({"id": table.party.deck}, 201)
