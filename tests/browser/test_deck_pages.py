"""The deck pages."""

import io

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import do, download, in_view, scan
from tests.support.decks import SAMPLES, as_csv, as_xlsx, listed, new_deck
from tests.support.hub import Device, until
from tests.support.inspector import axe
from tests.support.owner import become_owner
from tests.support.pdf import pages, squeezed
from tests.support.photos import SKINS, figure, has_whole_head, hat_in, is_upright, sideways
from tests.support.players import Players, by_click, skip_to_the_end

SMALL = (320, 568)
STAMP = "2026/03/01 18:02:11"
FORM = [
    ["Timestamp", "Who are you?", "Bring what?"],
    [STAMP, "Ines", "<b>Kettle</b>, dented"],
    [STAMP, "Olle", "Sledge"],
]


def file(name, data, type="text/csv"):
    return {"name": name, "mimeType": type, "buffer": data.encode() if isinstance(data, str) else data}


def photo(name, data):
    return file(name, data, "image/jpeg")


def add(page, count):
    page.locator(f"{do('add-all')}:not([aria-disabled])", has_text=f"Add {count} card").tap()
    expect(page.locator("h1")).not_to_have_text("Is this right?")


def fits(page):
    assert axe(page) == []
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_form_a_paste_and_a_dozen_photos_become_a_played_and_printed_deck(room, own_hub):
    page = room.open("/decks", SMALL)
    page.fill("[name=name]", "Family <3")
    page.tap(do("create"))
    page.set_input_files("[name=file]", file("answers.csv", as_csv(FORM)))
    expect(page.locator(".problem")).to_contain_text("Which column holds the cards' text?")
    page.select_option("[name=part-kind]", "object")
    page.get_by_role("button", name="Bring what?").tap()
    expect(page.get_by_label("Bring what?")).to_have_value("text")
    expect(page.locator(".tile .object strong")).to_have_text(["<b>Kettle</b>, dented", "Sledge"])
    page.reload()
    expect(page.locator(".tile .object")).to_have_count(2)
    assert fits(page)
    owner = become_owner(own_hub)
    assert owner.get("/api/decks")[1]["decks"][0]["counts"] == {}
    add(page, 2)

    page.tap(".paste summary")
    page.fill("[name=rows]", "Aunt Berit\tnever on time\nUncle Osk\tcollects spoons\nNot him\tnot at all")
    page.tap(do("paste"))
    page.get_by_label("Not him").uncheck()
    add(page, 2)
    page.set_input_files(
        "[name=file]", [file("wrong.txt", "Oops\nAunt Berit | never on time"), file("x.pdf", "%PDF-1.4")]
    )
    expect(page.locator(".draft", has_text="x.pdf")).to_contain_text("the format PDF")
    expect(page.locator(".tiles .out")).to_contain_text("In the deck already")
    add(page, 1)
    page.tap(f".latest {do('undo')}")
    expect(page.locator(".tile")).to_have_count(4)

    places = [((900, 1600), 0.5, 0.03, 0.95), ((1600, 900), 0.1, 0.1, 1.6), ((1600, 900), 0.9, 0.1, 1.6)]
    album = [photo(f"IMG_{4400 + n}.jpg", figure(*places[n % 3], SKINS[n // 4], grain=0.05)) for n in range(12)]
    page.set_input_files("[name=photos]", album)
    add(page, 12)
    for number in range(12):
        expect(page.locator("h1")).to_have_text("Who is this?")
        expect(page.locator(do("cancel"))).to_contain_text(f"({12 - number})")
        expect(page.locator("[name=text]:focus")).to_have_value("")
        assert number or (fits(page) and in_view(page, ".square, [name=text]"))
        page.keyboard.type(f"Cousin {chr(65 + number)}\n")
    expect(page.locator(".tile")).to_have_count(16)
    until(lambda: owner.get("/api/decks")[1]["decks"][0]["counts"] == {"person": 14, "object": 2})
    # A deck is not binned while this phone still waits for the answer to a card.
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.endsWith('outbox'))")
    assert fits(page)

    deck_url, names = page.url, ["Aunt Berit", "Uncle Osk", *(f"Cousin {letter}" for letter in "ABCDEFGHIJKL")]
    page.tap(do("delete"))
    page.tap(do("restore"))
    page.tap(".shelf a")
    page.tap(do("print"))
    data = download(page)
    text = squeezed("".join(side.text() for side in pages(data)))
    assert [each for each in (*names, "collects spoons", "<b>Kettle</b>", "Oops") if squeezed(each) not in text] == [
        "Oops"
    ], text
    images = [
        each for side in pypdfium2.PdfDocument(data) for each in side.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    ]
    assert [has_whole_head(each.get_bitmap().to_pil()) for each in images] == [True] * 12

    page.goto(deck_url)
    page.tap(do("play"))
    page.wait_for_url("**/j/*")
    phones = [room.join(page.url, name) for name in ("Ada", "Bo", "Cy")]
    expect(phones[1].locator("main")).to_contain_text("Persons: you have made 14, and 10 more come from the box.")
    watcher = own_hub.device().line(page.url[-4:])
    players = Players(phones, by_click)
    players.commit(phones[0], do("start"))
    players.to_the_end(players.so_typisch, stop=lambda: watcher.sync().view["round"] > 1)
    skip_to_the_end(own_hub, phones)
    phones[2].wait_for_selector(".awards")
    assert all(name in "".join(watcher.sync().received) for name in (*names, "Sledge"))


def test_a_faulty_row_is_named_and_left_out_and_sheets_keep_their_kinds(room, own_hub):
    deck = new_deck(me := own_hub.device(), kind="person")
    page = room.open(deck.removeprefix("/api"))
    book = as_xlsx([["Bea"]], [["Comb"]], titles=("Persons", "Objects"))
    page.set_input_files(
        "[name=file]", [file("a.xlsx", book), file("bad.csv", (SAMPLES / "rumours-bad-value.csv").read_bytes())]
    )
    expect(page.locator(".draft", has_text="bad.csv").locator(".problem")).to_contain_text("Row 3, column “value”")
    page.locator(f"{do('add-all')}:not([aria-disabled])").tap()
    expect(page.locator(".latest")).to_contain_text("a.xlsx, bad.csv")
    assert me.get(deck)[1]["counts"].keys() == {"person", "object", "rumour"}


def test_a_review_outlasts_a_restart_with_its_ticks_and_notices_what_another_phone_adds(room, own_hub):
    deck = new_deck(me := own_hub.device(), kind="person")
    page = room.open(deck.removeprefix("/api"))
    book = as_xlsx(
        [["Name", "Detail"], ["Erna", "bakes"]], [["Family"], ["Anna"], ["Bo"], ["Cy"]], titles=("Mum's", "Dad's")
    )
    page.set_input_files("[name=file]", file("both.xlsx", book))
    page.tap(do("include"))
    page.get_by_label("Bo").uncheck()
    page.locator("[name=header]").last.check()
    me.post(f"{deck}/cards", {"kind": "person", "text": "Cy"})
    expect(page.locator(".tiles .out strong")).to_have_text(["Bo", "Cy"])
    page.wait_for_selector(f"{do('add-all')}:not([aria-disabled])")
    own_hub.restart()
    page.tap(do("add-all"))
    expect(page.locator(".actions .problem")).to_contain_text("had lost these files")
    add(page, 2)
    assert listed(me, deck) == ["Cy", "Erna | bakes", "Anna"]


def test_a_photo_is_shrunk_on_the_phone_and_a_lost_answer_adds_nothing_twice(room, own_hub):
    deck = new_deck(me := own_hub.device(), kind="person")
    page = room.open(deck.removeprefix("/api"))
    with Image.open(io.BytesIO(sideways())) as small:
        large = Image.blend(small.resize((4000, 3000)), Image.effect_noise((4000, 3000), 30).convert("RGB"), 0.1)
        large.save(original := io.BytesIO(), "JPEG", exif=small.getexif(), quality=95)
    page.set_input_files("[name=photos]", photo("Bea.jpg", original.getvalue()))
    page.wait_for_selector(".tile img:not(.note)")
    (upload,) = own_hub.data.glob("scratch/draft-*/upload")
    with Image.open(upload) as sent:
        assert sent.size == (2400, 3200) and is_upright(sent)

    same_phone = Device(own_hub.port, "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies()))

    def lose_the_answer(route):
        same_phone.post(route.request.url.removeprefix(room.url), route.request.post_data_json)
        route.abort()

    page.route("**/imports?*", lose_the_answer, times=1)
    page.tap(do("add-all"))
    expect(page.locator(".latest")).to_contain_text("1 card added.")
    assert listed(me, deck) == ["Bea"]


def test_the_editor_changes_nothing_before_save_and_keeps_what_is_typed(room, own_hub):
    deck = new_deck(me := own_hub.device())
    me.post(f"{deck}/import?kind=person&name=Bea.jpg", figure((1600, 800), 0.5, 0.3, 1))
    (card,) = me.get(deck)[1]["cards"]
    page = room.open(deck.removeprefix("/api"), SMALL)
    page.tap(do("edit"))
    page.set_input_files("[name=photo]", photo("other.jpg", sideways()))
    expect(page.locator(".square img")).not_to_have_attribute("src", f"/photos/{card['photo']['whole']}")
    page.tap(do("words-only"))
    page.tap(do("cancel"))
    expect(page.locator(do("edit"))).to_be_focused()
    assert me.get(deck)[1]["cards"] == [card]

    page.keyboard.press("Enter")
    page.fill("[name=text]", "Scarecrow")
    me.request("PUT", f"{deck}/cards/{card['id']}", {"kind": "person", "text": "Theirs"})
    expect(page.locator(".editing .notice")).to_contain_text("Theirs")
    me.request("DELETE", f"{deck}/cards/{card['id']}")
    expect(page.locator(".editing .notice")).to_contain_text("removed this card")
    page.reload()
    page.select_option("[name=kind]", "object")
    page.wait_for_selector(".square img:not(.loading)")
    page.locator(".square").scroll_into_view_if_needed()
    square = page.locator(".square").bounding_box()
    page.mouse.move(x := square["x"] + 50, y := square["y"] + 50)
    page.mouse.down()
    page.mouse.move(x + square["width"] / 5, y, steps=3)
    page.mouse.up()
    page.press(".cropper", "ArrowLeft")
    page.tap(do("turn"))
    assert fits(page)
    page.tap(do("save"))
    expect(page.locator(".tile .object")).to_contain_text("Scarecrow")
    _, top, right, bottom = hat_in(me.get(page.get_attribute(".tile img:not(.note)", "src"))[1])
    # Moved right by 20% and left by 5%, and then turned clockwise.
    assert ((top + bottom) / 2, right) == pytest.approx((0.65, 0.7), abs=0.02)

    page.tap(do("edit"))
    page.tap(do("remove"))
    page.tap(".removed summary")
    page.tap(do("bring-back"))
    expect(page.locator(".tile")).to_have_count(1)


def test_a_friend_scans_a_surprise_decks_code_and_adds_without_seeing(room):
    maker = room.open("/decks?lang=de", SMALL, device_scale_factor=2)
    maker.check("[name=hidden]")
    maker.tap(do("create"))
    maker.fill("[name=text]", "Secret")
    maker.press("[name=text]", "Enter")
    maker.wait_for_function("() => document.querySelector('.tile') && document.querySelector('.qr').complete")
    (link,) = scan(maker.locator(".qr").screenshot())
    friend = room.open(link[link.index("/decks") :], SMALL)
    friend.fill("[name=text]", "Mine")
    friend.reload()
    friend.tap(do("add"))
    expect(friend.locator(".tile strong")).to_have_text(["Mine"])
    expect(maker.locator(".tile strong")).to_have_text(["Mine", "Secret"])
    guest = room.open(maker.url, SMALL)
    expect(guest.locator(".problem")).to_contain_text("Ask its maker or the hub's owner for a link")
    assert all(map(fits, (maker, friend, guest))) and guest.locator(".shelf a").count() == 0
