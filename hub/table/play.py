"""A table's game: choosing it, starting it, and moving in it."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from engine.cards import Card, Kind
from engine.chance import Dice
from engine.game import Level, Report, Seat, Setup, Situation
from engine.games import find_game
from engine.language import N_
from engine.refusal import Illegal
from engine.storage import cards_in
from hub import limits
from hub.errors import Stale
from hub.table import next_game, no_phone, people, presenting, seating
from hub.table.audience import AudienceMove, AudienceMoves, with_audience_moves
from hub.table.bots import character_of
from hub.table.changes import Began, Moved
from hub.table.record import Chooser, Dealt, DeckChoice, EndPage, Play, Table, Undo
from hub.table.roles import Person, Role

_SEEN_KEPT = 1000
_SPARE_CARDS = 50


def configure(
    table: Table, game_id: str | None, options: Mapping[str, object], decks: tuple[DeckChoice, ...] | None
) -> Table:
    seating.must_be_lobby(table)
    game = find_game(game_id or table.game)
    kept = table.options if game.id == table.game else {}
    chosen = replace(table, game=game.id, options=game.settle({**kept, **options}))
    return with_decks(chosen, table.decks if decks is None else decks)


def with_decks(table: Table, decks: tuple[DeckChoice, ...]) -> Table:
    return table if decks == table.decks else replace(table, decks=decks)


def decks_in_use(table: Table) -> tuple[DeckChoice, ...]:
    """Those that have cards for its game. The others stay chosen, and count again once they have some."""
    return tuple(deck for deck in table.decks if deck.counts.keys() & table.rules.kind_ids)


def cards_needed(table: Table) -> dict[Kind, int]:
    """How many home-made cards of each kind the game chooses from: enough to have some in reserve, and to avoid those seen."""
    used = table.rules.cards_wanted(len(table.seats), table.options, {})
    more = _SPARE_CARDS + len(table.seen)
    return {kind: used[kind] + more if kind in used else limits.DECK_CARDS for kind in table.rules.kind_ids}


def to_lobby(table: Table) -> Table:
    """End the game, if there is one."""
    return next_game.in_the_lobby(_with_cards_seen(table)) if table.play else table


def before_rematch(table: Table, present: Collection[int]) -> Table:
    if table.status != "over":
        raise Illegal(N_("A rematch can start once this game is over."))
    return next_game.for_rematch(_with_cards_seen(table), present)


def _with_cards_seen(table: Table) -> Table:
    met = table.rules.seen(table.play.state) if table.play and not table.lesson else ()
    seen = (*(card for card in table.seen if card not in met), *met)
    return replace(table, seen=seen[-_SEEN_KEPT:])


def start(table: Table, home_made: tuple[Card, ...], dealt: Dealt = "shared") -> Began:
    seating.must_be_lobby(table)
    seating.must_suit_the_game(table)
    game = table.rules
    setup = Setup(len(table.seats), table.options, secrets.token_hex(16), home_made, table.seen)
    state = no_phone.told_to_the_game(table, game.start(setup))
    script, remarks = presenting.opening(table, state)
    play = replace(opened(table, state), script=script)
    kept = cards_in(state).intersection(home_made)
    table = people.as_a_game_begins(table.knowing_the_game())
    begun = replace(table, play=play, games_begun=table.games_begun + 1, dealt=dealt, last_played=game.id)
    return Began(begun, tuple(kept), remarks)


def opened(table: Table, state: object) -> Play[Any]:
    return Play(state, dict.fromkeys(table.rules.topics(state), table.rev + 1), (None,) * len(table.seats))


def show_on_tv(table: Table, page: EndPage) -> Table:
    if table.play is None or table.status != "over":
        raise Illegal(N_("That can be shown once the game is over."))
    return replace(table, play=replace(table.play, end_page=page))


def running(table: Table) -> Play[Any]:
    if table.play is None:
        raise Illegal(N_("The game has not started yet."))
    if table.status == "over":
        raise Illegal(N_("The game is over."))
    if table.is_told_a_tale:
        raise Illegal(N_("Just watch for now. You get to try in a moment."))
    return table.play


def must_be_fresh(table: Table, person: Person, move: object, rev: int) -> None:
    play, game = running(table), table.rules
    unseen = [topic for topic in game.depends_on(play.state, move) if play.changed.get(topic, 0) > rev]
    if game.may_follow_own(move):
        own = {topic for topic, seat in play.changed_by.items() if table.seats[seat].id == person.id}
        unseen = [topic for topic in unseen if topic not in own]
    if rev > table.rev or unseen:
        raise Stale(N_("The table changed just before your tap. Have a look, and try again."))


def audience_move(table: Table, member: Person, made: object, rev: int) -> AudienceMove:
    state, game = running(table).state, table.rules
    kept = game.audience_move(state, made)
    must_be_fresh(table, member, kept, rev)
    if (topic := game.audience_topic(state)) is None:
        raise Illegal(N_("The audience has no such move."))
    return AudienceMove(topic, member.id, member.name, kept)


def move(
    table: Table, seat: Seat, made: object, chosen_by: Chooser, audience: AudienceMoves = lambda _topic: {}
) -> Moved:
    play, game = running(table), table.rules
    by_person = chosen_by != "bot"
    if play.lesson and game.lesson:
        game.lesson.check(play.state, seat, made)
    outcome = game.apply(play.state, seat, made)
    state = with_audience_moves(game, play.state, outcome.state, audience)
    if game.is_aside(made):
        noted = replace(
            play, state=state, chosen_by=chosen_by, undo=play.undo and _with_aside(table, play.undo, seat, made)
        )
        return Moved(replace(table, play=noted), seat, made, outcome.reports, 0)
    before = game.topics(play.state)
    after = game.topics(outcome.state)
    news = [topic for topic, now in after.items() if topic not in before or before[topic] != now]
    changed = play.changed | dict.fromkeys(news, table.rev + 1)
    changed_by = {topic: by for topic, by in play.changed_by.items() if topic not in news}
    if by_person and game.may_follow_own(made):
        changed_by |= dict.fromkeys(news, seat)
    if play.undo and play.undo.agreed is not None:
        asker = table.seats[play.undo.seat]
        table = table.noting("take_back_lapsed", asker.name, asker.id)
    if outcome.unveils or (play.lesson and not game.is_an_entry(made)) or game.result(outcome.state) is not None:
        undo = None
    elif by_person:
        undo = Undo(
            seat, table.rev, play.state, play.memories, notes=play.script.notes, is_an_entry=game.is_an_entry(made)
        )
    else:
        # A bot's move that shows nothing leaves a person's last move open to being taken back.
        undo = play.undo
    bots_lead = play.bots_lead | {seat: play.bots_lead.get(seat, 0) + (-1 if by_person else 1)}
    memories = _memories(table, play, outcome.reports)
    script, remarks = presenting.after(table, play, state, outcome.reports)
    next_play = Play(
        state,
        changed,
        memories,
        undo=undo,
        changed_by=changed_by,
        chosen_by=chosen_by,
        bots_lead=bots_lead,
        script=script,
        lesson=play.lesson,
    )
    return Moved(replace(table, play=next_play), seat, made, outcome.reports, outcome.pause, remarks)


def _with_aside(table: Table, undo: Undo[Any], seat: Seat, aside: object) -> Undo[Any]:
    """A private note outlasts the taking back of an earlier move, if it could have been made before that."""
    try:
        state = table.rules.apply(undo.state, seat, aside).state
    except Illegal:
        return undo
    return replace(undo, state=state, asides=(*undo.asides, table.rev + 1))


def _memories(table: Table, play: Play[Any], reports: tuple[Report, ...]) -> tuple[Any, ...]:
    """Each bot sees what its seat sees. A seat that a person plays has no memory for a stand-in to inherit."""
    memories: list[Any] = [None] * len(table.seats)
    bots = [(seat, player.level) for seat, player in enumerate(table.seats) if player.level]
    if bots:
        public = table.rules.public(play.state)
        dice = Dice(secrets.token_hex(8))
        for seat, level in bots:
            events = [report.seen_by(seat) for report in reports]
            memories[seat] = table.rules.bot(level).observe(play.memories[seat], seat, public, events, dice)
    return tuple(memories)


def bot_choice(table: Table, seat: Seat, level: Level, players: frozenset[Seat] = frozenset()) -> object | None:
    """What a bot would do, from this seat's view alone."""
    play, game = running(table), table.rules
    if seat not in table.to_move:
        raise Illegal(N_("It is not your turn."))
    state = play.state
    model: object | None = game.lesson.model_move(state, seat) if play.lesson and game.lesson else None
    if model is not None:
        return model
    views = (game.public(state), game.private(state, seat))
    situation = Situation(seat, *views, game.statements(state), players, awaited=players.intersection(table.to_move))
    if character := character_of(table.seats[seat]):
        situation = replace(situation, manner=character.manner)
    choice: object | None = game.bot(level).choose(play.memories[seat], situation, Dice(secrets.token_hex(8)))
    return choice


def awaited_bots(table: Table) -> list[Seat]:
    """Bots wait while the table votes on a take-back."""
    if table.play is None or (table.play.undo and table.play.undo.agreed is not None):
        return []
    bots = [seat for seat, person in enumerate(table.seats) if person.level]
    return [seat for seat in table.to_move if seat in bots] if bots else []


def bot_move(table: Table, audience: AudienceMoves) -> Moved | None:
    """The move of the first awaited bot that has one to make."""
    players = frozenset(seat for seat, person in enumerate(table.seats) if person.role in (Role.PLAYER, Role.NO_PHONE))
    for seat in awaited_bots(table):
        choice = bot_choice(table, seat, table.seats[seat].level or seating.STAND_IN, players)
        if choice is not None:
            return move(table, seat, choice, chosen_by="bot", audience=audience)
    return None
