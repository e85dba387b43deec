"""The import page offers to split a name from its detail."""

from playwright.sync_api import expect

from tests.support.browser import do
from tests.support.decks import listed, new_deck
from tests.support.inspector import axe


def test_one_tap_splits_a_name_from_its_detail(room, own_hub):
    device = own_hub.device()
    deck = new_deck(device)
    page = room.open(deck.removeprefix("/api"), (320, 568))
    lines = "Mia - Sings in lifts\nJörn: Yodels\nJörn: Bakes".encode()
    page.set_input_files("[name=file]", {"name": "persons.txt", "mimeType": "text/plain", "buffer": lines})
    names = page.locator(".tile strong")
    expect(names).to_have_text(["Mia - Sings in lifts", "Jörn: Yodels", "Jörn: Bakes"])
    page.get_by_label("Leave out the sender").tap()
    expect(names).to_have_text(["Mia - Sings in lifts", "Yodels", "Bakes"])
    page.get_by_label("Split into a name and a smaller line").tap()
    expect(names).to_have_text(["Mia", "Jörn", "Jörn"])
    expect(page.get_by_label("Leave out the sender")).not_to_be_checked()
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator(f"{do('add-all')}:not([aria-disabled])").tap()
    expect(page.locator("h1")).to_have_text("Family")
    assert listed(device, deck) == ["Mia | Sings in lifts", "Jörn | Yodels", "Jörn | Bakes"]
