"""Entries by lot, for `auto`, `simulate` and the tests. No such bot ever has a seat."""

from engine.chance import Dice
from engine.game import Bot, Situation
from engine.minister_i_klister.kinds import VALUE_COUNTS
from engine.minister_i_klister.moves import Tip
from engine.minister_i_klister_printed.moves import Enter, Move, Send
from engine.minister_i_klister_printed.views import Entries, Public

_VALUES = tuple(value for value, count in VALUE_COUNTS.items() for _ in range(count))


class ChanceEntries(Bot[Move, Public, Entries]):
    def choose(self, memory: None, situation: Situation[Public, Entries], dice: Dice) -> Move:
        (offer,) = situation.private.legal
        if offer.type == "appoint":
            return Send(dice.pick(offer.counties))
        post = dice.pick(offer.posts)
        return Tip(post) if offer.type == "tip" else Enter(post, value=dice.pick(_VALUES))
