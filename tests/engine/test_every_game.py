"""What every game must pass."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import LEVELS, Setup
from engine.games import GAMES
from engine.language import languages, words
from engine.refusal import Illegal, Malformed
from engine.simulation import ending, play
from engine.storage import freeze, thaw
from tests.support.games import setups

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@settings(max_examples=25)
@given(data=st.data())
def test_somebody_can_always_move_and_every_game_ends(game, data):
    levels, seed, options = data.draw(setups(game))
    for number, step in enumerate(play(game, levels, seed, options)):
        assert game.result(step.before) is None
        assert number < 5000
    assert game.result(step.outcome.state) is not None
    with pytest.raises(Illegal, match="over"):
        game.apply(step.outcome.state, step.seat, step.move)


@settings(max_examples=8)
@given(data=st.data())
def test_any_move_by_anyone_is_applied_or_refused_with_a_reason_and_changes_no_old_state(game, data):
    levels, seed, options = data.draw(setups(game))
    steps = list(play(game, levels, seed, options))
    refusals = 0
    for number, step in enumerate(steps):
        stored = freeze(step.before)
        other = steps[(number * 7 + 3) % len(steps)].move
        fields = msgspec.structs.asdict(step.move).items()
        bent = [
            msgspec.structs.replace(step.move, **{key: bad})
            for key, value in fields
            if type(value) is int
            for bad in (-1, 99)
        ]
        for seat in range(len(levels)):
            for move in (other, *bent):
                try:
                    game.public(game.apply(step.before, seat, move).state)
                except Illegal as refusal:
                    assert refusal.sentence(words("de")) != str(refusal)
                    refusals += 1
        assert freeze(step.before) == stored
    assert refusals


@settings(max_examples=6)
@given(data=st.data())
def test_a_stored_state_goes_on_exactly_as_the_one_in_memory(game, data):
    levels, seed, options = data.draw(setups(game))
    for step in play(game, levels, seed, options):
        move = msgspec.json.decode(freeze(step.move), type=game.move_type)
        assert game.apply(thaw(freeze(step.before), game.state_type, game.cards), step.seat, move) == step.outcome


def test_a_seed_fixes_the_game(game):
    levels = ["normal"] * game.min_players
    assert ending(game, levels, "a") == ending(game, levels, "a") != ending(game, levels, "b")


def test_the_seed_is_in_no_view_and_no_event(game):
    for step in play(game, ["random"] * game.max_players, "the-secret-seed"):
        state = step.outcome.state
        shown = freeze([game.public(state), game.private(state, 0), step.outcome.reports]).decode()
        assert "seed" not in shown and getattr(state, "seed", "seed") not in shown


def test_public_and_private_views_share_no_field(game):
    state = game.start(Setup(game.min_players, {}, "a"))
    assert not set(game.public(state).__struct_fields__) & set(game.private(state, 0).__struct_fields__)


def test_the_wrong_number_of_players_is_refused(game):
    for players in (game.min_players - 1, game.max_players + 1):
        with pytest.raises(Illegal, match=f"{game.min_players} to {game.max_players}"):
            game.start(Setup(players, {}, "a"))


def test_a_wrong_option_lists_the_valid_ones(game):
    with pytest.raises(Malformed, match="first"):
        game.settle({"colour": "red"})
    for value in ("nobody", True, 1.0, 99, [], {}):
        with pytest.raises(Malformed, match="0, 1, 2, 3"):
            game.settle({"first": value})
    with pytest.raises(Illegal, match="no seat"):
        game.start(Setup(game.min_players, {"first": game.min_players}, "a"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_finished_game_has_a_paper_in_every_language(game, level):
    steps = list(play(game, [level] * 3, level))
    headlines = {game.paper(steps, ["Ada", "{Bo}", "Cy"], words(code)).headline for code in languages()}
    assert len(headlines) == len(languages())
