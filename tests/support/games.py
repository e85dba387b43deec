"""Arranged positions, and strategies for whole games."""

import itertools
import sqlite3
from contextlib import closing

from hypothesis import strategies as st
from msgspec.structs import replace

from engine.cards import Card
from engine.chance import Dice
from engine.game import LEVELS, Setup
from engine.games import GAMES
from engine.minister_i_klister import turns
from engine.storage import freeze, thaw
from hub.table.record import Play

TYPISCH, MINISTER = GAMES["so-typisch"], GAMES["minister-i-klister"]
ON_PAPER = GAMES["minister-i-klister-printed"]
_numbers = itertools.count()


@st.composite
def setups(draw, game):
    levels = draw(st.lists(st.sampled_from(LEVELS), min_size=game.min_players, max_size=game.max_players))
    options = {
        each.key: draw(st.sampled_from(range(len(levels)) if each.seat else each.values)) for each in game.options
    }
    return levels, str(draw(st.integers(0, 10**6))), options


def rumour(value, instruction="check"):
    number = next(_numbers)
    return Card(f"t{number}", "rumour", f"Rumour {number}", value, instruction)


def rumours(values):
    return tuple(value if isinstance(value, Card) else rumour(value) for value in values)


class Position:
    """Minister i klister at the start of seat 0's turn. Piles are lists of values, from post 0 on."""

    def __init__(self, piles=(), hand=(0,) * 5, pointing=(), steps=(), deck=(0,) * 30, players=2, **options):
        state = MINISTER.start(Setup(players, {"first": 0, **options}, "position"))
        posts = 5 * players
        state = replace(
            state,
            piles=tuple(map(rumours, [*piles, *[[0, 0]] * posts][:posts])),
            hands=(rumours(hand), *(rumours([0] * 5) for _ in range(players - 1))),
            steps=(*steps, *[4] * posts)[:posts],
            pointing=(None, *pointing, *[None] * players)[:players],
            deck=rumours(deck),
        )
        self.state = turns.begin_turn(state, 0)

    def do(self, *moves):
        for move in moves:
            self.outcome = MINISTER.apply(self.state, self.state.turn, move)
            self.state = self.outcome.state
        return self

    @property
    def view(self):
        return MINISTER.public(self.state)

    def steps(self):
        return list(self.view.steps[:5])

    def pile(self, post):
        return [card.value for card in self.state.piles[post]]

    def hand(self):
        return [card.value for card in self.state.hands[0]]


def with_other_secrets(state, seat, seed):
    """The same game of Minister i klister, with every card that `seat` can't know dealt anew."""
    known = {
        card
        for trace in (state.recalls[seat].traces if state.recalls and seat is not None else ())
        for card in [trace.card]
    }
    if seat is not None:
        known |= {*state.hands[seat], *(MINISTER.private(state, seat).checking or ())}
    hidden = [card for cards in (state.deck, *state.hands, *state.piles) for card in cards if card not in known]
    other = dict(zip(hidden, Dice(seed).shuffled(hidden), strict=True))

    def swapped(cards):
        return tuple(other.get(card, card) for card in cards)

    return replace(
        state,
        deck=swapped(state.deck),
        hands=tuple(map(swapped, state.hands)),
        piles=tuple(map(swapped, state.piles)),
        reserve=Dice(seed).shuffled(state.reserve),
        seed=seed,
    )


def before_a_tip_that_draws():
    """Seat 0 is to tip. Seat 1 has no card to play and no press to face, and so will draw at once."""
    state = Position(hand=(), players=3).state
    return replace(state, hands=(state.hands[0], (), state.hands[2]))


def rearrange(hub, game, change):
    """Change the state of a hub's only game, behind its back. Returns the new state."""
    hub.stop()
    with closing(sqlite3.connect(hub.data / "tablehub.sqlite")) as db, db:
        play = thaw(db.execute("SELECT play FROM plays").fetchone()[0], Play[game.state_type], game.cards)
        state = change(play.state)
        db.execute("UPDATE plays SET play = ?", (freeze(replace(play, state=state, undo=None)),))
    hub.start()
    return state
