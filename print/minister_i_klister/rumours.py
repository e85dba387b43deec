"""A rumour as a small front page."""

import csv
from functools import cache
from pathlib import Path

from engine.art import emoji
from engine.cards import Card
from engine.language import N_
from engine.minister_i_klister.kinds import OUT
from print import cards, figures
from print.cards import FRAME
from print.minister_i_klister.pieces import ALARM, NEWSPRINT, YELLOW
from print.pen import INK, WHITE, Box, Pen

_KICKERS = {OUT: N_("Resign!"), -2: N_("Scandal"), -1: N_("Blunder"), 0: N_("Slow news"), 1: N_("Triumph")}
_INSTRUCTIONS = {
    "check": (N_("Check"), N_("Look at one pile.")),
    "take": (N_("Take"), N_("Take a card from a pile.")),
    "shuffle": (N_("Shuffle"), N_("Shuffle one pile.")),
    "swap-piles": (N_("Swap piles"), N_("Exchange two ministers' piles.")),
    "move": (N_("Move"), N_("Move a card to another pile.")),
}
_COLUMN = Box(FRAME.x + 2.5, 18.5, FRAME.width - 5, 50)
_PHOTO = 27
_PRINT = "#a9a59b"


@cache
def _illustrations() -> dict[str, str]:
    """For our own rumours. A screen shows them at a size at which only the headline counts."""
    with Path(__file__).with_name("illustrations.csv").open(encoding="utf-8", newline="") as file:
        return {row["id"]: emoji.picture(row["emoji"]) for row in csv.DictReader(file)}


def front_page(pen: Pen, card: Card) -> None:
    picture = card.picture if card.picture and pen.has_picture(card.picture) else _illustrations().get(card.id)
    pen.box(FRAME, pen.tint(NEWSPRINT), INK, 0.8)
    _masthead(pen, card)
    below = _PHOTO if picture else 11
    headline = _COLUMN._replace(height=_COLUMN.height - below - 1.5)
    pen.text(" – ".join(filter(None, card.wording(pen.words.code))), headline, 7, display=True, align="left")
    story = _COLUMN._replace(y=_COLUMN.y + _COLUMN.height - below, height=below)
    if picture:
        _press_photo(pen, picture, story._replace(width=_PHOTO))
        _story(pen, story._replace(x=story.x + _PHOTO + 2, width=story.width - _PHOTO - 2))
    else:
        for x in (story.x, story.middle[0] + 1):
            _story(pen, story._replace(x=x, width=story.width / 2 - 1))
    _instruction(pen, card)
    cards.small_print(pen, cards.credit_for(card.text, picture))


def _masthead(pen: Pen, card: Card) -> None:
    say = pen.words.gettext
    is_harmless = card.value in (0, 1)
    head = FRAME._replace(height=14)
    pen.box(head, pen.tint(YELLOW), INK, 0.8)
    badge = head._replace(width=17)
    colour = ALARM if card.value == OUT else INK
    pen.box(badge, WHITE if is_harmless else pen.tint(colour), INK, 0.8)
    value = say("OUT") if card.value == OUT else f"{card.value:+}".replace("-", "−").replace("+0", "0")
    pen.text(value, badge.inset(1), 9, colour if is_harmless or pen.low_ink else WHITE, display=True)
    name = Box(badge.x + badge.width + 2, head.y + 1, head.width - badge.width - 4, 6.6)
    pen.text(say("The Morning Scandal"), name, 4.4, display=True)
    pen.line((name.x, head.y + 8), (name.x + name.width, head.y + 8), INK, 0.3)
    line = name._replace(y=head.y + 8.4, height=4.8)
    pen.text(say(_KICKERS[card.value or 0]).upper(), line._replace(width=22), 3.2, colour, display=True, align="left")
    if not card.is_surprise:
        pen.text(card.id.upper(), line._replace(x=line.x + 23, width=line.width - 23), 3.7, bold=True, align="right")


def _press_photo(pen: Pen, picture: str, square: Box) -> None:
    """A drawing stands in the flash of a bulb."""
    if picture.endswith(".svg"):
        pen.box(square, WHITE)
        with pen.clipped(square):
            pen.shape([figures.star(*square.middle, 0.72 * square.width, 0.4 * square.width, 14)], pen.tint("#ffe873"))
        pen.picture(picture, square.x + 1.5, square.y + 1.5, square.width - 3)
    else:
        pen.picture(picture, square.x, square.y, square.width)
    pen.box(square, None, INK, 0.4)


def _story(pen: Pen, column: Box) -> None:
    """Lines that stand for the story, with a short one at each paragraph's end."""
    for row in range(int(column.height // 1.9) + 1):
        y = column.y + 0.3 + 1.88 * row
        share = (1, 1, 1, 0.96, 0.55)[row % 5]
        pen.line((column.x, y), (column.x + share * column.width, y), _PRINT, 0.2 if pen.low_ink else 0.6)


def _instruction(pen: Pen, card: Card) -> None:
    name, what = (pen.words.gettext(text) for text in _INSTRUCTIONS[card.instruction or "check"])
    advert = _COLUMN._replace(y=70.5, height=10)
    pen.box(advert, WHITE, INK, 0.4)
    label = advert._replace(width=17)
    pen.box(label, pen.tint(INK), INK, 0.4)
    pen.text(name, label.inset(0.9), 3.9, INK if pen.low_ink else WHITE, display=True)
    pen.text(what, advert._replace(x=advert.x + 17.5, width=advert.width - 17.5).inset(0.9), 3.1, align="left")
