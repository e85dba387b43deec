"""What each message from a guest does to the table. Nothing here waits or stores, but to read a deck."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.art import emoji
from engine.cards import Card
from engine.game import Seat
from engine.games import GAMES
from engine.language import N_, words
from engine.refusal import Illegal
from hub.errors import HOST_ONLY, NO_SUCH_PICTURE, Forbidden
from hub.live import chosen_decks
from hub.live.chosen_decks import DeckSource
from hub.party import absent, asking, during_a_game, striking, voting
from hub.party import cards as party_cards
from hub.table import audience, claims, hosting, next_game, no_phone, play, seating, teaching, tokens, votes
from hub.table import messages as m
from hub.table.audience import AudienceMove, AudienceMoves
from hub.table.changes import Arranged, Began, Change
from hub.table.record import Dealt, Table
from hub.table.roles import Person, Role
from hub.whose import tables as whose
from hub.whose.asker import Asker


class Room(NamedTuple):
    """What a request may depend on beside the stored table."""

    present: Collection[int]
    is_stalled: bool
    decks: DeckSource
    gone: Callable[[], Collection[int]]
    """Gives those who have been away for long."""
    home_made: Callable[[], Sequence[Card]]
    """Gives the running game's."""
    audience_moves: AudienceMoves
    language: str
    asker: Asker
    has_sent: Callable[[str], bool]
    """Whether this guest's phone has sent that picture for a card at this table."""
    standing_moves: votes.StandingMoves


@cache
def _move_decoder(game_id: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(GAMES[game_id].move_type)


def carry_out(table: Table, guest: Person, request: m.Request, room: Room) -> Change | AudienceMove:
    seat = table.seat_of(guest.id)
    if guest.role is Role.NO_PHONE and not isinstance(request, m.Write | m.ChooseToken):
        raise Forbidden(N_("{name} has no phone. A neighbour taps for them, from their own seat."), name=guest.name)
    if isinstance(request, m.FromAGuest):
        return _from_a_guest(table, guest, seat, request, room)
    if seat is None:
        raise Forbidden(N_("You are in the audience. That needs a seat."))
    if isinstance(request, m.FromASeat):
        return _from_a_seat(table, guest, seat, request, room)
    if guest.id != table.host:
        raise Forbidden(HOST_ONLY)
    if isinstance(request, m.FromTheOrganiser):
        whose.must_be_organiser(table, room.asker)
        return _from_the_organiser(table, request)
    return _from_the_host(table, guest, request, room)


def _from_a_guest(
    table: Table, guest: Person, seat: Seat | None, request: m.FromAGuest, room: Room
) -> Change | AudienceMove:
    match request:
        case m.MakeMove():
            move = m.decode(request.move, _move_decoder(table.game))
            if seat is None:
                return play.audience_move(table, guest, move, request.rev)
            play.must_be_fresh(table, guest, move, request.rev)
            return play.move(table, no_phone.mover(table, seat), move, chosen_by="player", audience=room.audience_moves)
        case m.Write():
            answer = asking.Answer(request.prompt, request.text, _own(request.picture, room), words(room.language))
            if table.status == "playing" and not table.lesson:
                return during_a_game.write(table, guest, answer, room.home_made())
            return Arranged(asking.write(table, guest, request.task, answer, request.about))
        case m.Vote():
            return Arranged(voting.vote(table, guest, request.card, room.gone()))
        case m.StandUp():
            return Arranged(voting.stand_up(table, guest))
        case m.Sit() if seat is not None:
            return Arranged(table)
        case m.StayInAudience():
            return Arranged(audience.stay(table, audience.still_a_member(table, guest.id)))
        case m.Sit():
            if _is_deserted(table, room):
                table = chosen_decks.back_in_the_lobby(table, room.decks, room.asker)
            return Arranged(audience.sit(table, guest))
        case m.Leave():
            return Arranged(seating.remove(table, guest))


def _from_a_seat(table: Table, player: Person, seat: Seat, request: m.FromASeat, room: Room) -> Change:
    match request:
        case m.Auto():
            mover = no_phone.mover(table, seat)
            move = play.bot_choice(table, mover, seating.STAND_IN)
            return play.move(table, mover, move, chosen_by="auto", audience=room.audience_moves)
        case m.TakeBack():
            return votes.ask_take_back(table, seat, request.rev, room.present, room.standing_moves)
        case m.AnswerTakeBack():
            return votes.answer_take_back(table, seat, request.agree, room.present)
        case m.ChooseToken():
            return Arranged(tokens.choose(table, player, request.token))
        case m.StandIn():
            return Arranged(seating.stand_in(table, request.seat, room.present, room.is_stalled))
        case m.Resume():
            return Arranged(seating.hand_back(table, player))
        case m.AnswerClaim():
            return Arranged(claims.answer(table, request.claim, request.approve, player, room.present))


def _from_the_host(table: Table, host: Person, request: m.FromTheHost, room: Room) -> Change:
    if isinstance(request, m.AboutTheParty):
        return _about_the_party(table, host, request, room)
    match request:
        case m.Start():
            return _start(table, room)
        case m.Teach():
            return teaching.begin(table, request.part)
        case m.ShowOnTv():
            return Arranged(play.show_on_tv(table, request.page))
        case m.Rematch():
            return _start(play.before_rematch(table, room.present), room)
        case m.ToLobby():
            return Arranged(chosen_decks.back_in_the_lobby(table, room.decks, room.asker))
        case m.Configure():
            decks = None if request.decks is None else chosen_decks.chosen(table, request.decks, room.decks, room.asker)
            return Arranged(play.configure(table, request.game, request.options, decks))
        case m.AddBot() if table.status == "over":
            return Arranged(next_game.queue_bot(table, request.level, room.present))
        case m.AddBot():
            return Arranged(seating.add_bot(table, request.level))
        case m.AddGuest():
            return Arranged(seating.add_without_phone(table, request.name, host))
        case m.Reorder():
            by_id = request.players and [table.seat_named(None, player) for player in request.players]
            return Arranged(seating.reorder(table, by_id or request.order))
        case m.Remove():
            return _remove(table, host, request, room)
        case m.KeepInAudience():
            member = audience.still_a_member(table, request.player)
            _must_be_free_to_remove(table, host, member, room)
            return Arranged(audience.stay(table, member))
        case m.Rotate():
            return Arranged(audience.rotate(_past_the_end(table), room.gone()))


def _about_the_party(table: Table, host: Person, request: m.AboutTheParty, room: Room) -> Change:
    match request:
        case m.TurnParty():
            return Arranged(asking.turn(table, request.on))
        case m.NewCards():
            return Arranged(asking.ask_anew(_past_the_end(table)))
        case m.ChooseOccasion():
            return Arranged(asking.choose_occasion(table, request.occasion, request.honoured))
        case m.AddAbsent():
            return Arranged(absent.add(table, host, request.name, _own(request.picture, room)))
        case m.DropAbsent():
            whose.must_have_met_the_organiser(table, room.asker)
            return Arranged(absent.drop(table, request.card))
        case m.Strike():
            return striking.strike(table, request.card, room.asker, room.home_made(), room.language)
        case m.CloseVote():
            return Arranged(voting.close(table))


def _past_the_end(table: Table) -> Table:
    """A finished game gives way to the lobby. One that is under way stays."""
    return play.to_lobby(table) if table.status == "over" else table


def _own(picture: str | None, room: Room) -> str | None:
    if picture is None or emoji.is_picture(picture) or room.has_sent(picture):
        return picture
    raise Illegal(NO_SUCH_PICTURE)


def _from_the_organiser(table: Table, request: m.FromTheOrganiser) -> Change:
    match request:
        case m.Remember():
            return Arranged(replace(table, remember=request.on))
        case m.HandOn():
            return Arranged(hosting.hand_on(table, request.player))


def _must_be_free_to_remove(table: Table, host: Person, person: Person, room: Room) -> None:
    if not whose.may_remove(table, host, person):
        whose.must_be_organiser(table, room.asker)


def _remove(table: Table, host: Person, request: m.Remove, room: Room) -> Change:
    person = _to_remove(table, request)
    _must_be_free_to_remove(table, host, person, room)
    if request.with_cards:
        whose.must_be_free_to_erase(table, room.asker, host, person)
    table = seating.remove(table, person, person.device if person.id in room.present else None)
    if request.with_cards:
        return striking.strike_guest(table, person, room.home_made(), room.language)
    return Arranged(table)


def _is_deserted(table: Table, room: Room) -> bool:
    """Nobody with a seat is left to choose the next game."""
    return not table.players or (table.status == "over" and {each.id for each in table.players} <= {*room.gone()})


def _start(table: Table, room: Room) -> Began:
    seating.must_be_lobby(table)
    table = chosen_decks.as_now(table, room.decks)
    from_decks = room.decks.cards([deck.id for deck in table.decks], play.cards_needed(table))
    from_guests = party_cards.to_deal(table)
    if from_guests or any(deck.is_personal for deck in table.decks):
        whose.must_be_free_to_deal(table, room.asker, room.present)
    dealt: Dealt = "personal" if table.is_personal else "shared"
    if any(card.is_surprise for card in from_decks):
        dealt = "surprise"
    return play.start(table, from_guests + from_decks, dealt)


def _to_remove(table: Table, request: m.Remove) -> Person:
    for person in (*table.queue, *table.audience):
        if person.id == request.player:
            return person
    return table.player_in(table.seat_named(request.seat, request.player))
