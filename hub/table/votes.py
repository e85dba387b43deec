"""Taking a move back, if the table agrees."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Report, Seat
from engine.language import N_
from engine.refusal import Illegal
from hub.table.changes import Arranged, Undone
from hub.table.play import running
from hub.table.record import Play, Table, Undo

_NOTHING_TO_TAKE_BACK = N_("That move can't be taken back any more.")


class TookBack(Struct, frozen=True, tag="took_back"):
    seat: Seat


def ask_take_back(table: Table, seat: Seat, present: Collection[int]) -> Arranged | Undone:
    undo = running(table).undo
    if undo is None or undo.seat != seat:
        raise Illegal(_NOTHING_TO_TAKE_BACK)
    return _count_votes(table, replace(undo, agreed=undo.agreed or ()), present)


def answer_take_back(table: Table, seat: Seat, agree: bool, present: Collection[int]) -> Arranged | Undone:
    play = running(table)
    if play.undo is None or play.undo.agreed is None:
        raise Illegal(_NOTHING_TO_TAKE_BACK)
    if not agree:
        return Arranged(replace(table, play=replace(play, undo=None)))
    return _count_votes(
        table, replace(play.undo, agreed=tuple(sorted({*play.undo.agreed, seat} - {play.undo.seat}))), present
    )


def _count_votes(table: Table, undo: Undo[Any], present: Collection[int]) -> Arranged | Undone:
    """Every other person who is here must agree, and at least one if there is any. Bots never mind."""
    play, agreed = running(table), undo.agreed or ()
    others = [seat for seat, player in enumerate(table.seats) if not player.level and seat != undo.seat]
    if others and (not agreed or any(seat not in agreed and table.seats[seat].id in present for seat in others)):
        return Arranged(replace(table, play=replace(play, undo=undo)))
    restored = Play(undo.state, dict.fromkeys(play.changed, table.rev + 1), undo.memories)
    return Undone(replace(table, play=restored), (Report(TookBack(undo.seat)),), undo.rev)
