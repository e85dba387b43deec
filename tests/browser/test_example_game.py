"""The example game, installed beside an unedited hub, through the pages."""

from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser import Room, choose_game, do, download, unfold
from tests.support.hub import ST, Hub
from tests.support.inspector import SMALL, Inspector, split
from tests.support.pdf import pages, squeezed
from tests.support.players import Players, by_keys
from tests.support.plugins import EXAMPLE, TALES, edited

pytestmark = pytest.mark.xdist_group("example")
MINE = f"{do('tell')}:not([aria-disabled])"


@contextmanager
def room_with(browser, folder, installed):
    with Hub(folder / "data", env=installed) as hub, closing(Room(browser, hub.port)) as room:
        yield hub, room


def tell_tales(players):
    def step(page, offer):
        if "tell" in offer["buttons"]:
            players.look("tell", page)
            players.commit(page, MINE)
        return "tell" in offer["buttons"]

    players.to_the_end(step)


def test_it_is_chosen_in_the_lobby_with_a_home_made_deck_played_and_printed(browser, tmp_path, with_example):
    with room_with(browser, tmp_path, with_example) as (hub, room):
        page = room.open("/decks")
        page.select_option("[name=kind]", label="Tales")
        page.tap(do("create"))
        page.get_by_label("Boast").fill("I <b>invented</b> Tuesday")
        page.get_by_label("Height").select_option("8")
        page.tap(do("add"))
        expect(page.locator(".tile .marks")).to_have_text("8")
        page.tap(".sharing .ways > summary")
        with page.expect_response(lambda response: response.request.method == "PATCH"):
            page.tap("[value=everyone]")
        page.tap(do("print"))
        assert squeezed("I <b>invented</b> Tuesday") in squeezed(pages(download(page))[0].text())

        code = hub.new_table()
        kiosk = room.open(f"/kiosk/{code}", (1280, 720))
        ada, bo = phones = [room.join(code, name) for name in ("Ada", "Bo")]
        choose_game(ada, "tall-tales")
        expect(bo.locator("main")).to_contain_text("Five rounds")
        unfold(ada).tap("[name=deck-1]")
        expect(bo.locator("main")).to_contain_text("Tales: you have made 1, and 9 more come from the box.")
        held = set()
        players = Players(phones, look=lambda _, phone: held.update(phone.locator(".dock strong").all_inner_texts()))
        players.commit(ada, do("start"))
        bo.wait_for_function("() => document.querySelector('img.picture')?.naturalWidth")
        tell_tales(players)
        assert "I <b>invented</b> Tuesday" in held and len(held) == 10
        for screen in (*phones, kiosk):
            expect(screen.locator(".front h2")).to_contain_text("is not to be believed")


def test_a_newcomer_plays_it_against_a_bot_in_german_by_keyboard_at_320_px(browser, tmp_path, with_example):
    files = (EXAMPLE / "tall_tales/locale/de.po", EXAMPLE / "tall_tales/cards/de.csv")
    german = [line for path in files for line in path.read_text().splitlines() if not line.startswith("msgid")]
    inspect = Inspector(split(" ".join([*german, "Ada"])))
    with room_with(browser, tmp_path, with_example) as (_, room):
        page = room.open("/", **SMALL)
        expect(page.locator(f".game.{TALES}")).to_contain_text("2 Personen")
        inspect("home", page)
        by_keys(page, f".{TALES} {do('solo')}")
        page.wait_for_selector("[name=name]:focus")
        page.keyboard.type("Ada\n")
        expect(page.locator(".seats li")).to_have_count(2)
        inspect("lobby", page)
        players = Players([page], by_keys, inspect)
        players.commit(page, do("start"))
        tell_tales(players)
        inspect("paper", page)
        by_keys(page, do("replay"))
        page.wait_for_selector(".transport")
        inspect("replay", page)
    assert inspect.faults == {} and "tell" in inspect.seen


@pytest.mark.parametrize(
    "edit", [("export const tagline", "export tagline"), ("core/dom.js", "core/nowhere.js")], ids=["syntax", "import"]
)
def test_a_plug_ins_broken_script_spoils_no_other_game(browser, tmp_path, with_example, edit):
    broken = edited(
        with_example, tmp_path, ("screens/about.js", *edit), ("screens/screens.js", "export function", "oh no")
    )
    with room_with(browser, tmp_path, broken) as (_, room):
        page = room.open("/")
        expect(page.locator(f".game.{TALES}")).to_contain_text("can't be loaded")
        page.tap(f".{TALES} {do('solo')}")
        page.fill("[name=name]", "Ada")
        page.press("[name=name]", "Enter")
        page.tap(f"{do('start')}:not([aria-disabled])")
        expect(page.locator(".problem")).to_contain_text("SyntaxError")
        page.tap(do("menu"))
        page.tap(do("end"))
        choose_game(page, ST)
        expect(page.locator("main")).to_contain_text("Who would own what?")
        room.errors = [error for error in room.errors if "game script failed" not in error]


def test_a_screen_that_throws_says_so_and_a_game_that_goes_missing_comes_back(browser, tmp_path, with_example):
    faulty = edited(with_example, tmp_path, ("screens/screens.js", "const cards = hand.map", "const cards = hand.nap"))
    with room_with(browser, tmp_path, faulty) as (hub, room):
        code = hub.new_table(TALES)
        ada, home = room.join(code, "Ada"), room.open("/")
        hub.device().sit(code, "Bo")
        ada.tap(f"{do('start')}:not([aria-disabled])")
        expect(ada.locator(".problem")).to_contain_text("hand.nap is not a function")
        hub.env["PYTHONPATH"] = ""
        hub.restart()
        expect(ada.locator(".offline")).to_contain_text("Install that game, and it goes on")
        expect(home.locator(".game")).to_have_count(2)
        hub.env |= with_example
        hub.restart()
        expect(ada.locator(do("tell"))).to_have_count(3)
        expect(home.locator(".list")).to_contain_text("Tall Tales")
        room.errors = [error for error in room.errors if "game script failed" not in error]
