"""The board in a laptop's own browser."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import Room, do
from tests.support.hub import Hub

LOCKS = "window.locks = []; navigator.wakeLock.request = async (kind) => locks.push(kind)"


def test_it_offers_the_whole_screen_stays_awake_and_says_why_no_phone_comes(browser, tmp_path):
    with (
        Hub(tmp_path / "data", env={"TABLEHUB_LIMIT_NO_PHONE_SECONDS": "0"}) as hub,
        closing(Room(browser, hub.port)) as room,
    ):
        url = f"http://127.0.0.1:{hub.port}/kiosk?laptop"
        board = room.open(url, (1280, 620), script=LOCKS, screen={"width": 1280, "height": 720})
        expect(board.locator(".ticker")).to_contain_text("Start it without --host")
        expect(board.locator(".settings")).to_have_css("opacity", "1")
        assert board.evaluate("locks") == ["screen"]

        board.click(do("full-screen"))
        expect(board.locator(do("full-screen"))).to_have_text("Leave full screen")
        assert board.evaluate("document.fullscreenElement === document.documentElement")
        board.click(".settings [type=checkbox] >> nth=0")
        expect(board.locator(".settings")).to_have_css("opacity", "0")
        board.keyboard.press("f")
        expect(board.locator(do("full-screen"))).to_have_text("Full screen")
        assert board.evaluate("document.fullscreenElement") is None
