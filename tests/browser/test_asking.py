"""The questions that a page asks before something that can't be undone, or for a name."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import do, in_view
from tests.support.hub import until
from tests.support.inspector import axe

SMALL = {"size": (320, 568), "agrees": False}


@pytest.fixture
def ending(room, own_hub):
    """The host's phone, which asks whether to end the game, and another player's line."""
    host, guest, *_ = own_hub.playing()
    page = room.open_as(host.device, f"/j/{host.code}?lang=de", **SMALL)
    page.tap(do("menu"))
    page.press(do("end"), "Enter")
    page.wait_for_selector(".asking")
    return page, guest


def test_a_question_fits_a_small_phone_and_is_answered_by_keyboard(ending):
    page, guest = ending
    assert in_view(page, ".asking p, .asking button")
    assert axe(page) == []
    for key, focused in (("Tab", "agree"), ("Tab", "disagree"), ("Shift+Tab", "agree")):
        page.keyboard.press(key)
        expect(page.locator(do(focused))).to_be_focused()
    assert guest.sync().state["table"]["status"] == "playing"
    page.keyboard.press("Enter")
    until(lambda: guest.sync().state["table"]["status"] == "lobby")


@pytest.mark.parametrize("key", ["Escape", "Enter"])
def test_escape_or_a_second_enter_is_a_no_and_leaves_the_menu_open(ending, key):
    page, guest = ending
    page.keyboard.press(key)
    expect(page.locator(".asking")).to_have_count(0)
    expect(page.locator(do("end"))).to_be_focused()
    assert guest.sync().state["table"]["status"] == "playing"


def test_going_back_is_a_no(ending):
    page, guest = ending
    page.go_back()
    expect(page.locator(".asking")).to_have_count(0)
    assert guest.sync().state["table"]["status"] == "playing"


def test_a_new_name_is_typed_over_the_old_one(room, own_hub):
    maker = own_hub.device()
    maker.post("/api/decks", {"name": "Ours"})
    page = room.open_as(maker, "/decks/1", **SMALL)
    page.tap(do("rename"))
    expect(page.locator("[name=answer]")).to_have_value("Ours")
    assert in_view(page, ".asking input, .asking button")
    page.keyboard.type("Theirs\n")
    expect(page.locator("h1")).to_contain_text("Theirs")
    assert maker.get("/api/decks/1")[1]["name"] == "Theirs"
