"""The morning paper as one page to keep."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from engine.game import AnyGame
from engine.language import words
from engine.paper import Article, Paper
from print import fonts
from print.box import GameBox, box_of, typeface_of
from print.cards import HEIGHT, WIDTH
from print.order import PAPERS
from print.pen import GREY, INK, Box, Pen

_SIDE = 12


class Edition(NamedTuple):
    game: AnyGame
    paper: Paper
    view: Any
    """The public view at the end."""
    names: Sequence[str]


def draw_front_page(edition: Edition, size: str, language: str, photos: Path) -> bytes:
    paper, box = edition.paper, box_of(edition.game)
    pen = Pen(PAPERS[size], paper.masthead, words(language), False, photos)
    pen.typeface = typeface_of(box)
    width = pen.width - 2 * _SIDE
    short = paper.articles[:-1]
    with pen.page():
        pen.box(Box(_SIDE, 10, width, 15), box.accent)
        pen.text(paper.masthead, Box(_SIDE, 10, width, 15), 9, display=True)
        pen.text(paper.headline, Box(_SIDE, 27, width, 24), 14, display=True)
        pen.text(paper.lead, Box(_SIDE, 51, width, 11), 4.4)
        for article, room in zip(short, _grid(Box(_SIDE, 65, width, 80), len(short)), strict=True):
            _article(pen, article, room, box)
        top = 148 if short else 65
        rest = Box(_SIDE, top, width, pen.height - 16 - top)
        for article in paper.articles[-1:]:
            _article(pen, article, rest._replace(width=width - 68), box)
        box.final_scene(pen, edition.view, edition.names, rest._replace(x=pen.width - _SIDE - 62, width=62))
        credit = "tablehub · Open Peeps (CC0) · OpenMoji (CC BY-SA 4.0)"
        pen.text(credit, Box(_SIDE, pen.height - 13, width, 5), 2.4, GREY)
    return pen.finish()


def _grid(room: Box, count: int) -> Iterator[Box]:
    """Room for each of the short articles, at most three abreast."""
    for number in range(count):
        columns = min(3, count)
        width = (room.width - 8 * (columns - 1)) / columns
        height = room.height / math.ceil(count / columns)
        yield Box(room.x + number % columns * (width + 8), room.y + number // columns * height, width, height)


def _article(pen: Pen, article: Article, room: Box, box: GameBox) -> None:
    pen.line((room.x, room.y), (room.x + room.width, room.y), INK, 0.8)
    y = (
        room.y
        + 2
        + pen.text(article.title, room._replace(y=room.y + 1, height=8), 5.4, display=True, align="left", top=True)
    )
    if cards := article.cards:
        scale = min(0.48, room.width / len(cards) / WIDTH, 0.55 * room.height / HEIGHT)
        for number, card in enumerate(cards):
            with pen.at(room.x + number * WIDTH * scale, y, scale=scale):
                box.face(pen, card)
        y += HEIGHT * scale + 1
    lines = [fonts.printable(line) for line in article.lines]
    size = 4.2

    def height(size: float) -> float:
        wrapped = (fonts.fit(line, fonts.REGULAR, size, room.width, 1000)[0] for line in lines)
        return sum(len(each) * fonts.LEADING + 0.4 for each in wrapped) * size

    while height(size) > max(1, room.y + room.height - y):
        size *= 0.95
    for line in article.lines:
        y += pen.text(line, room._replace(y=y), size, align="left", top=True) + 0.4 * size
