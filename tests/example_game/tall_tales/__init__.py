"""Tall Tales, a game of boasting for two: all that it declares to the hub."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from engine.cards import Card, read_cards
from engine.chance import Dice
from engine.game import Bot, Game, Level, Option, Rule, Setup, Situation, Step
from engine.kinds import CardKind, Example, Field, Mark
from engine.language import N_, Words
from engine.paper import Article, Paper
from tall_tales import rules
from tall_tales.rules import FaceUp, Private, Public, State, Tell, Told

_HERE = Path(__file__).parent

TALE = CardKind(
    N_("tale"),
    N_("Tales"),
    fields=(Field("value", N_("Height"), tuple(Mark(height) for height in range(1, 10))),),
    text_label=N_("Boast"),
    example=Example(N_("I once outran a bus"), 4),
)


class Braggart(Bot[Tell, Public, Private]):
    """Tells the smallest tale that wins, or else its smallest."""

    def __init__(self, thinks: bool) -> None:
        self._thinks = thinks

    def choose(self, memory: None, situation: Situation[Public, Private], dice: Dice) -> Tell:
        view, mine = situation.public, situation.private
        if not self._thinks or view.boast is None:
            return Tell(dice.pick(mine.legal))
        to_beat, heights = rules.height(view.boast), [rules.height(card) for card in mine.hand]
        return Tell(min(mine.legal, key=lambda at: (heights[at] <= to_beat, heights[at])))


class TallTales(Game[State, Tell, Public, Private]):
    id = "tall-tales"
    title = "Tall Tales"
    min_players = max_players = 2
    options = (Option("rounds", 5, (3, 5)),)
    guide = (
        Rule("aim", N_("The idea"), N_("Each tale has a height from 1 to 9. Win more rounds than your rival.")),
        Rule(
            "round",
            N_("A round"),
            N_(
                "One tells a tale, and the other answers. The taller wins, and a tie goes to the first. Then both draw."
            ),
        ),
    )
    state_type = State
    move_type = Tell
    event_types = (Told,)

    kinds = (TALE,)
    screens = _HERE / "screens"
    art = _HERE / "art"
    catalogues = _HERE / "locale"
    box = "tall_tales.box:TallTalesBox"

    _apply = staticmethod(rules.tell)
    waiting = staticmethod(rules.waiting)
    result = staticmethod(rules.winner)
    public = staticmethod(rules.public)
    private = staticmethod(rules.private)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return read_cards(_HERE / "cards")

    def cards_used(self, players: int) -> Mapping[str, int]:
        return {TALE.id: rules.CARDS}

    def _start(self, setup: Setup) -> State:
        return rules.start(setup, self.cards)

    def bot(self, level: Level) -> Braggart:
        return Braggart(thinks=level != "random")

    def face_up(self, state: State) -> FaceUp:
        return FaceUp(state.hands)

    def paper(self, steps: Sequence[Step[State, Tell]], names: Sequence[str], words: Words) -> Paper:
        end = steps[-1].outcome.state
        told = [(step.before.hands[step.seat][step.move.card], step.seat) for step in steps]
        tallest, teller = max(told, key=lambda each: rules.height(each[0]))
        line = words.gettext("{name} said it with a straight face.", name=names[teller])
        return Paper(
            words.gettext("The Daily Whopper"),
            words.gettext("{name} is not to be believed", name=names[rules.winner(end) or 0]),
            f"{names[0]} {end.points[0]}, {names[1]} {end.points[1]}",
            (Article("tallest", words.gettext("The tallest tale"), (line,), (tallest,)),),
        )
