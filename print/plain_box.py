"""The box that any game gets: its cards and its rules. A game's own box changes what it wants to."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from engine.cards import Card, Kind, of_kind
from engine.game import AnyGame
from print.box import GameBox
from print.cards import FRAME, HEIGHT, WIDTH, card_sheets, faces, number, picture_card
from print.gift import pieces as gift_pieces
from print.gift.themes import THEMES
from print.leaflets import rule_sheet
from print.order import TUCK_BOX, Order
from print.pen import INK, WHITE, Box, Pen
from print.sheets import Section
from print.tuck_box import Look, tuck_boxes

_TINT = "#f4f0e6"


class PlainBox(GameBox):
    colour = "#27324d"
    accent = _TINT
    makers = ""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self._kinds = {kind.id: kind for kind in game.kinds}

    def whole_box(self) -> Sequence[str]:
        parts = (part for part in self.game.parts if part not in (TUCK_BOX, *self.game.packs))
        return sorted(parts, key=lambda part: part != "rules")

    def boxed(self) -> tuple[Card, ...]:
        return self.game.cards

    def back_colours(self) -> Mapping[Kind, str]:
        """For each kind of card, in the order of printing."""
        return dict.fromkeys(self._kinds, self.colour)

    def face(self, pen: Pen, card: Card) -> None:
        picture_card(pen, card, self.colour, _TINT, radius=3, underlined=False)
        shown = [
            pen.words.gettext(mark.shown)
            for field in self._kinds[card.kind].fields
            for mark in field.marks
            if mark.value == getattr(card, field.column)
        ]
        if shown:
            text = " · ".join(shown)
            badge = Box(FRAME.x + 1.5, FRAME.y + 1.5, min(FRAME.width - 3, 9 + 3 * len(text)), 11)
            pen.box(badge, WHITE, self.colour, 0.6, 2)
            pen.text(text, badge.inset(1), 7, INK, display=True)
        number(pen, card)

    def back(self, pen: Pen, colour: str, label: str) -> None:
        """The sheet is `colour` already, unless the order saves ink."""
        ink = colour if pen.low_ink else WHITE
        pen.text(self.game.title, Box(9, HEIGHT / 2 - 16, WIDTH - 18, 20), 8, ink, display=True)
        pen.text(label, Box(9, HEIGHT / 2 + 5, WIDTH - 18, 6), 3.8, ink)

    def card_sections(self, pen: Pen, order: Order, cards: tuple[Card, ...]) -> Iterator[Section]:
        for kind, colour in self.back_colours().items():
            if pile := of_kind(cards, kind):
                title = pen.words.gettext(self._kinds[kind].title)
                back = partial(self.back, pen, colour, title)
                yield card_sheets(pen, order, title, faces(pen, self.face, pile), back, colour, kind)

    def sections(self, pen: Pen, order: Order, part: str, cards: tuple[Card, ...]) -> Iterator[Section]:
        if part == "cards":
            yield from self.card_sections(pen, order, cards)
        elif part == "rules":
            yield rule_sheet(pen, self.game, None, None, self.colour, self.makers)
        elif part == TUCK_BOX:
            yield self._tuck_boxes(pen, order, len(cards))

    def _tuck_boxes(self, pen: Pen, order: Order, count: int) -> Section:
        """They look like the back of the first kind of card."""
        if gift := pen.deck.gift:
            theme = THEMES[gift.theme]
            emblem = partial(gift_pieces.box_face, pen, gift, self.game.title)
            return tuck_boxes(pen, order, count, Look(gift.title, theme.tones[0].ground, emblem, theme.typeface))
        colour = next(iter(self.back_colours().values()), self.colour)
        return tuck_boxes(
            pen, order, count, Look(self.game.title, colour, partial(self.back, pen, colour), pen.typeface)
        )

    def final_scene(self, pen: Pen, view: Any, names: Sequence[str], room: Box) -> None:
        """Who played."""
        pen.line((room.x, room.y), (room.x + room.width, room.y), INK, 0.8)
        pen.text(pen.words.listing(names), room.inset(1), 5.4, display=True, align="left", top=True)
