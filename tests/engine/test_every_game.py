"""What every game must pass, with what only our two can add."""

from msgspec.structs import replace

from engine.game import Step
from engine.language import ENGLISH, languages
from engine.minister_i_klister.moves import Tip
from engine.simulation import ending
from engine.so_typisch import chips
from engine.testing import GameTests
from tests.support.games import MINISTER, ON_PAPER, TYPISCH, before_a_tip_that_draws


class Ours(GameTests):
    def languages(self):
        return [code for code in languages() if code != ENGLISH]

    def test_another_seed_gives_another_game(self):
        levels = ["normal"] * self.game.min_players
        assert ending(self.game, levels, "a") != ending(self.game, levels, "b")


class TestSoTypisch(Ours):
    game = TYPISCH

    def with_other_secrets(self, state, seat):
        if seat == state.giver or state.phase == "clue":
            return state
        seen = state.revealed
        others = (each for each in chips.all_layouts(state.variant) if each[:seen] == state.clue[:seen])
        return replace(state, clue=min(others, key=lambda each: each[seen : seen + 1] == state.clue[seen : seen + 1]))


class TestWithPrintedCards(Ours):
    game = ON_PAPER


class TestMinisterIKlister(Ours):
    game = MINISTER

    def rare_games(self):
        state = before_a_tip_that_draws()
        yield [Step(state, 0, Tip(10), MINISTER.apply(state, 0, Tip(10)))]
