"""A finished game's secrets: the morning paper, the replay and the album. Nothing here answers while a game runs."""

import hashlib
from collections.abc import Callable

import msgspec
from flask import Blueprint, Response, request, send_file

from engine.games import GAMES
from engine.language import N_
from engine.storage import freeze
from engine.text import plain
from hub.errors import NotFound
from hub.jobs import tasks
from hub.history.reading import Chronicle
from hub.running_hub import hub
from hub.routes.visitor import answer, language

routes = Blueprint("paper", __name__)
_MOST_GAMES = 12
_TITLE_LENGTH = 60
_View = Callable[..., Response]


def chronicle(code: str | None = None, key: int | None = None) -> Chronicle:
    """A table's finished game, or one in the history."""
    store = hub().tables.store.history
    past = hub().tables.find(code).past() if code else store.find(key or 0) or hub().tables.history().find(key or 0)
    if past is None:
        raise NotFound(N_("That game is not in the history any more."))
    return Chronicle(store, past)


def _of_a_game(path: str) -> Callable[[_View], _View]:
    def register(view: _View) -> _View:
        routes.get(f"/api/tables/<code>{path}")(view)
        routes.get(f"/api/history/<int(max=999999999):key>{path}")(view)
        return view

    return register


def _paper_size() -> str:
    return "letter" if request.args.get("paper") == "letter" else "a4"


@_of_a_game("/paper")
def paper(code: str | None = None, key: int | None = None) -> Response:
    game = chronicle(code, key)
    past = {"moves": game.past.summary.moves, "history": game.past.id if game.past.is_listed else None}
    return answer({**msgspec.structs.asdict(game.story(language()).paper), **past})


@_of_a_game("/paper.pdf")
def paper_pdf(code: str | None = None, key: int | None = None) -> Response:
    game = chronicle(code, key)
    task = tasks.PrintPaper(
        game.game.id,
        msgspec.Raw(freeze(game.story(language()).paper)),
        msgspec.Raw(game.frozen_ending()),
        game.cast.home_made,
        game.past.summary.names,
        _paper_size(),
        language(),
    )
    headers = {"Content-Disposition": f'attachment; filename="paper-{code.strip().upper() if code else key}.pdf"'}
    return Response(hub().papers.render_now(task), mimetype="application/pdf", headers=headers)


@_of_a_game("/replay/<int:number>")
def replay(number: int, code: str | None = None, key: int | None = None) -> Response:
    """The game after `number` moves, with every card face up."""
    return Response(chronicle(code, key).frame(number, language()), mimetype="application/json")


def evening_of(game: Chronicle) -> list[Chronicle]:
    """That evening's games at the same table, or with mostly the same people, oldest first."""
    store, own = hub().tables.store.history, game.past
    people = {guest.name for guest in game.cast.guests}
    others = [
        past
        for past in store.listed()
        if past.evening == own.evening
        and past.id != own.id
        and (
            past.summary.code == own.summary.code or 2 * len(people & {*past.summary.people}) > len(past.summary.people)
        )
        and past.summary.game in GAMES
    ]
    games = [game, *(Chronicle(store, past) for past in others[: _MOST_GAMES - 1])]
    return sorted(games, key=lambda each: each.past.id)


@_of_a_game("/album.<any(pdf, jpg):ending>")
def album(ending: str, code: str | None = None, key: int | None = None) -> Response:
    """A whole room asks for the same one at once, so it is made once."""
    game = chronicle(code, key)
    chapters = [
        tasks.Chapter(
            each.game.id,
            msgspec.Raw(freeze(each.story(language()).keepsake)),
            each.cast,
            each.past.summary.date and each.past.evening,
        )
        for each in (evening_of(game) if "evening" in request.args else [game])
    ]
    task = tasks.PrintAlbum(chapters, plain(request.args.get("title", ""))[:_TITLE_LENGTH], _paper_size(), language())
    papers, job_key = hub().papers, hashlib.sha256(msgspec.json.encode(task)).hexdigest()
    if (kept := papers.kept(job_key)) is None or kept.refusal:
        papers.begin(task, "", job_key)
    file = papers.finished(job_key).folder / (tasks.PDF if ending == "pdf" else tasks.PICTURE)
    # Windows would take the type from its registry, where any program may have changed it.
    kind = "application/pdf" if ending == "pdf" else "image/jpeg"
    return send_file(file, kind, as_attachment="inline" not in request.args, download_name=f"album.{ending}")
