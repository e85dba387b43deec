"""So typisch!, a cooperative game about first impressions, on the game interface."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from engine.cards import Card, Kind, read_cards
from engine.game import WEB, Choice, Game, Level, Option, Seat, Setup
from engine.language import N_
from engine.so_typisch import audience, keepsake, rules, stacks, staleness, story, views
from engine.so_typisch.bots import Matchmaker
from engine.so_typisch.chips import OBJECTS, Variant
from engine.so_typisch.guide import GUIDE
from engine.so_typisch.kinds import OBJECT, PERSON
from engine.so_typisch.lesson import OneRound
from engine.so_typisch.moves import EVENTS, ClueOnPaper, Hunch, Move, Turn
from engine.so_typisch.presenter import Aunt
from engine.so_typisch.prompts import PARTY
from engine.so_typisch.stacks import MOST_ROUNDS, STACK_SIZES
from engine.so_typisch.state import Result, State
from engine.so_typisch.views import FaceUp, Private, Public


class SoTypisch(Game[State, Move, Public, Private]):
    id = "so-typisch"
    title = "So typisch!"
    min_players = min(STACK_SIZES)
    max_players = max(STACK_SIZES)
    options = (
        Option("variant", "standard", get_args(Variant)),
        Option("first", 0, tuple(range(max_players)), seat=True),
        Option("rounds", None, (None, *range(1, MOST_ROUNDS + 1))),
        Option("cards", "mixed", ("mixed", "own", "fresh")),
        Option("clues_each", None, (None, *range(1, MOST_ROUNDS // min_players + 1))),
        Option("strangers", "none", ("none", "few", "half")),
        Option("pack", "standard", ("standard", "children")),
    )
    guide = GUIDE
    state_type = State
    move_type = Move
    event_types = EVENTS
    opening_pause = rules.TIME_FOR_A_HUNCH
    needs_a_phone_each = False

    kinds = (PERSON, OBJECT)
    party = PARTY
    presenter = Aunt()
    screens = WEB / "so_typisch"
    box = "print.so_typisch.box:SoTypischBox"

    _apply = staticmethod(rules.apply)
    waiting = staticmethod(rules.waiting)
    public = staticmethod(views.public)
    private = staticmethod(views.private)
    in_the_open = staticmethod(views.in_the_open)
    paper = staticmethod(story.paper)
    topics = staticmethod(staleness.topics)
    topic_of = staticmethod(staleness.topic_of)
    depends_on = staticmethod(staleness.depends_on)
    may_follow_own = staticmethod(staleness.is_careful)
    may_react = staticmethod(rules.may_react)
    cards_each = staticmethod(stacks.objects_each)
    keepsake = staticmethod(keepsake.keepsake)
    audience_topic = staticmethod(audience.topic)
    audience_move = staticmethod(audience.checked)
    audience_view = staticmethod(audience.view)
    with_audience = staticmethod(audience.with_hunches)

    @property
    def parts(self) -> Mapping[str, str]:
        return {
            "cards": N_("Cards"),
            "chips": N_("Chips and markers"),
            "rules": N_("Rules"),
            "slips": N_("Clue slips"),
            "more-cards": N_("A second set of cards"),
            "children": N_("Cards for children"),
            "tuck-box": N_("Fold-up box"),
        }

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return read_cards(Path(__file__).with_name("cards"))

    @cached_property
    def packs(self) -> Mapping[str, tuple[Card, ...]]:
        return {"children": read_cards(Path(__file__).with_name("cards") / "children")}

    @cached_property
    def lesson(self) -> OneRound:
        return OneRound(self.cards)

    def cards_used(self, players: int) -> Mapping[Kind, int]:
        return self.cards_wanted(players, {}, {})

    def cards_wanted(self, players: int, options: Mapping[str, Choice], own: Mapping[Kind, int]) -> Mapping[Kind, int]:
        return {kind: stacks.different_cards(players, options, kind, own.get(kind, 0)) for kind in self.kind_ids}

    def coming(self, state: State) -> Iterator[Sequence[Card]]:
        return (state.objects[at : at + OBJECTS] for at in range(state.dealt.stop, len(state.objects), OBJECTS))

    def _start(self, setup: Setup) -> State:
        return rules.start(setup, self.pack_for(setup.options), self.cards)

    def face_up(self, state: State) -> FaceUp:
        return FaceUp(views.private(state, state.giver).clue)

    def is_aside(self, move: Move) -> bool:
        return isinstance(move, Hunch)

    def is_an_entry(self, move: Move) -> bool:
        return isinstance(move, ClueOnPaper | Turn)

    def with_no_phone(self, state: State, seats: Sequence[Seat]) -> State:
        return replace(state, no_phone=tuple(seats))

    def result(self, state: State) -> Result | None:
        return state.result

    def bot(self, level: Level) -> Matchmaker:
        return Matchmaker(level)

    def seen(self, state: State) -> tuple[str, ...]:
        return tuple(card.id for card in state.persons[: state.dealt.stop] + state.objects[: state.dealt.stop])

    def figures(self, endings: Sequence[State]) -> dict[str, object]:
        results = [state.result for state in endings]
        mean = sum(state.plus for state in endings) / sum(state.rounds for state in endings)
        counts = {result: results.count(result) for result in get_args(Result)}
        return {"games": len(endings), **counts, "mean_matches": round(mean, 4)}
