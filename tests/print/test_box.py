import re
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from engine.minister_i_klister.counties import counties
from print.order import Order
from print.shop import render
from tests.support.browser import scan
from tests.support.hub import MIK, ST, refused, run
from tests.support.pdf import made, pages, squeezed


def sized(page, width, height):
    return [box for box in page.shapes() if abs(box[2] - box[0] - width) < 1 and abs(box[3] - box[1] - height) < 1]


@pytest.mark.parametrize("layout", ["duplex", "gutterfold", "fronts"])
def test_there_are_ten_number_chips_plus_and_minus_and_each_has_a_dark_back(layout):
    sides = pages(made(ST, part="chips", layout=layout))
    front, back = sides[0], sides[-1]
    chips = {cell: text for cell in front.cells() if (text := squeezed(front.text(cell)))}
    assert list(chips.values()) == [f"{n}{side}" for side in ("Clue", "Guess") for n in range(5)] + ["+Plus", "–Minus"]
    for left, top, right, bottom in chips:
        x, y = 2 * (back.width - (left + right) / 2), top + bottom
        assert ImageStat.Stat(back.picture().convert("L").crop((x - 20, y - 20, x + 20, y + 20))).mean[0] < 110


def test_there_are_sixty_markers_and_four_hands_in_colours_that_differ_in_grey():
    (page,) = pages(made(MIK, part="chips"))
    grey = page.picture(8).convert("L")
    shades = Counter(
        grey.getpixel((8 * (left + 1.4), 4 * (top + bottom))) for left, top, _, bottom in sized(page, 10.4, 10.4)
    )
    assert list(shades.values()) == [15] * 4 and len(sized(page, 40.5, 23.7)) == 4
    assert min(abs(a - b) for a, b in combinations(shades, 2)) > 35


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "place"), [("poker", (64.5, 89.5)), ("mini", (64.5, 45.5))])
def test_a_central_board_and_four_player_boards_have_places_that_fit_the_cards(paper, size, place):
    central, *boards = pages(made(MIK, part="boards", paper=paper, size=size))
    assert len(sized(central, *sorted(place))) == 3 and sum(len(sized(page, *place)) for page in boards) == 20
    assert sum(page.text().count("Fired!") for page in boards) == 20
    assert all(
        min(*box[:2], page.width - box[2], page.height - box[3]) >= 5 for page in boards for box in page.shapes()
    )


def test_the_map_names_every_county_and_has_a_spot_for_each_marker():
    (page,) = pages(made(MIK, part="map", paper="letter"))
    assert all(squeezed(county.name) in squeezed(page.text((5, 5, 211, 274))) for county in counties().values())
    spots = [box for box in sized(page, 13.4, 13.4) if abs(box[2] - box[0] - (box[3] - box[1])) < 0.01]
    assert len(spots) == 21 and all(abs(complex(a[0] - b[0], a[1] - b[1])) > 12.6 for a, b in combinations(spots, 2))
    assert len(pages(made(MIK, part="poster"))) == 4


@pytest.mark.parametrize("game", [ST, MIK])
@pytest.mark.parametrize(
    "choices",
    [{}, {"paper": "letter", "layout": "gutterfold", "lang": "de"}, {"size": "mini", "lang": "sv", "offset": (4, -4)}],
)
def test_nothing_is_within_5_mm_of_the_edge_and_the_first_page_lists_the_rest(game, choices):
    data = made(game, **choices)
    sides = pages(data)
    for page in sides:
        picture = page.picture()
        ink = ImageChops.difference(picture, Image.new("RGB", picture.size, "white")).getbbox()
        assert not ink or min(ink[0], ink[1], picture.width - ink[2], picture.height - ink[3]) >= 9.9
        assert "\ufffd" not in page.text()
    assert re.search(rf"\b{len(sides)} (card|Karton|kartong)", sides[0].text())
    assert any(abs(right - left - 100) < 0.5 for left, _, right, _ in sides[0].shapes())
    assert b"/PrintScaling /None" in data and b"/Subtype /Image" not in data and len(data) < 3 * 2**20


def test_low_ink_uses_far_less():
    def ink(low):
        return sum(
            255 - ImageStat.Stat(page.picture(1)).mean[2] for page in pages(made(MIK, only=("r1", "m1"), low_ink=low))
        )

    assert ink(True) < ink(False) / 3


def test_the_tents_codes_scan_and_are_larger_than_20_mm():
    (page,) = pages(
        render(Order("tent", url="http://10.42.0.1/j"), wifi=("WIFI:T:WPA;S:box;P:secret99;;", "box / secret99")).data
    )
    assert sorted(scan(page.picture(4))) == ["WIFI:T:WPA;S:box;P:secret99;;"] * 2 + ["http://10.42.0.1/j"] * 2
    assert sum(20 < right - left == pytest.approx(bottom - top) for left, top, right, bottom in page.shapes()) == 4


def test_the_calibration_cross_falls_on_zero_when_nothing_is_shifted():
    front, back = pages(made("calibration"))
    cross = next(box for box in front.shapes() if 99 < box[3] - box[1] < 101 and box[2] - box[0] < 1)
    x = back.width - (cross[0] + cross[2]) / 2
    assert back.text((x - 2, 0, x + 2, back.height / 2)).strip() == "0"
    assert back.text((x + 3, 0, x + 7, back.height / 2 - 38)).strip() == "5"


def test_the_same_request_gives_the_same_bytes(tmp_path):
    Image.new("RGB", (50, 50), "red").save(tmp_path / "Aunt Bea.png")
    for name in ("a", "b"):
        deck = ("--deck", tmp_path / "Aunt Bea.png", "--kind", "person")
        run("print", ST, *deck, "-o", tmp_path / name, check=True, afresh=True)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    text = "".join(page.text() for page in pages((tmp_path / "a").read_bytes()))
    assert "Aunt Bea" in text and "Fire extinguisher" in text and "Bruno" in text[text.index("Aunt Bea") :]


@pytest.mark.parametrize(
    ("args", "valid"),
    [
        (["chess"], "so-typisch, minister-i-klister, minister-i-klister-printed, tent, calibration"),
        ([ST, "--part", "map"], "all, cards, chips, rules"),
        ([ST, "--paper", "a3"], "a4, letter"),
        ([ST, "--layout", "x"], "duplex, gutterfold, fronts"),
        ([ST, "--lang", "fr"], "en, de, sv"),
        ([ST, "--offset", "1"], "1.5,-2"),
        ([ST, "--offset", "nan,0"], "10 mm"),
        ([ST, "--only", "r1"], "P1–P106"),
        ([ST, "--deck", "nothing"], "Stored decks"),
        ([ST, "--deck", "tests/fixtures/decks/rumours.csv"], "person, object"),
        (["tent", "--url", "nonsense"], "http://"),
    ],
)
def test_a_wrong_choice_lists_what_is_valid_and_spoils_no_file(tmp_path, args, valid):
    older = tmp_path / "out" / "older.pdf"
    older.parent.mkdir()
    older.write_text("older")
    (line,) = refused("print", *args, "-o", older, "--data", tmp_path / "data").splitlines()
    assert valid in line and list(older.parent.iterdir()) == [older] and older.read_text() == "older"


def test_a_wrong_output_path_gets_one_line(tmp_path):
    for path in (tmp_path, tmp_path / "no" / "such.pdf", tmp_path / ("x" * 300)):
        (line,) = refused("print", "calibration", "-o", path).splitlines()
        assert "Can't write" in line and not list(tmp_path.iterdir())
