"""Paper for a table with the hub beside it: the strips, the slips, and the rule sheet's code."""

import re

import pytest

from engine.language import languages
from print.order import PAPERS, Order
from tests.print.reading import card_texts, printed
from tests.support.browser import scan
from tests.support.decks import id_of, new_deck
from tests.support.hub import MIK, PRINTED, ST, until
from tests.support.pdf import made, pages, squeezed


def test_beside_the_hub_there_are_only_the_rules_the_rumours_and_the_strips_and_the_saving_is_told():
    data, remarks = printed(Order(MIK, "beside-the-hub", layout="fronts"))
    # A first page, the rules, 150 rumours at nine a sheet, and the strips.
    assert len(pages(data)) == 1 + 1 + 17 + 1
    whole = len(pages(made(MIK, layout="fronts")))
    assert remarks == [f"That saves {whole - 20} of the whole box's {whole} sheets."]
    numbers = [int(found[1]) for text in card_texts(data) if (found := re.search(r"R(\d+)", text))]
    assert numbers == list(range(1, 151))
    assert "tapitsvalueoritsnumber" in squeezed(pages(data)[1].text())


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("size", "card"), [("poker", 63), ("mini", 44)])
def test_one_sheet_has_four_strips_whose_five_places_are_each_as_wide_as_a_card(paper, size, card):
    (page,) = pages(made(MIK, part="strips", paper=paper, size=size))
    halves = page.cells()
    assert all(
        max(right - left, bottom - top) == pytest.approx(3 * card, abs=0.1) for left, top, right, bottom in halves
    )
    places = ["".join(re.findall(r"\d", page.text(half))) for half in halves]
    assert [each for each in places if each] == ["123", "345"] * 4


@pytest.mark.parametrize("paper", PAPERS)
def test_one_sheet_has_ten_clue_slips(paper):
    data = made(ST, part="slips", paper=paper)
    assert len(pages(data)) == 1
    assert ["ABCD" in text for text in card_texts(data)] == [True] * 10


def rule_sheet(device, order, deck=None):
    key = device.post("/api/prints", {"order": order, "deck": deck})[1]["id"]
    until(lambda: device.get(f"/api/prints/{key}")[1]["status"] == "done")
    return pages(device.get(f"/api/prints/{key}/file.pdf")[1])[0]


@pytest.mark.parametrize(("game", "opens"), [(ST, ST), (MIK, PRINTED)])
def test_a_rule_sheet_from_a_hub_says_what_it_adds_and_has_a_code_for_those_cards(hub, game, opens):
    deck = new_deck(me := hub.device(), f"For {game}", private=True)
    for kind in ("person", "rumour"):
        me.post(f"{deck}/cards", {"kind": kind, "text": "Aunt Bea"})
    address = f"http://127.0.0.1:{hub.port}/new/{opens}"
    sheet = rule_sheet(me, {"what": game, "part": "rules", "table_url": "http://elsewhere.example"})
    assert scan(sheet.picture(6)) == [address]
    assert "The hub" in sheet.text()
    assert scan(rule_sheet(me, {"what": game, "part": "rules"}, id_of(deck)).picture(6)) == [
        f"{address}?deck={id_of(deck)}"
    ]
    assert scan(pages(made(game, part="rules"))[0].picture(6)) == []


@pytest.mark.parametrize("game", [ST, MIK, PRINTED])
@pytest.mark.parametrize("lang", languages())
def test_the_rules_end_above_the_line_to_the_hub(game, lang):
    (page,) = pages(made(game, part="rules", paper="letter", lang=lang, table_url="http://10.42.0.1/new/a-game"))
    line = page.height - 34
    above, below = (squeezed(page.text(box)) for box in ((0, 0, 216, line), (0, line, 216, 280)))
    assert len(above) + len(below) == len(squeezed(page.text()))
    assert below.startswith(("Thehub", "DerHub", "Hubben"))
