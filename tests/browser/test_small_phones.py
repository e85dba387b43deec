"""Reactions in room of their own, a game under a notice, whole words, and pictures that failed."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.support import longest
from tests.support.browser import do, in_view, set_hidden
from tests.support.cutoff import PHONES, TVS, cut_off
from tests.support.film import flood, open_screen
from tests.support.games import MINISTER, rearrange
from tests.support.hub import MIK, ST, settle
from tests.support.players import by_click
from tests.support.tours import open_table

_BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
_WHOLE = "() => [...document.images].every((each) => each.complete && each.naturalWidth)"
_HURRY = "{ const later = setTimeout; window.setTimeout = (act, wait) => later(act, wait === 2000 ? 50 : wait) }"


def boxes(page, selector):
    return page.locator(selector).evaluate_all(_BOXES)


def overlap(one, other):
    ends = (("left", "right"), ("top", "bottom"))
    return all(min(one[to], other[to]) > max(one[start], other[start]) + 0.5 for start, to in ends)


@pytest.mark.parametrize(
    ("size", "game"), [(TVS[0], ".kitchen, .corner"), (PHONES[0], ".scroller"), (PHONES[1], ".scroller")]
)
def test_a_flood_of_reactions_is_counted_and_neither_moves_nor_covers_the_game(room, own_hub, size, game):
    _, bo, _ = own_hub.playing()
    page = open_screen(room, bo, "en", size)
    page.wait_for_selector(".resting", state="attached")
    page.evaluate("document.fonts.ready")
    before = boxes(page, game)
    flood(page, "Aunt Erika")
    # Eleven of the audience and four players gasp and laugh. One player sends each of the other two.
    expect(page.locator(".times")).to_have_text(["×15", "×15"])
    assert cut_off(page) == []
    assert boxes(page, game) == before
    assert not any(overlap(one, other) for one in boxes(page, ".floats") for other in before)
    assert size in TVS or in_view(page, do("react"))


def test_a_reaction_sinks_again(room, own_hub):
    _, bo, _ = own_hub.playing()
    tv = open_screen(room, bo, "en", TVS[0])
    tv.wait_for_selector(".kitchen")
    tv.evaluate("film.held = 'so that it stays'")
    for _ in range(2):
        bo.do("react", reaction="laugh")
    expect(tv.locator(".times")).to_have_text("×2")
    expect(tv.locator(".float .token")).to_have_count(1)
    tv.evaluate("film.held = null; film.waiting.splice(0).forEach((action) => action())")
    expect(tv.locator(".float")).to_have_count(0)


def test_under_a_notice_the_question_is_whole_and_covers_no_card(room, own_hub):
    lines = open_table(own_hub, ST, longest.NAMES)
    lines[0].do("start")
    lines[0].sync().move("clue", chips=[[1], [2], [3], [4]])
    lines[1].sync().move("guess", chips=[[1], [2], [3], [4]])
    lines[2].sync().move("suggest", chips=[[2], [1], [3], [4]])
    lines[1].sync().move("agree")
    page = open_screen(room, lines[1], "de", PHONES[0], away=7)
    expect(page.locator(".prompt h2")).to_contain_text("Warten auf")
    assert cut_off(page, PHONES) == []


@pytest.mark.parametrize("size", PHONES)
def test_the_claims_field_opens_in_view(room, own_hub, size):
    lines = own_hub.playing(MIK, first=0)
    for line in lines:
        line.do("auto")
    settle(lines)
    page = open_screen(room, lines[0], "de", size, away=2, prefs={"pace": 0})
    for step in (".hand button", f"{do('post')}[data-post='6']", do("write")):
        page.wait_for_selector(step)
        by_click(page, step)
    expect(page.locator(do("statement")).nth(1)).to_be_attached()
    assert in_view(page, ".claims input, .claims form button")
    assert cut_off(page) == []


def test_held_sideways_under_a_notice_a_checked_pile_and_the_hand_keep_to_the_screen(room, own_hub):
    lines = own_hub.playing(MIK, first=0)
    for line in lines:
        line.do("auto")

    def with_a_check(state):
        card = next(card for card in state.deck if card.instruction == "check")
        return replace(state, hands=((card, *state.hands[0][1:]), *state.hands[1:]))

    rearrange(own_hub, MINISTER, with_a_check)
    page = open_screen(room, lines[0], "de", PHONES[1], away=2, prefs={"pace": 0})
    scrolls_as_a_whole = "each => each.scrollHeight > each.clientHeight"
    page.wait_for_selector(do("follow"))
    assert not page.locator(".scroller").evaluate(scrolls_as_a_whole)
    for step in (do("follow"), f"{do('post')}[data-post='6']"):
        by_click(page, step)
    expect(page.locator(".checked li")).to_have_count(2)
    assert not page.locator(".scroller").evaluate(scrolls_as_a_whole)
    assert in_view(page, f".checked li:first-child, {do('confirm')}")
    assert cut_off(page) == []


def test_the_button_that_skips_missed_moves_is_one_word(room, own_hub):
    lines = own_hub.playing(MIK, first=1)
    for line in lines:
        line.do("auto")
    page = open_screen(room, lines[0], "de", PHONES[0], prefs={"pace": 1000})
    page.wait_for_selector(".hand")
    set_hidden(page, True)
    lines[1].sync().do("auto")
    page.wait_for_selector(do("skip"))
    set_hidden(page, False)
    assert cut_off(page, PHONES) == []


def dealt_without_pictures(room, hub, answer):
    """A phone whose pictures got this answer at the deal, and its requests for them."""
    ada, _ = hub.seated(players=2)
    page, asked = room.join(ada.code, "Cy", script=_HURRY), []
    page.route("**/art/**", lambda route: asked.append(route.request) or answer(route))
    ada.do("start")
    page.wait_for_selector(".persons img")
    return page, asked


def test_pictures_that_failed_at_the_deal_come_once_the_wifi_is_back(room, own_hub):
    page, asked = dealt_without_pictures(room, own_hub, lambda route: route.abort())
    for _ in range(3):
        page.wait_for_event("requestfailed", lambda request: request.method == "HEAD")
    assert not page.evaluate(_WHOLE)
    assert len({request.url for request in asked if request.method == "HEAD"}) == 1
    page.unroute("**/art/**")
    page.wait_for_function(_WHOLE)


@pytest.mark.parametrize(("status", "questions"), [(404, 1), (200, 4)])
def test_a_picture_that_is_gone_or_is_no_picture_is_given_up(room, own_hub, status, questions):
    page, asked = dealt_without_pictures(room, own_hub, lambda route: route.fulfill(status=status, body="no"))
    address = room.url + page.locator(".persons img").first.get_attribute("src")

    def asked_about_it():
        return sum(request.method == "HEAD" and request.url == address for request in asked)

    while asked_about_it() < questions:
        page.wait_for_event("request")
    page.wait_for_timeout(1000)
    assert asked_about_it() == questions
