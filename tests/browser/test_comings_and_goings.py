"""Latecomers, changes of phone and the rematch, through the pages."""

from playwright.sync_api import expect

from tests.support.browser import do
from tests.support.hub import MIK
from tests.support.inspector import SMALL, Inspector
from tests.support.players import Players, by_click, skip_to_the_end

TV = (1280, 720)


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
        expect(page.locator("#app")).to_contain_text(": Late")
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
    skip_to_the_end(own_hub, [host, reader])
    expect(reader.locator(".next b")).to_have_text(["Ada", "Bo", "Robo"])
    host.tap(do("add-bot"))
    expect(reader.locator(".next b")).to_have_text(["Ada", "Bo", "Robo", "Bitsy"])
    reader.tap(do("replay"))
    reader.wait_for_selector(".transport")
    host.tap(do("rematch"))
    expect(reader.locator(".standing")).to_contain_text("Round 1 of 8")
    expect(reader.locator(do("menu"))).to_be_visible()
