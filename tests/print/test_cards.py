import io
import re
from collections import Counter

import pymupdf_fonts
import pytest
from PIL import ImageChops
from reportlab.pdfbase.ttfonts import TTFont

from engine.cards import Card, of_kind
from engine.games import GAMES
from print.coverage import LOOK_ALIKES, unprintable
from print.order import Order
from print.shop import render
from tests.support.hub import MIK, ST
from tests.support.pdf import made, pages, squeezed

SOME = tuple(f"p{n}" for n in range(1, 12)) + tuple(f"o{n}" for n in range(1, 3))


def cards_on(page):
    return {cell: text for cell in page.cells() if (text := squeezed(page.text(cell)))}


@pytest.mark.parametrize("lang", ["en", "de", "sv"])
@pytest.mark.parametrize(("game", "part"), [(ST, "cards"), (ST, "more-cards"), (MIK, "cards")])
def test_each_text_is_whole_and_inside_its_card(game, part, lang):
    half = slice(None) if game == MIK else slice(53) if part == "cards" else slice(53, None)
    wanted = [
        card for kind in ("person", "object", "rumour", "minister") for card in of_kind(GAMES[game].cards, kind)[half]
    ]
    printed = [
        squeezed(page.text((left + 3.5, top + 3.5, right - 3.5, bottom - 3.5)))
        for page in pages(made(game, part=part, lang=lang, layout="fronts"))
        for left, top, right, bottom in cards_on(page)
    ]
    assert printed[len(wanted) :] == (list("1234") if (game, part) == (ST, "cards") else [])
    for card, text in zip(wanted, printed[: len(wanted)], strict=True):
        assert squeezed("".join(card.wording(lang))) in text and card.id.upper() in text and "\ufffd" not in text


def test_rumours_print_their_values_and_instructions():
    texts = [
        text for page in pages(made(MIK, part="cards", lang="en", layout="fronts")) for text in cards_on(page).values()
    ][:150]
    assert Counter(re.match(r"OUT|[–+]?\d", text)[0] for text in texts) == {
        "OUT": 6,
        "–2": 36,
        "–1": 54,
        "0": 30,
        "+1": 24,
    }
    assert sum("Lookatonepile" in text for text in texts) == 30


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("layout", ["duplex", "gutterfold"])
@pytest.mark.parametrize(("size", "millimetres"), [("poker", [63, 88]), ("mini", [44, 63])])
def test_cards_have_their_size_and_each_back_is_behind_its_own_front(paper, layout, size, millimetres):
    sides = pages(made(ST, only=SOME, paper=paper, layout=layout, size=size))
    sheets = zip(sides[::2], sides[1::2], strict=True) if layout == "duplex" else zip(sides, sides, strict=True)
    count = 0
    for front, back in sheets:
        assert (front.width, front.height) == pytest.approx({"a4": (210, 297), "letter": (215.9, 279.4)}[paper])
        cards = cards_on(front)
        assert squeezed(back.text()).count("typisch!") == len(cards)
        for (left, top, right, bottom), text in cards.items():
            assert sorted((right - left, bottom - top)) == pytest.approx(millimetres, abs=0.2)
            behind = (back.width - right, top, back.width - left, bottom)
            assert "typisch!" in back.text(behind) and ("Objects" if "OpenMoji" in text else "Persons") in back.text(
                behind
            )
            if right - left > bottom - top:
                # On its side, the small print at a front's foot must lie behind the foot of its back.
                assert re.search(r"[PO]\d", front.text((right - 10, top, right, bottom)))
                assert re.search("Persons|Objects", back.text((behind[0], top, (behind[0] + behind[2]) / 2, bottom)))
            count += 1
    assert count == len(SOME)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_backs_are_alike_and_a_3_mm_shift_shows_no_edge(paper):
    own = (Card("h1", "rumour", "Home-made", -1, "take"),)
    documents = (
        made(MIK, only=tuple(f"r{n}" for n in range(1, 8)), paper=paper),
        render(Order(MIK, "cards", paper), own).data,
    )
    backs = []
    for front, back in map(pages, documents):
        picture = back.picture(4)
        for left, top, right, bottom in cards_on(front):
            box = (back.width - right, top, back.width - left, bottom)
            backs.append(picture.crop([round(4 * edge) for edge in box]).resize((12, 12), 4))
            for x, y in ((box[0] - 2.7, top - 2.7), (box[2] + 2.7, bottom + 2.7), (box[0] + 3, top + 3)):
                assert picture.getpixel((int(4 * x), int(4 * y))) == (255, 212, 0)
    assert len(backs) == 8
    assert max(high for each in backs for _, high in ImageChops.difference(each, backs[0]).getextrema()) < 16


def test_the_offset_moves_the_backs_right_and_down_and_nothing_else():
    plain, moved = (pages(made(ST, only=("p1",), offset=offset)) for offset in ((0, 0), (1.5, -2)))
    assert list(plain[0].shapes()) == list(moved[0].shapes())
    assert [b - a for a, b in zip(next(plain[1].shapes()), next(moved[1].shapes()), strict=True)] == pytest.approx(
        [1.5, -2] * 2, abs=0.01
    )


@pytest.mark.parametrize(
    "text",
    ["W" * 300, "Donaudampfschifffahrtsgesellschaft " * 8, "<b>&amp; (x) \\ Łukasz Şule | " + "long " * 50],
    ids=range(3),
)
@pytest.mark.parametrize(("game", "kind"), [(ST, "person"), (MIK, "rumour")])
def test_long_or_odd_text_shrinks_or_wraps_and_is_never_clipped(game, kind, text):
    (page,) = pages(render(Order(game, "cards", layout="fronts"), (Card("h1", kind, text, 0, "move"),)).data)
    (inside,) = cards_on(page).values()
    assert all(squeezed(part) in inside for part in text.split("|"))


def test_the_list_of_printable_characters_is_the_fonts():
    fonts = (TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name))).face.charToGlyph for name in ("notos", "notosbo"))
    has = set.intersection(*({chr(code) for code, glyph in font.items() if glyph and code >= 32} for font in fonts))
    everything = "".join(map(chr, range(0x10000)))
    assert set(everything) - set(unprintable(everything)) == has | set(LOOK_ALIKES)
