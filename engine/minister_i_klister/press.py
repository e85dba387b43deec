"""Facing the press: shown cards, spreading scandals, firings and governors."""

from msgspec.structs import replace

from engine.cards import Card
from engine.game import Outcome, Report
from engine.language import N_
from engine.minister_i_klister.counties import counties
from engine.minister_i_klister.events import Appointed, Fired, Leak, Shown
from engine.minister_i_klister.hands import draw_up, lay_pile, picked
from engine.minister_i_klister.kinds import OUT, steps_of
from engine.minister_i_klister.leaks import is_truthful, leaks_of
from engine.minister_i_klister.moves import Appoint, Show
from engine.minister_i_klister.piles import put, without
from engine.minister_i_klister.state import OPENING_PILE, TOP_STEP, Governor, Headline, Scandal, State, neighbour
from engine.minister_i_klister.turns import place_in, press_or_play, tipped_posts
from engine.refusal import Illegal


def due_posts(state: State) -> tuple[int, ...]:
    """The ministers who may be the next to show a card."""
    scandal = state.scandal
    if state.phase != "press":
        return ()
    if scandal is None:
        return tipped_posts(state)
    if scandal.cards_due:
        return (scandal.origin,)
    return tuple(neighbour(scandal.at, way) for way in ((scandal.direction,) if scandal.direction else (-1, 1)))


def step_after(step: int, card: Card | None) -> int:
    """Where a card leaves a minister. 0 is fired."""
    if card is None:
        return step
    return 0 if card.value == OUT else max(0, min(TOP_STEP, step + steps_of(card)))


def must_be_due(state: State, post: int) -> None:
    if post not in due_posts(state):
        raise Illegal(N_("The press is not asking about that minister now."))


def show(state: State, move: Show) -> Outcome[State]:
    must_be_due(state, move.post)
    leaks = leaks_of(state)[move.post]
    state, place, card = _turn_up(state, move)
    return answer(state, move.post, card, place, None if place is None else leaks[place])


def answer(
    state: State, post: int, card: Card | None, place: int | None = None, leak: Leak | None = None
) -> Outcome[State]:
    """What a card that has been turned up does to a minister who is due."""
    seat = state.turn
    answers_hands = state.scandal is None or state.scandal.cards_due > 0
    truthful = is_truthful(leak.statement or leak.text, card) if leak and card else None
    before, minister = state.steps[post], state.ministers[post]
    after = step_after(before, card)
    state = replace(
        state,
        steps=put(state.steps, post, after),
        scandal=_scandal_after(state, post, before, after),
        headline=Headline(post, minister, card),
    )
    reports = [Report(Shown(seat, post, place, card, before, after, leak, truthful))]
    if not after or (answers_hands and not (state.scandal and state.scandal.cards_due)):
        # Hands leave a minister who has answered them all, and lapse on one who is fired.
        state = replace(state, pointing=tuple(None if at == post else at for at in state.pointing))
    if after:
        return Outcome(press_or_play(state), tuple(reports), unveils=True)
    reports.append(Report(Fired(seat, post, minister)))
    state = replace(
        state, phase="firing", focus=post, piles=put(state.piles, post, ()), deck=state.deck + state.piles[post]
    )
    return Outcome(state, tuple(reports), unveils=True)


def _turn_up(state: State, move: Show) -> tuple[State, int | None, Card | None]:
    """Take the chosen card, or the deck's top one for an empty pile, and put it under the deck."""
    pile = state.piles[move.post]
    if not pile:
        return replace(state, deck=state.deck[1:] + state.deck[:1]), None, state.deck[0] if state.deck else None
    place = place_in(len(pile), move.place)
    piles = put(state.piles, move.post, without(pile, place))
    return replace(state, piles=piles, deck=(*state.deck, pile[place])), place, pile[place]


def _scandal_after(state: State, post: int, before: int, after: int) -> Scandal | None:
    """The scandal as it goes on, or None if this card ends it."""
    scandal = state.scandal or Scandal(post, before, state.pointing.count(post), post)
    if scandal.cards_due:
        due = scandal.cards_due - 1 if after else 0
        return replace(scandal, cards_due=due) if due or after < scandal.began else None
    direction = scandal.direction or (1 if post == neighbour(scandal.at, 1) else -1)
    if after >= before or neighbour(post, direction) == scandal.origin:
        return None
    return replace(scandal, at=post, direction=direction)


def free_counties(state: State) -> tuple[str, ...]:
    taken = {governor.county for governor in state.governors}
    return tuple(code for code in counties() if code not in taken)


def cards_for_successor(state: State) -> int:
    """Two, or what the player has. None if this governor ends the game."""
    return 0 if len(state.governors) + 1 == state.counties else min(OPENING_PILE, len(state.hands[state.turn]))


def appoint(state: State, post: int, move: Appoint) -> Outcome[State]:
    """Settle a firing before the scandal moves on."""
    seat, minister = state.turn, state.ministers[post]
    if move.county not in free_counties(state):
        raise Illegal(N_("Choose a county that has no governor yet."))
    governors = (*state.governors, Governor(move.county, seat, minister))
    appointed = Report(Appointed(seat, post, minister, move.county))
    if len(governors) == state.counties:
        return Outcome(
            replace(state, governors=governors, phase="over", scandal=None, focus=None), (appointed,), unveils=True
        )
    if len(move.cards) != cards_for_successor(state):
        raise Illegal(N_("Lay two cards on the new minister, or all that you have."))
    cards, kept = picked(state.hands[seat], move.cards)
    state, laid = lay_pile(state, post, cards)
    state = replace(
        state,
        governors=governors,
        ministers=put(state.ministers, post, state.reserve[0]),
        reserve=state.reserve[1:],
        steps=put(state.steps, post, TOP_STEP),
        hands=put(state.hands, seat, kept),
    )
    return Outcome(press_or_play(draw_up(state)), (appointed, laid), unveils=True)
