"""What a player of So typisch! can do, and the events that follow."""

from typing import Literal

from msgspec import Struct

from engine.game import Seat
from engine.so_typisch.chips import Layout


class Clue(Struct, frozen=True, tag="clue"):
    chips: Layout
    reasons: tuple[str, ...] = ()
    """A bot's reason for each object, from `reasons.REASONS`. Secret until that chip is turned."""


class ClueOnPaper(Struct, frozen=True, tag="clue_on_paper"):
    """A Clue Giver with no phone has laid real chips, or written a slip."""


class Turn(Struct, frozen=True, tag="turn"):
    """What that clue says of the next object."""

    chips: tuple[int, ...]


class Guess(Struct, frozen=True, tag="guess"):
    chips: Layout
    careful: bool = False
    """It is stale if it would undo a chip or an agreement that its sender has not seen."""


class Chip(Struct, frozen=True, tag="chip"):
    """Lay one blue chip under an object, or lift it."""

    chip: int
    object: int | None


class Suggest(Struct, frozen=True, tag="suggest"):
    """Show a layout beside the shared one, without touching it."""

    chips: Layout
    blind: bool = False
    """It is a plain guess."""


class Hunch(Struct, frozen=True, tag="hunch"):
    """A guesser's private layout, which may be partial."""

    chips: Layout


class Ask(Struct, frozen=True, tag="ask"):
    """A bot leaves the guess to someone with no phone, since no person with one is there to make it."""

    seat: Seat


class Agree(Struct, frozen=True, tag="agree"):
    pass


class Decide(Struct, frozen=True, tag="decide"):
    pass


class Reveal(Struct, frozen=True, tag="reveal"):
    pass


class Next(Struct, frozen=True, tag="next"):
    pass


Move = Clue | ClueOnPaper | Guess | Chip | Suggest | Hunch | Ask | Agree | Decide | Reveal | Turn | Next

Deed = Literal["clue", "guess", "suggest", "agree", "decide", "next"]


class Did(Struct, frozen=True):
    """An event that needs no more than its kind and its player."""

    type: Deed
    seat: Seat


class Revealed(Struct, frozen=True, tag="revealed"):
    seat: Seat
    object: int
    chips: tuple[int, ...]
    match: bool


EVENTS = (Did, Revealed)
