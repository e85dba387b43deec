"""The print page and the deck pages."""

import pypdfium2
from playwright.sync_api import expect

from tests.support.browser import do, download
from tests.support.hub import MIK, autoplay
from tests.support.pdf import pages, squeezed
from tests.support.photos import is_upright, sideways
from tests.support.players import Players, by_click


def test_a_pdf_is_chosen_previewed_and_downloaded_while_a_game_goes_on(room, own_hub):
    page = room.open("/print", locale="en-US")
    expect(page.locator("[name=paper]")).to_have_value("letter")
    page.select_option("[name=what]", MIK)
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    lines = own_hub.playing()
    autoplay(lines, moves=5)
    sides = pages(download(page))
    expect(page.locator("main")).to_contain_text(f"{len(sides) // 2} sheets")
    page.wait_for_function(
        "() => [...document.images].length > 5 && [...document.images].every((each) => each.naturalWidth)"
    )
    assert round(sides[0].width) == 216 and lines[0].again().do("auto")
    page.tap("summary")
    page.fill("[name=lost]", "poodle")
    page.get_by_label("Poodle on the payroll").check()
    expect(page.locator("main")).to_contain_text("1 sheet.")
    assert "Poodle" in pages(download(page))[0].text()


def test_a_deck_is_made_from_pasted_rows_and_a_sideways_photo_then_played_and_printed(room):
    page = room.open("/decks")
    page.fill("[name=name]", "Family <3")
    page.tap(do("create"))
    page.tap("summary")
    page.fill("[name=rows]", "Typ\tText\nperson\t<b>Uncle</b> Otto\nanimal\tRex")
    page.tap(do("paste"))
    expect(page.locator(".problem")).to_contain_text("Row 3, column “Typ”")
    page.fill("[name=rows]", page.input_value("[name=rows]").replace("animal", "sak"))
    page.tap(do("paste"))
    other = room.open(page.url)
    other.set_input_files("[name=photos]", {"name": "IMG_0001.jpg", "mimeType": "image/jpeg", "buffer": sideways()})
    expect(page.locator(".tile")).to_have_count(3)
    page.get_by_text("IMG 0001").tap()
    page.fill(".editing [name=text]", "Aunt Bea")
    page.fill(".editing [name=detail]", "Never on time")
    page.tap(do("save"))
    expect(other.locator(".tile strong")).to_have_text(["Aunt Bea", "Rex", "<b>Uncle</b> Otto"])

    other.tap(do("print"))
    data = download(other)
    text = squeezed("".join(side.text() for side in pages(data)))
    assert all(squeezed(each) in text for each in ("Aunt Bea Never on time", "Rex", "<b>Uncle</b> Otto"))
    first = pypdfium2.PdfDocument(data)[0]
    (photo,) = first.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    assert is_upright(photo.get_bitmap().to_pil())

    deck_url = page.url
    page.tap(do("play"))
    page.wait_for_url("**/j/*")
    phones = [room.join(page.url, name) for name in ("Ada", "Bo", "Cy")]
    expect(phones[1].locator("main")).to_contain_text(
        "Persons: all of yours (2) are in the game, filled up with 22 of ours."
    )
    dealt = set()
    players = Players(
        phones, by_click, lambda _, phone: dealt.update(phone.locator(".persons strong, .thing p b").all_inner_texts())
    )
    players.commit(phones[0], do("start"))
    page.goto(deck_url)
    page.tap(do("delete"))
    page.wait_for_url("**/decks")
    players.to_the_end(players.so_typisch)
    assert dealt >= {"Aunt Bea", "Rex", "<b>Uncle</b> Otto"}
