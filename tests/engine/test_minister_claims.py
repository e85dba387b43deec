"""What the screens recall of a claim, and what the paper makes of lies and falls."""

import pytest
from msgspec.structs import replace

from engine.game import Step
from engine.language import words
from engine.minister_i_klister.counties import counties
from engine.minister_i_klister.events import Leak, Shown
from engine.minister_i_klister.moves import Appoint, Plant, PutBack, Show, Swap, Tip, Use
from engine.simulation import play
from tests.support.games import MINISTER, Position, rumour

FILLER = Plant(0, 4, 0)


def shown(game, post, place):
    return game.do(Tip(post), Show(post, place)).outcome.reports[0].public


@pytest.mark.parametrize(
    ("claim", "truthful"),
    [("itself", True), ("another", False), ("its words", True), ("other words", None), ("aloud", None)],
)
def test_a_shown_card_recalls_its_planter_and_a_claim_is_judged_only_where_that_is_certain(claim, truthful):
    game = Position()
    card, other = game.state.hands[0][0], game.state.deck[9]
    statement = {"itself": card, "another": other}.get(claim)
    text = {"its words": f"{card.text.upper()}!", "other words": "Something like it"}.get(claim)
    event = shown(game.do(Plant(0, 5, 1, statement and statement.id, text), FILLER), 5, 1)
    assert (event.leak, event.truthful) == (Leak(0, statement, text), truthful)


@pytest.mark.parametrize(
    ("instruction", "pile", "use", "post", "place", "recalled"),
    [
        ("check", [0, 0], Use(0, 5), 5, 1, True),
        ("check", [0, 0], Use(0, 5), 5, 0, False),
        ("take", [0, 0], Use(0, 5, 0), 5, 0, True),
        ("move", [0, 0], Use(0, 5, 1, 7, 2), 7, 2, True),
        ("swap-piles", [0, 0], Use(0, 5, to=8), 8, 1, True),
        *(("shuffle", [0, 0], Use(0, 5), 5, place, False) for place in range(3)),
        ("shuffle", [], Use(0, 5), 5, 0, True),
    ],
)
def test_a_claim_follows_its_card_as_far_as_everyone_could(instruction, pile, use, post, place, recalled):
    game = Position([[0]] * 5 + [pile], hand=[0, rumour(0, instruction), 0])
    game.do(Plant(0, 5, min(1, len(pile)), text="Hm"), use)
    if instruction == "check":
        game.do(PutBack())
    assert shown(game, post, place).leak == (Leak(0, text="Hm") if recalled else None)


def test_a_swapped_in_card_and_one_from_a_game_stored_before_claims_were_recalled_have_no_planter():
    game = Position().do(Plant(0, 0, 0, text="Hm"), Swap(0, 0, 0), Tip(5), Show(5, 0), FILLER, FILLER)
    assert shown(game, 0, 0).leak is None
    game = Position().do(Plant(0, 5, 0, text="Hm"), FILLER)
    game.state = replace(game.state, leaks=())
    assert shown(game, 5, 0).leak is None


def test_in_whole_games_every_recalled_claim_was_made_of_that_very_card():
    recalled = 0
    for seed in "abcd":
        claims = {}
        for step in play(MINISTER, ["random"] * 3, seed):
            event = step.outcome.reports[0].seen_by(step.seat)
            if isinstance(step.move, Plant):
                claims[event.card] = Leak(step.seat, event.claim)
            elif isinstance(event, Shown) and event.leak:
                recalled += 1
                assert event.leak == claims[event.card]
    assert recalled > 20


def articles(game, *plays):
    """Seat 0 plays, and then all five of seat 1's ministers fall."""
    falls = (move for at, code in enumerate(list(counties())[:5]) for move in (Show(5 + at, 0), Appoint(code, (0, 1))))
    steps = []
    for move in (*plays, Tip(5), *falls):
        before = game.state
        steps.append(Step(before, before.turn, move, game.do(move).outcome))
    return MINISTER.paper(steps, ["Ada", "Bo", "Cy"], words("en")).articles


def doomed(**more):
    return Position([[0]] * 5 + [["OUT"]] * 5, counties=5, players=3, **more)


def test_a_typed_claim_is_never_printed_as_a_lie():
    game = doomed(hand=[-2, -2, 0])
    lie = articles(game, Plant(0, 0, 0, text=game.state.hands[0][0].text.lower()), FILLER)[0]
    assert lie.lines[0].startswith("Nobody put a lie in writing")
    lie = articles(doomed(hand=[-2, -2, 0]), Plant(0, 0, 0, text="It is bad news"), FILLER)[0]
    assert lie.title == "True or false? You decide" and "It is bad news" in lie.lines[0]
    game = doomed(hand=[-2, 0, 0], deck=[1] * 30)
    lie = articles(game, Plant(0, 0, 0, text="It is bad news"), Plant(0, 0, 0, game.state.deck[9].id))[0]
    assert (lie.title, lie.facts["gap"]) == ("The biggest lie", 1)


@pytest.mark.parametrize(("instruction", "use"), [("move", Use(0, 10, 0, 5, 0)), ("swap-piles", Use(0, 10, to=5))])
def test_a_fall_is_blamed_on_whoever_brought_the_card_to_that_minister(instruction, use):
    game = doomed(hand=[rumour(0, instruction), 0, 0])
    game.state = replace(game.state, turn=2, hands=(*game.state.hands[:2], (rumour("OUT"), rumour(0))))
    felled = articles(game, Plant(0, 10, 0), FILLER, Tip(0), Show(0, 0), use, FILLER)[2]
    assert felled.lines[0].startswith("Ada moved the dirt that sent") and "to Stockholms län" in felled.lines[0]
    assert (felled.facts["falls"][0]["planter"], felled.facts["falls"][0]["mover"]) == (2, 0)
