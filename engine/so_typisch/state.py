"""The whole of a game of So typisch!, secrets included."""

from typing import Literal

from msgspec import Struct

from engine.cards import Card
from engine.game import Seat
from engine.so_typisch.chips import EMPTY, OBJECTS, Layout, Variant

Phase = Literal["clue", "guess", "reveal", "over"]
Result = Literal["won", "drawn", "lost"]


class Suggestion(Struct, frozen=True):
    seat: Seat
    chips: Layout
    blind: bool


class State(Struct, frozen=True):
    players: int
    variant: Variant
    persons: tuple[Card, ...]
    objects: tuple[Card, ...]
    giver: Seat
    round: int = 1
    phase: Phase = "clue"
    clue: Layout = EMPTY
    reasons: tuple[str, ...] = ()
    guess: Layout = EMPTY
    suggestions: tuple[Suggestion, ...] = ()
    agreed: tuple[Seat, ...] = ()
    revealed: int = 0
    plus: int = 0
    minus: int = 0
    handled: tuple[int, ...] = (0,) * 5
    """How often each blue chip has been moved on purpose in this round, and not just ousted."""
    hunches: tuple[tuple[Seat, Layout], ...] = ()
    audience: tuple[tuple[str, Layout], ...] = ()
    """Its hunches by name, from when the guess stands."""
    readers: tuple[tuple[str, int], ...] = ()
    """How often each of its members has been right, the best first."""
    no_phone: tuple[Seat, ...] = ()
    speaker: Seat | None = None
    """One of them, whom the bots have asked to make this round's guess."""
    is_on_paper: bool = False
    """The clue lies on the real table, so `clue` has only the chips that have been turned."""

    @property
    def rounds(self) -> int:
        return len(self.objects) // OBJECTS

    @property
    def dealt(self) -> slice:
        """This round's part of each stack."""
        return slice((self.round - 1) * OBJECTS, self.round * OBJECTS)

    @property
    def left_of_giver(self) -> Seat:
        return (self.giver + 1) % self.players

    @property
    def guessers(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(self.players) if seat != self.giver)

    @property
    def guessing_aloud(self) -> tuple[Seat, ...]:
        """The guessers with no phone, clockwise from the Clue Giver."""
        clockwise = ((self.giver + step) % self.players for step in range(1, self.players))
        return tuple(seat for seat in clockwise if seat in self.no_phone)

    @property
    def voters(self) -> tuple[Seat, ...]:
        """Whose agreement makes the guess stand. If no guesser has a phone, the first speaks for them all."""
        with_phones = tuple(seat for seat in self.guessers if seat not in self.no_phone)
        if self.speaker is not None:
            return (self.speaker, *with_phones)
        return with_phones or self.guessing_aloud[:1]

    def may_decide(self, seat: Seat) -> bool:
        """The player on the left, or for one with no phone whoever has heard their decision."""
        return seat == self.left_of_giver or self.left_of_giver in self.no_phone

    def hunch_of(self, seat: Seat) -> Layout:
        return dict(self.hunches).get(seat, EMPTY)

    @property
    def result(self) -> Result | None:
        if self.phase != "over":
            return None
        return "won" if self.plus > self.minus else "lost" if self.plus < self.minus else "drawn"
