"""What each message from a seat does to the table."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

import msgspec

from engine.game import Seat
from engine.games import GAMES
from engine.language import N_
from engine.refusal import Illegal
from hub.decks.library import Library
from hub.errors import Forbidden
from hub.table import messages as m
from hub.table import play, seating
from hub.table.record import Change, Table


class Room(NamedTuple):
    """What a request may depend on beside the stored table."""

    present: Collection[int]
    stalled: bool
    library: Library


@cache
def _move_decoder(game_id: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(GAMES[game_id].move_type)


def carry_out(table: Table, seat: Seat, request: m.Request, room: Room) -> Change:
    if isinstance(request, m.HostOnly) and table.seats[seat].id != table.host:
        raise Forbidden(N_("Only the host can do that."))
    match request:
        case m.MakeMove():
            move = m.decode(request.move, _move_decoder(table.game))
            play.must_be_fresh(table, move, request.rev)
            return play.move(table, seat, move, by_person=True)
        case m.Auto():
            return play.move(table, seat, play.bot_choice(table, seat, seating.STAND_IN), by_person=True)
        case m.TakeBack():
            return play.ask_take_back(table, seat, room.present)
        case m.AnswerTakeBack():
            return play.answer_take_back(table, seat, request.agree, room.present)
        case m.Start() | m.Rematch():
            if isinstance(request, m.Rematch):
                if table.status != "over":
                    raise Illegal(N_("A rematch can start once this game is over."))
                table = play.to_lobby(table)
            seating.must_be_lobby(table)
            return play.start(table, room.library.cards([deck.id for deck in table.decks]))
        case m.ToLobby():
            return Change(play.to_lobby(table))
        case m.Configure():
            decks = None if request.decks is None else room.library.choices(request.decks)
            return Change(play.configure(table, request.game, request.options, decks))
        case m.AddBot():
            return Change(seating.add_bot(table, request.level))
        case m.Reorder():
            return Change(seating.reorder(table, request.order))
        case m.Remove():
            return Change(seating.remove(table, request.seat))
        case m.Leave():
            return Change(seating.remove(table, seat))
        case m.StandIn():
            return Change(seating.stand_in(table, request.seat, room.present, room.stalled))
        case m.Resume():
            return Change(seating.hand_back(table, seat))
        case m.AnswerClaim():
            return Change(seating.answer_claim(table, request.claim, request.approve, table.seats[seat]))
