"""A finished game's secrets: the morning paper, the replay and the album. Nothing here answers while a game runs."""

from collections.abc import Callable

from flask import Blueprint, Response, request, send_file
from msgspec.structs import asdict

from hub.history import paper_and_album
from hub.history.finished_game import FinishedGame
from hub.routes.visitor import NUMBER, answer, language
from hub.running_hub import hub

routes = Blueprint("finished_games", __name__)
_View = Callable[..., Response]


def _of_a_game(path: str) -> Callable[[_View], _View]:
    """The view gets a table's `code`, or a `key` in the history."""

    def register(view: _View) -> _View:
        routes.get(f"/api/tables/<code>{path}")(view)
        routes.get(f"/api/history/<{NUMBER}:key>{path}")(view)
        return view

    return register


def _game(code: str, key: int) -> FinishedGame:
    return hub().history.of_table(code) if code else hub().history.find(key)


def _paper_size() -> str:
    return "letter" if request.args.get("paper") == "letter" else "a4"


@_of_a_game("/paper")
def paper(code: str = "", key: int = 0) -> Response:
    game = _game(code, key)
    past = {"moves": game.past.summary.moves, "history": game.past.id if game.past.is_listed else None}
    return answer({**asdict(game.story(language()).paper), **past})


@_of_a_game("/paper.pdf")
def paper_pdf(code: str = "", key: int = 0) -> Response:
    pdf = paper_and_album.paper(hub().papers, _game(code, key), _paper_size(), language())
    headers = {"Content-Disposition": f'attachment; filename="paper-{code.strip().upper() or key}.pdf"'}
    return Response(pdf, mimetype="application/pdf", headers=headers)


@_of_a_game("/replay/<int:number>")
def replay(number: int, code: str = "", key: int = 0) -> Response:
    return answer(_game(code, key).frame(number))


@_of_a_game("/album.<any(pdf, jpg):ending>")
def album(ending: str, code: str = "", key: int = 0) -> Response:
    game = _game(code, key)
    games = hub().history.evening_of(game) if "evening" in request.args else [game]
    files = paper_and_album.album(hub().papers, games, request.args.get("title", ""), _paper_size(), language())
    # Windows would take the type from its registry, where any program may have changed it.
    file, kind = (files.pdf, "application/pdf") if ending == "pdf" else (files.picture, "image/jpeg")
    return send_file(file, kind, as_attachment="inline" not in request.args, download_name=f"album.{ending}")
