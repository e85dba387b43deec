"""Taking a move back, if the table agrees. An entry needs no vote."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Report, Seat, Step
from engine.language import N_
from engine.refusal import Illegal
from hub.errors import Stale
from hub.table import no_phone
from hub.table.changes import Arranged, Undone
from hub.table.play import running
from hub.table.record import News, Play, Table, Undo
from hub.table.roles import Role

_NOTHING_TO_TAKE_BACK = N_("That move can't be taken back any more.")


StandingMoves = Callable[[], Mapping[int, Step[Any, Any]]]
"""Gives the running game's, by rev."""


class TookBack(Struct, frozen=True, tag="took_back"):
    seat: Seat


def asker_of(table: Table, undo: Undo[Any]) -> Seat:
    """Who can ask for it: the seat that sent the move."""
    tapper = no_phone.tapper_of(table, undo.seat)
    return undo.seat if tapper is None else tapper


def ask_take_back(
    table: Table, seat: Seat, rev: int | None, present: Collection[int], steps: StandingMoves
) -> Arranged | Undone:
    """`rev` is the state that the player was looking at."""
    play = running(table)
    if play.undo and play.undo.is_an_entry:
        if rev is not None and rev < max(play.changed.values()):
            raise Stale(N_("The table changed just before your tap. Have a look, and try again."))
        return _undone(table, seat, play.undo, _entry_before(table, play.undo, steps()))
    if play.undo is None or asker_of(table, play.undo) != seat:
        raise Illegal(_NOTHING_TO_TAKE_BACK)
    return _count_votes(table, replace(play.undo, seat=seat, agreed=play.undo.agreed or ()), present)


def _entry_before(table: Table, undo: Undo[Any], steps: Mapping[int, Step[Any, Any]]) -> Undo[Any] | None:
    """The move before the one that is taken back, if that is an entry too."""
    rev = max((rev for rev in steps if rev <= undo.rev), default=None)
    if rev is None or not table.rules.is_an_entry(steps[rev].move) or steps[rev].outcome.unveils:
        return None
    return replace(undo, seat=steps[rev].seat, rev=rev - 1, state=steps[rev].before, asides=())


def answer_take_back(table: Table, seat: Seat, agree: bool, present: Collection[int]) -> Arranged | Undone:
    play = running(table)
    if play.undo is None or play.undo.agreed is None:
        raise Illegal(_NOTHING_TO_TAKE_BACK)
    if not agree:
        return _ended(
            table, "take_back_lapsed" if seat == play.undo.seat else "take_back_refused", seat, play.undo.seat
        )
    return _count_votes(
        table, replace(play.undo, agreed=tuple(sorted({*play.undo.agreed, seat} - {play.undo.seat}))), present
    )


def settle(table: Table, away: Collection[int]) -> Arranged | Undone | None:
    """End a vote that is waiting for people who have gone, or for whom a bot now stands in."""
    undo = table.play and table.play.undo
    if not undo or undo.agreed is None:
        return None
    counted = _count_votes(table, undo, [player.id for player in table.players if player.id not in away])
    if isinstance(counted, Undone):
        return counted
    nobody_to_ask = all(table.seats[seat].id in away for seat in _voters(table, undo))
    return _ended(table, "take_back_lapsed", undo.seat, undo.seat) if nobody_to_ask else None


def _ended(table: Table, news: News, by: Seat, asker: Seat) -> Arranged:
    closed = replace(table, play=replace(running(table), undo=None))
    return Arranged(closed.noting(news, table.seats[by].name, table.seats[asker].id))


def _voters(table: Table, undo: Undo[Any]) -> list[Seat]:
    return [seat for seat, player in enumerate(table.seats) if player.role is Role.PLAYER and seat != undo.seat]


def _count_votes(table: Table, undo: Undo[Any], present: Collection[int]) -> Arranged | Undone:
    """Every other person who is here must agree, and at least one if there is any. Bots never mind."""
    play, agreed = running(table), undo.agreed or ()
    others = _voters(table, undo)
    if others and (not agreed or any(seat not in agreed and table.seats[seat].id in present for seat in others)):
        return Arranged(replace(table, play=replace(play, undo=undo)))
    return _undone(table, undo.seat, undo)


def _undone(table: Table, by: Seat, undo: Undo[Any], next_undo: Undo[Any] | None = None) -> Undone:
    play = running(table)
    changed = dict.fromkeys(table.rules.topics(undo.state), table.rev + 1)
    script = replace(play.script, notes=undo.notes)
    restored = Play(
        undo.state, changed, undo.memories, next_undo, bots_lead=play.bots_lead, script=script, lesson=play.lesson
    )
    return Undone(replace(table, play=restored), by, (Report(TookBack(by)),), undo.rev, undo.asides)
