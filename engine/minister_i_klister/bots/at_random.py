"""The bot that makes any legal move, and remembers nothing."""

from engine.chance import Dice
from engine.game import Bot, Situation
from engine.minister_i_klister.counties import counties
from engine.minister_i_klister.moves import Appoint, Lay, Move, Plant, PutBack, Show, Swap, Tip, Use
from engine.minister_i_klister.state import MINISTERS, owner, posts_of
from engine.minister_i_klister.views import Private, Public


def free_county(view: Public, dice: Dice) -> str:
    taken = {governor.county for governor in view.map}
    return dice.pick([code for code in counties() if code not in taken])


class AtRandom(Bot[Move, Public, Private]):
    def choose(self, memory: object, situation: Situation[Public, Private], dice: Dice) -> Move:
        view, hand = situation.public, situation.private.hand
        match view.phase:
            case "play":
                return _play(situation, dice)
            case "tip":
                return Tip(dice.pick([post for post in range(len(view.steps)) if owner(post) != situation.seat]))
            case "press":
                post = dice.pick(view.due)
                return Show(post, dice.below(view.pile_sizes[post]) if view.pile_sizes[post] else None)
            case "firing":
                return Appoint(free_county(view, dice), dice.shuffled(range(len(hand)))[: view.to_lay])
            case "setup":
                order = dice.shuffled(range(len(hand)))
                return Lay(tuple(order[2 * at : 2 * at + 2] for at in range(MINISTERS)))
        return PutBack()


def _play(situation: Situation[Public, Private], dice: Dice) -> Move:
    sizes, hand = situation.public.pile_sizes, situation.private.hand
    card, kind = dice.below(len(hand)), dice.below(3)
    if kind == 0 and (own := [post for post in posts_of(situation.seat) if sizes[post]]):
        post = dice.pick(own)
        return Swap(card, post, dice.below(sizes[post]))
    if kind == 1 and (filled := [post for post, size in enumerate(sizes) if size]):
        post = dice.pick(filled)
        to = (post + 1 + dice.below(len(sizes) - 1)) % len(sizes)
        return Use(card, post, dice.below(sizes[post]), to, dice.below(sizes[to] + 1))
    post = dice.below(len(sizes))
    claim = dice.pick(situation.statements).id if situation.statements else None
    return Plant(card, post, dice.below(sizes[post] + 1), claim)
