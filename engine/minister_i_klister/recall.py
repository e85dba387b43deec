"""A perfect memory for `assisted`. It is fed one seat's events and nothing else, so it can't know more than they saw."""

from itertools import count

from msgspec import Struct

from engine.cards import Card
from engine.minister_i_klister.events import Shown, Swapped, Used
from engine.minister_i_klister.piles import follow


class Trace(Struct, frozen=True, array_like=True):
    """A card that was seen, and the backs that it could be by now."""

    card: Card
    backs: frozenset[int]


class Recall(Struct, frozen=True):
    """Each face-down card gets a private number, its `back`, which follows it from pile to pile."""

    piles: tuple[tuple[int, ...], ...]
    traces: tuple[Trace, ...] = ()
    numbered: int = 0

    def marks(self) -> tuple[tuple[Card | None, ...], ...]:
        """The cards that can be named for certain, place by place."""
        named = {min(trace.backs): trace.card for trace in self.traces if len(trace.backs) == 1}
        return tuple(tuple(named.get(back) for back in pile) for pile in self.piles)

    def after(self, event: Struct) -> "Recall":
        traces = list(self.traces)
        numbers = count(self.numbered)
        for back, card in self._faces_in(event):
            traces = _learn(traces, back, card)

        def note(card: Card | None) -> int:
            back = next(numbers)
            if card:
                traces.append(Trace(card, frozenset([back])))
            return back

        def mix(pile: tuple[int, ...]) -> tuple[int, ...]:
            traces[:] = [
                each if each.backs.isdisjoint(pile) else Trace(each.card, each.backs.union(pile)) for each in traces
            ]
            return pile

        piles = follow(self.piles, event, note, mix)
        in_piles = {back for pile in piles for back in pile}
        return Recall(piles, tuple(each for each in traces if not each.backs.isdisjoint(in_piles)), next(numbers))

    def _faces_in(self, event: Struct) -> list[tuple[int, Card]]:
        """The backs that an event turns over."""
        if isinstance(event, Shown) and event.place is not None and event.card:
            return [(self.piles[event.post][event.place], event.card)]
        if isinstance(event, Swapped) and event.taken:
            return [(self.piles[event.post][event.place], event.taken)]
        if isinstance(event, Used):
            return list(zip(self.piles[event.post][event.place or 0 :], event.faces, strict=False))
        return []


def _learn(traces: list[Trace], back: int, card: Card) -> list[Trace]:
    """`back` is `card`, so it is no other; and a card with one place left is in that place."""
    same = min((t for t in traces if t.card is card and back in t.backs), key=lambda t: len(t.backs), default=None)
    result = [Trace(card, frozenset([back]))]
    settled = []
    for trace in traces:
        if trace is not same and (backs := trace.backs - {back}):
            result.append(Trace(trace.card, backs))
            if len(backs) == 1 < len(trace.backs):
                settled.append((min(backs), trace.card))
    for other_back, other_card in settled:
        result = _learn(result, other_back, other_card)
    return result
