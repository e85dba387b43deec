"""Where a gift's look appears: the backs, the title card, the faces of a box, and the head of a leaflet."""

from engine.cards import Kind
from print.gift.look import COVER_SIDE, Gift
from print.gift.themes import THEMES, Tone, ground, tone_of
from print.order import CARD_SIZES
from print.pen import Box, Pen, Point

_CARD = Box(0, 0, *CARD_SIZES["poker"])
_BLEED = 3.3
"""As much as any card printer asks for."""


def _title(pen: Pen, gift: Gift, room: Box, size: float, ink: str) -> None:
    with pen.set_in(THEMES[gift.theme].typeface):
        pen.text(gift.title, room, size, ink, display=True)


def _picture(pen: Pen, gift: Gift, square: Box, tone: Tone, has_photo: bool) -> None:
    theme = THEMES[gift.theme]
    (theme.mount if has_photo else theme.ornament)(pen, square, tone)


def _upright(pen: Pen, gift: Gift, room: Box, tone: Tone, label: str, has_photo: bool, dedication: str = "") -> None:
    """A plaque for a card, with the picture over the title."""
    ink = THEMES[gift.theme].plaque(pen, room, tone)
    inside = room.inset(4.5)
    side = (0.42 if dedication else 0.56) * inside.height if has_photo else 11
    top = inside.y + (0 if has_photo else 2)
    _picture(pen, gift, Box(inside.middle[0] - side / 2, top, side, side), tone, has_photo)
    top += side + 1
    foot = inside._replace(y=inside.y + inside.height - 4.6, height=4.6)
    words = inside._replace(y=top, height=foot.y - top - 0.5)
    if dedication:
        share = words.height * (0.4 if len(dedication) > 60 else 0.6)
        pen.text(dedication, words._replace(y=top + share, height=words.height - share), 3.5, ink)
        words = words._replace(height=share)
    _title(pen, gift, words, 7.5, ink)
    pen.text(label, foot, 3.3, ink, bold=True)


def back(pen: Pen, gift: Gift, kind: Kind | None, label: str, size: Point) -> None:
    """With its bleed. Low ink keeps the photo for the title card and the box."""
    width, height = size
    tone = tone_of(pen, gift, kind)
    scale = min(1, width / _CARD.width)
    ground(pen, THEMES[gift.theme], tone, Box(0, 0, width, height).inset(-_BLEED), (width / 3, height / 4))
    with pen.at((width - _CARD.width * scale) / 2, (height - _CARD.height * scale) / 2, scale=scale):
        _upright(pen, gift, Box(8, 10, 47, 68), tone, label, has_photo=bool(gift.cover) and not pen.low_ink)


def title_card(pen: Pen, gift: Gift, game: str) -> None:
    _upright(pen, gift, _CARD.inset(3.5), THEMES[gift.theme].tones[0], game, bool(gift.cover), gift.dedication)


def box_face(pen: Pen, gift: Gift, game: str, label: str) -> None:
    """Of a fold-up box, at the size of a card."""
    theme = THEMES[gift.theme]
    ground(pen, theme, theme.tones[0], _CARD)
    _upright(pen, gift, _CARD.inset(5), theme.tones[0], " · ".join(filter(None, (game, label))), bool(gift.cover))


def sideways(pen: Pen, gift: Gift, room: Box, label: str) -> None:
    """A plaque that is wider than high, with the photo beside the title."""
    theme = THEMES[gift.theme]
    tone = theme.tones[0]
    ink = theme.plaque(pen, room, tone)
    words = room.inset(max(3.2, 0.07 * room.height))
    if gift.cover:
        side = min(words.height, 0.52 * words.width, COVER_SIDE)
        theme.mount(pen, Box(words.x, words.middle[1] - side / 2, side, side), tone)
        words = words._replace(x=words.x + side + 3, width=words.width - side - 3)
    line = min(8, max(5, 0.1 * words.height))
    pen.text(label, words._replace(y=words.y + words.height - line, height=line), 0.66 * line, ink, bold=True)
    words = words._replace(height=words.height - line)
    if not gift.cover and words.height > 35:
        side = 0.22 * words.height
        theme.ornament(pen, Box(words.middle[0] - side / 2, words.y + 2, side, side), tone)
        words = words._replace(y=words.y + side + 3, height=words.height - side - 3)
    _title(pen, gift, words, max(10, 0.2 * room.height), ink)


def banner(pen: Pen, gift: Gift, room: Box, label: str) -> None:
    theme = THEMES[gift.theme]
    ground(pen, theme, theme.tones[0], room)
    sideways(pen, gift, Box(room.x + 14, room.y + 0.8, room.width - 28, room.height - 1.6), label)


def strip(pen: Pen, gift: Gift, room: Box) -> None:
    """The title alone, for a box's wall."""
    theme = THEMES[gift.theme]
    ink = theme.plaque(pen, room, theme.tones[0])
    _title(pen, gift, Box(room.x + 4, room.y + 2.6, room.width - 8, room.height - 5.2), 7, ink)


def greeting(pen: Pen, gift: Gift, room: Box, contents: str) -> None:
    """The dedication over what is inside, for the underside of a box."""
    theme = THEMES[gift.theme]
    ink = theme.plaque(pen, room, theme.tones[0])
    inside = room.inset(7)
    foot = 0.26 * inside.height
    with pen.set_in(theme.typeface):
        pen.text(gift.dedication or gift.title, inside._replace(height=inside.height - foot - 2), 9, ink, display=True)
    pen.text(contents, inside._replace(y=inside.y + inside.height - foot, height=foot), 3.8, ink)
