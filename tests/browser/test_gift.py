"""From a party or a deck to a gift, and the print page beside it."""

import re
import zipfile

from playwright.sync_api import expect

from tests.support.browser import do, in_view
from tests.support.cutoff import TVS, cut_off
from tests.support.decks import id_of, link_to, new_deck
from tests.support.hub import ST, until
from tests.support.inspector import SMALL, Inspector
from tests.support.party import party, up_to_date, wear, write_all
from tests.support.pdf import pages, squeezed
from tests.support.photos import figure, hat_in

TITLE = "The Lindqvists: Greta turns 70"
WORDS = {"lindqvists", "greta", "turns", "family", "tablehub", "bea"}
READY = '.gift-preview[aria-busy="false"]'


def shown(page, number):
    """One of the preview's pictures, once it is the latest."""
    page.wait_for_selector(READY)
    picture = page.locator(".gift-preview img").nth(number)
    return bytes(picture.evaluate("async ({ src }) => [...new Uint8Array(await (await fetch(src)).arrayBuffer())]"))


def a_deck(hub):
    deck = new_deck(me := hub.device(), "Family")
    me.post(f"{deck}/import?kind=person&name=Bea.jpg", figure((700, 700), 0.5, 0.1, 2))
    return me, deck


def test_a_finished_party_is_a_gift_in_eight_taps_with_its_title_on_the_box_the_backs_and_the_rules(room, own_hub):
    lines = party(own_hub, seated=4, watching=0, rounds=1)
    wear(lines[1])
    write_all(lines)
    lines[0].do("start")
    while lines[0].sync().table["status"] == "playing":
        up_to_date(lines)
        next(line for line in lines if line.state["you"] in line.state["waiting"]).do("auto")
    page = room.open_as(lines[0].device, f"/j/{lines[0].code}", agrees=False)
    taps = []

    def tap(selector):
        taps.append(selector)
        page.tap(selector)

    tap(do("gift"))
    tap("[name=title]")
    page.keyboard.type(TITLE)
    tap("[name=dedication]")
    page.keyboard.type("From us all")
    tap(".themes label:has([value=playful])")
    tap(do("own-photo"))
    page.wait_for_selector(READY)
    promised = int(page.inner_text(".amount b").split()[0])
    with page.expect_download() as started:
        tap(do("make"))
    sides = pages(started.value.path().read_bytes())

    assert len(taps) <= 8
    assert len(sides) == 2 * promised
    texts = [squeezed(side.text()) for side in sides]
    assert [squeezed(TITLE) in text for text in texts if "Theidea" in text or "Thelid·" in text] == [True, True]
    assert "".join(texts).count(squeezed(f"{TITLE}Objects")) == 53
    assert sum("Fromusall" in text for text in texts) == 2
    assert hat_in(sides[-4].picture())


def test_the_preview_follows_the_look_which_is_kept_and_reaches_the_tv(room, own_hub):
    me, deck = a_deck(own_hub)
    inspect = Inspector(WORDS)
    page = room.open_as(me, deck.removeprefix("/api"), **SMALL)
    page.tap(do("gift"))
    box, front, back = (shown(page, number) for number in range(3))
    assert hat_in(front)
    assert not hat_in(box)
    assert me.get(deck)[1]["theme"] == "none"
    inspect("gift", page)

    page.fill("[name=title]", "W" * 60)
    page.press("[value=festive]", "ArrowRight")
    page.set_input_files(
        "[name=cover]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": figure((900, 600), 0.5, 0.1, 2)}
    )
    page.wait_for_selector(".square img:not(.loading)")
    assert hat_in(shown(page, 0))
    assert shown(page, 2) != back
    assert in_view(page, ".gift-preview img")
    page.reload()
    expect(page.locator("[value=elegant]")).to_be_checked()
    expect(page.locator("[name=title]")).to_have_value("W" * 60)

    code = me.post("/api/tables", {"game": ST, "decks": [id_of(deck)]})[1]["code"]
    tv = room.open(f"/kiosk/{code}", TVS[0])
    expect(tv.locator("h1.title")).to_have_text("W" * 60)
    assert cut_off(tv) == []

    page.fill("[name=title]", TITLE)
    page.select_option("[name=printer]", "mpc")
    page.tap(".paper summary")
    page.wait_for_selector(READY)
    expect(tv.locator("h1.title")).to_have_text(TITLE)
    expect(page.locator(".amount")).to_contain_text("123 Karten")
    page.evaluate("scrollTo(0, 0)")
    inspect("with a cover", page)
    page.tap(do("remove"))
    until(lambda: me.get(deck)[1]["theme"] == "none")
    expect(page.locator("[name=title]")).to_have_value("")
    assert not inspect.faults, inspect.faults


def test_a_friend_prints_with_a_look_of_their_own_and_the_makers_stays(room, own_hub):
    me, deck = a_deck(own_hub)
    me.request("PATCH", deck, {"title": "Mine"})
    page = room.open(link_to(deck, me).removeprefix("/api"))
    page.tap(do("gift"))
    before = shown(page, 2)
    expect(page.locator("main")).to_contain_text("only for your own print")
    page.fill("[name=title]", "Theirs")
    assert shown(page, 2) != before
    assert me.get(deck)[1]["title"] == "Mine"

    with page.expect_response(lambda response: response.request.method == "POST" and "/prints" in response.url):
        me.request("PATCH", deck, {"theme": "none"})
    page.fill("[name=dedication]", "Still my own")
    shown(page, 2)
    expect(page.locator("[name=title]")).to_have_value("Theirs")
    assert me.get(deck)[1]["theme"] == "none"


def test_what_is_typed_outlasts_leaving_and_a_hub_that_is_down_and_joins_another_phones_changes(room, own_hub):
    me, deck = a_deck(own_hub)
    page = room.open_as(me, f"{deck.removeprefix('/api')}/gift")
    page.fill("[name=title]", "Typed")
    page.goto(f"{room.url}/decks")
    until(lambda: me.get(deck)[1]["title"] == "Typed")
    me.request("PATCH", deck, {"title": "Newer"})
    page.goto(f"{room.url}{deck.removeprefix('/api')}/gift")
    page.wait_for_selector(READY)
    expect(page.locator("[name=title]")).to_have_value("Newer")

    page.route("**/api/**", lambda route: route.abort())
    page.fill("[name=dedication]", "With love ")
    page.wait_for_selector(do("retry"))
    me.request("PATCH", deck, {"title": "Newest"})
    page.unroute("**/api/**")
    expect(page.locator("[name=title]")).to_have_value("Newest")
    page.wait_for_selector(READY)
    assert me.get(deck)[1]["dedication"] == "With love"
    expect(page.locator("[name=dedication]")).to_have_value("With love ")


def test_the_print_page_takes_a_typed_offset_at_once_finds_cards_in_any_language_and_serves_a_card_printer(room):
    page = room.open("/print")
    page.select_option("[name=part]", "lost cards")
    page.fill("[name=lost]", "zzz")
    expect(page.locator(".none-found")).to_have_text("No card has those words or that number.")
    page.fill("[name=lost]", "er")
    expect(page.locator("main .toggle:not(:has([name=low_ink]))")).to_have_count(8)
    page.tap(do("more"))
    expect(page.locator("main .toggle:not(:has([name=low_ink]))")).to_have_count(32)
    page.fill("[name=lost]", "GRAMMOPHON")
    page.check("[name=o2]")
    page.wait_for_selector(do("download"))

    page.tap("summary")
    page.locator("[name=offset-0]").clear()
    page.keyboard.type("-1.5")
    expect(page.locator("[name=offset-0]")).to_have_value("-1.5")
    expect(page.locator(do("download"))).to_have_attribute("href", re.compile("-1.5"))
    with page.expect_download() as started:
        page.tap(do("download"))
    assert "Gramophone" in pages(started.value.path().read_bytes())[0].text()

    page.select_option("[name=printer]", "game-crafter")
    with page.expect_download() as started:
        page.locator(do("download"), has_text="pictures").tap()
    assert zipfile.ZipFile(started.value.path()).namelist() == [
        "how-to-order.txt",
        "1-objects/back.png",
        "1-objects/001.png",
    ]


def test_back_closes_the_editor_and_a_surprise_has_its_link_at_the_top_and_asks_before_it_ends(room, own_hub):
    me, deck = a_deck(own_hub)
    me.request("PATCH", deck, {"hidden": True})
    me.post(f"{deck}/import?kind=object", "\n".join(f"Thing {n}" for n in range(40)).encode())
    page = room.open_as(me, "/decks", agrees=False)
    page.tap(".shelf a")
    page.wait_for_selector(".qr")
    assert in_view(page, ".qr, [name=adder-link]")

    page.tap(".ways > summary")
    page.tap("[value=everyone]")
    page.press(".asking", "Escape")
    expect(page.locator("[value=surprise]")).to_be_checked()
    assert me.get(deck)[1]["hidden"]

    page.locator(do("edit")).last.tap()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Family")
    assert in_view(page, ".tiles li:last-child img")
    page.locator(do("edit")).last.tap()
    page.fill("[name=text]", "Beatrice")
    page.reload()
    page.wait_for_selector(".editing")
    page.go_back()
    page.press(".asking", "Escape")
    expect(page.locator("[name=text]")).to_have_value("Beatrice")
    page.tap(do("save"))
    page.wait_for_function("() => history.state === null")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Home-made decks")
