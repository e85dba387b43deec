"""A finished game's secrets: the morning paper and the replay. Nothing here answers while a game runs."""

from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from flask import Blueprint, Response, abort, request

from engine.game import Step
from engine.language import N_
from engine.paper import Paper
from engine.storage import cards_in, freeze
from hub.errors import Forbidden, NotFound
from hub.jobs.tasks import PrintPaper
from hub.live import history
from hub.live.table import LiveTable
from hub.parts import hub
from hub.routes.visitor import answer, language, their_words
from hub.store.rows import rows_by_id
from hub.table.record import Table

routes = Blueprint("paper", __name__)
_Steps = list[Step[Any, Any]]
_replayed: WeakKeyDictionary[LiveTable, tuple[int, _Steps]] = WeakKeyDictionary()


def _finished(code: str) -> tuple[Table, _Steps]:
    live = hub().tables.find(code)
    table = live.table
    if table.status != "over":
        raise Forbidden(N_("The paper and the replay come out when the game is over."))
    number, steps = _replayed.get(live, (0, []))
    if number != table.games_begun:
        steps = _replay(live)
        _replayed[live] = table.games_begun, steps
    return table, steps


def _replay(live: LiveTable) -> _Steps:
    table = live.table
    steps = list((history.replay(table.rules, hub().tables.store.journal(live.row_id, table)) or {}).values())
    if not steps or table.rules.result(steps[-1].outcome.state) is None:
        raise NotFound(N_("The rules were corrected during this game, so it can't be replayed."))
    return [step for step in steps if not table.rules.is_aside(step.move)]


def _paper(table: Table, steps: _Steps) -> Paper:
    return table.rules.paper(steps, [player.name for player in table.seats], their_words())


@routes.get("/api/tables/<code>/paper")
def paper(code: str) -> Response:
    table, steps = _finished(code)
    return answer({**msgspec.structs.asdict(_paper(table, steps)), "moves": len(steps)})


@routes.get("/api/tables/<code>/paper.pdf")
def paper_pdf(code: str) -> Response:
    table, steps = _finished(code)
    story, state = _paper(table, steps), steps[-1].outcome.state
    task = PrintPaper(
        table.game,
        msgspec.Raw(freeze(story)),
        msgspec.Raw(freeze(state)),
        rows_by_id(cards_in((story, state)).difference(table.rules.cards)),
        [player.name for player in table.seats],
        "letter" if request.args.get("paper") == "letter" else "a4",
        language(),
    )
    headers = {"Content-Disposition": f'attachment; filename="paper-{table.code}.pdf"'}
    return Response(hub().papers.render_now(task), mimetype="application/pdf", headers=headers)


@routes.get("/api/tables/<code>/replay/<int:number>")
def replay(code: str, number: int) -> Response:
    """The game after `number` moves, with every card face up."""
    table, steps = _finished(code)
    if number > len(steps):
        abort(404)
    step = steps[max(0, number - 1)]
    state = step.outcome.state if number else step.before
    view = {**msgspec.structs.asdict(table.rules.public(state)), **msgspec.structs.asdict(table.rules.face_up(state))}
    events = [report.private or report.public for report in step.outcome.reports] if number else []
    return answer({"number": number, "moves": len(steps), "view": view, "events": events})
