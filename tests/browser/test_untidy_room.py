"""Two groups, locked and shared phones, double taps and poor Wi-Fi, through the pages."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import Room, caught_up, do, scan, set_hidden
from tests.support.hub import MIK, ST, Hub, settle, until
from tests.support.inspector import SMALL, Inspector
from tests.support.players import Players, by_click
from tests.support.proxy import Proxy

TV = (1280, 720)
OPENING = [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]


def code_on(tv, containing):
    found = until(lambda: [url for url in scan(tv.screenshot()) if containing in url])
    return found[0].replace("127.0.0.1", "tablehub.local")


def test_two_groups_with_two_tvs_and_a_guest_who_tries_the_bots(room):
    first = room.open("/kiosk", TV)
    ada = room.join(code_on(first, "/j/"), "Ada")
    for _ in range(2):
        Players([ada]).commit(ada, do("add-bot"))
    ada.tap(do("start"))
    expect(first.locator(".players")).to_contain_text("Ada")

    second = room.open("/kiosk", TV)
    bo = room.join(code_on(second, "place="), "Bo")
    expect(second.locator(".guests")).to_contain_text("Bo")
    bo.tap(do("tv"))
    expect(bo.locator('[data-place=""]')).to_contain_text("Shows another table")
    bo.select_option("[name=tv-language]", "sv")
    expect(second.locator("html")).to_have_attribute("lang", "sv")
    bo.tap("[name=tv-sound]")
    expect(second.locator("[name=kiosk-sound]")).not_to_be_checked()

    guest = room.open("/")
    guest.tap(f".{MIK} {do('solo')}")
    guest.fill("[name=name]", "Guest")
    guest.press("[name=name]", "Enter")
    expect(guest.locator(".seats li")).to_have_count(3)
    second.goto(f"{room.url}/kiosk")
    for tv, where, name in ((first, ".players", "Ada"), (second, ".guests", "Bo")):
        for _ in range(2):
            tv.wait_for_event("response", lambda response: "/api/kiosk" in response.url)
        expect(tv.locator(where)).to_contain_text(name)

    bo.tap(do("take-off"))
    guest.tap(do("tv"))
    guest.tap(do("show-here"))
    expect(second.locator(".guests")).to_contain_text("Guest")


def test_a_tv_goes_back_to_a_large_qr_and_offers_the_unfinished_game(browser, tmp_path):
    env = {"TABLEHUB_LIMIT_ABANDONED_SECONDS": "3"}
    with Hub(tmp_path / "data", env=env) as hub, closing(Room(browser, hub.port)) as room:
        lines = hub.playing(MIK, 2)
        tv = room.open("/kiosk", (1920, 1080))
        tv.wait_for_selector(".newsroom")
        for line in lines:
            line.close()
        expect(tv.locator("[data-offer=unfinished]")).to_contain_text("Ada and Bo")
        assert code_on(tv, lines[0].code) and len(scan(tv.screenshot())) == 2
        expect(room.open("/j").locator(do("unfinished"))).to_have_attribute("href", f"/j/{lines[0].code}")
        back = lines[0].again()
        tv.wait_for_selector(".newsroom")
        back.close()


_NOTE_NEWS = """() => {
    const note = () => {
        const said = document.querySelector(".back.lit") && document.querySelector(".prompt p")?.textContent;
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


def shared(room, hub, game, **options):
    page = room.join(hub.new_table(game, **options), "Mum")
    page.tap(do("add-player"))
    page.fill("[name=name]", "Kid")
    page.press("[name=name]", "Enter")
    expect(page.locator(".seats li")).to_have_count(2)
    return page


def covered_for(page, name):
    """Before a reload and after it, the page holds the cover and no card or chip."""
    for _ in range(2):
        expect(page.locator(".pass h2")).to_have_text(f"Pass the phone to {name}")
        expect(page.locator(".hand, .held, .chip")).to_have_count(0)
        page.reload()
    page.tap(do("uncover"))


def test_a_shared_phone_is_covered_between_its_seats_and_reloaded_at_each_step(room, own_hub):
    page = shared(room, own_hub, MIK, first=0, counties=5)
    page.tap(do("start"))
    for name in ("Mum", "Kid"):
        covered_for(page, name)
        page.tap(do("arrange"))
        page.tap(do("confirm"))
    covered_for(page, "Mum")
    page.wait_for_selector("[data-need=card]")
    mums = page.inner_text(".hand")
    page.locator(do("seat")).last.tap()
    page.tap(do("keep"))
    assert page.inner_text(".hand") == mums
    page.tap(do("cover"))
    page.reload()
    page.tap(do("uncover"))
    expect(page.locator(do("cover"))).to_have_text("Show hand")
    page.tap(do("cover"))

    players = Players([page], by_click)
    players.to_the_end(players.minister, stop=page.locator(".pass").count)
    covered_for(page, "Kid")
    players.to_the_end(lambda page, offer: players.uncover(page, offer) or players.minister(page, offer))
    page.tap(do("rematch"))
    covered_for(page, "Mum")


def test_a_shared_phone_hides_the_clue_and_asks_both_its_seats_in_a_vote(room, own_hub):
    page = shared(room, own_hub, ST, first=2)
    ada = own_hub.device().sit(page.url[-4:], "Ada")
    page.tap(f"{do('start')}:not([aria-disabled])")
    ada.wait_until(lambda line: line.view)
    ada.move("clue", chips=[[1], [2], [3], [4]])
    ada.do("take_back")
    for name in ("Mum", "Kid"):
        expect(page.locator("main")).to_contain_text(f"{name}: May Ada take their last move back?")
        page.tap(do("vote-yes"))
    ada.wait_until(lambda line: line.view["phase"] == "clue")


def test_a_swap_shows_no_card_through_the_cover(room, own_hub):
    code = own_hub.new_table(MIK, first=0)
    page = room.join(code, "Ada", prefs={"pace": 0.3})
    players = Players([page])
    for step in ("add-bot", "start"):
        players.commit(page, do(step))
    players.to_the_end(players.minister, stop=page.locator("[data-need=card]").count)
    for step in (".hand button", do("swap"), do("post"), do("place"), do("cover")):
        page.locator(step).first.tap()
    page.evaluate("""() => new MutationObserver(() => (window.leaked ||= !!document.querySelector(".card")))
        .observe(document.body, { subtree: true, childList: true })""")
    players.commit(page, do("confirm"))
    assert page.evaluate("window.leaked") is False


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
    page = room.join(code, "Ada", prefs={"pace": 1})
    _, *others = [own_hub.device().sit(code, name) for name in ("Bo", "Cy", "Dee")]
    expect(page.locator(".seats li")).to_have_count(4)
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
    page, device = room.open("/decks"), own_hub.device()
    page.locator(do("create")).evaluate(twice)
    page.fill("[name=text]", "Bea")
    page.tap(do("add"))
    page.locator(do("play")).evaluate(twice)
    page.wait_for_url("**/j/*")
    page.goto(room.url)
    page.locator(do("new-table")).first.evaluate(twice)
    page.wait_for_url("**/j/*")
    assert (len(device.get("/api/decks")[1]["decks"]), len(device.get("/api/tables")[1]["tables"])) == (1, 2)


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
        expect(page.locator(".chip.blue")).to_have_text(["1", "2", "3", "4"])
        assert bo.sync().view["agreed"] == [1]


def test_latecomers_a_change_of_phone_and_the_rematch_at_320_px(room, own_hub):
    inspect, code = Inspector({"ada", "late"}), own_hub.new_table(MIK, counties=5)
    host, old = (room.join(code, name, **SMALL) for name in ("Ada", "Bo"))
    tv = room.open("/kiosk", TV)
    host.tap(do("tv"))
    host.wait_for_selector("[name=tv-language]")
    inspect("tvs", host)
    host.go_back()
    players = Players([host])
    for step in ("add-bot", "start"):
        players.commit(host, do(step))

    late = room.open(f"/j/{code}", **SMALL)
    late.fill("[name=name]", "Late")
    late.tap(do("join"))
    late.wait_for_selector(do("unqueue"))
    late.reload()
    for page in (host, tv):
        expect(page.locator("main")).to_contain_text(": Late")
    late.wait_for_selector(".cabinet")
    inspect("queued", late)
    late.tap(do("unqueue"))
    late.locator(do("claim")).last.tap()
    expect(late.locator("[name=name]:focus")).to_be_visible()
    inspect("take over", late)
    late.fill("[name=name]", "Late")
    late.tap(do("join"))
    host.tap(do("claim-yes"))
    late.wait_for_selector(".hand")

    old.goto(f"{room.url}/healthz")
    new = room.open(f"/j/{code}", **SMALL)
    new.get_by_text("Ich bin Bo").tap()
    inspect("asked", new)
    host.tap(do("claim-yes"))
    expect(host.locator("main")).to_contain_text("Der Platz von Bo ist jetzt auf einem anderen Handy.")
    expect(tv.locator(".ticker")).to_contain_text("Bo's seat has moved")
    inspect("told", host)
    old.goto(f"{room.url}/j/{code}")
    expect(old.locator("main")).to_contain_text("von diesem Handy auf ein anderes")
    assert inspect.faults == {}


def test_the_end_screen_shows_who_will_play_and_a_rematch_ends_the_replay(room, own_hub):
    code = own_hub.new_table()
    host, reader = (room.join(code, name) for name in ("Ada", "Bo"))
    lines = [own_hub.device().sit(code, name) for name in ("Cy", "Dee")]
    players = Players([host, reader], by_click)
    expect(host.locator(".seats li")).to_have_count(4)
    players.commit(host, do("start"))
    for line in lines:
        line.do("leave")
    players.to_the_end(players.so_typisch)
    expect(reader.locator(".next b")).to_have_text(["Ada", "Bo", "Robo"])
    host.tap(do("add-bot"))
    expect(reader.locator(".next b")).to_have_text(["Ada", "Bo", "Robo", "Bitsy"])
    reader.tap(do("replay"))
    reader.wait_for_selector(".transport")
    host.tap(do("rematch"))
    expect(reader.locator(".standing")).to_contain_text("Round 1 of 8")
    expect(reader.locator(do("menu"))).to_be_visible()


def alone_with_scripts(room, hub, game):
    """One phone on the poor link. The others, who are not, move for themselves whenever they are awaited."""
    lines = hub.seated(game, 2, **({"counties": 5} if game == MIK else {}))
    page = room.join(lines[0].code, "Cy")
    lines[0].do("start")
    players = Players([page], by_click)
    step = players.minister if game == MIK else players.so_typisch

    def everyone(page, offer):
        settle(lines)
        while awaited := [seat for seat in lines[0].state["waiting"] if seat < 2]:
            lines[awaited[0]].do("auto")
            settle(lines)
        caught_up([page], lines[0].state["rev"])
        return step(page, players.offers(page))

    return page, lambda: players.to_the_end(everyone)


def test_a_whole_game_on_a_link_with_a_round_trip_of_one_and_a_half_seconds(browser, own_hub):
    with closing(Proxy(own_hub.port, round_trip=1.5)) as wifi, closing(Room(browser, wifi.port)) as room:
        page, play = alone_with_scripts(room, own_hub, ST)
        page.wait_for_selector(".persons")
        with page.expect_event("websocket") as opened:
            page.reload()
        opened.value.wait_for_event("framereceived")
        play()
        assert not opened.value.is_closed()


@pytest.mark.parametrize("game", [ST, MIK])
def test_a_whole_game_with_websockets_blocked_and_back_to_a_socket_once_one_opens(browser, own_hub, game):
    with closing(Proxy(own_hub.port, blocks_sockets=True)) as wifi, closing(Room(browser, wifi.port)) as room:
        page, play = alone_with_scripts(room, own_hub, game)
        tv = room.open("/kiosk", TV)
        play()
        tv.wait_for_selector(".article")
        wifi.blocks_sockets = False
        with page.expect_request(lambda request: request.method == "DELETE" and "/api/lines/" in request.url):
            set_hidden(page, False)
        expect(page.locator(".offline")).to_be_empty()
