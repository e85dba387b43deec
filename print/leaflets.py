"""The pages to read: the first page that says how to print, and a game's rule sheet."""

from collections.abc import Callable, Sequence

from engine.game import AnyGame, Rule
from engine.language import N_
from print import fonts
from print.gift import pieces as gift_pieces
from print.gift.themes import THEMES
from print.order import Order
from print.pen import GREY, INK, WHITE, Box, Pen, Point
from print.qr import qr
from print.sheets import PLAIN_PAPER, Section, Sheet

_SIDE = 16
_BODY = 42
_CODE_SIDE = 27
_HOW = {
    "duplex": N_(
        "Print on both sides, flipping on the long edge. Try one sheet first. If the backs are off, print the "
        "calibration sheet and set the offset."
    ),
    "gutterfold": N_(
        "Print on one side. Fold each sheet that has a dashed line along that line, printed side out, and glue "
        "the halves together before you cut."
    ),
    "fronts": N_(
        "Print on one side, and put the cards in sleeves with a coloured back. Where a sheet has a dashed line, "
        "fold it there and glue the halves together."
    ),
}


def heading(pen: Pen, title: str, subtitle: str, colour: str) -> float:
    """Returns where the rest of the page begins."""
    width = pen.width - 2 * _SIDE
    pen.text(title, Box(_SIDE, 12, width, 16), 12, colour, display=True, align="left")
    pen.text(subtitle, Box(_SIDE, 28, width, 7), 4.6, GREY, align="left")
    pen.line((_SIDE, 37), (pen.width - _SIDE, 37), colour, 0.8)
    return _BODY


def _game_heading(pen: Pen, game: AnyGame, subtitle: str, colour: str) -> float:
    if gift := pen.deck.gift:
        gift_pieces.banner(pen, gift, Box(_SIDE, 10, pen.width - 2 * _SIDE, 28), f"{game.title} · {subtitle}")
        return _BODY
    return heading(pen, game.title, " · ".join(filter(None, (pen.deck.name, subtitle))), colour)


def _colour(pen: Pen, usual: str) -> str:
    return THEMES[pen.deck.gift.theme].tones[0].dark if pen.deck.gift else usual


def _credits(pen: Pen, makers: str, beside: float = 0) -> None:
    """`beside` is kept free on the right."""
    gift = pen.deck.gift
    typefaces = (pen.typeface, THEMES[gift.theme].typeface if gift else None)
    art = pen.words.gettext(
        "Portraits: Open Peeps by Pablo Stanley (CC0). Objects and emoji: OpenMoji (CC BY-SA 4.0). "
        "Type: {faces} (OFL).",
        faces=pen.words.listing([*(face.name for face in typefaces if face), "Noto Sans"]),
    )
    pen.text(
        f"{pen.words.gettext(makers)} {art}",
        Box(_SIDE, pen.height - 20, pen.width - 2 * _SIDE - beside, 11),
        2.6,
        GREY,
        align="left",
    )


def first_page(
    pen: Pen,
    order: Order,
    game: AnyGame,
    sections: Sequence[Section],
    colour: str,
    makers: str,
    notes: Sequence[str] = (),
) -> Section:
    say = pen.words.gettext
    width = pen.width - 2 * _SIDE
    colour = _colour(pen, colour)

    def draw() -> None:
        y = _game_heading(pen, game, say("How to print and cut"), colour)
        steps = (
            say("Print at actual size (100%), not “fit to page”. The ruler below must measure 100 mm."),
            say(_HOW[order.layout]),
            say(
                "Use card of 200 to 300 g/m² where the list says so. Cut from the front, from crop mark to crop mark, with a "
                "ruler and a knife. With scissors, join the marks in pencil first."
            ),
        )
        for number, step in enumerate(steps, 1):
            pen.circle(_SIDE + 4, y + 4, 4, pen.tint(colour), colour)
            pen.text(str(number), Box(_SIDE, y, 8, 8), 4.5, colour if pen.low_ink else WHITE, display=True)
            y += max(9, pen.text(step, Box(_SIDE + 12, y + 1, width - 12, 18), 4, align="left", top=True)) + 5
        per_sheet = 2 if order.layout == "duplex" else 1
        page = 1 + per_sheet
        rows = [(say("Part"), say("Pages"), say("Print on"))]
        for section in sections:
            last = page + per_sheet * len(section.sheets) - 1
            rows.append((section.title, f"{page}–{last}" if last > page else str(page), say(section.stock)))
            page = last + 1
        for number, row in enumerate(rows):
            y += min(9, 92 / len(rows))
            for cell, (start, share) in zip(row, ((0, 0.58), (0.6, 0.18), (0.8, 0.2)), strict=True):
                pen.text(cell, Box(_SIDE + start * width, y - 6, share * width, 7), 4, bold=not number, align="left")
            pen.line((_SIDE, y + 2), (pen.width - _SIDE, y + 2), "#c8c8cc" if number else INK)
        if notes:
            room = Box(_SIDE, y + 7, width, max(8, pen.height - 53 - y))
            pen.text(" ".join(notes), room, 4, bold=True, align="left", top=True)
        _ruler(pen, pen.height - 42)
        _credits(pen, makers)

    return Section("", PLAIN_PAPER, [Sheet(draw)])


def _ruler(pen: Pen, y: float) -> None:
    pen.line((_SIDE, y), (_SIDE + 100, y))
    for tick in range(101):
        pen.line(
            (_SIDE + tick, y), (_SIDE + tick, y + (4 if tick % 10 == 0 else 2.6 if tick % 5 == 0 else 1.6)), width=0.15
        )
        if tick % 10 == 0:
            pen.text(str(tick), Box(_SIDE + tick - 5, y + 4.5, 10, 4), 2.8)
    pen.text("mm", Box(_SIDE + 104, y + 4.5, 10, 4), 2.8, align="left")


def panels(pen: Pen, colour: str, steps: Sequence[tuple[str, Callable[[], None], str]]) -> None:
    """Four pictures of 42 × 50 mm, each with its mark and its caption. Together they are a rule sheet's illustration."""
    colour = _colour(pen, colour)
    for column, (mark, draw, caption) in enumerate(steps):
        with pen.at(column * 45.3, 0):
            pen.box(Box(0, 0, 42, 50), pen.tint("#f7f4ec"), "#c8c8cc", 0.3, 2)
            draw()
            pen.circle(3, 55.5, 3, pen.tint(colour), colour)
            pen.text(mark, Box(0, 52.5, 6, 6), 3.6, colour if pen.low_ink else WHITE, display=True)
            pen.text(caption, Box(7.5, 52.5, 35, 19), 3.3, bold=True, align="left", top=True)


def arrow(pen: Pen, start: Point, end: Point) -> None:
    along = complex(*end) - complex(*start)
    barbs = (complex(*end) - 2 * along / abs(along) * turn for turn in (0.8 + 0.6j, 0.8 - 0.6j))
    pen.strokes([[start, end], *([(barb.real, barb.imag), end] for barb in barbs)], INK, 0.6)


def _size_to_fit(texts: Sequence[str], width: float, height: float) -> float:
    size = 3.8
    while size > 1:
        lines = sum(len(fonts.fit(fonts.printable(text), fonts.REGULAR, size, width, 1000)[0]) for text in texts)
        if lines * size * fonts.LEADING <= height:
            break
        size -= 0.1
    return size


def _way_to_the_hub(pen: Pen, url: str, what_it_adds: str, colour: str) -> None:
    say = pen.words.gettext
    top = pen.height - 34
    line = Box(_SIDE, top + 2, pen.width - 2 * _SIDE - _CODE_SIDE, 8.5)
    pen.line((_SIDE, top), (pen.width - _SIDE, top), colour, 0.4)
    pen.text(say(what_it_adds), line, 3.5, colour, bold=True, align="left")
    how = say("Scan to open a table, on the hub's Wi-Fi: {url}", url=url)
    pen.text(how, line._replace(y=line.y + line.height, height=4), 2.9, align="left")
    qr(pen, url, pen.width - _SIDE - _CODE_SIDE + 2, top + 0.5, _CODE_SIDE)


def rule_sheet(
    pen: Pen, game: AnyGame, setting_up: str | None, illustration: Callable[[], None] | None, colour: str, makers: str
) -> Section:
    """The illustration fills 178 × 72 mm from its own corner."""
    say = pen.words.gettext
    colour = _colour(pen, colour)
    rules = (game.guide[0], Rule("", N_("Setting up"), setting_up), *game.guide[1:]) if setting_up else game.guide

    def draw() -> None:
        least, most = game.min_players, game.max_players
        subtitle = (
            say("Rules for {least} to {most} players", least=least, most=most)
            if least < most
            else pen.words.ngettext("Rules for {n} player", "Rules for {n} players", most)
        )
        top = _game_heading(pen, game, subtitle, colour)
        if illustration:
            with pen.at((pen.width - 178) / 2, top):
                illustration()
            top += 77
        width = pen.width / 2 - _SIDE - 4
        bottom = pen.height - (35 if pen.way_to_the_hub else 22)
        half = max(1, len(rules) // 2)
        columns = (rules[:half], rules[half:])
        size = min(
            _size_to_fit([say(rule.text) for rule in part], width, bottom - top - 9.2 * len(part)) for part in columns
        )
        for column, part in enumerate(columns):
            x, y = _SIDE + column * (width + 8), top
            for rule in part:
                y += (
                    pen.text(say(rule.title), Box(x, y, width, 6), 4.2, colour, display=True, align="left", top=True)
                    + 0.5
                )
                y += pen.text(say(rule.text), Box(x, y, width, pen.height), size, align="left", top=True) + 2.7
        if pen.way_to_the_hub:
            _way_to_the_hub(pen, *pen.way_to_the_hub, colour)
        _credits(pen, makers, _CODE_SIDE if pen.way_to_the_hub else 0)

    return Section(say("Rules"), PLAIN_PAPER, [Sheet(draw)])
