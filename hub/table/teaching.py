"""A game's lesson at a table: a tale that goes on by itself, then a practice, and then the lobby again."""

from typing import Any

from msgspec.structs import replace

from engine.language import N_
from engine.lesson import Lesson, Passage, Saying
from engine.refusal import Illegal
from hub.table import no_phone, play, seating
from hub.table.changes import Arranged, Began, Change, Moved
from hub.table.record import LessonPart, Play, Progress, Table
from hub.table.roles import PLAYERS, Role

_CLOSING_SECONDS = 17
"""For the last move's scenes, and the last advice."""
_BOTS_SECONDS = 7
"""The most that a bot lets a learner wait."""


def _lesson(table: Table) -> Lesson[Any, Any, Any]:
    if (lesson := table.rules.lesson) is None:
        raise Illegal(N_("This game has no lesson. Its rules are under “Rules”."))
    return lesson


def begin(table: Table, part: LessonPart) -> Began:
    """From the lobby, or in the place of another part. No home-made card is dealt."""
    if table.lesson is None:
        seating.must_be_lobby(table)
    game, players = table.rules, len(table.seats)
    game.must_take(players)
    seating.must_suit_the_game(table)
    first = next((seat for seat, person in enumerate(table.seats) if person.role in PLAYERS), 0)
    if part == "tale":
        state = _lesson(table).tale_deal(players, first)
    else:
        deal = _lesson(table).practice_deal(players, first, is_alone=len(table.seated_people) == 1)
        state = no_phone.told_to_the_game(table, deal)
    begun = replace(play.opened(table, state), lesson=Progress(part, first))
    return Began(replace(table.knowing_the_game(), play=begun, games_begun=table.games_begun + 1), ())


def _passages(table: Table, progress: Progress) -> list[Passage[Any]]:
    """The present one, and those to come."""
    tale = list(_lesson(table).tale(len(table.seats), progress.first))
    return tale[progress.passage :] or tale[-1:]


def sayings(table: Table) -> list[Saying]:
    """What is being said, and whatever is known to come after it."""
    if table.play is None or (progress := table.lesson) is None:
        return []
    if progress.part == "tale":
        return list(dict.fromkeys(passage.saying for passage in _passages(table, progress)))
    if table.to_move and all(table.seats[seat].role is Role.BOT for seat in table.to_move):
        return [Saying(N_("Now the bots have a go. Just watch."))]
    return [_lesson(table).advice(table.rules.public(table.play.state))]


def seconds_left(table: Table) -> float | None:
    """Until it goes on by itself. None outside a lesson, and while it waits for a player."""
    if (progress := table.lesson) is None or table.to_move:
        return None
    return _passages(table, progress)[0].seconds if progress.part == "tale" else _CLOSING_SECONDS


def bots_pause(table: Table, seconds: float) -> float:
    return min(seconds, _BOTS_SECONDS) if table.lesson else seconds


def next_step(table: Table) -> Change | None:
    if table.play is None or (progress := table.lesson) is None or table.to_move:
        return None
    if progress.part == "practice":
        return Arranged(play.to_lobby(table))
    _, *coming = _passages(table, progress)
    if not coming:
        return begin(table, "practice")
    told: Play[Any] = replace(table.play, lesson=replace(progress, passage=progress.passage + 1))
    if coming[0].move is None:
        return Arranged(replace(table, play=told))
    seat, move = coming[0].move
    outcome = table.rules.apply(told.state, seat, move)
    return Moved(replace(table, play=replace(told, state=outcome.state)), seat, move, outcome.reports, 0)
