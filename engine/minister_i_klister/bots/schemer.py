"""The bot that remembers, plans and bluffs."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card
from engine.chance import Dice
from engine.game import Bot, Seat, Situation
from engine.minister_i_klister.bots import beliefs
from engine.minister_i_klister.bots.at_random import AtRandom, free_county
from engine.minister_i_klister.bots.beliefs import KEPT, SUSPECT, UNKNOWN, cost, letter_of
from engine.minister_i_klister.bots.planning import Outlook
from engine.minister_i_klister.events import Laid, Planted, Swapped, Tipped, Used
from engine.minister_i_klister.moves import Appoint, Lay, Move, Plant, PutBack, Show, Tip, Use
from engine.minister_i_klister.piles import follow, put
from engine.minister_i_klister.state import MINISTERS, owner
from engine.minister_i_klister.views import Private, Public

Memory = tuple[tuple[str, ...], ...]


class Skill(Struct, frozen=True):
    forgets: float
    """The chance of losing track of a pile, at the end of each own turn."""
    blunders: float
    """The share of plays and tips made without thought."""
    tracks_others: bool
    """Whether it notes who laid the cards that it has not seen."""
    slips: float = 0
    """The share of cards shown to the press, and of new piles, that are picked without thought."""
    muddles: float = 0
    """The share of planned plays in which any card of the hand goes face down, in place of the one that was meant."""


class Schemer(Bot[Move, Public, Private]):
    def __init__(self, skill: Skill) -> None:
        self._skill = skill

    def observe(
        self, memory: Memory | None, seat: Seat, public: Public, events: Sequence[Struct], dice: Dice
    ) -> Memory:
        piles = _recalled(memory, public)
        for event in events:
            if not isinstance(event, Tipped):
                piles = self._after(piles, event)
            elif event.seat == seat and self._skill.forgets:
                piles = tuple(
                    (UNKNOWN,) * len(pile) if dice.fraction() < self._skill.forgets else pile for pile in piles
                )
        return piles

    def _after(self, piles: Memory, event: Struct) -> Memory:
        by_owner = isinstance(event, Planted | Swapped | Laid) and event.seat == owner(event.post)

        def note(card: Card | None) -> str:
            if card:
                return letter_of(card).upper() if by_owner else letter_of(card)
            return UNKNOWN if not self._skill.tracks_others else KEPT if by_owner else SUSPECT

        piles = follow(piles, event, note, _mix)
        if isinstance(event, Used) and event.card.instruction == "check":
            pile = piles[event.post]
            seen = tuple(map(letter_of, event.faces)) or pile
            owner_looked = event.seat == owner(event.post) and self._skill.tracks_others
            pile = tuple(
                new.upper() if owner_looked or old.isupper() else new for old, new in zip(pile, seen, strict=True)
            )
            piles = put(piles, event.post, pile)
        return piles

    def choose(self, memory: Memory | None, situation: Situation[Public, Private], dice: Dice) -> Move:
        view, hand = situation.public, situation.private.hand
        if view.phase == "check":
            return PutBack()
        if self._is_careless(view, dice):
            return AtRandom().choose(None, situation, dice)
        if view.phase in ("setup", "firing"):
            return _lay(view, hand, dice)
        outlook = Outlook(situation.seat, view, ["".join(pile) for pile in _recalled(memory, view)])
        if view.phase == "tip":
            return Tip(outlook.targets[0])
        if view.phase == "press":
            post = min(view.due, key=outlook.risks.__getitem__)
            return Show(post, outlook.best_place(post) if view.pile_sizes[post] else None)
        _, play = max(outlook.plays(hand), key=lambda scored: scored[0])
        if not isinstance(play, Use) and _happens(self._skill.muddles, dice):
            play = replace(play, card=dice.below(len(hand)))
        if isinstance(play, Plant):
            claim = _claim(hand[play.card], situation.statements, dice)
            return Plant(play.card, play.post, dice.below(view.pile_sizes[play.post] + 1), claim)
        return play

    def _is_careless(self, view: Public, dice: Dice) -> bool:
        if view.phase in ("play", "tip"):
            return dice.fraction() < self._skill.blunders
        return _happens(self._skill.slips, dice)


def _happens(chance: float, dice: Dice) -> bool:
    """A fault that a bot does not have throws no dice."""
    return chance > 0 and dice.fraction() < chance


def _recalled(memory: Memory | None, view: Public) -> Memory:
    """A bot that has just sat down knows only the piles' sizes. A stored memory comes back as lists."""
    if memory is None:
        return tuple((UNKNOWN,) * size for size in view.pile_sizes)
    return memory if isinstance(memory, tuple) else tuple(map(tuple, memory))


def _mix(pile: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(beliefs.shuffled("".join(pile)))


def _lay(view: Public, hand: Sequence[Card], dice: Dice) -> Move:
    """Give each minister the best card left, in a place that rivals can't predict."""
    best = sorted(range(len(hand)), key=lambda at: cost(letter_of(hand[at]), 3))
    if view.phase == "firing":
        return Appoint(free_county(view, dice), dice.shuffled(best[: view.to_lay]))
    return Lay(tuple(dice.shuffled((best[at], best[2 * MINISTERS - 1 - at])) for at in range(MINISTERS)))


def _claim(card: Card, statements: Sequence[Card], dice: Dice) -> str:
    """The truth one time in three. Otherwise bad news is passed off as harmless, and good news as dirt."""
    if statements and dice.below(3):
        harmless = letter_of(card) in "op"
        for _ in range(8):
            other = dice.pick(statements)
            if (letter_of(other) in "op") != harmless:
                return other.id
    return card.id
