"""A phone that was locked, offline, closed or showing the rules."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import Room, caught_up, do, set_hidden
from tests.support.hub import MIK
from tests.support.proxy import Proxy
from tests.support.tours import OPENING

_NOTE_NEWS = """() => {
    const note = () => {
        const said = document.querySelector(".back.lit") && document.querySelector(".scene-leak .actor")?.textContent
            .concat(" ", document.querySelector(".scene-leak .headline").textContent);
        const seen = JSON.parse(sessionStorage.seen ?? "[]");
        if (said && !document.hidden && seen.at(-1) !== said) sessionStorage.seen = JSON.stringify([...seen, said]);
    };
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
}"""


@pytest.mark.parametrize("absence", ["hidden", "rules", "offline", "closed"])
def test_a_phone_that_misses_a_whole_round_plays_it_once_when_it_is_back(browser, own_hub, absence):
    with closing(Proxy(own_hub.port)) as wifi, closing(Room(browser, wifi.port)) as room:
        code = own_hub.new_table(MIK, first=0)
        lines = [own_hub.device().sit(code, name) for name in ("Ada", "Bo")]
        page = room.join(code, "Cy", prefs={"pace": 0.2})
        page.add_init_script(f"({_NOTE_NEWS})()")
        lines[0].do("start")
        page.reload()
        for step in ("arrange", "confirm"):
            page.tap(do(step))
        for line in lines:
            line.sync().move("lay", piles=OPENING)
        lines[0].wait_until(lambda line: line.view["phase"] == "play")
        caught_up([page], lines[0].state["rev"])
        page.evaluate("sessionStorage.seen = '[]'")

        if absence == "hidden":
            set_hidden(page, True)
        elif absence == "rules":
            page.tap(do("rules"))
            page.wait_for_selector(".rule")
        elif absence == "closed":
            page.goto(f"{room.url}/healthz")
        else:
            wifi.down = True
            wifi.fall_silent()
        for line in lines:
            for claim in ("first", "second"):
                assert line.sync().move("plant", card=0, post=10, place=0, text=claim)["type"] == "ack"
            line.move("tip", post=11)
        if absence in ("offline", "closed"):
            own_hub.restart()
        wifi.down = False
        page.goto(f"{room.url}/j/{code}") if absence == "closed" else set_hidden(page, False)
        if absence == "rules":
            page.tap(do("close"))

        expect(page.locator(".missed")).to_contain_text("Catching up")
        page.wait_for_selector("[data-need]")
        # The browser would wait for ever on the connections that this proxy has silenced.
        if absence != "offline":
            page.reload()
            page.wait_for_selector("[data-need]")
        seen = [(text.split()[0], text.rpartition(" ")[2]) for text in page.evaluate("JSON.parse(sessionStorage.seen)")]
        assert seen == [(name, f"“{claim}”") for name in ("Ada", "Bo") for claim in ("first", "second")]
