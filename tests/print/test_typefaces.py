"""Each game's display face on paper, and the files that it comes from."""

import ctypes
import io
from collections import defaultdict
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from pypdfium2 import raw

from engine.art import typefaces
from engine.cards import Card
from engine.games import GAMES
from engine.language import languages, words
from engine.simulation import play
from print.box import box_of
from print.fonts import BOLD, for_display, printable
from print.front_page import Edition, draw_front_page
from print.order import Order
from print.shop import render
from print.so_typisch.box import SoTypischBox
from tests.support.hub import MIK, ST
from tests.support.pdf import made, pages, squeezed

FACES = {ST: "Fredoka", MIK: "Anton"}


def by_face(page):
    """The page's text in each face, all of which must be embedded."""
    texts, letters = defaultdict(str), page.page.get_textpage()
    for at in range(letters.count_chars()):
        if letter := squeezed(chr(raw.FPDFText_GetUnicode(letters, at))):
            font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(letters, at))
            name = ctypes.create_string_buffer(100)
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            assert raw.FPDFFont_GetIsEmbedded(font) == 1
            faces = (*FACES.values(), "NotoSans-Bold", "NotoSans")
            texts[next(face for face in faces if face in name.value.decode())] += letter
    return texts


def home_made(game, text):
    card = Card("h1", "person" if game == ST else "minister", text)
    return by_face(pages(render(Order(game, "cards"), (card,)).data)[0])


@pytest.mark.parametrize("game", FACES)
def test_a_title_is_in_the_games_face_and_its_detail_in_noto_sans(game):
    texts = home_made(game, "Åsa „Süß“ | Plays chess")
    assert texts[FACES[game]].endswith("Åsa„Süß“") and "Playschess" in texts["NotoSans"]


@pytest.mark.parametrize(("game", "name"), [(ST, "Aunt Bożena Wąs"), (ST, "Uncle Ζήσης"), (MIK, "Dr Борис")])
def test_a_title_with_a_letter_that_the_face_lacks_is_all_in_noto_sans_bold(game, name):
    assert home_made(game, name)["NotoSans-Bold"].endswith(squeezed(name))


@pytest.mark.parametrize("game", FACES)
def test_none_of_our_own_cards_falls_back(game):
    typeface = box_of(GAMES[game]).typeface
    texts = (" ".join(card.wording(code)) for card in GAMES[game].cards for code in languages())
    assert [text for text in texts if for_display(printable(text), typeface).font == BOLD] == []


@pytest.mark.parametrize(
    ("game", "part", "page", "text"),
    [
        (ST, "rules", 0, "Sotypisch!"),
        (ST, "chips", 0, "01234"),
        (MIK, "rules", 0, "Settingup"),
        (MIK, "boards", 1, "Fired!"),
        (MIK, "map", 0, "GOVERNORS"),
    ],
)
def test_the_other_parts_have_the_face_too(game, part, page, text):
    assert text in by_face(pages(made(game, part=part))[page])[FACES[game]]


@pytest.mark.parametrize("game", FACES)
def test_the_morning_paper_has_its_masthead_and_headlines_in_the_face(game):
    rules, names = GAMES[game], ["Ann", "Bo", "Cy"]
    steps = list(play(rules, ["random"] * 3, "a"))
    paper = rules.paper(steps, names, words("de"))
    edition = Edition(rules, paper, rules.public(steps[-1].outcome.state), names)
    texts = by_face(pages(draw_front_page(edition, "a4", "de", Path()))[0])
    for text in (paper.masthead, paper.headline, *(article.title for article in paper.articles)):
        assert squeezed(text) in texts[FACES[game]]
    assert squeezed(paper.lead) in texts["NotoSans"]


def test_a_box_without_a_face_has_noto_sans_bold(monkeypatch):
    monkeypatch.delattr(SoTypischBox, "typeface")
    texts = home_made(ST, "Bea")
    assert set(texts) == {"NotoSans", "NotoSans-Bold"} and texts["NotoSans-Bold"].endswith("Bea")


def test_the_committed_files_are_what_make_art_cuts():
    for path, contents in typefaces.files():
        assert (typefaces.ROOT / path).read_bytes() == contents, path
        if path.suffix == ".woff2":
            font = TTFont(io.BytesIO(contents))
            assert len(contents) < 25_000 and set(map(ord, "ÅÄÖåäöüßé„“”’–−…")) <= set(font.getBestCmap())
            assert [each.FeatureTag for each in font["GPOS"].table.FeatureList.FeatureRecord] == ["kern"]
        elif path.suffix == ".txt":
            assert b"Reserved Font Name" not in contents.partition(b"PREAMBLE")[0]
