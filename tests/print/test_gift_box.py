"""A gift's box, folded from its lines on the sheet."""

import ctypes
from typing import NamedTuple

import pytest
from pypdfium2 import raw

from engine.cards import Card
from print.order import CARD_SIZES, Order
from print.plan import plan
from print.shop import drawn
from tests.print.gifts import OWN, as_a_gift
from tests.support.hub import MIK, ST
from tests.support.pdf import MM, pages

CARD, PAPER = 0.32, 0.1


class Folded(NamedTuple):
    width: float
    length: float
    depth: float


def lines_on(page):
    """The dashed lines, and the outline, which is drawn last. Each is its points on the sheet."""
    dashed = []
    for path in page.page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        points = []
        for at in range(raw.FPDFPath_CountSegments(path)):
            x, y = ctypes.c_float(), ctypes.c_float()
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, at), x, y)
            points.append(tuple(round(each / MM, 1) for each in path.get_matrix().on_point(x.value, y.value)))
        if raw.FPDFPageObj_GetDashCount(path) > 0:
            dashed.append(points)
    return dashed, points


def fold(page):
    """Each corner of the outline goes to its place in space. The walls must meet, and each tab lie on a wall."""
    dashed, outline = lines_on(page)
    assert len(dashed) == 8
    assert all(5 <= x <= page.width - 5 and 5 <= y <= page.height - 5 for x, y in outline)
    xs, ys = zip(*(point for line in dashed[4:] for point in line), strict=True)
    left, right, low, high = min(xs), max(xs), min(ys), max(ys)
    rims, tabs = {}, []
    for x, y in outline:
        on_floor = (min(max(x, left), right), min(max(y, low), high))
        across, along = abs(x - on_floor[0]), abs(y - on_floor[1])
        if across and along:
            tabs.append((along, across))
        elif across or along:
            rims.setdefault(on_floor, set()).add((across > 0, round(across + along, 1)))
    assert rims.keys() == {(x, y) for x in (left, right) for y in (low, high)}
    depth = max(height for corner in rims.values() for _, height in corner)
    for corner in rims.values():
        assert sorted(corner) == [(False, pytest.approx(depth, abs=0.11)), (True, pytest.approx(depth, abs=0.11))]
    assert len(tabs) == 8
    assert all(10 < reach < (right - left) / 2 and 0 < height < depth for reach, height in tabs)
    hinges = {tuple(sorted(line)) for line in dashed[:4]}
    assert len(hinges) == 4
    assert all(a[1] == b[1] in (low, high) and b[0] - a[0] == pytest.approx(depth, abs=0.11) for a, b in hinges)
    return Folded(right - left, high - low, depth)


def abreast(size, tray):
    return max((tray.width - 1) // width * ((tray.length - 1) // length) for width, length in (size, size[::-1]))


def layers(size, tray):
    return 1 if abreast(size, tray) else 2 * layers((min(size), max(size) / 2), tray)


def boxes(order, deck):
    laid_out = plan(order, deck, None, None, lambda *_: None, as_a_gift())
    sheets = [fold(page) for page in pages(drawn(laid_out.pen, order, laid_out.sections[-1:], lambda _: None).data)]
    return list(zip(sheets[::2], sheets[1::2], strict=True))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize("layout", ["duplex", "gutterfold", "fronts"])
@pytest.mark.parametrize(("game", "persons"), [(ST, 1), (ST, 150), (ST, 900), (MIK, 1)])
def test_the_panels_meet_the_lid_fits_and_the_tray_is_larger_than_all_that_isdrawn(paper, size, layout, game, persons):
    deck = OWN[game] + (Card("h3", "person", "Bea"),) * (persons - 1)
    found = boxes(Order(game, paper=paper, size=size, layout=layout), deck)
    sleeve, thickness = {"duplex": (0, CARD), "gutterfold": (0, 2 * CARD), "fronts": (3, CARD + 0.1)}[layout]
    card = tuple(side + sleeve for side in CARD_SIZES[size])
    cards = 1 + (max(53, persons) + 53 + 4 if game == ST else 150 + 46)
    small_things = [(12, (38, 38))] if game == ST else [(60, (12, 12)), (4, (56, 30))]
    boards = 0 if game == ST else 2 + (8 if size == "poker" else 4)
    for lid, tray in found:
        assert 2 * CARD + 0.5 < lid.width - tray.width < 3
        assert 4 * CARD + 0.5 < lid.length - tray.length < 3
        assert tray.depth / 2 < lid.depth <= tray.depth
        piles = -(-cards // len(found) // abreast(card, tray)) * thickness
        chips = sum(-(-count // abreast(each, tray)) * 2 * CARD for count, each in small_things)
        sheets = boards * layers((196, 262), tray) * CARD + layers((216, 297), tray) * PAPER
        assert piles + (chips + sheets) / len(found) < tray.depth
        assert not boards or layers((196, 262), tray) == 2
    assert len(found) == 1 or persons > 150 or layout != "duplex"
