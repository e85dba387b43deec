"""Entries at a table with printed cards. The press, the firings and the turns follow the rules of the game on phones."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.cards import Card, of_kind
from engine.chance import Dice
from engine.game import Outcome, Setup
from engine.minister_i_klister import press, turns
from engine.minister_i_klister.moves import Appoint, Tip
from engine.minister_i_klister.rules import DUE
from engine.minister_i_klister.setup import empty_boards
from engine.minister_i_klister.state import State
from engine.minister_i_klister_printed import rumours
from engine.minister_i_klister_printed.moves import Enter, Move, Send
from engine.minister_i_klister_printed.state import Printed
from engine.refusal import Illegal


def start(setup: Setup, pack: tuple[Card, ...], spare: tuple[Card, ...]) -> Printed:
    """With no cards to lay or play, the first turn begins at its tip."""
    boards = empty_boards(setup, pack, spare, Dice(setup.seed))
    series = rumours.series_of(of_kind((*pack, *setup.home_made), "rumour"))
    return Printed(turns.begin_turn(boards, boards.turn), series, rumours.own_rumours(setup.home_made))


def apply(table: Printed, move: Move, ours: Mapping[str, Card]) -> Outcome[Printed]:
    """`ours` has the box's rumours by number. What is entered was no secret, so nothing is unveiled."""
    outcome = _on_the_boards(table, move, ours)
    return Outcome(replace(table, boards=replace(outcome.state, moves=table.boards.moves + 1)), outcome.reports)


def _on_the_boards(table: Printed, move: Move, ours: Mapping[str, Card]) -> Outcome[State]:
    boards = table.boards
    match boards.phase, move:
        case "press", Enter(post, number, value):
            press.must_be_due(boards, post)
            card = rumours.by_value(table, value) if number is None else rumours.by_number(table, number, ours)
            return press.answer(boards, post, card)
        case "firing", Send(county) if boards.focus is not None:
            return press.appoint(boards, boards.focus, Appoint(county))
        case "tip", Tip() as tip:
            return turns.tip(boards, tip)
    raise Illegal(DUE[boards.phase])
