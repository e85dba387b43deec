"""The pictures for a firm that prints cards. The sizes are those of the firms' poker cards."""

import io
import zipfile
from collections import Counter
from functools import cache

import pytest
from PIL import Image, ImageChops

from print.gift.look import THEME_NAMES, DeckOnPaper
from print.order import Order
from print.shop import write_pictures
from tests.print.gifts import OWN, TITLE, as_a_gift
from tests.support.hub import MIK, ST, refused, run
from tests.support.pdf import pages
from tests.support.photos import figure

FIRMS = {"mpc": ((822, 1122), 72), "game-crafter": ((825, 1125), 75)}
"""The size, and how far in the safe zone begins."""


@cache
def zipped(game, layout, theme=None, title=TITLE, has_deck=True, **choices):
    about = as_a_gift(theme, title) if theme else DeckOnPaper()
    write_pictures(
        file := io.BytesIO(), Order(game, layout=layout, **choices), OWN[game] if has_deck else None, about=about
    )
    return zipfile.ZipFile(file)


def pictures(archive, ending=".png"):
    return {name: Image.open(archive.open(name)) for name in archive.namelist() if name.endswith(ending)}


def outside(picture, margin):
    """Black in the safe zone."""
    rim = picture.convert("RGB")
    rim.paste(0, (margin, margin, picture.width - margin, picture.height - margin))
    return rim


@pytest.mark.parametrize(
    ("game", "layout", "piles", "at_home"),
    [
        (ST, "mpc", [53, 53, 4, 5, 5, 2, 1], ["The idea", "The lid", "The tray"]),
        (MIK, "game-crafter", [150, 46, 8, 1], ["The idea", "THE BLUE CABINET", "Norrbottens", "The lid"]),
    ],
)
def test_a_whole_gift_has_a_picture_for_each_card_and_chip_with_all_of_it_in_the_safe_zone(
    game, layout, piles, at_home
):
    archive = zipped(game, layout, "elegant")
    size, margin = FIRMS[layout]
    found = pictures(archive)
    folders = Counter(name.partition("/")[0] for name in found)
    assert list(folders.values()) == [count + 1 for count in piles]
    assert [name for name in found if "back" in name] == [f"{folder}/back.png" for folder in folders]
    blank = outside(Image.new("RGB", size, "white"), margin)
    for name, picture in found.items():
        assert picture.size == size
        assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        if "back" not in name:
            assert outside(picture, margin).tobytes() == blank.tobytes(), name
            assert picture.convert("L").getextrema()[0] < 120
    how = archive.read("how-to-order.txt").decode("utf-8-sig")
    assert all(f"{folder}: {count} card" in how for folder, count in zip(folders, piles, strict=True))
    assert f"{size[0]} × {size[1]}" in how
    text = " ".join(page.text() for page in pages(archive.read("print-at-home.pdf")))
    assert all(each in text for each in at_home)


@pytest.mark.parametrize("layout", FIRMS)
@pytest.mark.parametrize("theme", [None, *THEME_NAMES])
def test_a_back_runs_on_to_the_end_of_its_bleed_and_has_nothing_that_matters_outside_the_safe_zone(layout, theme):
    size, margin = FIRMS[layout]
    backs = pictures(zipped(ST, layout, theme, part="cards"), "back.png")
    others = pictures(zipped(ST, layout, theme, "W" * 60, part="cards", lang="sv"), "back.png")
    for back, other in zip(backs.values(), others.values(), strict=True):
        assert back.size == size
        assert back != other
        assert not ImageChops.difference(outside(back, margin), outside(other, margin)).getbbox()
        ground = max(back.crop((40, 40, 90, size[1] - 40)).getcolors(2**24))[1]
        width, height = size
        for edge in (
            (0, 0, 1, height),
            (width - 1, 0, width, height),
            (0, 0, width, 1),
            (0, height - 1, width, height),
        ):
            assert max(back.crop(edge).getcolors(2**24))[1] == ground != (255, 255, 255)


def test_ours_that_fill_a_gift_up_have_the_very_back_of_its_own_cards():
    whole, own = zipped(ST, "mpc", "elegant"), zipped(ST, "mpc", "elegant", part="cards")
    ours = zipped(ST, "mpc", "elegant", has_deck=False, only=("p7", "o7"))
    for name in ("1-persons/back.png", "2-objects/back.png"):
        assert whole.read(name) == own.read(name) == ours.read(name)
    assert whole.read("1-persons/back.png") != whole.read("2-objects/back.png")


def test_the_command_takes_the_look_and_says_what_is_wrong(tmp_path):
    (tmp_path / "Bea.jpg").write_bytes(figure((200, 200), 0.5))
    deck = ("print", ST, "--deck", tmp_path / "Bea.jpg", "--kind", "person", "--part", "cards", "--layout", "mpc")
    done = run(*deck, "--theme", "plain", "--cover", tmp_path / "Bea.jpg", "-o", tmp_path / "a.zip", check=True)
    assert [line.split()[1:4] for line in done.stderr.splitlines()] == [
        ["The", "cover", "photo"],
        ["Too", "small", "to"],
    ]
    assert zipfile.ZipFile(tmp_path / "a.zip").read("how-to-order.txt").decode("utf-8-sig").startswith("Bea · Make")
    (tmp_path / "text.jpg").write_text("no photo")
    for wrong, way_out in (
        (("--size", "mini"), "63 × 88"),
        (("--part", "rules"), "print it at home"),
        (("--title", "x" * 81), "80 letters"),
        (("--cover", tmp_path / "text.jpg"), "--cover: This picture can't be read"),
        (("--theme", "gaudy"), "festive"),
        (("-o", tmp_path / "b.pdf"), ".zip"),
    ):
        assert way_out in refused(*deck, "-o", tmp_path / "b.zip", *wrong)
    assert not list(tmp_path.glob("b.*"))
