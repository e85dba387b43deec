"""A gift at a glance: a front, a back and the box, and then the back in each theme."""

from collections.abc import Sequence

from engine.cards import Card
from engine.games import GAMES
from print.box import box_of
from print.gift import lidded_box, pieces
from print.gift.look import THEME_NAMES, Gift
from print.gift.packing import Inside
from print.gift.themes import THEMES, ground
from print.order import CARD_SIZES, Order
from print.pen import INK, WHITE, Box, Pen
from print.plan import Plan

_CARD = CARD_SIZES["poker"]
_SLANT = 0.45


def draw_preview(made: Plan, order: Order, deck: Sequence[Card]) -> bytes:
    """As a PDF with a page for each. The card is one of the deck's own, with a picture if any has one."""
    pen, game = made.pen, GAMES[order.what]
    gift = pen.deck.gift
    assert gift
    card = max((card for card in deck if card.kind in game.kind_ids), key=lambda card: bool(card.picture))
    label = next(pen.words.gettext(kind.title) for kind in game.kinds if kind.id == card.kind)

    def back(theme: str) -> None:
        with pen.page_of(*_CARD):
            pen.box(Box(0, 0, *_CARD), WHITE)
            pieces.back(pen, gift._replace(theme=theme), card.kind, label, _CARD)

    with pen.page_of(*_CARD):
        pen.box(Box(0, 0, *_CARD), WHITE)
        box_of(game).face(pen, card)
    back(gift.theme)
    assert made.tray
    _closed_box(pen, order, gift, made.tray)
    for theme in THEME_NAMES:
        back(theme)
    return pen.finish()


def _closed_box(pen: Pen, order: Order, gift: Gift, tray: Inside) -> None:
    """From above, with two of its walls."""
    theme = THEMES[gift.theme]
    width, height, depth = lidded_box.lid_for(tray)
    top = Box(0, 0, width, height)
    reach = _SLANT * depth
    with pen.page_of(width + reach + 2, height + 0.8 * depth + 2), pen.at(1, 1):
        for skew, origin, length in (
            ((1, 0, -_SLANT, 0.8), (0, height), width),
            ((0, 1, -_SLANT, 0.8), (width, height), height),
        ):
            with pen.at(*origin):
                pen.canvas.transform(*skew, 0, 0)
                pen.box(Box(0, 0, length, depth), WHITE)
                ground(pen, theme, theme.tones[0], Box(0, 0, length, depth))
                lidded_box.wall(pen, gift, length, depth)
                pen.box(Box(0, 0, length, depth), None, INK, 0.5)
        pen.box(top, WHITE)
        ground(pen, theme, theme.tones[0], top)
        lidded_box.lid_top(pen, gift, GAMES[order.what].title, top)
        pen.box(top, None, INK, 0.5)
