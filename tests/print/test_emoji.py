"""Emoji and soft hyphens on paper."""

import zipfile
from pathlib import Path

import pytest
from pypdfium2 import raw

from engine.art import draw, emoji
from engine.cards import Card
from engine.games import GAMES
from engine.keepsake import Gift, Keepsake
from engine.language import words
from engine.simulation import play
from print.album import Album, Chapter, Face, draw_album
from print.fallback import lacking
from print.front_page import Edition, draw_front_page
from print.order import Order
from print.pen import Box, Pen
from tests.print.reading import card_texts, printed
from tests.support.decks import SAMPLES, read
from tests.support.hub import MIK, ST
from tests.support.pdf import MM, pages

FOX_ORANGE = (0xE2, 0x70, 0x22)
ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
ROOM = Box(10, 10, 80, 30)


def written(text, room=ROOM, size=8):
    pen = Pen((100, 100), "Test", words("en"), False, Path())
    with pen.page():
        pen.text(text, room, size)
    return pen.finish()


def drawings(page):
    """Each one's left, top, right and bottom, in the order of drawing."""
    forms = page.page.get_objects([raw.FPDF_PAGEOBJ_FORM], max_depth=1)
    bounds = ([edge / MM for edge in form.get_bounds()] for form in forms)
    return [(left, page.height - top, right, page.height - bottom) for left, bottom, right, top in bounds]


def has_a_fox(page, top=0, bottom=290):
    band = page.picture(3).crop((0, 3 * top, int(3 * page.width), 3 * bottom))
    return FOX_ORANGE in {colour for _, colour in band.getcolors(2**24)}


@pytest.mark.parametrize("one", ["🎉", "👩🏽‍🚀", "🇸🇪", "❤️", "🏃‍♀️", "✌🏿", "⭐", "1️⃣", "👨‍👩‍👧‍👦", "🏳️‍🌈", ENGLAND])
def test_an_emoji_is_one_picture_between_its_words_with_or_without_a_selector(one):
    data = written(f"Bea {one} Berg")
    (page,) = pages(data)
    ((left, _, right, _),) = drawings(page)
    assert page.text((0, 0, left, 100)).strip() == "Bea"
    assert page.text((right, 0, 100, 100)).strip() == "Berg"
    assert data == written(f"Bea {one} Berg".replace("\ufe0f", ""))
    assert lacking(one) == []


def test_skin_tones_and_flags_have_pictures_of_their_own():
    looks = {pages(written(one))[0].picture().tobytes() for one in ("👋", "👋🏻", "👋🏿", "🇸🇪", "🇪🇸", "🏴", ENGLAND)}
    assert len(looks) == 7


@pytest.mark.parametrize(("text", "count"), [("🇩🇪🇸🇪🇬🇧", 3), ("🦊\u200d🍕", 2), ("🦊🏽", 2), ("‼️", 1)])
def test_a_row_of_flags_goes_by_pairs_and_an_unknown_sequence_by_its_parts(text, count):
    assert len(drawings(pages(written(text))[0])) == count


def test_a_translucent_picture_is_no_stamp_since_a_stamp_cannot_hold_transparency():
    one = next(each for each in emoji.drawn() if b'opacity="0.' in emoji.svg(each) or b'opacity=".' in emoji.svg(each))
    data = written(one)
    assert drawings(pages(data)[0]) == []
    assert b"/ExtGState" in data


def test_signs_that_are_text_stay_letters():
    (page,) = pages(written("#1 * © ® ™ ‼ -"))
    assert drawings(page) == []
    assert page.text() == "#1 * © ® ™ ‼ -"
    assert drawings(pages(written("❤\ufe0e \U00100001"))[0]) == []


@pytest.mark.parametrize("count", [12, 300])
def test_emoji_wrap_and_shrink_into_their_box(count):
    found = drawings(pages(written("🍕" * count))[0])
    assert len(found) == count
    assert len({round(top, 1) for _, top, _, _ in found}) > 1
    lefts, tops, rights, bottoms = zip(*found, strict=True)
    assert ROOM.x <= min(lefts) < max(rights) <= ROOM.x + ROOM.width
    assert ROOM.y <= min(tops) < max(bottoms) <= ROOM.y + ROOM.height


@pytest.mark.parametrize(("game", "kind"), [(ST, "person"), (ST, "object"), (MIK, "minister")])
def test_a_card_of_emoji_shows_them_and_credits_them(game, kind):
    data, remarks = printed(Order(game, "cards", layout="fronts"), (Card("h1", kind, "🦊🦊🦊"),))
    assert has_a_fox(pages(data)[0])
    assert card_texts(data) == ["H1OpenMoji,CCBYSA4.0"]
    assert remarks == []


def test_a_tent_shows_its_places_emoji_and_credits_it():
    (page,) = pages(printed(Order("tent", url="http://192.168.1.2/j", place="Table 🦊"))[0])
    assert has_a_fox(page)
    assert "OpenMoji" in page.text()


def test_a_winner_named_by_an_emoji_is_in_the_headline():
    rules = GAMES[MIK]
    steps = list(play(rules, ["random"] * 2, "a"))
    names = ["🦊", "🦊🦊"]
    paper = rules.paper(steps, names, words("en"))
    edition = Edition(rules, paper, rules.public(steps[-1].outcome.state), names)
    assert "🦊" in paper.headline
    assert has_a_fox(pages(draw_front_page(edition, "a4", "en", Path()))[0], top=27, bottom=51)


@pytest.mark.parametrize(("name", "text"), [("🦊", "Comb"), ("Ann", "🦊🦊🦊")])
def test_the_album_shows_a_name_or_a_card_of_emoji(name, text):
    keepsake = Keepsake("Well played", gifts=(Gift(name, Card("h1", "object", text), "From Bo"),))
    album = Album("Saturday", None, [Chapter(GAMES[ST], keepsake, [Face(name, None, None, None)])])
    assert has_a_fox(pages(draw_album(album, "a4", "en", Path(), lambda _: None)[0])[1])


def test_the_committed_archive_is_what_make_art_draws():
    with zipfile.ZipFile(emoji.ARCHIVE) as archive:
        assert [(name, archive.read(name).decode()) for name in archive.namelist()] == list(draw.emoji_pictures())


def lines_and_size(text, width):
    """pdfium reports a hyphen at a line's end as a mark of its own, and no line end after it."""
    letters = pages(written(text, Box(10, 10, width, 60)))[0].page.get_textpage()
    shown = letters.get_text_range().replace("\ufffe", "-\n").replace("\x02", "-\n")
    return shown.splitlines(), round(raw.FPDFText_GetFontSize(letters, 0), 2)


def test_a_soft_hyphen_shows_only_at_a_lines_end_and_a_word_breaks_there_before_it_shrinks():
    roll, _, reel = (row.text for row in read((SAMPLES / "misread/soft-hyphens.txt").read_bytes(), "object").rows)
    assert lines_and_size(roll, 80) == (["Küchenrolle"], 8)
    assert lines_and_size(roll, 35) == (["Küchen-", "rolle"], 8)
    assert lines_and_size(reel, 48) == (["Garten-", "schlauch-", "aufroll-", "vorrichtung"], 8)
    assert lines_and_size("\u00adSnö\u00ad\u00adskyffel\u00ad \u00adröd\u00ad", 42) == (["Snöskyffel", "röd"], 8)
