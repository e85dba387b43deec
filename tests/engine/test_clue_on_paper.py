"""So typisch! where some have no phone."""

from itertools import combinations

import pytest

from engine.game import Setup, Step
from engine.language import words
from engine.refusal import Illegal
from engine.so_typisch.moves import Agree, Ask, Clue, ClueOnPaper, Decide, Guess, Next, Reveal, Turn
from tests.support.games import TYPISCH

IN_ORDER = ((1,), (2,), (3,), (4,))
ANYTHING = [chips for count in range(4) for chips in combinations(range(-1, 6), count)]


class Game:
    def __init__(self, no_phone, players=4, **options):
        self.state = TYPISCH.with_no_phone(TYPISCH.start(Setup(players, options, "a")), no_phone)
        self.steps = []

    def do(self, seat, *moves):
        for move in moves:
            self.steps.append(Step(self.state, seat, move, outcome := TYPISCH.apply(self.state, seat, move)))
            self.state = outcome.state
        return self

    def allows(self, seat, move):
        try:
            return bool(TYPISCH.apply(self.state, seat, move))
        except Illegal:
            return False

    @property
    def waiting(self):
        return TYPISCH.waiting(self.state)


def test_nobody_waits_for_a_guesser_with_no_phone():
    game = Game(no_phone=[1, 3]).do(0, Clue(IN_ORDER))
    assert game.waiting == (2,)
    assert game.do(2, Guess(IN_ORDER), Agree()).state.phase == "reveal"


def test_if_no_guesser_has_a_phone_the_first_from_the_left_speaks_for_them():
    assert Game(no_phone=[0, 1, 3], first=2).do(2, Clue(IN_ORDER)).waiting == (3,)


def test_only_a_guesser_with_no_phone_can_be_asked_to_speak():
    game = Game(no_phone=[0, 1]).do(0, ClueOnPaper())
    assert [seat for seat in range(-1, 5) if game.allows(2, Ask(seat))] == [1]
    assert game.do(2, Ask(1)).waiting == (1, 2, 3)


def test_a_neighbour_taps_the_decision_of_a_player_on_the_left_who_has_no_phone():
    game = Game(no_phone=[1]).do(0, Clue(IN_ORDER)).do(2, Guess(IN_ORDER))
    assert not game.allows(0, Decide())
    assert game.do(2, Decide()).steps[-1].outcome.reports[0].public.seat == 1
    assert not Game(no_phone=[3]).do(0, Clue(IN_ORDER)).do(2, Guess(IN_ORDER)).allows(2, Decide())


def test_a_clue_is_on_paper_only_with_no_phone_and_is_turned_as_it_was_given():
    assert not Game(no_phone=[1]).allows(0, ClueOnPaper())
    on_paper = Game(no_phone=[0]).do(0, ClueOnPaper()).do(1, Guess(IN_ORDER), Decide())
    by_a_bot = Game(no_phone=[0]).do(0, Clue(IN_ORDER)).do(1, Guess(IN_ORDER), Decide())
    assert (on_paper.allows(0, Turn((1,))), on_paper.allows(0, Reveal())) == (True, False)
    assert (by_a_bot.allows(0, Turn((1,))), by_a_bot.allows(0, Reveal())) == (False, True)


@pytest.mark.parametrize(("variant", "layouts"), [("standard", 120), ("no-zero", 24), ("double", 240)])
def test_just_the_legal_clues_can_be_turned_and_each_scores_as_the_rules_count(variant, layouts):
    guess = ((0, 1), (2,), (3,), (4,)) if variant == "double" else IN_ORDER
    states = [Game(no_phone=[0], variant=variant).do(0, ClueOnPaper()).do(1, Guess(guess), Decide()).state]
    probe = Game(no_phone=[])
    for _ in range(4):
        later = []
        for probe.state in states:
            allowed = [chips for chips in ANYTHING if probe.allows(0, Turn(chips))]
            assert sorted(allowed) == sorted(TYPISCH.in_the_open(probe.state, 0).legal.turns)
            later += [TYPISCH.apply(probe.state, 0, Turn(chips)).state for chips in allowed]
        states = later
    assert len(states) == layouts
    matches = [sum(state.plus == count for state in states) for count in range(5)]
    assert matches == {120: [53, 44, 18, 4, 1], 24: [9, 8, 6, 0, 1], 240: [63, 92, 60, 18, 7]}[layouts]


def test_whoever_taps_for_the_group_gets_no_more_credit_than_those_who_spoke():
    game = Game(no_phone=[0, 2, 3], rounds=1).do(0, ClueOnPaper()).do(1, Guess(IN_ORDER), Agree())
    game.do(0, *(Turn(chips) for chips in ((1,), (2,), (0,), (3,))), Next())
    awards = TYPISCH.paper(game.steps, ["Ann", "Bo", "Cy", "Dee"], words("en")).awards
    assert {award.id: award.seats for award in awards} == {"mind-reader": (1, 2, 3), "open-book": (0,)}
