"""The central board, which is a press conference, and each player's, which is their cabinet's bench."""

from functools import partial

from engine.art import emoji
from engine.language import N_
from engine.minister_i_klister.state import MINISTERS, TOP_STEP
from print import figures
from print.emoji import CREDIT
from print.minister_i_klister.pieces import ALARM, NEWSPRINT, PARTIES, YELLOW, Party, hand, marker, microphone
from print.order import CARD_SIZES, Order
from print.pen import GREY, INK, WHITE, Box, Pen
from print.sheets import BOARD, CARD_STOCK, Section, Sheet

_SLACK = 1.0
"""How much wider a place is than its card."""
_LABEL = 11.0
"""Each step is labelled below its line, where the card does not cover it."""
_HEAD, _DROP = 16.0, 9.0
_WOOD, _DARK_WOOD, _MANILA, _BRASS = "#c99358", "#7a4a24", "#f6e3b4", "#f0c75e"
_MOODS = "😱😬🙂😎"
_STEPS = ("#f6b7a8", "#f9d9a6", "#f4e9c1", "#fdf8e4")
"""From the lowest up."""
_CAMERAS = ((-71, -30, 19), (-58, 24, 23), (70, -27, 22), (62, 29, 18))
_ON_THE_DESK = (("📰", 4, 6, 42), ("☕", 33, 48, 27))
_TURN = (("📸", N_("1. Face the press")), ("🤫", N_("2. Play two cards")), ("☎", N_("3. Tip the press")))


def _dossier(pen: Pen, box: Box, label: str, stamp: str = "") -> None:
    """The place for a pile."""
    unit = box.width / 64
    pen.box(box, pen.tint(_MANILA), INK, 0.4, 3)
    tag = Box(box.x + 8 * unit, box.y + 13 * unit, 48 * unit, 24 * unit)
    pen.box(tag, WHITE, GREY, 0.25, 1)
    pen.text(label, tag.inset(2 * unit), 4.6 * unit, display=True)
    if pen.low_ink:
        return
    pen.picture(emoji.picture("📎"), box.x + 3 * unit, box.y + 4 * unit, 15 * unit)
    if stamp:
        with pen.at(box.middle[0], box.y + 61 * unit, turn=12, scale=unit):
            pen.box(Box(-22, -7, 44, 14), None, ALARM, 0.7, 1.5)
            pen.text(stamp.upper(), Box(-20, -6, 40, 12), 7, ALARM, display=True)


def _flash(pen: Pen, x: float, y: float, size: float) -> None:
    pen.shape([figures.star(x, y, size, 0.45 * size, 12)], pen.tint(YELLOW), INK, 0.4)
    pen.picture(emoji.picture("📷"), x - 0.55 * size, y - 0.6 * size, 1.1 * size)


def central_board(pen: Pen, order: Order) -> Section:
    say = pen.words.gettext
    width, height = (side + _SLACK for side in CARD_SIZES[order.size])
    board = Box((pen.width - BOARD[0]) / 2, (pen.height - BOARD[1]) / 2, *BOARD)
    desk = board._replace(y=board.y + board.height - height - 16, height=height + 16)

    def draw() -> None:
        pen.box(board, pen.tint(NEWSPRINT))
        room = board._replace(y=board.y + 34, height=desk.y - board.y - 34)
        x, y = room.middle
        with pen.clipped(room):
            pen.shape([figures.star(x, y, 150, 44, 22)], pen.tint(WHITE))
        for right, down, size in () if pen.low_ink else _CAMERAS:
            _flash(pen, x + right, y + down, size)
        scale = 1.6 if pen.low_ink else 2.9
        with pen.at(x, desk.y - 17.3 * scale, scale=scale):
            microphone(pen, INK, pen.tint(WHITE))
        pen.box(board._replace(height=34), pen.tint(YELLOW), INK, 0.8)
        pen.text("MINISTER I KLISTER", board._replace(height=34).inset(2), 20, display=True)
        pen.box(desk, pen.tint(_WOOD), INK, 0.8)
        pen.box(desk._replace(height=5), pen.tint(_DARK_WOOD), INK, 0.8)
        gap = (board.width - 3 * width) / 4
        labels = (say("Rumours"), say("Show your card here, then put it under the deck"), say("Ministers"))
        for number, label in enumerate(labels):
            _dossier(pen, Box(board.x + gap + number * (width + gap), desk.y + 10.5, width, height), label)
        pen.text(CREDIT, Box(board.x, board.y + board.height - 5, board.width - 3, 4), 2.2, align="right")
        pen.box(board, None, INK, 0.8)

    return Section(say("Central board"), CARD_STOCK, [Sheet(draw)])


def player_boards(pen: Pen, order: Order) -> Section:
    """Poker cards need two sheets a player, laid side by side. Mini cards need one, on its side."""
    rows = (range(MINISTERS),) if order.size == "mini" else (range(3), range(3, MINISTERS))
    sheets = [Sheet(partial(_bench, pen, order, party, posts)) for party in PARTIES for posts in rows]
    return Section(pen.words.gettext("Player boards"), CARD_STOCK, sheets)


def _bench(pen: Pen, order: Order, party: Party, posts: range) -> None:
    say = pen.words.gettext
    width, height = (side + _SLACK for side in CARD_SIZES[order.size])
    on_its_side = len(posts) == MINISTERS
    page = (pen.height, pen.width) if on_its_side else (pen.width, pen.height)
    pitch, step = width + 1, 10 if on_its_side else 15.5
    desk = _HEAD + height + (TOP_STEP - 1) * step + _LABEL + _DROP
    board = Box(0, 0, max(3, len(posts)) * pitch + 1, desk + height + 1.5)
    with (
        pen.at(0, pen.height * on_its_side, 90 * on_its_side),
        pen.at((page[0] - board.width) / 2, (page[1] - board.height) / 2),
    ):
        _chamber(pen, party, board, desk)
        for column, post in enumerate(posts):
            with pen.at(1 + column * pitch, _HEAD):
                _chair(pen, party, width, height, post + 1)
                _stairs(pen, Box(0, height, width, desk - _HEAD - height), step)
                label = say("Rumours about minister {number}", number=post + 1)
                _dossier(pen, Box(0, desk - _HEAD + 0.5, width, height), label, say("Top secret"))
        if len(posts) == 2:
            _reminder(pen, party, Box(2 * pitch + 4, _HEAD + 5, width - 6, desk - _HEAD - 10))
            for picture, x, y, side in () if pen.low_ink else _ON_THE_DESK:
                pen.picture(emoji.picture(picture), 2 * pitch + x, desk + y, side)
            pen.text(CREDIT, Box(2 * pitch + 2, board.height - 5, width - 3, 4), 2.2, align="right")
        pen.box(board, None, INK, 0.5)


def _chamber(pen: Pen, party: Party, board: Box, desk: float) -> None:
    """A panelled wall under the party's banner, and the desk."""
    pen.box(board, pen.tint(_DARK_WOOD))
    for x in range(5, int(board.width), 8):
        pen.line((x, _HEAD), (x, desk), pen.tint("#693d1b"), 0.6)
    pen.box(board._replace(y=desk, height=board.height - desk), pen.tint(_WOOD))
    pen.box(board._replace(height=_HEAD - 1.5), pen.tint(party.colour), INK, 0.5)
    for left in (2, board.width - 14):
        with pen.at(left, 1.2):
            pen.circle(6, 6, 5.8, WHITE)
            marker(pen, party)
    name = pen.words.gettext(party.cabinet).upper()
    pen.text(name, Box(16, 1, board.width - 32, 12.5), 8.5, INK if pen.low_ink else party.ink, display=True)


def _chair(pen: Pen, party: Party, width: float, height: float, number: int) -> None:
    """Drawn for a poker card, which sits on it while the minister is on the top step."""
    cloth, stitch = pen.tint(party.colour), INK if pen.low_ink else party.ink
    with pen.at(0, height - 89 * width / 64, scale=width / 64):
        pen.box(Box(7, 3, 50, 72), cloth, INK, 0.5, 15)
        for row, y in enumerate(range(28, 50, 9)):
            for x in range(17 + 5 * (row % 2), 50, 10):
                pen.circle(x, y, 0.8, stitch)
        pen.circle(32, 15, 7, pen.tint(_BRASS), INK, 0.4)
        pen.text(str(number), Box(25, 8, 14, 14), 8, display=True)
        for x in (1, 53):
            pen.box(Box(x, 54, 10, 30), cloth, INK, 0.5, 4.5)
        pen.box(Box(8, 72, 48, 14), cloth, INK, 0.5, 4)
        hint = pen.words.gettext("Minister: put the card's lower edge on a line")
        pen.text(hint, Box(14, 53, 36, 16), 3.3, stitch)


def _stairs(pen: Pen, room: Box, step: float) -> None:
    """The minister's card slides down them, and its lower edge marks the step."""
    for level in range(TOP_STEP, 0, -1):
        y = room.y + (TOP_STEP - level) * step
        tread = Box(0, y, room.width, step if level > 1 else _LABEL)
        pen.box(tread, pen.tint(_STEPS[level - 1]), INK, 0.25)
        pen.line((0, y), (room.width, y), INK, 0.5 if pen.low_ink else 0.9)
        pen.text(str(level), Box(3, y + 0.5, 8, 9.5), 6.5, display=True, align="left")
        for star in range(level):
            x = room.width / 2 + 5.5 * (star - (level - 1) / 2) - 1
            pen.shape([figures.star(x, y + 5.5, 2.5, 1.1)], pen.tint(YELLOW), INK, 0.3)
        pen.picture(emoji.picture(_MOODS[level - 1]), room.width - 11, y + 0.7, 9.3)
    hole = Box(0, room.y + room.height - _DROP, room.width, _DROP - 0.5)
    pen.box(hole, pen.tint(ALARM), INK, 0.25)
    pen.text(pen.words.gettext("Fired!"), hole.inset(0.5), 5.2, ALARM if pen.low_ink else WHITE, display=True)


def _reminder(pen: Pen, party: Party, room: Box) -> None:
    """A notice on the wall, with the steps of a turn."""
    pen.box(room, pen.tint(NEWSPRINT), INK, 0.5)
    row = (room.height - 30) / len(_TURN)
    for number, (picture, text) in enumerate(_TURN):
        top = room.y + 3 + number * row
        pen.picture(emoji.picture(picture), room.middle[0] - 12, top, 24)
        pen.text(pen.words.gettext(text), Box(room.x + 2, top + 24, room.width - 4, row - 26), 5.4, display=True)
    with pen.at(room.middle[0] - 22.4, room.y + room.height - 27, scale=0.8):
        hand(pen, party)
