"""Takes the README's picture of a gift and of our own sheets: `make screenshots`."""

import io
from pathlib import Path

from PIL import Image

from engine.cards import Card
from engine.language import words
from print.gift.look import DeckOnPaper, Gift
from print.gift.preview import draw_preview
from print.order import Order
from print.pen import Box, Pen
from print.plan import plan
from tests.support.hub import MIK, ROOT, ST
from tests.support.pdf import made, pages

GAP = 14


def family():
    """Three of our own persons stand in for a photo."""
    pen = Pen((100, 100), "", words("en"), False, Path())
    with pen.page_of(100, 100):
        pen.box(Box(0, 0, 100, 100), "#9fd3e6")
        for name, x, y, side in (("p6.svg", -8, 38, 62), ("p11.svg", 46, 38, 62), ("p1.svg", 14, 28, 72)):
            pen.picture(name, x, y, side)
    pages(pen.finish())[0].picture(12).save(file := io.BytesIO(), "JPEG", quality=92)
    return file.getvalue()


def row(pictures, width):
    height = round((width - GAP * (len(pictures) - 1)) / sum(each.width / each.height for each in pictures))
    sheet, left = Image.new("RGB", (width, height), "white"), 0
    for picture in pictures:
        small = picture.resize((round(picture.width * height / picture.height), height), Image.LANCZOS)
        sheet.paste(small, (left, 0))
        left += small.width + GAP
    return sheet


def main():
    deck, about = (Card("h1", "person", "Greta"),), DeckOnPaper(gift=Gift("Greta turns 70", cover=family()))
    preview = pages(draw_preview(plan(Order(ST), deck, Path(), None, lambda *_: None, about), Order(ST), deck))
    rumours = made(MIK, layout="fronts", only=("r1", "r9", "r19", "r43", "r76", "r98", "r105", "r128", "r136"))
    sheets = [pages(rumours)[0], pages(made(MIK, part="boards"))[1], pages(made(MIK, part="map"))[0]]
    top = row([page.picture(8) for page in preview[2:]], 1600)
    bottom = row([page.picture(6).crop((38, 98, 1222, 1684)) for page in sheets], 1600)
    both = Image.new("RGB", (1600, top.height + GAP + bottom.height), "white")
    both.paste(top)
    both.paste(bottom, (0, top.height + GAP))
    both.quantize(255, method=2).save(ROOT / "docs/images/gift.png", optimize=True)


if __name__ == "__main__":
    main()
