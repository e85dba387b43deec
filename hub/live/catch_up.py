"""A game's past: all of it replayed from the store, and the last of it for screens that missed some."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

import gevent
from msgspec.structs import replace

from engine.game import AnyGame, Report, Seat, Step
from engine.refusal import Refusal
from engine.storage import freeze
from hub.live.store import AudienceMove, Journal
from hub.table.audience import heard
from hub.table.changes import Began, Change, Moved, Reworded, Undone
from hub.table.record import Play, Table
from hub.table.votes import TookBack

_MOMENTS_KEPT = 100


def by_name(moves: Iterable[AudienceMove], topic: str) -> dict[str, Any]:
    return {each.name: each.move for each in sorted(moves, key=lambda each: each.player) if each.topic == topic}


def replay(game: AnyGame, journal: Journal) -> dict[int, Step[Any, Any]] | None:
    """The moves that stand, by rev. None if the rules have been corrected since, and no longer allow one of them."""
    steps: dict[int, Step[Any, Any]] = {}
    state = journal.opening
    try:
        for entry in (entry for entry in journal.entries if entry.move is not None):
            outcome = game.apply(state, entry.seat, entry.move)
            after = heard(game, state, outcome.state, partial(by_name, journal.audience))
            steps[entry.rev] = Step(state, entry.seat, entry.move, replace(outcome, state=after))
            state = after
            if len(steps) % 10 == 0:
                gevent.sleep(0.001)
    except Refusal:
        return None
    return steps


class _Moment(NamedTuple):
    rev: int
    state: Any
    reports: tuple[Report, ...] = ()
    mover: Seat | None = None
    """Set for a move that a person made."""


class Recent:
    """The current game's latest revs. After a restart it is empty until it is `restore`d."""

    def __init__(self) -> None:
        self._moments: deque[_Moment] = deque(maxlen=_MOMENTS_KEPT)

    def __bool__(self) -> bool:
        return bool(self._moments)

    def add(self, change: Change, by_person: bool) -> None:
        table = change.table
        if table.play is None or isinstance(change, Began | Reworded):
            self._moments.clear()
        if table.play and (self._moments or isinstance(change, Began)):
            reports = change.reports if isinstance(change, Moved | Undone) else ()
            mover = change.seat if isinstance(change, Moved) and by_person else None
            self._moments.append(_Moment(table.rev, table.play.state, reports, mover))

    def restore(self, table: Table, journal: Journal) -> None:
        """A move that was taken back is not among them, but the take-back is."""
        steps, entries = replay(table.rules, journal), {entry.rev: entry for entry in journal.entries}
        state = journal.opening
        for rev in range(journal.opened, table.rev + 1) if steps is not None else ():
            if steps and rev in steps:
                step, state = steps[rev], steps[rev].outcome.state
                moment = _Moment(rev, state, step.outcome.reports, step.seat if entries[rev].by_person else None)
            else:
                moment = _Moment(rev, state, (Report(TookBack(entries[rev].seat)),) if rev in entries else ())
            self._moments.append(moment)
        # Corrected rules may lead elsewhere. Home-made cards are read anew each time, so they are compared by id.
        if table.play and (
            steps is None or freeze(table.rules.public(state)) != freeze(table.rules.public(table.play.state))
        ):
            self._moments = deque([_Moment(table.rev, table.play.state)], maxlen=_MOMENTS_KEPT)

    def since(self, rev: int, table: Table, seat: Seat | None) -> list[tuple[Table, tuple[Report, ...]]]:
        """The table after each later rev, as far back as the seat's own last move, which is never shown again.

        A watcher gets what the player who moved longest ago would.
        """
        moved_at = {moment.mover: moment.rev for moment in self._moments}
        seats = [at for at, player in enumerate(table.seats) if player.device] if seat is None else [seat]
        floor = min((moved_at.get(each, 0) for each in seats), default=0)
        return [
            (
                table if moment.rev == table.rev else replace(table, rev=moment.rev, play=Play(moment.state, {}, ())),
                moment.reports if moment.rev > floor else (),
            )
            for moment in self._moments
            if moment.rev > rev and moment.rev >= floor
        ]
