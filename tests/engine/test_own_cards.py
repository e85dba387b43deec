"""Playing with the table's own cards."""

from collections import Counter

import pytest

from engine.cards import Card
from engine.game import Setup
from engine.games import GAMES
from engine.language import languages, words
from engine.minister_i_klister.kinds import VALUE_COUNTS
from tests.support.games import MINISTER, TYPISCH


def made(kind, count, value=None):
    return tuple(Card(f"h{kind}{n}", kind, f"{kind} {n}", value, value and "take") for n in range(count))


@pytest.mark.parametrize("count", [4, 5, 7, 12, 40])
def test_own_cards_are_dealt_again_when_they_run_out_and_never_twice_in_a_round(count):
    own = made("person", count)
    for seed in range(30):
        state = TYPISCH.start(Setup(3, {"cards": "own", "rounds": 9}, str(seed), own + made("object", 3)))
        assert state.rounds == 9 and set(state.persons) <= set(own)
        assert all(len(set(state.persons[at : at + 4])) == 4 for at in range(0, 36, 4))
        dealt = Counter(state.persons)
        assert len(dealt) == min(count, 36) and max(dealt.values()) - min(dealt.values()) <= 1
        # Three are too few to play with alone.
        assert len(set(state.objects)) == 36


@pytest.mark.parametrize(
    ("players", "each", "rounds"), [(3, 1, 3), (4, 1, 4), (8, 2, 16), (3, 6, 18), (4, 6, 20), (7, 3, 14)]
)
def test_clues_each_counts_the_players_and_gives_all_as_many_as_fit_into_twenty_rounds(players, each, rounds):
    assert TYPISCH.start(Setup(players, {"clues_each": each}, "a")).rounds == rounds
    assert TYPISCH.cards_wanted(players, {"clues_each": each}, {}) == {"person": 4 * rounds, "object": 4 * rounds}


def test_a_fixed_number_of_rounds_goes_before_clues_each():
    assert TYPISCH.start(Setup(4, {"clues_each": 2, "rounds": 3}, "a")).rounds == 3


@pytest.mark.parametrize("rounds", [1, 20])
def test_rounds_replace_the_tables_number_and_mixed_is_the_default(rounds):
    state = TYPISCH.start(Setup(5, {"rounds": rounds}, "a", made("person", 4)))
    assert (state.rounds, len(set(state.persons))) == (rounds, 4 * rounds)


def first_cards(state):
    """The opening hands, and the first fifteen to be drawn."""
    return {card for pile in (*state.hands, state.deck[:15]) for card in pile}


@pytest.mark.parametrize("own", [made("rumour", 12, -1), made("rumour", 36, -2)], ids=["few", "many of one value"])
def test_home_made_rumours_are_in_play_early_and_in_no_fixed_place(own):
    places = set()
    for seed in range(30):
        state = MINISTER.start(Setup(2, {}, str(seed), own))
        cards = [card for pile in (*state.hands, state.deck) for card in pile]
        assert set(own) <= first_cards(state) and Counter(card.value for card in cards) == VALUE_COUNTS
        places.add(cards.index(own[0]))
    assert len(places) > 15


def test_a_rematch_favours_unseen_rumours_and_leaves_every_places_value_as_it_was():
    first = MINISTER.start(Setup(2, {}, "first"))
    seen = MINISTER.seen(first)
    assert set(seen) == {card.id for hand in first.hands for card in hand}
    for seed in map(str, range(20)):
        plain, again = (MINISTER.start(Setup(2, {}, seed, seen=each)) for each in ((), seen))
        values = ([card.value for pile in (*state.hands, state.deck) for card in pile] for state in (plain, again))
        assert next(values) == next(values)
        assert not {card.id for card in first_cards(again) if card.value != "OUT"} & set(seen)


@pytest.mark.parametrize("game", [GAMES["so-typisch"], GAMES["minister-i-klister"]], ids=lambda game: game.id)
def test_each_game_has_forty_prompts_in_each_language(game):
    assert {prompt.kind for prompt in game.party.all_prompts()} == set(game.party.tasks)
    for code in languages():
        assert len({prompt.wording(words(code))[0] for prompt in game.party.all_prompts()}) >= 40
