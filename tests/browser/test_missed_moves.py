"""A phone that was locked, offline, closed or showing the rules."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import Room, caught_up, do, set_hidden
from tests.support.hub import MIK, autoplay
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


def _in_play(room, hub, **prefs):
    """Ada is to move, and Cy has the phone."""
    code = hub.new_table(MIK, first=0)
    ada = hub.device().sit(code, "Ada")
    cy = hub.device().sit(code, "Cy")
    ada.do("start")
    for line in (ada, cy):
        line.sync().move("lay", piles=OPENING)
    page = room.open_as(cy.device, f"/j/{code}", prefs=prefs)
    caught_up([page], cy.state["rev"])
    return ada.sync(), cy, page


def test_a_missed_take_back_names_the_move_that_is_gone_before_the_next_is_played(room, own_hub):
    ada, cy, page = _in_play(room, own_hub, pace=0.4)
    set_hidden(page, True)
    ada.move("plant", card=0, post=5, place=1, text="first")
    ada.do("take_back")
    cy.do("answer_take_back", agree=True)
    ada.sync().move("plant", card=0, post=6, place=0, text="second")
    page.evaluate("""() => new MutationObserver(() => {
        const text = (selector) => document.querySelector(selector)?.textContent ?? "";
        const shown = [text(".where"), /first|second/.exec(text(".tabloid"))?.[0], /move back/.test(text(".missed"))];
        if (shown[1]) (window.seen ??= new Set()).add(shown.join());
    }).observe(document.body, { subtree: true, childList: true })""")
    set_hidden(page, False)
    caught_up([page], ada.state["rev"])
    assert page.evaluate("[...seen]") == ["Place B,first,false", "Place B,first,true", "Place A,second,false"]


def test_whoever_asked_for_a_take_back_is_told_of_the_no_however_late_they_look(room, own_hub):
    ada, cy, page = _in_play(room, own_hub)
    asker = room.open_as(ada.device, f"/j/{ada.code}")
    ada.move("plant", card=0, post=5, place=1)
    asker.tap(do("take-back"))
    set_hidden(asker, True)
    page.tap(do("vote-no"))
    ada.wait_until(lambda line: line.table["notices"])
    for _ in range(3):
        autoplay([ada, cy], moves=1)
    set_hidden(asker, False)
    caught_up([asker, page], ada.state["rev"])
    expect(asker.locator(".asks")).to_contain_text("Cy said no to the take-back.")
    expect(page.locator(".asks")).not_to_contain_text("said no")


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_set_up_that_is_played_for_someone_shows_them_where_the_cards_went(room, own_hub, is_shared):
    code, phone = own_hub.new_table(MIK, memory="assisted"), own_hub.device()
    ada = phone.sit(code, "Ada")
    (phone if is_shared else own_hub.device()).sit(code, "Bo")
    ada.do("start")
    page = room.open_as(phone, f"/j/{code}", prefs={"pace": 1})
    for step in ("uncover",) * is_shared + ("menu", "auto"):
        page.tap(do(step))
    page.wait_for_selector("[data-scene=laid-out]")
    page.reload()
    if is_shared:
        page.locator(do("seat")).first.tap()
        page.tap(f".pass:has-text('Ada') {do('uncover')}")
    laid = [card["text"] for pile in ada.sync().view["marks"][:5] for card in pile]
    expect(page.locator("[data-scene=laid-out] .slot > .unseen")).to_have_text(laid)
    page.tap(do("go-on"))
    expect(page.locator("[data-scene]")).to_have_count(0)
