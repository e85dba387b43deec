"""The tests that every game must pass, driven by what the game declares. They need pytest.

`pytest --pyargs engine.testing` runs them on every installed game. For one game, subclass `GameTests` and set `game`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import msgspec
import pytest
from msgspec.structs import asdict, replace

from engine.cards import Card
from engine.chance import Dice
from engine.game import LEVELS, AnyGame, Choice, Level, Outcome, Seat, Setup, Step
from engine.games import BROKEN, GAMES
from engine.language import ENGLISH, languages, words
from engine.locale.update import template_beside
from engine.refusal import Illegal, Malformed
from engine.simulation import ending, play
from engine.storage import cards_in, freeze, thaw

AnyStep = Step[Any, Any]
_MOST_MOVES = 5000


def whole_games(game: AnyGame, count: int, home_made: tuple[Card, ...] = ()) -> Iterator[list[AnyStep]]:
    """Seeded games between bots, over the game's numbers of players, its options and the bots' levels."""
    for number in range(count):
        dice = Dice(f"{game.id}/{number}")
        players = game.min_players + number % (game.max_players - game.min_players + 1)
        options: dict[str, Choice] = {
            option.key: dice.pick(
                [each for each in option.values if not option.seat or each in (None, *range(players))]
            )
            for option in game.options
        }
        levels = [dice.pick(LEVELS) for _ in range(players)]
        yield list(islice(play(game, levels, dice.next_seed(), options, home_made), _MOST_MOVES))


def newly_seen(game: AnyGame, step: AnyStep, seat: Seat) -> set[Card]:
    """The cards that a move shows to a seat, and that were not before its eyes already. Quoting one shows nothing."""
    quoted = {card for card in game.statements(step.before) if card.id in asdict(step.move).values()}
    return cards_in(_sights(game, step.outcome, seat)) - cards_in(_sights(game, Outcome(step.before), seat)) - quoted


def _sights(game: AnyGame, outcome: Outcome[Any], seat: Seat) -> list[object]:
    events = (report.seen_by(seat) for report in outcome.reports)
    return [game.public(outcome.state), game.private(outcome.state, seat), *events]


def _seats(steps: Sequence[AnyStep]) -> set[Seat]:
    return {step.seat for step in steps}


class GameTests:
    game: AnyGame

    def languages(self) -> list[str]:
        """Those that the game is translated into."""
        folder = self.game.catalogues
        return [code for code in languages() if folder and (folder / f"{code}.po").exists()]

    def rare_games(self) -> Iterable[list[AnyStep]]:
        """Moves from arranged positions that bots seldom reach."""
        return ()

    def with_other_secrets(self, state: Any, seat: Seat) -> Any:
        """For a game with secrets that are not cards: the same state, but for what `seat` can't know."""
        return state

    def test_somebody_can_always_move_and_every_game_ends(self) -> None:
        for steps in whole_games(self.game, 25):
            assert all(self.game.result(step.before) is None for step in steps)
            end = steps[-1].outcome.state
            assert self.game.result(end) is not None and not self.game.waiting(end)
            with pytest.raises(Illegal, match="over"):
                self.game.apply(end, steps[-1].seat, steps[-1].move)

    def test_any_move_by_anyone_is_applied_or_refused_with_a_reason_and_changes_no_old_state(self) -> None:
        reasons = set()
        for steps in whole_games(self.game, 8):
            seats = _seats(steps)
            for number, step in enumerate(steps):
                stored = freeze(step.before)
                other = steps[(number * 7 + 3) % len(steps)].move
                fields = [key for key, value in asdict(step.move).items() if type(value) in (int, str)]
                bent = [
                    replace(step.move, **{key: bad})
                    for key in fields
                    for bad in (("", "nonsense") if isinstance(getattr(step.move, key), str) else (-1, 99))
                ]
                for seat, move in ((seat, move) for seat in seats for move in (other, *bent)):
                    try:
                        self.game.public(self.game.apply(step.before, seat, move).state)
                    except Illegal as refusal:
                        reasons.add(refusal.message)
                assert freeze(step.before) == stored
        assert all(reasons <= words(code).entries.keys() for code in self.languages())

    def test_a_move_that_unveils_something_says_so_and_thus_cannot_be_taken_back(self) -> None:
        for steps in (*whole_games(self.game, 12), *self.rare_games()):
            seats = _seats(steps) | {seat for step in steps for seat in self.game.waiting(step.outcome.state)}
            for step, seat in ((step, seat) for step in steps for seat in seats if not step.outcome.unveils):
                is_news = newly_seen(self.game, step, seat) and not self.game.is_an_entry(step.move)
                assert not is_news, f"{step.move} shows seat {seat} a card: set `unveils`"
                other = self.game.apply(self.with_other_secrets(step.before, seat), step.seat, step.move)
                assert _sights(self.game, other, seat) == _sights(self.game, step.outcome, seat), (
                    f"{step.move} shows seat {seat} a secret: set `unveils`"
                )

    def test_a_stored_state_goes_on_exactly_as_the_one_in_memory(self) -> None:
        game = self.game
        for step in (step for steps in whole_games(game, 6) for step in steps):
            move = msgspec.json.decode(freeze(step.move), type=game.move_type)
            assert (
                game.apply(thaw(freeze(step.before), game.state_type, game.all_cards), step.seat, move) == step.outcome
            )

    def test_every_event_is_declared_and_has_a_type_and_a_seat(self) -> None:
        reports = (report for steps in whole_games(self.game, 4) for step in steps for report in step.outcome.reports)
        for event in (event for report in reports for event in (report.public, report.seen_by(report.seat))):
            assert isinstance(event, self.game.event_types), f"name {type(event).__name__} in `event_types`"
            assert msgspec.json.decode(freeze(event)).keys() >= {"type", "seat"}

    def test_every_move_has_a_topic(self) -> None:
        for step in (step for steps in whole_games(self.game, 4) for step in steps):
            assert set(self.game.depends_on(step.before, step.move)) <= self.game.topics(step.before).keys()

    def test_a_seed_fixes_the_game(self) -> None:
        levels: list[Level] = ["normal"] * self.game.min_players
        assert ending(self.game, levels, "a") == ending(self.game, levels, "a")

    def test_the_seed_is_in_no_view_and_no_event(self) -> None:
        for step in play(self.game, ["random"] * self.game.max_players, "the-secret-seed"):
            shown = freeze(_sights(self.game, step.outcome, step.seat)).decode()
            assert "the-secret-seed" not in shown and getattr(step.outcome.state, "seed", '"seed":') not in shown

    def test_public_and_private_views_share_no_field(self) -> None:
        state = self.game.start(Setup(self.game.min_players, {}, "a"))
        assert not asdict(self.game.public(state)).keys() & asdict(self.game.private(state, 0)).keys()

    def test_the_wrong_number_of_players_is_refused(self) -> None:
        for players in (self.game.min_players - 1, self.game.max_players + 1):
            with pytest.raises(Illegal, match=str(self.game.max_players)):
                self.game.start(Setup(players, {}, "a"))

    def test_a_wrong_option_lists_the_valid_ones(self) -> None:
        game = self.game
        with pytest.raises(Malformed) as refusal:
            game.settle({"no such option": 1})
        for option in game.options:
            assert option.key in str(refusal.value)
            for value in ("no such value", True, 1.0, -99, [1], {1: 1}):
                with pytest.raises(Malformed, match=option.key):
                    game.settle({option.key: value})
            if option.seat and game.min_players in option.values:
                with pytest.raises(Illegal, match="no seat"):
                    game.start(Setup(game.min_players, {option.key: game.min_players}, "a"))

    def test_home_made_cards_of_each_kind_are_played_with(self) -> None:
        for kind in self.game.kinds:
            marks: dict[str, Any] = {field.column: field.marks[0].value for field in kind.fields}
            cards = (Card("h1", kind.id, "Made at home", **marks),) * 2
            for steps in whole_games(self.game, 2, cards):
                assert cards[0] in cards_in(steps[0].before)
                assert self.game.result(steps[-1].outcome.state) is not None

    def test_a_finished_game_has_a_paper_in_every_language_a_replay_and_figures(self) -> None:
        game, codes = self.game, [ENGLISH, *self.languages()]
        for level in LEVELS:
            steps = list(play(game, [level] * game.min_players, level))
            names = [f"{{Name {seat}}}" for seat in range(game.min_players)]
            headlines = {game.paper(steps, names, words(code)).headline for code in codes}
            assert len(headlines) == len(codes), f"a headline is not translated: {headlines}"
            assert all(freeze(game.face_up(step.before)) for step in steps)
            assert msgspec.json.encode(game.figures([steps[-1].outcome.state]))

    def test_its_catalogues_lack_no_sentence(self) -> None:
        sentences = template_beside(self.game.catalogues) if self.game.catalogues else ()
        wanted = {each.id if isinstance(each.id, str) else each.id[0] for each in sentences if each.id}
        for code in self.languages():
            assert not wanted - words(code).entries.keys(), f"run: python -m engine.locale.update {self.game.id}"


class TestInstalledGames(GameTests):
    @pytest.fixture(autouse=True, params=GAMES)
    def _each_game(self, request: pytest.FixtureRequest) -> None:
        self.game = GAMES[request.param]


def test_no_installed_game_is_broken() -> None:
    assert BROKEN == {}
