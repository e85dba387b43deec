"""The print page."""

from playwright.sync_api import expect

from tests.support.browser import download
from tests.support.decks import id_of, new_deck
from tests.support.hub import MIK, autoplay
from tests.support.pdf import pages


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
    page.select_option("[name=part]", label="Single cards")
    page.fill("[name=lost]", "poodle")
    page.get_by_label("Poodle on the payroll").check()
    expect(page.locator("main")).to_contain_text("1 sheet.")
    assert "Poodle" in pages(download(page))[0].text()


def test_the_print_page_prints_what_it_says_and_remembers_the_printer(room, own_hub):
    deck = new_deck(me := own_hub.device(), "Office")
    me.post(f"{deck}/import?kind=rumour", "\n".join(f"Ours number {n}" for n in range(11)).encode())
    page = room.open(f"/print?game={MIK}&deck={id_of(deck)}")
    page.select_option("[name=paper]", "letter")
    page.tap("summary")
    page.fill("[name=offset-0]", "2.5")
    page.press("[name=offset-0]", "Tab")
    page.reload()
    expect(page.locator("[name=offset-0]")).to_have_value("2.5")
    page.select_option("[name=part]", label="Single cards")
    page.get_by_label("H3 Ours number 2").check()
    (front, _) = pages(download(page))
    assert round(front.width) == 216 and front.text().count("Ours number") == 1

    page.select_option("[name=part]", "map")
    assert "Gotland" in pages(download(page))[0].text()
    page.select_option("[name=part]", "all")
    expect(page.locator("main")).to_contain_text("11 from your deck, filled up with 139")
    page.select_option("[name=part]", "cards")
    shown = page.get_attribute(".previews img", "src")
    own_hub.restart()
    me.post(f"{deck}/cards", {"kind": "rumour", "text": "Added late"})
    expect(page.locator(".previews img").first).not_to_have_attribute("src", shown)
    assert "Added late" in "".join(side.text() for side in pages(download(page)))
