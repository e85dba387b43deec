"""A tap means what the player saw, and counts once."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import Room, caught_up, do
from tests.support.owner import become_owner
from tests.support.players import Players, by_click
from tests.support.proxy import Proxy


def double_tap(page, selector):
    """The second tap comes once the page has changed under the finger. The page's clock stands still between them."""
    page.locator(selector).first.scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    spot, before = (
        (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2),
        int(page.get_attribute("main", "data-rev")),
    )
    page.evaluate("""() => {
        const later = (window.realTimeout = setTimeout);
        window.setTimeout = (action, wait) => later(action, wait === 400 ? 1e6 : wait);
    }""")
    page.touchscreen.tap(*spot)
    caught_up([page], before + 1)
    page.touchscreen.tap(*spot)
    page.evaluate("() => { window.setTimeout = realTimeout; document.getElementById('shield').hidden = true }")
    caught_up([page])


def test_a_double_tap_removes_one_player_and_does_not_skip_the_result(room, own_hub):
    code = own_hub.new_table()
    page = room.join(code, "Ada", prefs={"pace": 0.5})
    _, *others = [own_hub.device().sit(code, name) for name in ("Bo", "Cy", "Dee")]
    expect(page.locator(".seats li")).to_have_count(4)
    expect(page.locator(do("remove"))).to_have_count(3)
    # A button that has only just come takes no tap.
    page.wait_for_timeout(400)
    double_tap(page, do("remove"))
    assert [seat["name"] for seat in others[0].sync().table["seats"]] == ["Ada", "Cy", "Dee"]
    players = Players([page], by_click)
    players.commit(page, do("start"))
    players.to_the_end(players.so_typisch, stop=lambda: others[0].sync().view["phase"] == "guess")
    others[0].move("guess", chips=[[1], [2], [3], [4]])
    caught_up([page], others[0].move("decide")["rev"])
    for _ in range(4):
        double_tap(page, do("reveal"))
    assert (others[0].sync().view["round"], len(others[0].view["revealed"])) == (1, 4)


def test_a_double_tap_makes_one_deck_and_one_table(room, own_hub):
    twice = "button => { button.click(); button.click() }"
    page = room.open("/decks")
    page.locator(do("create")).evaluate(twice)
    page.fill("[name=text]", "Bea")
    page.tap(do("add"))
    page.locator(do("play")).evaluate(twice)
    page.wait_for_url("**/j/*")
    page.goto(room.url)
    page.locator(do("new-table")).first.evaluate(twice)
    page.wait_for_url("**/j/*")
    owner = become_owner(own_hub)
    assert len(owner.get("/api/decks")[1]["decks"]) == 1
    assert len(owner.get("/api/tables")[1]["tables"]) == 2


def test_a_chip_tapped_offline_undoes_nothing_on_return(browser, own_hub):
    with closing(Proxy(own_hub.port)) as wifi, closing(Room(browser, wifi.port)) as room:
        ada, bo = own_hub.seated(players=2)
        page = room.join(ada.code, "Cy")
        ada.do("start")
        ada.move("clue", chips=[[1], [2], [3], [4]])
        page.wait_for_selector("[data-chip]")
        wifi.down = True
        wifi.fall_silent()
        page.tap('[data-chip="0-4"]')
        bo.sync().move("guess", chips=[[1], [2], [3], [4]])
        bo.move("agree")
        wifi.down = False
        expect(page.locator("#toast")).to_contain_text("The table changed")
        expect(page.locator(".face.blue .chip")).to_have_text(["1", "2", "3", "4"])
        assert bo.sync().view["agreed"] == [1]
