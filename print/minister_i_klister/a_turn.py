"""A turn in pictures, for the rule sheet."""

from functools import partial

from engine.cards import Card, of_kind
from print import cards, figures, leaflets
from print.minister_i_klister import county_map
from print.minister_i_klister.pieces import ALARM, NEWSPRINT, PARTIES, YELLOW, back, hand, marker
from print.minister_i_klister.rumours import front_page
from print.pen import INK, WHITE, Box, Pen


def a_turn(pen: Pen, ours: tuple[Card, ...], facing: str, tipping: str) -> None:
    """`facing` and `tipping` are the captions about the press."""
    say = pen.words.gettext
    ministers, rumours = of_kind(ours, "minister"), of_kind(ours, "rumour")
    leaflets.panels(
        pen,
        INK,
        (
            (
                "1",
                partial(_press, pen, ministers[0], rumours[8]),
                say(facing),
            ),
            ("!", partial(_fired, pen), say("OUT, or below the lowest step? Off to a county!")),
            (
                "2",
                partial(_plant, pen, ministers[1]),
                say("Play two cards. Plant one face down, and claim what you like."),
            ),
            ("3", partial(_tip, pen, ministers[2]), say(tipping)),
        ),
    )


def _minister(pen: Pen, card: Card, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale=scale):
        cards.picture_card(pen, card, INK, NEWSPRINT, radius=0)


def _face_down(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn, 0.22):
        pen.box(Box(0, 0, cards.WIDTH, cards.HEIGHT), pen.tint(YELLOW), INK, 1.2, 4)
        back(pen, YELLOW, "")


def _press(pen: Pen, minister: Card, rumour: Card) -> None:
    _minister(pen, minister, 1, 13, 0.33)
    with pen.at(9, 1, turn=-25, scale=0.3):
        hand(pen, PARTIES[1])
    with pen.at(19.5, 13, turn=-5, scale=0.38):
        front_page(pen, rumour)


def _fired(pen: Pen) -> None:
    with pen.at(19, 1.5, scale=0.047):
        county_map.land(pen, {"25": pen.tint(PARTIES[0].colour)})
    with pen.at(29.5, 4, scale=0.7):
        pen.circle(6, 6, 5.8, WHITE)
        marker(pen, PARTIES[0])
    with pen.at(11.5, 22, turn=12):
        pen.shape([figures.star(0, 0, 11, 8, 14)], pen.tint(ALARM), ALARM)
        pen.text(pen.words.gettext("Fired!"), Box(-7.5, -4, 15, 8), 4.4, ALARM if pen.low_ink else WHITE, display=True)


def _plant(pen: Pen, minister: Card) -> None:
    _minister(pen, minister, 1, 2, 0.33)
    _face_down(pen, 4, 29.5, 0)
    _face_down(pen, 24, 24, -16)
    leaflets.arrow(pen, (22.5, 45), (16, 43))
    bubble = Box(23, 3, 18, 14)
    pen.shape([[(30, 16), (31, 22), (35, 16)]], INK)
    pen.box(bubble, WHITE, INK, 0.4, 4)
    pen.text(pen.words.gettext("“It's harmless!”"), bubble.inset(1.2), 3, bold=True)


def _tip(pen: Pen, minister: Card) -> None:
    _minister(pen, minister, 16, 7, 0.41)
    with pen.at(0, 20, scale=0.42):
        hand(pen, PARTIES[0])
