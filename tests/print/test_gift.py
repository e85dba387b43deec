"""A deck's look on paper."""

import os
from collections import Counter
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat
from pypdfium2 import raw

from print.gift.look import THEME_NAMES, DeckOnPaper
from print.gift.preview import draw_preview
from print.order import Order
from print.plan import plan
from print.shop import drawn, render
from tests.print.gifts import DEDICATION, OWN, TITLE, as_a_gift, gift
from tests.print.test_scripts import DEJAVU
from tests.support.hub import MIK, ST
from tests.support.pdf import MM, made, pages, squeezed

LONG = "Donaudampfschifffahrtsgesellschaftskapitänswitwengeburtstage"


def with_text(sides, *texts):
    return [page for page in sides if all(squeezed(text) in squeezed(page.text()) for text in texts)]


@pytest.mark.parametrize(
    ("game", "counts"), [(ST, {"Persons": 53, "Objects": 53}), (MIK, {"Rumours": 150, "Ministers": 46})]
)
def test_the_title_is_on_every_back_the_title_card_the_rules_and_the_box(game, counts):
    printout = gift(game)
    sides = pages(printout.data)
    backs = "".join(squeezed(page.text()) for page in sides[1::2])
    assert {kind: backs.count(squeezed(TITLE + kind)) for kind in counts} == counts
    assert len(with_text(sides, TITLE, "The idea", "Setting up")) == 1
    assert len(with_text(sides, TITLE, DEDICATION, "50 mm · Title card")) == 1
    (lid,) = with_text(sides, "The lid ·")
    assert squeezed(lid.text()).count(squeezed(TITLE)) == 5
    assert with_text(sides, "The tray ·", DEDICATION)
    assert len(sides) == 2 * printout.sheets


@pytest.mark.parametrize("theme", THEME_NAMES)
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_backs_of_one_kind_are_alike_wherever_they_lie_and_however_far_a_printer_shifts_them(theme, size):
    """At 4 pixels a millimetre, each card begins on a whole pixel. Each is cut 2 mm off."""
    deck = (OWN[ST][0], *(card for card in plan_of(ST).cards if card.id in ("p1", "p2", "p3", "p4", "p5", "p6")))
    front, back = pages(render(Order(ST, "cards", size=size), deck, about=as_a_gift(theme)).data)
    picture = back.picture(3.9999)
    backs = [
        picture.crop([round(4 * edge) for edge in (back.width - right + 2, top - 2, back.width - left + 2, bottom - 2)])
        for left, top, right, bottom in front.cells()
        if front.text((left, top, right, bottom)).strip()
    ]
    assert len(backs) == 7
    for each in backs:
        difference = ImageChops.difference(each.resize((16, 22), 4), backs[0].resize((16, 22), 4))
        assert max(high for _, high in difference.getextrema()) < 16


def plan_of(game, about=None, **choices):
    return plan(Order(game, **choices), OWN[game], os.curdir, None, lambda *_: None, about or as_a_gift())


def previewed(about, **choices):
    """A front, a back, the box, and each theme's back."""
    return pages(draw_preview(plan_of(ST, about, **choices), Order(ST, **choices), OWN[ST]))


def fonts_on(page):
    return {text.get_font().get_base_name() for text in page.page.get_objects([raw.FPDF_PAGEOBJ_TEXT])}


def test_the_themes_differ_in_type_colour_and_pattern():
    backs = previewed(as_a_gift(has_cover=False))[3:]
    edges = [page.picture(4).crop((0, 0, 250, 36)) for page in backs]
    assert len(backs) == 4
    assert len({frozenset(fonts_on(page)) for page in backs}) == 4
    for one, other in combinations(edges, 2):
        colours = zip(ImageStat.Stat(one).median, ImageStat.Stat(other).median, strict=True)
        assert max(abs(a - b) for a, b in colours) > 80
    assert all(max(ImageStat.Stat(edge).stddev) > 8 for edge in edges)


def test_a_deck_with_no_look_keeps_our_backs_and_has_its_name_on_the_box_and_the_rules():
    about = DeckOnPaper(TITLE)
    ours = pages(made(ST, only=("p1",)))[1].picture()
    assert pages(render(Order(ST, "cards"), OWN[ST][:1], about=about).data)[1].picture() == ours
    for part in ("tuck-box", "rules"):
        assert with_text(pages(render(Order(ST, part), OWN[ST], about=about).data), TITLE, "So typisch!")


def test_a_replaced_card_gets_the_back_of_its_kind():
    whole = pages(render(Order(ST, "cards"), OWN[ST], about=as_a_gift()).data)
    single = pages(render(Order(ST, only=("h2",)), OWN[ST], about=as_a_gift()).data)
    assert single[1].picture() == whole[3].picture() != whole[1].picture()


@pytest.mark.parametrize("theme", THEME_NAMES)
@pytest.mark.parametrize(
    ("title", "sought"),
    [
        (LONG, LONG),
        ("Großmutters Åttioårsdag 🎂🎉 with the whole (big) family <b>&", "withthewhole(big)family<b>&"),
        ("عيد ميلاد سعيد يا جدتي الحبيبة 70", "جدتي"),
    ],
    ids=["long", "emoji", "Arabic"],
)
def test_any_title_fits_everywhere_and_stays_text(monkeypatch, theme, title, sought):
    """It fits if it changes nothing near a card's edge, and nothing on the box beyond its own plaques."""
    monkeypatch.setenv("TABLEHUB_FONTS", str(DEJAVU.parent))

    def sides(title):
        laid_out = plan_of(ST, as_a_gift(theme, title))
        rules, persons, *_, title_card, box = laid_out.sections[1:]
        few = [rules, persons._replace(sheets=persons.sheets[-1:]), title_card, box._replace(sheets=box.sheets[:1])]
        rules, _, _, backs, card, _, lid, _ = pages(drawn(laid_out.pen, Order(ST), few, lambda _: None).data)
        assert not laid_out.pen.lost_letters
        return rules, backs, card, lid

    rules, backs, card, lid = with_title = sides(title)
    with_a_sign = sides("#")
    for page, short, times in zip(with_title, with_a_sign, (1, 8, 1, 5), strict=True):
        text = squeezed(page.text())
        assert sought in text or sought[::-1] in text
        assert Counter(text) - Counter(short.text()) >= Counter(sought * times)
    left, top = (rules.width - 189) / 2, (rules.height - 264) / 2
    plaques = {
        rules: [(30, 10.8, 180, 37.2)],
        backs: [
            (left + 63 * x + 8, top + 88 * y + 10, left + 63 * x + 55, top + 88 * y + 78)
            for x in range(3)
            for y in range(3)
        ],
        card: [(left + 3.5, top + 3.5, left + 59.5, top + 84.5)],
        lid: [(37, 63, 173, 240)],
    }
    for page, short in zip(with_title, with_a_sign, strict=True):
        changed = ImageChops.difference(page.picture(), short.picture())
        assert changed.getbbox()
        for box in plaques[page]:
            changed.paste(0, [round(2 * edge) for edge in box])
        assert not changed.getbbox()


def ink(page):
    """The share of the page that is black."""
    return 1 - ImageStat.Stat(page.picture(4).convert("L")).mean[0] / 255


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_low_ink_leaves_a_gifts_backs_nearly_white(theme):
    assert ink(previewed(as_a_gift(theme), low_ink=True)[1]) < 0.08


@pytest.mark.parametrize("part", ["boards", "map"])
def test_with_low_ink_a_board_or_the_map_takes_less_than_a_page_of_rules(part):
    (rules,) = pages(made(MIK, part="rules", low_ink=True))
    assert max(map(ink, pages(made(MIK, part=part, low_ink=True))[:3])) < ink(rules) < 0.08


def test_the_cover_has_300_dpi_on_the_largest_lid():
    (lid,) = with_text(pages(gift(MIK).data), "The lid ·")
    hat = ImageChops.subtract(*lid.picture(2).split()[1::-1]).point(lambda level: 255 * (level > 150)).getbbox()
    (image,) = lid.page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    # The hat is 0.8 heads wide, and a head is 3/7 of the photo. The lid lies sideways.
    side = (hat[3] - hat[1]) / 2 / (0.8 * 3 / 7)
    assert 70 < side < 100
    assert image.get_px_size()[0] / (side * MM / 72) >= 300
