"""The faces and backs of Minister i klister's cards, and its markers and pointing hands."""

from typing import NamedTuple

from engine.cards import Card
from engine.language import N_
from engine.minister_i_klister.kinds import OUT
from print import cards
from print.cards import FRAME, HEIGHT, WIDTH
from print.pen import INK, WHITE, Box, Pen, Point

YELLOW, NEWSPRINT, ALARM = "#ffd400", "#f4f0e6", "#c1121f"
MARKER = 12.0
HAND = (56.0, 30.0)


class Party(NamedTuple):
    name: str
    colour: str
    symbol: tuple[Point, ...]
    """Its shape in the square from -1 to 1. Empty for a circle."""
    ink: str


# Four steps of brightness, and four shapes, so that they differ in grey too.
PARTIES = (
    Party(N_("Blue"), "#1d3f8f", ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)), WHITE),
    Party(N_("Red"), "#e0452f", ((0, -1), (1, 0.75), (-1, 0.75)), WHITE),
    Party(N_("Green"), "#6cc08b", ((0, -1.05), (1.05, 0), (0, 1.05), (-1.05, 0)), INK),
    Party(N_("Yellow"), "#ffe14d", (), INK),
)
_INSTRUCTIONS = {
    "check": (N_("Check"), N_("Look at one pile.")),
    "take": (N_("Take"), N_("Take a card from a pile.")),
    "shuffle": (N_("Shuffle"), N_("Shuffle one pile.")),
    "swap-piles": (N_("Swap piles"), N_("Exchange two ministers' piles.")),
    "move": (N_("Move"), N_("Move a card to another pile.")),
}
_HAND_OUTLINE = (
    *(
        (13, 9),
        (19, 7),
        (24, 3.6),
        (27, 3.4),
        (28.4, 5.2),
        (26, 8.4),
        (50, 8.4),
        (52, 9.4),
        (52.4, 11),
        (52, 12.6),
        (50, 13.6),
    ),
    *((35, 13.6), (36.6, 15.4), (35, 17.8), (35.6, 19.8), (33.6, 21.8), (33.8, 24), (31, 26), (20, 26), (13, 23)),
)


def face(pen: Pen, card: Card) -> None:
    if card.kind == "minister":
        cards.picture_card(pen, card, INK, NEWSPRINT, radius=0)
    else:
        _rumour(pen, card)
    cards.number(pen, card)


def _rumour(pen: Pen, card: Card) -> None:
    say = pen.words.gettext
    harmless = card.value in (0, 1)
    pen.box(FRAME, pen.tint(NEWSPRINT), INK, 0.8)
    pen.box(FRAME._replace(height=14), pen.tint(YELLOW), INK, 0.8)
    badge = Box(FRAME.x, FRAME.y, 20, 14)
    colour = ALARM if card.value == OUT else INK
    pen.box(badge, WHITE if harmless else pen.tint(colour), INK, 0.8)
    value = say("OUT") if card.value == OUT else f"{card.value:+}".replace("-", "−").replace("+0", "0")
    pen.text(value, badge.inset(1), 9, colour if harmless or pen.low_ink else WHITE, display=True)
    kicker = {OUT: say("Resign!"), -2: say("Scandal"), -1: say("Blunder"), 0: say("Slow news"), 1: say("Triumph")}
    pen.text(
        kicker.get(card.value or 0, "").upper(), Box(FRAME.x + 22, FRAME.y + 2, FRAME.width - 24, 10), 5.6, display=True
    )
    room = Box(FRAME.x + 3, 20, FRAME.width - 6, 45)
    if card.picture and pen.has_picture(card.picture):
        pen.picture(card.picture, WIDTH / 2 - 12, 19.5, 24)
        room = room._replace(y=44.5, height=21)
    pen.text(" – ".join(filter(None, card.wording(pen.words.code))), room, 6.2, display=True, align="left")
    pen.line((room.x, 67), (room.x + room.width, 67), INK, 0.5)
    name, what = _INSTRUCTIONS[card.instruction or "check"]
    pen.text(say(name), room._replace(y=68, height=6), 4.2, display=True, align="left")
    pen.text(say(what), room._replace(y=73.5, height=7.5), 3.1, align="left", top=True)


def microphone(pen: Pen, ink: str, paper: str) -> None:
    """20 mm wide and 36 tall, round the origin."""
    pen.box(Box(-9, -8, 18, 17), None, ink, 1.2, 8.4)
    pen.box(Box(-11, -10, 22, 10), paper)
    pen.box(Box(-6, -18, 12, 23), paper, ink, 1.2, 5.9)
    for y in (-12, -9, -6, -3):
        pen.line((-6, y), (6, y), ink, 0.7)
    pen.line((0, 9), (0, 16), ink, 1.2)
    pen.line((-7, 16.5), (7, 16.5), ink, 1.6)


def back(pen: Pen, colour: str, label: str) -> None:
    ink = INK if colour == YELLOW or pen.low_ink else WHITE
    with pen.at(WIDTH / 2, HEIGHT / 2 - 10):
        microphone(pen, ink, pen.tint(colour))
    pen.text("MINISTER I KLISTER", Box(9, 54, WIDTH - 18, 9), 6, ink, display=True)
    pen.text(label, Box(9, 63, WIDTH - 18, 6), 3.8, ink)


def symbol(pen: Pen, party: Party, x: float, y: float, radius: float, colour: str) -> None:
    if party.symbol:
        pen.shape([[(x + dx * radius, y + dy * radius) for dx, dy in party.symbol]], colour)
    else:
        pen.circle(x, y, radius * 0.9, colour)


def marker(pen: Pen, party: Party) -> None:
    middle = MARKER / 2
    pen.circle(middle, middle, middle - 1, party.colour, INK, 0.25)
    symbol(pen, party, middle, middle, 2.6, party.ink)


def hand(pen: Pen, party: Party) -> None:
    pen.shape([_HAND_OUTLINE], pen.tint(party.colour), INK, 0.6)
    for y, end in ((13.6, 35), (17.8, 35), (21.8, 33.6)):
        pen.line((28, y), (end, y), INK if pen.low_ink else party.ink, 0.5)
    pen.box(Box(3.5, 7, 10, 18), WHITE, INK, 0.6)
    with pen.at(3.7, 11.2, scale=0.8):
        marker(pen, party)
