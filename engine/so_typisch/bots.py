"""Bots for So typisch!: they match by shared traits, with some whim, and leave the last word to people."""

from engine.cards import Card
from engine.chance import Dice
from engine.game import Bot, Level, Situation
from engine.presenter import Manner
from engine.so_typisch import chips
from engine.so_typisch.chips import OBJECTS, Layout
from engine.so_typisch.moves import Agree, Ask, Clue, Guess, Move, Next, Reveal, Suggest, Turn
from engine.so_typisch.reasons import in_the_manner
from engine.so_typisch.views import Private, Public

_WHIM = {"easy": 2.0, "normal": 1.0, "hard": 0.5}
"""The most that whim adds to a pair's fit. One shared trait adds 1 to 1.5."""
_NOBODY_FIT = 0.3


class Matchmaker(Bot[Move, Public, Private]):
    def __init__(self, level: Level) -> None:
        self._whim = _WHIM.get(level)

    def choose(self, memory: None, situation: Situation[Public, Private], dice: Dice) -> Move | None:
        view = situation.public
        if view.phase == "clue":
            layout = self._layout(view, chips.EMPTY, dice)
            reasons = (_reason(view, place, laid, situation.manner) for place, laid in enumerate(layout))
            return Clue(layout, () if self._whim is None else tuple(reasons))
        if turns := situation.private.legal.turns:
            return Turn(dice.pick(turns))
        if view.phase == "reveal":
            return Reveal() if len(view.revealed) < OBJECTS else Next()
        if chips.is_complete(view.guess, view.variant):
            return Agree()
        if not situation.awaited:
            if guessing_aloud := situation.people - {view.giver}:
                return Ask(min(guessing_aloud, key=lambda seat: (seat - view.giver) % view.players))
            return Guess(self._layout(view, view.guess, dice))
        if any(each.seat == situation.seat for each in view.suggestions):
            return None
        blind = self._whim is None or not all(card.traits for card in view.persons + view.objects)
        return Suggest(self._layout(view, chips.EMPTY, dice), blind)

    def _layout(self, view: Public, begun: Layout, dice: Dice) -> Layout:
        """The best complete layout that keeps the chips already laid."""
        layouts = chips.all_layouts(view.variant)
        if any(begun):
            layouts = tuple(each for each in layouts if all(map(set.issubset, map(set, begun), each)))
        if self._whim is None:
            return dice.pick(layouts)
        fits = [
            [fit + self._whim * dice.fraction() for fit in (_NOBODY_FIT, *(_fit(who, thing) for who in view.persons))]
            for thing in view.objects
        ]
        return max(layouts, key=lambda each: sum(fits[place][chip] for place in range(OBJECTS) for chip in each[place]))


def _shared(person: Card, thing: Card) -> list[str]:
    return [trait for trait in thing.traits if trait in person.traits]


def _fit(person: Card, thing: Card) -> float:
    """A card's first trait is its strongest."""
    return sum(1 + (trait == person.traits[0]) / 4 + (trait == thing.traits[0]) / 4 for trait in _shared(person, thing))


def _reason(view: Public, place: int, laid: tuple[int, ...], manner: Manner) -> str:
    thing = view.objects[place]
    persons = [view.persons[chip - 1] for chip in laid if chip]
    turn = view.round + place
    if not all(card.traits for card in (thing, *persons)):
        return in_the_manner(manner, "blind", turn)
    if not persons:
        return in_the_manner(manner, "nobody", turn)
    if shared := [trait for person in persons for trait in _shared(person, thing)]:
        return shared[0]
    return f"not-{persons[0].traits[0]}" if place % 2 else in_the_manner(manner, "whim", turn)
