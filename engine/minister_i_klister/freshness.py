"""Bringing the rumours that the table most wants to meet into play early, with the mix of values as it was."""

from collections.abc import Collection, Sequence

from engine.cards import Card
from engine.chance import Dice


def early_first(
    deck: Sequence[Card], early: int, home_made: Collection[Card], seen: Sequence[str], dice: Dice
) -> tuple[Card, ...]:
    """The first `early` places get the home-made cards, and then those not met for longest, each in a place by lot."""
    cards, last_seen = list(deck), {card: turn for turn, card in enumerate(seen)}
    for value in dict.fromkeys(card.value for card in deck):
        places = [at for at, card in enumerate(deck) if card.value == value]
        ranked = sorted(
            (deck[at] for at in places), key=lambda card: (card not in home_made, last_seen.get(card.id, -1))
        )
        count = sum(at < early for at in places)
        for at, card in zip(places, dice.shuffled(ranked[:count]) + dice.shuffled(ranked[count:]), strict=True):
            cards[at] = card
    # Where a value has more home-made cards than early places, they take those of other values.
    late = (at for at in range(early, len(cards)) if cards[at] in home_made)
    for at, other in zip(
        late, dice.shuffled(at for at, card in enumerate(cards[:early]) if card not in home_made), strict=False
    ):
        cards[at], cards[other] = cards[other], cards[at]
    return tuple(cards)
