"""A finished game's secrets: the morning paper, the replay and the album. Nothing here answers while a game runs."""

from collections.abc import Callable

from flask import Blueprint, Response, request, send_file
from msgspec.structs import asdict

from hub.history import paper_and_album
from hub.history.finished_game import FinishedGame
from hub.history.paper_and_album import again_if_erased
from hub.routes import guards
from hub.routes.visitor import NUMBER, answer, asker, language
from hub.running_hub import hub

routes = Blueprint("finished_games", __name__)
routes.before_request(guards.wait_for_erasures)
_View = Callable[..., Response]


def _of_a_game(path: str) -> Callable[[_View], _View]:
    """The view gets a table's `code`, or a `game` in the history."""

    def register(view: _View) -> _View:
        routes.get(f"/api/tables/<code>{path}")(view)
        routes.get(f"/api/history/<{NUMBER}:game>{path}")(view)
        return view

    return register


def _game(code: str, game: int) -> FinishedGame:
    return hub().history.on_the_table(code) if code else hub().history.find(game, asker())


def _paper_size() -> str:
    return "letter" if request.args.get("paper") == "letter" else "a4"


@_of_a_game("/paper")
def paper(code: str = "", game: int = 0) -> Response:
    found = _game(code, game)
    past = found.past
    is_left_out = not past.is_listed and hub().tables.find(code).table.remember
    return answer(
        {
            **asdict(found.story(language()).paper),
            "moves": past.summary.moves,
            "history": past.id if past.is_listed else None,
            "is_history_full": is_left_out,
            "has_album": hub().history.may_see(past, asker()),
        }
    )


@_of_a_game("/paper.pdf")
def paper_pdf(code: str = "", game: int = 0) -> Response:
    pdf = again_if_erased(lambda: paper_and_album.paper(hub().papers, _game(code, game), _paper_size(), language()))
    headers = {"Content-Disposition": f'attachment; filename="paper-{code.strip().upper() or game}.pdf"'}
    return Response(pdf, mimetype="application/pdf", headers=headers)


@_of_a_game("/replay/<int:number>")
def replay(number: int, code: str = "", game: int = 0) -> Response:
    return answer(_game(code, game).frame(number))


@_of_a_game("/album.<any(pdf, jpg):ending>")
def album(ending: str, code: str = "", game: int = 0) -> Response:
    def make() -> paper_and_album.AlbumFiles:
        history = hub().history
        found = history.for_its_album(code, asker()) if code else history.find(game, asker())
        games = history.evening_of(found, asker()) if "evening" in request.args else [found]
        return paper_and_album.album(hub().papers, games, request.args.get("title", ""), _paper_size(), language())

    files = again_if_erased(make)
    # Windows would take the type from its registry, where any program may have changed it.
    file, kind = (files.pdf, "application/pdf") if ending == "pdf" else (files.picture, "image/jpeg")
    return send_file(file, kind, as_attachment="inline" not in request.args, download_name=f"album.{ending}")
