"""A party of twelve, from the first scan to the album."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.support import longest
from tests.support.browser import do, download, in_view, scan
from tests.support.cutoff import TVS, cut_off
from tests.support.hub import MIK, ST, autoplay
from tests.support.inspector import axe
from tests.support.party import NAMES, in_audience, up_to_date
from tests.support.pdf import pages, squeezed
from tests.support.photos import SKINS, figure
from tests.support.players import Players, by_click, skip_to_the_end

SMALL = (320, 568)


def arrive(room, code, name, size=SMALL):
    page = room.open(f"/j/{code}", size)
    page.fill("[name=name]", name)
    page.press("[name=name]", "Enter")
    page.wait_for_selector(".seats")
    return page


def choose_a_face(page, number):
    if number % 3 == 0:
        selfie = figure((600, 800), 0.5, 0.1, 2.5, SKINS[number // 3 % 3])
        page.set_input_files("[name=selfie]", {"name": "image.jpg", "mimeType": "image/jpeg", "buffer": selfie})
        page.wait_for_selector(".portrait")
        by_click(page, do("face-done"))
    elif number == 1:
        by_click(page, do("face-done"))
    else:
        by_click(page, do("draw"))
        by_click(page, do("next-part"))
        assert number != 2 or axe(page) == []
        by_click(page, do("wear"))


def write(page, name, task):
    page.wait_for_selector(f'[data-step="{task}"] [name=card]')
    page.fill("[name=card]", f"Words {task} by {name}")
    page.press("[name=card]", "Enter")


@pytest.mark.parametrize(("game", "seats", "tasks"), [(ST, 8, 3), (MIK, 4, 4)])
@pytest.mark.long
def test_twelve_phones_make_the_cards_play_with_them_rotate_and_get_an_album(room, own_hub, game, seats, tasks):
    # The watcher reads a whole game's states only at its end.
    own_hub.env["TABLEHUB_LIMIT_BACKLOG_BYTES"] = str(2**30)
    own_hub.restart()
    code, names = own_hub.new_table(game, **({"counties": 5} if game == MIK else {"rounds": 3})), NAMES[:12]
    tv = room.open(f"/kiosk/{code}", TVS[1], device_scale_factor=1)
    host, *others = phones = [arrive(room, code, name) for name in names]
    host.check("[name=party]")
    for number, page in enumerate(phones):
        choose_a_face(page, number)

    asked = host.locator(".ask > span").inner_text()
    by_click(host, do("another"))
    assert host.locator(".ask > span").inner_text() != asked
    by_click(host, do("suggest"))
    expect(host.locator("[name=card]")).not_to_have_value("")
    asked, typed = host.locator(".ask > span").inner_text(), host.input_value("[name=card]")
    host.reload()
    expect(host.locator("[name=card]")).to_have_value(typed)
    assert host.locator(".ask > span").inner_text() == asked and in_view(host, "[name=card]") and axe(host) == []
    for task in range(tasks):
        for name, page in zip(names, phones, strict=True):
            write(page, name, task)
    expect(tv.locator(".call")).to_contain_text("Done: 12 of 12")
    assert (
        tv.locator(".wall img[src^='/photos']").count() == 11 and "Words" not in tv.content() and cut_off(tv, TVS) == []
    )

    watcher, seated, watching = own_hub.device().line(code), phones[:seats], phones[seats:]
    players = Players(seated, by_click)
    players.commit(host, do("start"))
    if game == ST:
        for page in watching:
            for place in range(4):
                by_click(page, f'[data-chip="{place}-{place + 1}"]')
            expect(page.locator("main:not([aria-busy=true]) .face[aria-pressed=true]")).to_have_count(4)
        players.to_the_end(players.so_typisch, stop=lambda: watcher.sync().view["revealed"])
        assert watcher.view["revealed"][0]["room"] == [0, 4, 0, 0, 0]
        expect(watching[0].locator(".thing").first).to_contain_text("4×")
    else:
        expect(watching[0].locator(".post")).to_have_count(20)
    by_click(watching[-1], do("react"))
    assert watcher.wait("reaction")["name"] == names[-1]
    skip_to_the_end(own_hub, seated)
    shown = "".join(watcher.sync().received)
    assert all(f'"text":"{name}"' in shown for name in names)
    assert game == MIK or "/art/" not in shown

    by_click(host, do("keep"))
    watching[0].wait_for_selector(".kept")
    tv.wait_for_function("() => document.querySelector('.keepsake img')?.complete")
    (link,) = scan(tv.locator(".keepsake img").screenshot())
    by_click(host, do("rotate"))
    for page in others:
        page.wait_for_selector(".seats")
    now_seated = host.locator(".seats b").all_inner_texts()
    assert {each.partition(" ")[2] for each in now_seated} >= {"Ada", *names[seats : min(12, 2 * seats - 1)]}
    expect(tv.locator(".standings")).to_contain_text("Tonight")

    album = room.open(link[link.index("/history") :], SMALL)
    album.fill("[name=title]", "Bea turns 70")
    album.press("[name=title]", "Tab")
    album.wait_for_selector(".cover-sheet img[src*=Bea]:not(.waiting)")
    data = download(album)
    text = squeezed("".join(page.text() for page in pages(data)))
    assert squeezed("Bea turns 70") in text and all(squeezed(f"Words {tasks - 1} by {name}") in text for name in names)
    assert squeezed("Words 0 by") in text
    assert len(list(pypdfium2.PdfDocument(data)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) == 11
    assert axe(album) == []
    by_click(album, do("replay"))
    by_click(album, do("later"))
    expect(album.locator(".transport")).to_contain_text("Move 1 of")
    phones[0].goto(f"{room.url}/history")
    phones[0].tap(do("no-face"))
    expect(tv.locator(".wall img[src^='/photos']")).to_have_count(10)
    assert axe(phones[0]) == []


def test_a_latecomer_joins_the_audience_with_one_tap_and_a_crowd_fits_on_the_tv(room, own_hub):
    lines = own_hub.playing(rounds=1)
    page = room.open(f"/j/{lines[0].code}", SMALL)
    page.tap(do("audience"))
    expect(page.locator("[data-laying=hunch]")).to_be_visible()
    autoplay(lines)
    lines[0].do("lobby")
    crowd = [in_audience(own_hub, lines[0].code, f"{n} {longest.NAMES[n % 8]}"[:24]) for n in range(30)]
    tv = room.open(f"/kiosk/{lines[0].code}?lang=de", TVS[0])
    for is_on in (False, True):
        lines[0].do("party", on=is_on)
        up_to_date([*lines, *crowd])
        tv.wait_for_selector(".call" if is_on else ".wall")
        tv.wait_for_selector(".standings")
        assert cut_off(tv, TVS) == [] and axe(tv) == []
