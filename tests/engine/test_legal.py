"""A view's `legal` offers each move that the rules take, and no other."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace

from engine.game import Setup
from engine.minister_i_klister.counties import counties
from engine.minister_i_klister.moves import Appoint, Lay, Plant, PutBack, Show, Swap, Tip, Use
from engine.refusal import Illegal
from engine.so_typisch.moves import Agree, Chip, Clue, Decide, Guess, Hunch, Next, Reveal, Suggest
from engine.testing import whole_games
from tests.support.games import MINISTER, TYPISCH, Position


def is_taken(game, state, seat, move):
    try:
        game.apply(state, seat, move)
    except Illegal:
        return False
    return True


def test_so_typisch_names_the_moves_that_each_seat_can_make():
    for step in (step for steps in whole_games(TYPISCH, 6) for step in steps):
        state = step.outcome.state
        full = ((1, 0) if state.variant == "double" else (1,), (2,), (3,), (4,))
        moves = (Clue(full), Chip(1, 0), Guess(full), Suggest(full), Hunch(full), Agree(), Decide(), Reveal(), Next())
        for seat in range(state.players):
            taken = {move.__struct_config__.tag for move in moves if is_taken(TYPISCH, state, seat, move)}
            assert set(TYPISCH.private(state, seat).legal.moves) == taken


@pytest.mark.parametrize(("variant", "layouts"), [("standard", 120), ("no-zero", 24), ("double", 240)])
def test_so_typischs_chips_and_shapes_describe_the_layouts_that_can_be_laid(variant, layouts):
    state = TYPISCH.start(Setup(3, {"variant": variant}, "a"))
    legal, guessing, complete = TYPISCH.private(state, 0).legal, replace(state, phase="guess"), 0
    for places in product(range(5), repeat=5):
        layout = tuple(tuple(chip for chip in range(5) if places[chip] == at) for at in range(4))
        counts, known = tuple(map(len, layout)), {chip for laid in layout for chip in laid} <= set(legal.chips)
        fits = any(all(map(int.__le__, counts, shape)) for shape in legal.shapes)
        assert is_taken(TYPISCH, guessing, 1, Guess(layout)) == (known and fits)
        assert is_taken(TYPISCH, state, 0, Clue(layout)) == (known and counts in legal.shapes)
        complete += known and counts in legal.shapes
    assert complete == layouts


def is_offered(offers, move):
    def allows(offer):
        cards = [card for pile in move.piles for card in pile] if offer.type == "lay" else getattr(move, "cards", None)
        cards = ([move.card] if hasattr(move, "card") else []) if cards is None else cards
        wanted = offer.count * len(offer.posts) if offer.type == "lay" else offer.count
        if len(set(cards) & set(offer.cards)) != wanted or len(cards) != wanted:
            return False
        if offer.type in ("lay", "appoint", "put_back"):
            return offer.type != "appoint" or move.county in offer.counties
        if move.post not in offer.posts or (offer.to and (move.to not in offer.to or move.to == move.post)):
            return False
        if offer.places and offer.places[move.post] and move.place >= offer.places[move.post]:
            return False
        return not offer.to_places or move.to_place < offer.to_places[move.to]

    return any(offer.type == move.__struct_config__.tag and allows(offer) for offer in offers)


def moves_to_try(state):
    """Each choice at and just past its edges."""
    cards, posts = range(7), range(len(state.piles) + 1)

    def places(post):
        size = len(state.piles[post]) if post < len(state.piles) else 0
        return {0, max(0, size - 1), size, size + 1}

    spots = [(post, place) for post in posts for place in places(post)]
    yield PutBack()
    yield from (Lay(tuple((at, at + 1) for at in range(first, first + 10, 2))) for first in (0, 5, 6))
    yield from map(Tip, posts)
    yield from (Show(*spot) for spot in spots)
    if len(state.governors) + 1 < state.counties:
        laid = [(), (0,), (0, 0), (0, 1, 2), *combinations(cards, 2)]
        yield from (Appoint(county, each) for county in (*counties(), "99") for each in laid)
    else:
        yield from (Appoint(county) for county in (*counties(), "99"))
    for card, spot in product(cards, spots):
        yield from (Swap(card, *spot), Plant(card, *spot))
        yield from (Use(card, *spot, to, place) for to in (0, spot[0], posts[-1]) for place in places(to))


def test_minister_i_klister_offers_the_moves_that_each_seat_can_make():
    by_phase = {}
    for step in (step for steps in whole_games(MINISTER, 2) for step in steps):
        by_phase.setdefault(step.before.phase, []).append(step.before)
    states = [state for each in by_phase.values() for state in (each[0], each[len(each) // 2], each[-1])]
    states += [Position(piles=[[]] * 10).state, Position(piles=[[]], pointing=[0]).state, step.outcome.state]
    offered = set()
    for state in states:
        for seat in (state.turn, (state.turn + 1) % state.players):
            offers = MINISTER.private(state, seat).legal
            offered |= {offer.type for offer in offers}
            assert bool(offers) == (seat in MINISTER.waiting(state))
            for move in moves_to_try(state) if offers else ():
                assert is_offered(offers, move) == is_taken(MINISTER, state, seat, move), move
    assert offered == {"lay", "show", "appoint", "swap", "plant", "use", "put_back", "tip"}
