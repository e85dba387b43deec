"""The central board, and the four player boards that real cards fit."""

from functools import partial

from engine.minister_i_klister.state import MINISTERS, TOP_STEP
from print.minister_i_klister.pieces import NEWSPRINT, PARTIES, YELLOW, Party, marker, microphone
from print.order import CARD_SIZES, Order
from print.pen import GREY, INK, WHITE, Box, Pen
from print.sheets import CARD_STOCK, Section, Sheet

_SLACK = 1.0
"""How much wider a place is than its card."""
_LABEL = 11.0
"""Each step is labelled below its line, where the card does not cover it."""


def _place(pen: Pen, box: Box, label: str) -> None:
    pen.box(box, WHITE, INK, 0.4, 3)
    pen.text(label, box.inset(4), 4.4, GREY)


def central_board(pen: Pen, order: Order) -> Section:
    say = pen.words.gettext
    width, height = (side + _SLACK for side in CARD_SIZES[order.size])

    def draw() -> None:
        board = Box(0, 0, pen.width, pen.height).inset(6)
        pen.box(board, pen.tint(NEWSPRINT), INK, 0.8)
        pen.box(board._replace(height=30), pen.tint(YELLOW), INK, 0.8)
        pen.text("MINISTER I KLISTER", board._replace(height=30).inset(2), 18, display=True)
        with pen.at(pen.width / 2, 96, scale=2.6):
            microphone(pen, INK, pen.tint(NEWSPRINT))
        gap = (board.width - 3 * width) / 4
        for number, label in enumerate(
            (say("Rumours"), say("Show your card here, then put it under the deck"), say("Ministers"))
        ):
            _place(pen, Box(board.x + gap + number * (width + gap), pen.height - 22 - height, width, height), label)

    return Section(say("Central board"), CARD_STOCK, [Sheet(draw)])


def player_boards(pen: Pen, order: Order) -> Section:
    """Poker cards need two sheets a player, laid side by side. Mini cards need one, on its side."""
    rows = (range(MINISTERS),) if order.size == "mini" else (range(3), range(3, MINISTERS))
    sheets = [Sheet(partial(_board, pen, order, party, posts)) for party in PARTIES for posts in rows]
    return Section(pen.words.gettext("Player boards"), CARD_STOCK, sheets)


def _board(pen: Pen, order: Order, party: Party, posts: range) -> None:
    say = pen.words.gettext
    width, height = (side + _SLACK for side in CARD_SIZES[order.size])
    on_its_side = len(posts) == MINISTERS
    page = (pen.height, pen.width) if on_its_side else (pen.width, pen.height)
    pitch, step = width + 1.5, 11 if on_its_side else 16
    span = max(3, len(posts)) * pitch - 1.5
    scale_height = height + (TOP_STEP - 1) * step + _LABEL
    left = (page[0] - span) / 2
    top = (page[1] - (16 + scale_height + 9 + height)) / 2
    with pen.at(0, pen.height * on_its_side, 90 * on_its_side), pen.at(left, top):
        pen.box(Box(0, 0, span, 14), pen.tint(party.colour), INK, 0.4)
        with pen.at(1, 1):
            marker(pen, party)
        pen.text(
            say(party.name), Box(15, 1, span - 18, 12), 7, INK if pen.low_ink else party.ink, display=True, align="left"
        )
        for column, post in enumerate(posts):
            with pen.at(column * pitch, 16):
                _scale(pen, Box(0, 0, width, scale_height), step)
                _place(
                    pen,
                    Box(0, scale_height + 9, width, height),
                    say("Rumours about minister {number}", number=post + 1),
                )
        if len(posts) == 2:
            for number, line in enumerate(
                (say("1. Face the press"), say("2. Play two cards"), say("3. Tip the press"))
            ):
                pen.text(line, Box(2 * pitch + 4, 24 + number * 16, width - 6, 14), 5, display=True, align="left")


def _scale(pen: Pen, track: Box, step: float) -> None:
    """The minister's card slides down the track, and its lower edge marks the step."""
    say = pen.words.gettext
    pen.box(track, pen.tint(NEWSPRINT), INK, 0.4)
    pen.text(say("Minister: put the card's lower edge on a line"), Box(4, 6, track.width - 8, 30), 4, GREY)
    for level in range(TOP_STEP, 0, -1):
        y = track.height - _LABEL - (level - 1) * step
        pen.line((0, y), (track.width, y), INK, 0.8)
        pen.text(str(level), Box(3, y + 0.5, 10, 10), 7, display=True, align="left")
        for dot in range(TOP_STEP):
            pen.circle(track.width - 6 - dot * 6, y + 5.5, 2.1, INK if dot < level else WHITE, INK)
    pen.text(say("Fired!"), Box(0, track.height + 1, track.width, 7), 4.6, "#c1121f", display=True)
