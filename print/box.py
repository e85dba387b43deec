"""What the print shop asks of a game's box. `print.plain_box.PlainBox` has an answer to all of it."""

import pkgutil
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from engine.cards import Card
from engine.game import AnyGame
from engine.language import N_
from engine.plugins import reason
from engine.refusal import Refusal
from print import fonts
from print.order import Order
from print.pen import Box, Pen
from print.sheets import Section

_HUB_ADDS = N_("On the hub, everyone plays on their phone, and the TV shows the game.")


class GameBox(Protocol):
    """Made with its game as the one argument, and only when something is printed."""

    colour: str
    """For headings, as `#rrggbb`."""
    accent: str
    """Behind the morning paper's black masthead."""
    makers: str
    """A sentence that credits the game, at the foot of the leaflets."""
    hub_adds: str = _HUB_ADDS
    """A sentence on the rule sheet, beside the code that opens a table."""
    typeface: fonts.Typeface | None = None
    """For titles and headlines. Without one, they are in Noto Sans Bold."""

    def whole_box(self) -> Sequence[str]:
        """Those of the game's `parts` that make up `--part all`, in their order."""

    def boxed(self) -> tuple[Card, ...]:
        """Those of the game's own cards that the box holds."""

    def fill_up(self, home_made: tuple[Card, ...], ours: tuple[Card, ...]) -> tuple[Card, ...]:
        """Some home-made cards of one kind, with as many of the boxed ones as make up the boxed number."""
        return (*home_made, *ours[: len(ours) - len(home_made)])

    def face(self, pen: Pen, card: Card) -> None:
        """Draw a card's front, 63 × 88 mm."""

    def card_sections(self, pen: Pen, order: Order, cards: tuple[Card, ...]) -> Iterable[Section]:
        """Just these cards, with their backs."""

    def sections(self, pen: Pen, order: Order, part: str, cards: tuple[Card, ...]) -> Iterable[Section]:
        """One of the game's `parts`. `cards` are the boxed ones, or a home-made deck, filled up for a whole box."""

    def final_scene(self, pen: Pen, view: Any, names: Sequence[str], room: Box) -> None:
        """Draw the last public view, for the morning paper."""


def typeface_of(box: GameBox) -> fonts.Typeface | None:
    """A box that does not inherit from `GameBox` may lack the attribute."""
    return getattr(box, "typeface", None)


def what_the_hub_adds(box: GameBox) -> str:
    return getattr(box, "hub_adds", _HUB_ADDS)


def box_of(game: AnyGame) -> GameBox:
    try:
        box: GameBox = pkgutil.resolve_name(game.box)(game)
        if typeface := typeface_of(box):
            fonts.load(typeface)
    except Exception as error:  # A plug-in's box is first imported here.
        message = N_("{game} can't be printed, since its box can't be loaded. Upgrade the game. The reason: {why}")
        raise Refusal(message, game=game.title, why=reason(error)) from None
    return box
