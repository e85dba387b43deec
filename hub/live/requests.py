"""What each message from a seat does to the table."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from engine.cards import Card, Kind
from engine.game import Seat
from engine.games import GAMES
from engine.language import ENGLISH, N_
from hub.errors import Forbidden
from hub.table import audience, claims, next_game, play, card_edits, seating, tokens, votes
from hub.party import asking
from hub.table import messages as m
from hub.table.changes import Arranged, Change
from hub.table.record import DeckChoice, Person, Table


class Decks(Protocol):
    """The home-made decks, by their ids."""

    changes: int
    """Goes up with each change to any of them."""

    def choices(self, decks: Sequence[int]) -> tuple[DeckChoice, ...]: ...

    def as_now(self, decks: Sequence[DeckChoice]) -> tuple[DeckChoice, ...]: ...

    def cards(self, decks: Sequence[int], most: Mapping[Kind, int]) -> tuple[Card, ...]: ...


class Room(NamedTuple):
    """What a request may depend on beside the stored table."""

    present: Collection[int]
    stalled: bool
    decks: Decks
    gone: Callable[[], Collection[int]] = tuple
    """Gives those who have been away for long."""
    home_made: Callable[[], Sequence[Card]] = tuple
    """Gives the running game's."""
    language: str = ENGLISH


@cache
def move_decoder(game_id: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(GAMES[game_id].move_type)


def _is_deserted(table: Table, room: Room) -> bool:
    """Nobody with a seat is left to choose the next game."""
    return not table.people or (table.status == "over" and {each.id for each in table.people} <= {*room.gone()})


def carry_out_for_audience(table: Table, member: Person, request: m.Request, room: Room) -> Change:
    match request:
        case m.Write():
            return Arranged(asking.write(table, member.id, request.task, request.prompt, request.text))
        case m.Sit():
            return Arranged(audience.sit(play.to_lobby(table) if _is_deserted(table, room) else table, member))
        case m.Leave():
            return Arranged(audience.without(table, member.id))
    raise Forbidden(N_("You are in the audience. That needs a seat."))


def carry_out(table: Table, seat: Seat, request: m.Request, room: Room) -> Change:
    if isinstance(request, m.HostOnly) and table.seats[seat].id != table.host:
        raise Forbidden(N_("Only the host can do that."))
    match request:
        case m.MakeMove():
            move = m.decode(request.move, move_decoder(table.game))
            play.must_be_fresh(table, seat, move, request.rev)
            return play.move(table, seat, move, by_person=True)
        case m.Auto():
            return play.move(table, seat, play.bot_choice(table, seat, seating.STAND_IN), by_person=True)
        case m.TakeBack():
            return votes.ask_take_back(table, seat, room.present)
        case m.AnswerTakeBack():
            return votes.answer_take_back(table, seat, request.agree, room.present)
        case m.Start() | m.Rematch():
            if isinstance(request, m.Rematch):
                table = play.before_rematch(table, room.present)
            seating.must_be_lobby(table)
            from_decks = room.decks.cards([deck.id for deck in table.decks], play.cards_needed(table))
            return play.start(table, asking.cards(table, asking.rules_of(table)) + from_decks)
        case m.ToLobby():
            return Arranged(play.to_lobby(table))
        case m.Configure():
            decks = None if request.decks is None else _chosen(table, request.decks, room.decks)
            return Arranged(play.configure(table, request.game, request.options, decks))
        case m.AddBot() if table.status == "over":
            return Arranged(next_game.queue_bot(table, request.level, room.present))
        case m.AddBot():
            return Arranged(seating.add_bot(table, request.level))
        case m.Reorder():
            by_id = request.players and [table.seat_named(None, player) for player in request.players]
            return Arranged(seating.reorder(table, by_id or request.order))
        case m.Remove(player=int(player)) if any(each.id == player for each in table.next_up):
            return Arranged(next_game.unqueue(table, player))
        case m.Remove(player=int(player)) if any(each.id == player for each in table.audience):
            return Arranged(audience.without(table, player))
        case m.Remove():
            removed = table.player_in(at := table.seat_named(request.seat, request.player))
            return Arranged(seating.remove(table, at, kept_for=removed.device if removed.id in room.present else None))
        case m.Write():
            return Arranged(asking.write(table, table.seats[seat].id, request.task, request.prompt, request.text))
        case m.TurnParty():
            return Arranged(asking.turn(table, request.on))
        case m.Strike():
            return card_edits.strike(table, request.card, room.home_made(), room.language)
        case m.Rotate():
            return Arranged(audience.rotate(play.to_lobby(table) if table.status == "over" else table, room.gone()))
        case m.Sit():
            return Arranged(table)
        case m.Remember():
            return Arranged(replace(table, remember=request.on))
        case m.ChooseToken():
            return Arranged(tokens.choose(table, seat, request.token))
        case m.Leave():
            return Arranged(seating.remove(table, seat))
        case m.StandIn():
            return Arranged(seating.stand_in(table, request.seat, room.present, room.stalled))
        case m.Resume():
            return Arranged(seating.hand_back(table, seat))
        case m.AnswerClaim():
            return Arranged(claims.answer(table, request.claim, request.approve, table.seats[seat], room.present))


def _chosen(table: Table, wanted: Sequence[int], decks: Decks) -> tuple[DeckChoice, ...]:
    """A deck that the table has already may stay, even while it is in the bin."""
    known = {deck.id: deck for deck in decks.as_now(table.decks)}
    known |= {deck.id: deck for deck in decks.choices([each for each in wanted if each not in known])}
    return tuple(known[each] for each in dict.fromkeys(wanted))
