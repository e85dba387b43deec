"""Sharing a deck, undoing what others did to it, and the owner's ways of letting people in."""

from playwright.sync_api import expect

from hub.owner.record import OwnerFiles
from tests.support.browser import do, scan
from tests.support.decks import id_of, link_to, new_deck
from tests.support.hub import ST, until
from tests.support.inspector import SMALL, Inspector
from tests.support.owner import PASSPHRASE
from tests.support.party import party, wear
from tests.support.photos import figure, sideways

WORDS = {"ada", "bea", "osk", "nobody", "family", "rubbish", "tablehub", "jpg"}


def as_the_owner(room, hub):
    page = room.open(f"/open?code={OwnerFiles(hub.data).new_opening_code()}", **SMALL)
    assert page.url == f"{room.url}/kiosk?laptop"
    page.goto(f"{room.url}/owner")
    return page


def test_a_deck_is_its_makers_until_they_share_it(room):
    inspect = Inspector(WORDS)
    maker = room.open("/decks", **SMALL, device_scale_factor=2)
    maker.fill("[name=name]", "Family")
    maker.tap(do("create"))
    maker.wait_for_function("() => document.querySelector('.qr')?.complete")
    inspect("deck", maker)
    stranger = room.open("/decks", **SMALL)
    expect(stranger.locator(".unseen-decks")).to_contain_text("/owner")
    assert "Family" not in stranger.content()
    inspect("shelf", stranger)

    maker.press(".sharing .ways > summary", "Enter")
    (link,) = scan(maker.locator(".qr").screenshot())
    friend = room.open(link[link.index("/decks") :], **SMALL)
    expect(friend.locator("h1")).to_have_text("Family")
    assert friend.locator("[name=sharing]").count() == 0

    maker.keyboard.press("Tab")
    for way in ("surprise", "everyone"):
        with maker.expect_response(lambda response: response.request.method == "PATCH"):
            maker.keyboard.press("ArrowDown")
        expect(maker.locator(f"[value={way}]")).to_be_checked()
    stranger.reload()
    expect(stranger.locator(".shelf b")).to_have_text(["Family"])
    assert stranger.locator(".unseen-decks").count() == 0
    assert not inspect.faults, inspect.faults


def test_the_maker_undoes_a_strangers_changes_and_then_erases_them(room, own_hub):
    me, stranger, inspect = own_hub.device(), own_hub.device(), Inspector(WORDS)
    deck = new_deck(me)
    me.post(f"{deck}/import?kind=person&name=Bea.jpg", sideways())
    me.post(f"{deck}/import?kind=person&name=Osk.jpg", figure((90, 160), 0.5))
    osk, bea = (f"{deck}/cards/{card['id']}" for card in me.get(deck)[1]["cards"])
    stranger.request("PUT", bea, {"kind": "person", "text": "Nobody", "photo": None})
    stranger.request("PATCH", deck, {"name": "Rubbish"})
    looker = room.open(deck.removeprefix("/api"))
    looker.tap(".tile >> nth=0")
    looker.wait_for_selector(".cropper img")
    stranger.request("DELETE", osk)

    page = room.open(link_to(deck, me, "maker"), **SMALL)
    for fold in ("removed", "versions"):
        page.press(f".{fold} summary", "Enter")
    inspect("lists", page)
    page.press(do("go-back"), "Enter")
    expect(page.locator(".tile strong")).to_have_text(["Bea"])
    expect(page.locator(".tile img:not(.note)")).to_have_count(1)
    page.press(do("name-back"), "Enter")
    expect(page.locator("h1")).to_have_text("Family")
    page.press(do("erase-earlier"), "Enter")
    expect(page.locator(".versions")).to_have_count(0)
    page.press(f".removed {do('erase')}", "Enter")
    expect(page.locator(".removed")).to_have_count(0)
    assert not inspect.faults, inspect.faults
    expect(looker.locator(".tile strong")).to_have_text(["Bea"])
    until(lambda: "Osk" not in looker.inner_html("#app"))


def test_the_browser_that_was_opened_is_the_owners_and_chooses_a_first_passphrase(room, own_hub):
    stranger, inspect = own_hub.device(), Inspector(WORDS)
    deck = new_deck(own_hub.device(), private=True)
    page = as_the_owner(room, own_hub)
    for name in ("home", "decks", "passphrase"):
        page.press(f"[data-section={name}] summary", "Enter")
    inspect("owner", page)
    page.press("[name=home]", "Space")
    until(lambda: stranger.get(deck)[0] == 200)
    page.fill("[name=passphrase]", PASSPHRASE)
    page.press("[name=passphrase]", "Enter")
    page.wait_for_selector("[name=old]")
    assert stranger.post("/api/sign-in", {"passphrase": PASSPHRASE})[0] == 200
    page.goto(f"{room.url}/decks/{id_of(deck)}")
    page.wait_for_selector("[name=maker-link]", state="attached")
    assert not inspect.faults, inspect.faults


def test_a_selfie_that_the_owner_takes_away_leaves_every_open_page(room, own_hub):
    host, guest, _ = party(own_hub, watching=0)
    selfie, other = wear(host), wear(guest, 1)
    deck = f"/api/decks/{host.device.post(f'/api/tables/{host.code}/party/deck')[1]['id']}"
    editor = room.open(link_to(deck, host.device, "maker"))
    editor.tap(f".tile:has(img[src='{selfie}'])")
    editor.press(".cropper", "+")
    printer = room.open(link_to(deck, host.device))
    printer.goto(f"{room.url}/print?game={ST}&deck={id_of(deck)}")
    preview = printer.get_attribute(".previews img", "src")

    page, inspect = as_the_owner(room, own_hub), Inspector(WORDS)
    page.press("[data-section=faces] summary", "Enter")
    expect(page.locator(".selfies img")).to_have_count(2)
    inspect("faces", page)
    page.press(f".selfies li:has(img[src='{selfie}']) button", "Enter")
    expect(page.locator(".selfies img")).to_have_count(1)
    expect(editor.locator(".editing img:not(.note)")).to_have_count(0)
    expect(printer.locator(f"img[src='{preview}']")).to_have_count(0)
    guest.device.request("DELETE", other.replace("/photos", "/api/faces"))
    expect(page.locator(".selfies img")).to_have_count(0)
    assert not inspect.faults, inspect.faults


def test_the_owner_lets_a_guest_who_lost_their_cookie_back_to_their_seat(room, own_hub):
    code = party(own_hub, watching=0)[0].code
    own_hub.restart()
    page, inspect = as_the_owner(room, own_hub), Inspector({"ada", "tablehub", "typisch"})
    new_phone = own_hub.device()
    assert new_phone.get(f"/api/tables/{code}")[0] == 403
    page.press("[data-section=tables] summary", "Enter")
    inspect("closed", page)
    page.press(do("let-in"), "Enter")
    until(lambda: new_phone.post(f"/api/tables/{code}/claims", {"seat": 0})[0] == 202)
    page.wait_for_selector(do("approve"))
    inspect("claim", page)
    page.press(do("approve"), "Enter")
    until(lambda: new_phone.get(f"/api/tables/{code}")[1]["mine"])
    assert not inspect.faults, inspect.faults
