"""The fold-up box, measured by its dashed lines."""

import pytest
from pypdfium2 import raw

from engine.cards import Card
from engine.game import Game
from engine.games import GAMES
from print.box import box_of
from print.order import Order
from print.shop import render
from tests.support.hub import MIK, ST
from tests.support.pdf import MM, made, pages


def folds(page):
    """Where the folds lie, up the sheet and across it. The box is printed sideways."""
    up, across = set(), set()
    for path in page.page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        if raw.FPDFPageObj_GetDashCount(path) > 0:
            left, bottom, right, top = (edge / MM for edge in path.get_bounds())
            found, at = (up, bottom + top) if right - left > top - bottom else (across, left + right)
            found.add(round(at / 2, 1))
    return sorted(up), sorted(across)


def inside(page):
    """Width, height and depth, if opposite walls are alike and the lid spans the depth."""
    (tab, back, side, front), (tongue, hinge, floor) = folds(page)
    far_edge = max(page.height - top for left, top, right, _ in page.shapes() if right - left > 60)
    assert front - side == pytest.approx(back - tab, abs=0.2)
    assert [hinge - tongue, far_edge - front] == pytest.approx([side - back] * 2, abs=0.5)
    return back - tab, floor - hinge, side - back


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "card"), [("poker", (63, 88)), ("mini", (44, 63))])
@pytest.mark.parametrize(
    ("game", "own", "count"), [(ST, False, 110), (MIK, False, 196), *((ST, True, n) for n in (1, 40, 113, 140, 600))]
)
def test_the_boxes_hold_the_cards_snugly_and_keep_off_the_margin(paper, size, card, game, own, count):
    deck = (Card("h1", "person", "Bea"),) * count if own else None
    sheets = pages(render(Order(game, "tuck-box", paper, size=size), deck).data)
    pile = 0.32 * -(-count // len(sheets))
    for page in sheets:
        width, height, depth = inside(page)
        assert 1 < width - card[0] < 3 and 1 < height - card[1] < 3 and pile + 1 < depth < max(pile + 3, 8.5)
        assert all(min(*box[:2], page.width - box[2], page.height - box[3]) >= 5 for box in page.shapes())
        assert "Glue tab A" in page.text() and "Glue tab B" in page.text()
    assert len(sheets) <= -(-count // 110)


def test_it_is_one_sided_and_no_part_of_the_whole_box():
    assert b"/Simplex" in made(MIK, part="tuck-box") and "tuck-box" not in Game.parts.fget(GAMES[ST])
    assert not any("tuck-box" in box_of(GAMES[game]).whole_box() for game in (ST, MIK))
