"""What is fixed about each game: its options, cards, rules and scenery."""

from flask import Blueprint, Response

from engine.art import faces
from engine.games import GAMES, KINDS, find_game
from engine.kinds import CardKind
from engine.language import Words
from hub.routes.visitor import answer, their_words

routes = Blueprint("games", __name__)


def games() -> list[dict[str, object]]:
    return [
        {
            "id": game.id,
            "title": game.title,
            "min_players": game.min_players,
            "max_players": game.max_players,
            "options": game.options,
            "kinds": game.kind_ids,
            "has_party": game.party is not None,
        }
        for game in GAMES.values()
    ]


def card_kinds(words: Words) -> dict[str, object]:
    """What the pages call each kind of card and its parts."""
    say = words.gettext

    def worded(kind: CardKind) -> dict[str, object]:
        fields = [
            {
                "column": field.column,
                "label": say(field.label),
                "marks": [(mark.value, say(mark.shown)) for mark in field.marks],
            }
            for field in kind.fields
        ]
        detail = kind.detail_label and say(kind.detail_label)
        return {"title": say(kind.title), "text": say(kind.text_label), "detail": detail, "fields": fields}

    return {kind.id: worded(kind) for kind in KINDS.values()}


@routes.get("/api/games")
def list_games() -> Response:
    return answer({"games": games()})


@routes.get("/api/games/<game>/cards")
def cards(game: str) -> Response:
    return answer({"cards": find_game(game).cards})


@routes.get("/api/games/<game>/guide")
def guide(game: str) -> Response:
    say = their_words().gettext
    return answer(
        {"guide": [{"id": part.id, "title": say(part.title), "text": say(part.text)} for part in find_game(game).guide]}
    )


@routes.get("/api/games/<game>/prompts")
def prompts(game: str) -> Response:
    party, say = find_game(game).party, their_words().gettext
    listed = [
        {"kind": each.kind, "text": say(each.text), "value": each.value} for each in (party.prompts if party else ())
    ]
    return answer({"prompts": listed, "face_parts": faces.choices()})


@routes.get("/api/games/<game>/scenery")
def scenery(game: str) -> Response:
    return answer({"scenery": find_game(game).scenery()})
