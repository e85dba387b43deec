"""What a party of twelve costs its guests in taps, from the scan to the album."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser import do, scan
from tests.support.cutoff import TVS
from tests.support.hub import ST
from tests.support.party import NAMES
from tests.support.photos import figure
from tests.support.players import Players, by_tap

SELFIE = {"name": "image.jpg", "mimeType": "image/jpeg", "buffer": figure((300, 300), 0.5, 0.1, 3)}


class Fingers:
    """Every touch of a phone goes through here. A step that it does not know of would stop the party."""

    def __init__(self):
        self.taps, self.step = Counter(), ""

    def tap(self, page, selector):
        self.taps[self.step] += 1
        by_tap(page, selector)

    def type(self, page, selector, text):
        """The field has the focus already, or the keyboard's Go key stands in for the tap that gives it."""
        self.taps[self.step] += 1
        page.fill(selector, text)
        page.press(selector, "Enter")

    def take_a_selfie(self, page):
        self.taps[self.step] += 1
        page.set_input_files("[name=selfie]", SELFIE)
        page.wait_for_selector(".portrait")


@pytest.mark.long
def test_twelve_guests_need_no_tap_for_their_privacy_and_the_tvs_code_opens_the_album_for_anyone(room, own_hub):
    code, fingers = own_hub.new_table(ST, rounds=1), Fingers()
    tv = room.open(f"/kiosk/{code}", TVS[1], device_scale_factor=1)
    phones = []

    fingers.step = "joining"
    for name in NAMES[:12]:
        phones.append(page := room.open(f"/j/{code}", agrees=False))
        fingers.type(page, "[name=name]", name)
        page.wait_for_selector(".seats")
    host, seated = phones[0], phones[:8]

    fingers.step = "faces"
    fingers.tap(host, "[name=party]")
    for page in phones:
        fingers.take_a_selfie(page)
        fingers.tap(page, do("face-done"))

    fingers.step = "cards"
    for task in range(3):
        for number, page in enumerate(phones):
            fingers.type(page, f'[data-step="{task}"] [name=card]', f"Words {task} by {number}")
    expect(tv.locator(".call")).to_contain_text("Done: 12 of 12")

    fingers.step = "a round"
    players = Players(seated, fingers.tap)
    players.commit(host, do("start"))
    players.to_the_end(players.so_typisch)

    fingers.step = "the album"
    with phones[-1].context.expect_page() as opened:
        fingers.tap(phones[-1], do("album"))
    opened.value.wait_for_selector(do("download"))
    tv.wait_for_function("() => document.querySelector('.keepsake img')?.naturalWidth")
    (link,) = scan(tv.locator(".keepsake img").screenshot())
    grandma = room.open(link[link.index("/history") :])
    grandma.wait_for_selector(".cover-sheet img:not(.waiting)")

    assert fingers.taps == {"joining": 12, "faces": 25, "cards": 36, "a round": 22, "the album": 1}
    assert not any(page.query_selector(".asking") for page in phones)
