"""Minister i klister, a game of rumour, bluff and memory, on the game interface."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from engine.cards import Card, Kind, read_cards
from engine.game import BESIDE_THE_HUB, WEB, Bot, Game, Level, Option, Seat, Setup
from engine.language import N_
from engine.minister_i_klister import keepsake, outline, pacing, plays, rules, story, views
from engine.minister_i_klister.bots import bot_for
from engine.minister_i_klister.events import EVENTS
from engine.minister_i_klister.guide import GUIDE
from engine.minister_i_klister.kinds import MINISTER, RUMOUR
from engine.minister_i_klister.lesson import FirstScandal
from engine.minister_i_klister.moves import Lay, Move
from engine.minister_i_klister.presenter import Editor
from engine.minister_i_klister.prompts import PARTY
from engine.minister_i_klister.setup import RUMOURS, start
from engine.minister_i_klister.state import MINISTERS, State
from engine.minister_i_klister.views import FaceUp, Private, Public


class MinisterIKlister(Game[State, Move, Public, Private]):
    id = "minister-i-klister"
    title = "Minister i klister"
    min_players = 2
    max_players = 4
    options = (
        Option("counties", 21, tuple(range(5, 22))),
        Option("memory", "classic", ("classic", "assisted")),
        Option("first", None, (None, *range(max_players)), seat=True),
        Option("pack", "standard", ("standard", "children")),
    )
    guide = GUIDE
    state_type = State
    move_type = Move
    event_types = EVENTS

    kinds = (MINISTER, RUMOUR)
    party = PARTY
    presenter = Editor()
    screens = WEB / "minister_i_klister"
    box = "print.minister_i_klister.box:MinisterIKlisterBox"

    _apply = staticmethod(rules.apply)
    waiting = staticmethod(rules.waiting)
    public = staticmethod(views.public)
    private = staticmethod(views.private)
    in_the_open = staticmethod(views.in_the_open)
    paper = staticmethod(story.paper)
    keepsake = staticmethod(keepsake.keepsake)

    @property
    def parts(self) -> Mapping[str, str]:
        return {
            BESIDE_THE_HUB: N_("Only what is needed beside the hub"),
            "cards": N_("Cards"),
            "chips": N_("Chips and markers"),
            "rules": N_("Rules"),
            "boards": N_("Boards"),
            "map": N_("Map"),
            "poster": N_("Map as a poster"),
            "strips": N_("Strips for the piles"),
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
    def lesson(self) -> FirstScandal:
        return FirstScandal(self.cards)

    def cards_used(self, players: int) -> Mapping[Kind, int]:
        return {"minister": MINISTERS * min(max(players, self.min_players), self.max_players), "rumour": RUMOURS}

    def _start(self, setup: Setup) -> State:
        return start(setup, self.pack_for(setup.options), self.cards)

    def face_up(self, state: State) -> FaceUp:
        return FaceUp(state.hands, state.piles)

    def result(self, state: State) -> tuple[Seat, ...] | None:
        return state.winners

    def topics(self, state: State) -> Mapping[str, Hashable]:
        return {"deal": None, "boards": state.moves}

    def topic_of(self, move: Move) -> str:
        return "deal" if isinstance(move, Lay) else "boards"

    def bot(self, level: Level) -> Bot[Move, Public, Private]:
        return bot_for(level)

    def scenery(self) -> object:
        return {"width": outline.WIDTH, "height": outline.HEIGHT, "counties": outline.shapes(), "beats": pacing.BEATS}

    def seen(self, state: State) -> tuple[str, ...]:
        return tuple(sorted({card.id for card in plays.all_rumours(state)} - {card.id for card in state.undrawn}))

    def statements(self, state: State) -> tuple[Card, ...]:
        return tuple(
            sorted({card for card in plays.all_rumours(state) if not card.is_surprise}, key=lambda card: card.id)
        )

    def figures(self, endings: Sequence[State]) -> dict[str, object]:
        wins = [0.0] * endings[0].players
        for winners in (state.winners or () for state in endings):
            for seat in winners:
                wins[seat] += 1 / len(winners)
        turns = sorted(state.turns for state in endings)
        return {
            "games": len(endings),
            "wins": [round(share / len(endings), 6) for share in wins],
            "turns": {f"p{at}": turns[len(turns) * at // 100] for at in (10, 50, 90)},
        }
