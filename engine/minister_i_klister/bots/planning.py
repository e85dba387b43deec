"""Choosing a play: each promising one is scored by how it shifts the risk from my ministers to a rival's."""

from collections.abc import Iterator, Sequence

from engine.cards import Card
from engine.game import Seat
from engine.minister_i_klister.bots.beliefs import UNKNOWN, cost, letter_of, my_risk, shuffled, their_risk
from engine.minister_i_klister.moves import Plant, Swap, Use
from engine.minister_i_klister.state import MINISTERS, owner, posts_of
from engine.minister_i_klister.views import Public

Play = Plant | Swap | Use
_SECOND_THOUGHTS = 0.35
"""The weight of all a board's risks, beside that of its weakest minister, whom the press will go for."""


class Outlook:
    """The boards as one bot believes them to be."""

    def __init__(self, seat: Seat, view: Public, piles: Sequence[str]) -> None:
        self.seat, self.piles, self.steps = seat, piles, view.steps
        self.mine = posts_of(seat)
        fewest = min(count for who, count in enumerate(view.governors) if who != seat)
        rivals = len(view.governors) - 1
        # Go after the leader, and where another hand points already.
        self.weights = [1.0 if count == fewest else 0.7 for count in view.governors]
        self.weights[seat] = -0.8 if rivals == 1 else -1.1
        self.risks = [self._risk(post, pile) for post, pile in enumerate(piles)]
        self._worst_other = [0.0] * len(piles)
        for first in range(0, len(piles), MINISTERS):
            row = self.risks[first : first + MINISTERS]
            *_, second, worst = sorted(row)
            self._worst_other[first : first + MINISTERS] = [second if risk == worst else worst for risk in row]
        theirs = [post for post in range(len(piles)) if owner(post) != seat]
        self.targets = sorted(
            theirs, key=lambda post: -self.risks[post] * self.weights[owner(post)] - 0.1 * (post in view.pointing)
        )

    def _risk(self, post: int, pile: str) -> float:
        return (my_risk if post in self.mine else their_risk)(pile, self.steps[post])

    def gain(self, post: int, pile: str) -> float:
        """How much better off I am if this post had that pile."""
        old, new, other = self.risks[post], self._risk(post, pile), self._worst_other[post]
        return self.weights[post // MINISTERS] * (max(new, other) - max(old, other) + _SECOND_THOUGHTS * (new - old))

    def best_place(self, post: int) -> int:
        """The card that this pile's owner would most like to show."""
        pile, step, mine = self.piles[post], self.steps[post], post in self.mine
        return min(range(len(pile)), key=lambda at: cost(pile[at], step) - 0.3 * (pile[at].isupper() and not mine))

    def worst_place(self, post: int) -> int:
        pile = self.piles[post]
        return max(range(len(pile)), key=lambda at: cost(pile[at], self.steps[post]))

    def plays(self, hand: Sequence[Card]) -> Iterator[tuple[float, Play]]:
        """The plays worth thinking about, with their scores. A planted card's place is left for the caller."""
        weak = max(self.mine, key=self.risks.__getitem__)
        targets = self.targets[:3]
        letters = {letter_of(card): at for at, card in enumerate(hand)}
        for letter, at in letters.items():
            for post in targets if letter in "xab" else ():
                yield self.gain(post, self.piles[post] + letter), Plant(at, post, 0)
            if letter in "bop":
                pile = self.piles[weak]
                yield self.gain(weak, pile + letter), Plant(at, weak, 0)
                if pile:
                    place = self.worst_place(weak)
                    yield self.gain(weak, _without(pile, place) + letter) + 0.02, Swap(at, weak, place)
        # Of two cards with one instruction, spend the worse: a harmless card is worth keeping for my own piles.
        spendable = {
            hand[at].instruction: at for at in sorted(range(len(hand)), key=lambda at: cost(letter_of(hand[at]), 2))
        }
        for instruction, at in spendable.items():
            price = 0.12 if letter_of(hand[at]) in "op" else 0
            for score, use in self._uses(instruction, at, weak, targets):
                yield score - price, use

    def _uses(self, instruction: str | None, at: int, weak: int, targets: list[int]) -> Iterator[tuple[float, Use]]:
        piles = self.piles
        filled = [post for post in targets if piles[post]]
        if instruction == "check":
            if unknown := sum(letter.lower() in "usk" for letter in piles[weak]):
                hope = 1 - 0.7**unknown
                yield hope * self.gain(weak, piles[weak] + "o"), Use(at, weak)
        elif instruction == "shuffle":
            for post in filled:
                yield self.gain(post, shuffled(piles[post]).lower()), Use(at, post)
        elif instruction == "swap-piles":
            for post in (targets[0], *self.targets[-2:]):
                theirs, mine = piles[post].replace("K", UNKNOWN).lower(), piles[weak].lower()
                yield self.gain(weak, theirs) + self.gain(post, mine), Use(at, weak, to=post)
        else:
            for post in filled:
                place = self.best_place(post)
                score = self.gain(post, _without(piles[post], place))
                if instruction == "take":
                    yield score + 0.1, Use(at, post, place)
                else:
                    yield score + self.gain(weak, piles[weak] + piles[post][place]), Use(at, post, place, weak, 0)


def _without(pile: str, place: int) -> str:
    return pile[:place] + pile[place + 1 :]
