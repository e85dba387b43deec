"""What all cards share: their sheets, their number, and a portrait with a name."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.art.emoji import is_picture as is_an_emoji
from engine.cards import Card, Kind
from print import emoji
from print.gift import pieces as gift_pieces
from print.gift.themes import THEMES, tone_of
from print.order import CARD_SIZES, Order
from print.pen import GREY, INK, WHITE, Box, Pen, Point
from print.scrapbook import sticky_note
from print.sheets import Draw, Piece, Pile, Section, cut_outs

WIDTH, HEIGHT = CARD_SIZES["poker"]
"""Every face is drawn at this size, and scaled for mini cards."""
FRAME = Box(0, 0, WIDTH, HEIGHT).inset(3.5)
PICTURE_SIDE = 48


def card_sheets(
    pen: Pen, order: Order, title: str, faces: Sequence[Draw], back: Draw, colour: str, kind: Kind | None = None
) -> Section:
    """A gift has backs of its own, in a colour for each `kind`."""

    def scaled(draw: Draw, size: Point) -> None:
        width, height = size
        scale = min(1, width / WIDTH)
        with pen.at((width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2, scale=scale):
            draw()

    gift = pen.deck.gift
    draw_back = partial(gift_pieces.back, pen, gift, kind, title) if gift else partial(scaled, back)

    def one_back(size: Point) -> None:
        pen.stamp(f"back{title.encode().hex()}{size[0]:.0f}", partial(draw_back, size))

    pile = Pile(
        [partial(scaled, face) for face in faces], one_back, tone_of(pen, gift, kind).ground if gift else colour
    )
    size = CARD_SIZES[order.size]
    pieces = [Piece(partial(face, size), partial(one_back, size)) for face in pile.faces]
    return cut_outs(pen, order, title, pieces, size, pile.colour)._replace(pile=pile)


def as_cards(pen: Pen, order: Order, title: str, faces: Sequence[Draw], colour: str) -> Section:
    """Chips and the like, for a printer that makes only cards. The backs are plain, with the title."""

    def back() -> None:
        pen.text(title, FRAME.inset(5), 9, colour if pen.low_ink else WHITE, display=True)

    return card_sheets(pen, order, title, faces, back, colour)


def faces(pen: Pen, draw: Callable[[Pen, Card], None], cards: Sequence[Card]) -> list[Draw]:
    return [partial(draw, pen, card) for card in cards]


def number(pen: Pen, card: Card, credit: str = "") -> None:
    """The small print: the number to ask for when the card is lost, and whose picture it is."""
    # A surprise has a game's own name for it, which is no number in any deck.
    if not card.is_surprise:
        small_print(pen, f"{card.id.upper()}  {credit_for(card.text, card.picture, credit)}".rstrip())


def credit_for(text: str, picture: str | None, for_our_art: str = "") -> str:
    if emoji.found_in(text) or is_an_emoji(picture or ""):
        return emoji.CREDIT
    return for_our_art if (picture or "").endswith(".svg") else ""


def small_print(pen: Pen, text: str) -> None:
    pen.text(text, Box(FRAME.x + 3, HEIGHT - 6.8, FRAME.width - 6, 2.6), 1.7, GREY)


def picture_card(pen: Pen, card: Card, colour: str, tint: str, radius: float, underlined: bool = True) -> None:
    """A picture over a name and a detail. With no picture, the name is one, on a note."""
    typeface = pen.typeface
    if gift := pen.deck.gift:
        theme = THEMES[gift.theme]
        colour = tone_of(pen, gift, card.kind).dark
        tint, radius, typeface = theme.paper, theme.radius, theme.typeface
    pen.box(FRAME, pen.tint(tint), colour, 0.8, radius)
    with pen.set_in(typeface):
        _picture_and_words(pen, card, colour, underlined)


def _picture_and_words(pen: Pen, card: Card, colour: str, underlined: bool) -> None:
    title, detail = card.wording(pen.words.code)
    is_long = len(card.text) > 110
    side = 30 if is_long else PICTURE_SIDE
    left, top = (WIDTH - side) / 2, 7.5
    words = Box(FRAME.x + 2.5, top + side + 2, FRAME.width - 5, HEIGHT - 9.2 - top - side)
    if card.picture and pen.has_picture(card.picture):
        pen.picture(card.picture, left, top, side)
        if underlined:
            pen.line((left - 1, top + side), (left + side + 1, top + side), colour, 0.6)
    else:
        note = Box(8.5, 11, WIDTH - 17, side - 4) if detail else Box(8.5, 15, WIDTH - 17, 54)
        sticky_note(pen, note, title, "", sum(map(ord, title)))
        pen.text(detail, words.inset(1), 4.4, INK)
        return
    if not detail:
        pen.text(title, words, 5.4, INK, display=True)
        return
    share = words.height * (0.38 if len(title) < 30 else 0.55)
    pen.text(title, words._replace(height=share), 6, colour, display=True)
    pen.text(detail, words._replace(y=words.y + share, height=words.height - share), 3.7, INK, top=True)
