"""A two-sided sheet from which to read how far a printer shifts the backs."""

from print.leaflets import heading
from print.order import MOST_OFFSET, Order
from print.pen import INK, Box, Pen
from print.sheets import PLAIN_PAPER, Section, Sheet, ruler

_RED = "#c62f2f"


def calibration(pen: Pen, order: Order) -> Section:
    say = pen.words.gettext
    middle = (pen.width / 2, pen.height / 2)

    def front() -> None:
        top = heading(
            pen, say("Calibration"), say("Print on both sides at actual size, flipping on the long edge."), INK
        )
        how = say(
            "Hold the sheet up to a light, with the other side towards you. Read where the lines of this cross fall on the X "
            "and Y scales. Add those numbers to the offset, and print again: both lines should then fall on 0."
        )
        pen.text(how, Box(16, top, pen.width - 32, 30), 4.4, align="left", top=True)
        with pen.at(*middle):
            pen.line((-50, 0), (50, 0), INK, 0.35)
            pen.line((0, -50), (0, 50), INK, 0.35)
        ruler(pen, say("Calibration"), middle[1] - 25)

    def back() -> None:
        right, down = (f"{shift:g}" for shift in order.offset)
        now = say("Offset on this sheet: {x}, {y} mm", x=right, y=down)
        pen.text(now, Box(16, pen.height - 50, pen.width - 32, 8), 4.4)
        with pen.at(middle[0] + order.offset[0], middle[1] + order.offset[1]):
            pen.text("X", Box(-22, -40, 8, 8), 6, _RED, bold=True)
            pen.text("Y", Box(32, -22, 8, 8), 6, _RED, bold=True)
            for tick in range(-MOST_OFFSET, MOST_OFFSET + 1):
                length = 8 if tick % 5 == 0 else 5
                pen.line((tick, -40), (tick, -40 + length), _RED, 0.15)
                pen.line((40 - length, tick), (40, tick), _RED, 0.15)
                if tick % 5 == 0:
                    pen.text(str(tick), Box(tick - 2.5, -44, 5, 3.5), 2.4, _RED)
                    pen.text(str(tick), Box(41, tick - 1.75, 6, 3.5), 2.4, _RED, align="left")

    return Section("", PLAIN_PAPER, [Sheet(front, back)])
