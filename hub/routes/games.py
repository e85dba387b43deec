"""What is fixed about each game: its options, cards, rules and scenery."""

from flask import Blueprint, Response

from engine.games import GAMES, find_game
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
            "kinds": list(game.cards_used(game.min_players)),
        }
        for game in GAMES.values()
    ]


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


@routes.get("/api/games/<game>/scenery")
def scenery(game: str) -> Response:
    return answer({"scenery": find_game(game).scenery()})
