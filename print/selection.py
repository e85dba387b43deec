"""Which cards an order prints: those picked by number, or a home-made deck filled up to a whole box."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from engine.cards import Card, of_kind
from engine.language import N_
from engine.refusal import Malformed
from print.box import GameBox

_MOST_LISTED = 12


def picked(numbers: tuple[str, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    by_id = {card.id.lower(): card for card in cards}
    for number in numbers:
        if number.lower() not in by_id:
            valid = list(_runs(by_id))
            if len(valid) > _MOST_LISTED:
                valid[_MOST_LISTED - 1 : -1] = ["…"]
            raise Malformed(
                N_("No card has the number “{number}”. Choose from: {valid}."),
                number=number[:20],
                valid=", ".join(valid).upper() or "–",
            )
    return tuple(by_id[number.lower()] for number in numbers)


def _runs(ids: Iterable[str]) -> Iterator[str]:
    """Such as `h1–h3` and `h7`."""
    series: dict[str, list[tuple[int, str]]] = {}
    for key in ids:
        letters = re.sub(r"[0-9]+$", "", key)
        series.setdefault(letters, []).append((int(key[len(letters) :] or -2), key))
    for members in series.values():
        for _, run in groupby(enumerate(sorted(members)), lambda each: each[1][0] - each[0]):
            first, *rest = (key for _, (_, key) in run)
            yield f"{first}–{rest[-1]}" if rest else first


def filled_up(box: GameBox, deck: tuple[Card, ...]) -> tuple[Card, ...]:
    """At least as many of each kind as the box holds."""
    # A box that does not inherit from `GameBox` may lack the method.
    fill_up = getattr(box, "fill_up", partial(GameBox.fill_up, box))
    boxed = box.boxed()
    cards: list[Card] = []
    for kind in dict.fromkeys(card.kind for card in (*deck, *boxed)):
        home_made, ours = of_kind(deck, kind), of_kind(boxed, kind)
        cards += fill_up(home_made, ours) if 0 < len(home_made) < len(ours) else home_made or ours
    return tuple(cards)
