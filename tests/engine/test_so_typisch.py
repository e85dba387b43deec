from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from msgspec.structs import replace

from engine.cards import Card
from engine.chance import Dice
from engine.game import Setup, Situation, Step
from engine.language import words
from engine.refusal import Illegal
from engine.simulation import ending, play
from engine.so_typisch import chips
from engine.so_typisch.moves import Agree, Chip, Clue, Decide, Guess, Next, Reveal, Suggest
from engine.so_typisch.reasons import REASONS
from tests.support.games import TYPISCH as GAME


def lay(*places):
    return tuple(place if isinstance(place, tuple) else (place,) for place in places)


STRAIGHT = lay(1, 2, 3, 4)


def start(players=3, **options):
    return GAME.start(Setup(players, options, "seed"))


def after(state, *moves):
    for seat, move in moves:
        state = GAME.apply(state, seat, move).state
    return state


def round_of(state, clue, guess, by=None):
    giver, left = state.giver, state.left_of_giver
    laid = [(giver, Clue(clue)), (left if by is None else by, Guess(guess)), (left, Decide())]
    return [*laid, *[(giver, Reveal())] * 4, (giver, Next())]


def guessing(players=3):
    return after(start(players), (0, Clue(STRAIGHT)), (1, Guess(STRAIGHT)))


@pytest.mark.parametrize(
    ("players", "stack", "rounds"), [(3, 24, 6), (4, 32, 8), (5, 40, 10), (6, 24, 6), (7, 28, 7), (8, 32, 8)]
)
def test_everybody_gives_the_clue_equally_often_in_the_ruled_number_of_rounds(players, stack, rounds):
    steps = list(play(GAME, ["random"] * players, "a", {"first": 2}))
    assert [step.seat for step in steps if isinstance(step.move, Clue)] == [(2 + n) % players for n in range(rounds)]
    end = steps[-1].outcome.state
    assert len(set(end.persons)) == len(set(end.objects)) == end.plus + end.minus == stack


@pytest.mark.parametrize(
    ("variant", "counts", "mean"),
    [
        ("standard", [53, 44, 18, 4, 1], "4/5"),
        ("no-zero", [9, 8, 6, 0, 1], "1"),
        ("double", [63, 92, 60, 18, 7], "49/40"),
    ],
)
def test_every_legal_guess_scores_as_in_the_table(variant, counts, mean):
    state = start(variant=variant)
    places = [chosen for size in (1, 2) for chosen in combinations(range(5), size)]
    legal = []
    for layout in product(places, repeat=4):
        try:
            GAME.apply(state, 0, Clue(layout))
            legal.append(layout)
        except Illegal:
            pass
    assert set(legal) == set(chips.all_layouts(variant))
    for clue in (legal[0], legal[-1]):
        scores = Counter(after(state, *round_of(state, clue, guess)).plus for guess in legal)
        assert [scores[matches] for matches in range(5)] == counts
        assert Fraction(sum(scores.elements()), len(legal)) == Fraction(mean)


def test_the_published_example():
    by_name = {card.text: card for card in GAME.cards}
    state = start()
    things = tuple(by_name[name] for name in ("Slippers", "Gramophone", "Bicycle", "Compass"))
    state = replace(state, objects=things + state.objects[4:])
    view = GAME.public(after(state, *round_of(state, lay(3, 1, 0, 4), lay(3, 1, 0, 2))[:-1]))
    assert [turned.match for turned in view.revealed] == [True, True, True, False]
    assert (view.plus, view.minus) == (3, 1)


@pytest.mark.parametrize(
    ("variant", "layout", "reason"),
    [
        ("standard", lay(1, 1, 2, 3), "only once"),
        ("standard", lay(0, 0, 2, 3), "only once"),
        ("standard", lay(1, 2, 3), "four objects"),
        ("standard", lay(1, 2, 3, 5), "not in this game"),
        ("standard", lay(1, 2, 3, (0, 4)), "one chip"),
        ("standard", lay(1, 2, 3, ()), "still to be laid"),
        ("no-zero", lay(0, 1, 2, 3), "not in this game"),
        ("double", STRAIGHT, "still to be laid"),
        ("double", lay((0, 1), (2, 3), 4, ()), "Only one object"),
    ],
)
def test_an_illegal_clue_is_refused_with_its_reason(variant, layout, reason):
    with pytest.raises(Illegal, match=reason):
        after(start(variant=variant), (0, Clue(layout)))


def test_the_blue_chips_are_locked_until_the_clue_is():
    with pytest.raises(Illegal, match="Wait until"):
        after(start(), (1, Guess(STRAIGHT)))


def test_the_clue_cannot_change_once_locked():
    with pytest.raises(Illegal, match="locked"):
        after(guessing(), (0, Clue(lay(4, 3, 2, 1))))


@pytest.mark.parametrize("move", [Guess(STRAIGHT), Suggest(STRAIGHT), Agree(), Decide(), Reveal(), Next()])
def test_the_clue_giver_has_no_move_during_the_guess(move):
    with pytest.raises(Illegal):
        after(guessing(), (0, move))


def test_any_change_clears_all_agreements():
    state = after(guessing(4), (1, Agree()), (2, Agree()))
    assert GAME.waiting(state) == (3,)
    assert GAME.waiting(after(state, (3, Guess(lay(2, 1, 3, 4))))) == (1, 2, 3)


def test_the_guess_stands_when_every_guesser_has_agreed_to_a_full_layout():
    assert after(guessing(), (1, Agree()), (1, Agree())).phase == "guess"
    assert after(guessing(), (2, Agree()), (1, Agree())).phase == "reveal"
    for move in (Agree(), Decide()):
        with pytest.raises(Illegal, match="still to be laid"):
            after(guessing(), (1, Guess(lay(1, (), (), ()))), (1, move))


def test_only_the_player_on_the_left_decides():
    state = after(start(first=2), (2, Clue(STRAIGHT)), (1, Guess(STRAIGHT)))
    with pytest.raises(Illegal, match="left"):
        after(state, (1, Decide()))
    assert after(state, (0, Decide())).phase == "reveal"


def test_the_clue_giver_turns_the_chips_one_at_a_time():
    state = after(guessing(), (1, Decide()), (0, Reveal()))
    assert [turned.chips for turned in GAME.public(state).revealed] == [(1,)]
    for seat, move in ((1, Reveal()), (0, Next())):
        with pytest.raises(Illegal):
            after(state, (seat, move))


@pytest.mark.parametrize(("good_rounds", "result"), [(4, "won"), (3, "drawn"), (2, "lost")])
def test_more_under_plus_wins_and_equal_piles_draw(good_rounds, result):
    state = start()
    for number in range(6):
        assert GAME.result(state) is None
        state = after(state, *round_of(state, STRAIGHT, STRAIGHT if number < good_rounds else lay(2, 3, 4, 1)))
    assert GAME.result(state) == result


def test_a_rematch_deals_unseen_cards_and_then_the_longest_unseen():
    seen = ()
    for _ in range(4):
        state = GAME.start(Setup(3, {}, "same", seen=seen))
        dealt = tuple(card.id for card in state.persons + state.objects)
        assert not set(dealt) & set(seen)
        seen += dealt
    fifth = GAME.start(Setup(3, {}, "same", seen=seen))
    assert not {card.id for card in fifth.persons + fifth.objects} & set(seen[48:])


def test_home_made_cards_are_certain_to_be_in_the_game():
    own = (Card("h1", "person", "Aunt Bea"), Card("h2", "object", "Stapler"), Card("h3", "rumour", "No", 0, "take"))
    for seed in "abcdef":
        state = GAME.start(Setup(3, {}, seed, own, seen=("h1",)))
        assert own[0] in state.persons and own[1] in state.objects and len(state.persons) == len(state.objects) == 24


def bot_move(state, seat, people=(), level="hard"):
    situation = Situation(seat, GAME.public(state), GAME.private(state, seat), people=frozenset(people))
    situation = replace(situation, awaited=situation.people.intersection(GAME.waiting(state)))
    return GAME.bot(level).choose(None, situation, Dice("bot"))


def test_a_bot_matches_by_traits_and_gives_the_trait_as_its_reason():
    traits = ("cosy", "sporty", "musical", "foodie")
    persons = tuple(Card(trait, "person", trait, traits=(trait,)) for trait in traits)
    state = replace(start(), persons=persons, objects=persons[::-1])
    assert bot_move(state, 0) == Clue(lay(4, 3, 2, 1), traits[::-1])
    state = after(state, (0, bot_move(state, 0)), (1, Guess(STRAIGHT)), (1, Decide()), (0, Reveal()))
    assert "stomach" in GAME.public(state).revealed[0].reason.message


def test_a_bot_guesser_suggests_and_leaves_the_last_word_to_people():
    state = after(start(), (0, Clue(STRAIGHT)))
    state = after(state, (1, bot_move(state, 1, people=[2])))
    assert state.guess == chips.EMPTY and len(state.suggestions) == 1
    assert bot_move(state, 1, people=[2]) is None
    state = after(state, (2, Guess(lay(0, 1, 2, 3))))
    assert GAME.waiting(after(state, (1, bot_move(state, 1, people=[2])))) == (2,)


def test_a_bot_says_that_it_is_guessing_at_home_made_cards():
    own = tuple(Card(f"h{n}", kind, "Home-made") for n in range(24) for kind in ("person", "object"))
    state = GAME.start(Setup(3, {}, "a", own))
    assert all("guess" in REASONS[reason] for reason in bot_move(state, 0).reasons)
    assert bot_move(after(state, (0, Clue(STRAIGHT))), 1, people=[2]).blind


def test_a_bot_guesses_the_same_whatever_the_clue():
    for level in ("random", "easy", "normal", "hard"):
        assert (
            len({bot_move(after(start(), (0, Clue(clue))), 1, level=level) for clue in chips.all_layouts("standard")})
            == 1
        )


def test_random_bots_match_by_chance_and_others_better():
    def mean(level):
        return GAME.figures([ending(GAME, [level] * 3, str(seed)) for seed in range(150)])["mean_matches"]

    assert mean("random") == pytest.approx(0.8, abs=0.1)
    assert mean("normal") > 1.5


def test_the_paper_tells_a_scripted_game():
    state, steps = start(), []
    for number in range(6):
        guess = {2: lay(2, 3, 4, 1), 4: lay(1, 2, 4, 3)}.get(number, STRAIGHT)
        for seat, move in round_of(state, STRAIGHT, guess, by=2 if state.giver == 0 else 0):
            steps.append(Step(state, seat, move, GAME.apply(state, seat, move)))
            state = steps[-1].outcome.state
    readers, surprise, rounds = GAME.paper(steps, ["Ada", "Bo", "Cy"], words("en")).articles
    assert readers.lines == ("Cy read Ada right 8 times.", "Ada read Bo right 6 times.", "Ada read Cy right 4 times.")
    assert surprise.facts == {"round": 3, "giver": 2, "matches": 0}
    assert rounds.facts == {"matches": [4, 4, 0, 4, 2, 4]}


@pytest.mark.parametrize(
    ("variant", "before", "move", "after"),
    [
        ("standard", [[], [], [], []], (3, 1), [[], [3], [], []]),
        ("standard", [[3], [], [], []], (3, 1), [[], [3], [], []]),
        ("standard", [[3], [], [], []], (3, None), [[], [], [], []]),
        ("standard", [[3], [1], [], []], (0, 0), [[0], [1], [], []]),
        ("standard", [[3], [1], [], []], (1, 0), [[1], [3], [], []]),
        ("double", [[3], [1], [], []], (0, 0), [[0, 3], [1], [], []]),
        ("double", [[0, 3], [1], [], []], (2, 1), [[0, 3], [2], [], []]),
        ("double", [[0, 3], [1], [], []], (3, 1), [[0], [1, 3], [], []]),
    ],
)
def test_one_chip_is_laid_or_lifted_and_the_rest_stay(variant, before, move, after):
    state = replace(
        GAME.start(Setup(3, {"variant": variant}, "a")), phase="guess", guess=tuple(map(tuple, before)), agreed=(2,)
    )
    moved = GAME.apply(state, 1, Chip(*move)).state
    assert (moved.guess, moved.agreed) == (tuple(map(tuple, after)), ())


@pytest.mark.parametrize(
    ("seat", "move"), [(0, Chip(1, 0)), (1, Chip(0, 0)), (1, Chip(5, 0)), (1, Chip(1, 4)), (1, Chip(1, -1))]
)
def test_a_chip_move_needs_a_guesser_a_chip_of_this_game_and_an_object(seat, move):
    with pytest.raises(Illegal):
        GAME.apply(replace(GAME.start(Setup(3, {"variant": "no-zero"}, "a")), phase="guess"), seat, move)


def test_no_reason_of_a_bot_is_one_in_ten_and_its_manner_changes_only_its_words():
    reasons = []
    for seed in range(60):
        state = GAME.start(Setup(3, {}, str(seed)))
        situation = Situation(0, GAME.public(state), GAME.private(state, 0))
        clues = [
            GAME.bot("normal").choose(None, replace(situation, manner=manner), Dice("a"))
            for manner in ("polite", "blunt", "dreamy")
        ]
        assert len({clue.chips for clue in clues}) == 1
        reasons += [reason for clue in clues for reason in clue.reasons]
    assert max(map(reasons.count, reasons)) < len(reasons) / 10
    assert {"polite", "blunt", "dreamy"} <= {reason.partition("-")[0] for reason in reasons}
