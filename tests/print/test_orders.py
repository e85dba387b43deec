"""What an order prints when its part, deck, chosen cards and offset meet, and what it remarks."""

import re
from collections import Counter

import pytest

from engine.cards import Card
from engine.refusal import Malformed
from print import plan
from print.order import Order
from print.shop import render
from tests.print.reading import card_texts, printed
from tests.support.hub import MIK, ST, run
from tests.support.pdf import made, pages, squeezed


def deck(kind, numbers):
    return tuple(Card(f"h{n}", kind, f"Ours truly {n}", -1, "take") for n in numbers)


def letters(data):
    """How many cards have each letter in their number."""
    return Counter(re.findall(r"\b([HMOPR])\d+\b", " ".join(page.text() for page in pages(data)[2:])))


def test_chosen_cards_do_not_override_a_part_without_cards():
    data, remarks = printed(Order(MIK, "map", only=("r1",)))
    assert data == made(MIK, part="map") and len(remarks) == 1 and "left out" in remarks[0]


@pytest.mark.parametrize("part", ["all", "cards", "more-cards"])
def test_home_made_cards_are_chosen_by_ids_that_may_have_gaps(part):
    data, remarks = printed(Order(ST, part, layout="fronts", only=("H12", "h2")), deck("person", (2, 5, 12)))
    assert card_texts(data) == ["Ourstruly12H12", "Ourstruly2H2"] and not remarks


def test_a_wrong_number_lists_only_numbers_that_exist():
    with pytest.raises(Malformed) as refusal:
        render(Order(ST, only=("h4",)), deck("person", (12, 2, 3, 9, 10, 11, 5)))
    assert refusal.value.values["valid"] == "H2–H3, H5, H9–H12"


def test_a_whole_box_is_filled_up_to_150_rumours_in_the_games_balance():
    data, remarks = printed(Order(MIK, layout="fronts"), deck("rumour", range(1, 12)))
    assert letters(data) == {"H": 11, "R": 139, "M": 46}
    rumours = [text for page in pages(data)[2:19] for cell in page.cells() if (text := squeezed(page.text(cell)))]
    values = Counter(re.match(r"OUT|[–+]?\d", text)[0] for text in rumours)
    assert values == {"OUT": 6, "–2": 36, "–1": 54, "0": 30, "+1": 24}
    assert "Rumours: 11 from your deck, filled up with 139 of ours." in remarks
    assert all(squeezed(remark) in squeezed(pages(data)[0].text()) for remark in remarks)


def test_a_larger_deck_is_printed_whole():
    data, remarks = printed(Order(MIK, layout="fronts"), deck("rumour", range(151)) + deck("minister", range(200, 246)))
    assert letters(data) == {"H": 197} and not remarks


def test_a_box_with_no_way_of_its_own_is_filled_up_too(monkeypatch):
    box_of = plan.box_of

    class Older:
        def __init__(self, game):
            self._box = box_of(game)

        def __getattr__(self, name):
            return getattr(self._box if name != "fill_up" else None, name)

    monkeypatch.setattr(plan, "box_of", Older)
    assert letters(render(Order(ST, layout="fronts"), deck("person", (1, 2))).data) == {"H": 2, "P": 51, "O": 53}


def test_a_second_set_is_the_chosen_deck():
    assert card_texts(render(Order(ST, "more-cards", layout="fronts"), deck("object", [1])).data) == ["Ourstruly1H1"]


@pytest.mark.parametrize("offset", [(2, -3), (99, float("nan"))])
@pytest.mark.parametrize(
    ("what", "choices"),
    [
        (ST, {"layout": "gutterfold", "only": ("p1",)}),
        (ST, {"layout": "fronts", "part": "chips"}),
        (MIK, {"part": "map"}),
        ("tent", {"url": "http://10.42.0.1/j"}),
    ],
)
def test_an_order_without_two_sided_sheets_ignores_the_offset(what, choices, offset):
    assert made(what, offset=offset, **choices) == made(what, **choices)


@pytest.mark.parametrize(
    ("what", "choices"), [(ST, {}), (ST, {"part": "chips"}), ("calibration", {"layout": "fronts"})]
)
def test_an_offset_that_is_used_must_be_in_range(what, choices):
    with pytest.raises(Malformed, match="offset"):
        made(what, offset=(11, 0), **choices)


def test_the_command_warns_of_each_remark(tmp_path):
    done = run("print", MIK, "--part", "map", "--only", "r1", "-o", tmp_path / "map.pdf")
    assert done.returncode == 0 and done.stderr.startswith("Warning: This part holds no cards")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("lang", "phrases"),
    [
        (
            "en",
            ("Shuffle the rumours", "wraps round", "step 4, the top", "own minister, chosen without", "hands go back"),
        ),
        ("de", ("Mischt", "am anderen Ende", "Stufe 4, die oberste", "unbesehen gewählte", "Besitzer zurück")),
        (
            "sv",
            (
                "Blanda rykten",
                "andra änden",
                "steg 4, det översta",
                "egen minister, valt utan",
                "går pekhänderna tillbaka",
            ),
        ),
    ],
)
def test_the_rule_sheet_has_what_a_table_without_a_hub_needs(paper, lang, phrases):
    (page,) = pages(made(MIK, part="rules", lang=lang, paper=paper))
    above_the_credits = squeezed(page.text((5, 115, page.width - 5, page.height - 20)))
    assert all(squeezed(phrase) in above_the_credits for phrase in phrases)
    assert len(squeezed(page.text((5, page.height - 22, page.width - 5, page.height - 17)))) == 0
