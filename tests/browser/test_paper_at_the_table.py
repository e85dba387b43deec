"""People with no phone, and printed cards, through the pages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import caught_up, choose_game, do, in_view, rev
from tests.support.cutoff import cut_off
from tests.support.decks import id_of, new_deck
from tests.support.hub import MIK, PRINTED, ST
from tests.support.inspector import SMALL, Inspector
from tests.support.longest import NAMES
from tests.support.photos import figure
from tests.support.players import Players, by_click, by_keys, by_tap

TV = (1280, 720)
GUESS = {"standard": [[1], [2], [3], [0]], "no-zero": [[1], [2], [3], [4]], "double": [[1], [2], [3], [0, 4]]}
CLUES = {
    "standard": [
        ([[1], [2], [3], [0]], 4),
        ([[2], [1], [3], [4]], 1),
        ([[1], [0], [4], [2]], 1),
        ([[1], [2], [4], [0]], 3),
    ],
    "no-zero": [
        ([[1], [2], [3], [4]], 4),
        ([[2], [1], [4], [3]], 0),
        ([[1], [3], [2], [4]], 2),
        ([[4], [2], [3], [1]], 2),
    ],
    "double": [
        ([[0, 1], [2], [3], [4]], 4),
        ([[2], [1, 3], [4], [0]], 1),
        ([[4], [0], [1], [2, 3]], 0),
        ([[1], [3], [0, 2], [4]], 2),
    ],
}
"""Each round's, with how many objects share a chip with the guess."""


def add_people(page, names, press=by_tap):
    press(page, do("add-guest"))
    for name in names:
        page.fill("[name=guest]", name)
        page.press("[name=guest]", "Enter")
        expect(page.locator(".list li", has_text=name)).to_be_visible()


def seat_people(page, names, press=by_tap):
    add_people(page, names, press)
    press(page, do("guests-done"))
    page.wait_for_selector(".seats")


def lay(players, page, layout, colour):
    page.wait_for_selector(f'[data-laying="{colour}"]')
    for at, chip in ((at, chip) for at, chips in enumerate(layout) for chip in chips):
        (players.press if colour == "red" else players.commit)(page, f'[data-chip="{at}-{chip}"]')


def turn(players, page, chips):
    page.wait_for_selector(do("turned"))
    if not page.locator(do("turn")).count():
        return players.commit(page, f'[data-turned="{chips[0]}"]')
    for chip in chips:
        players.press(page, f'[data-turned="{chip}"]')
    return players.commit(page, do("turn"))


@pytest.mark.parametrize("variant", CLUES)
def test_one_phone_a_tv_and_three_people_who_have_none_play_to_the_right_score(room, own_hub, variant):
    code = own_hub.new_table(variant=variant, rounds=4)
    tv, page = room.open(f"/kiosk/{code}", size=TV), room.join(code, "Ada")
    players = Players([page, tv], by_tap if variant == "standard" else by_click)
    seat_people(page, ["Gran", "Kim", "Lou"], players.press)
    players.commit(page, do("start"))
    plus = 0
    for number, (clue, matches) in enumerate(CLUES[variant]):
        if number == 0:
            lay(players, page, clue, "red")
            players.commit(page, do("clue"))
        else:
            expect(tv.locator(".on-paper.in-clue .piece .letter")).to_have_text(list("ABCD"))
            expect(tv.locator(".heading")).to_contain_text(["Gran", "Kim", "Lou"][number - 1] + ": lay")
            players.commit(page, do("laid"))
        lay(players, page, GUESS[variant], "blue")
        players.commit(page, do("decide" if number == 1 else "agree"))
        if number == 1:
            turn(players, page, [3])
            players.commit(page, do("take-back"))
        for at, chips in enumerate(clue):
            turn(players, page, chips) if number else players.commit(page, do("reveal"))
            if (number, at) == (2, 1):
                own_hub.restart()
                page.reload()
                expect(page.locator(f'[data-turned="{chips[0]}"]')).to_have_attribute("aria-disabled", "true")
        plus += matches
        expect(tv.locator(".tally .score")).to_have_text(f"Plus {plus}Minus {4 * (number + 1) - plus}")
        players.commit(page, do("next"))
    view = own_hub.device().line(code).view
    assert (view["plus"], view["result"]) == {"standard": (9, "won"), "no-zero": (8, "drawn"), "double": (7, "lost")}[
        variant
    ]
    page.wait_for_selector(".ceremony")


def test_the_hosts_phone_takes_a_picture_of_someone_with_none_and_writes_their_cards(room, own_hub):
    code = own_hub.new_table(rounds=1)
    page = room.join(code, "Ada")
    add_people(page, ["Gran", "Kim"])
    page.locator(do("their-face")).first.tap()
    page.set_input_files("[name=photo]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": figure((300, 300), 0.5)})
    page.wait_for_selector(".portrait")
    page.tap(do("face-done"))
    page.tap(do("guests-done"))
    expect(page.locator("main")).to_contain_text("Take my picture away")
    assert "An earlier picture" not in page.inner_text("main")
    page.check("[name=party]")
    page.locator(do("write-for"), has_text="Gran").tap()
    page.locator(do("face-done"), has_text="Use this picture").tap()
    page.fill("[name=card]", "A knitted kettle")
    before = rev(page)
    page.press("[name=card]", "Enter")
    caught_up([page], before + 1)
    page.tap(do("write-own"))
    expect(page.locator(".making")).to_contain_text("How do you look?")
    assert "knitted" not in page.content()
    Players([page]).commit(page, do("start"))
    expect(page.locator(".things")).to_contain_text("A knitted kettle")
    assert page.locator(".persons li", has_text="Gran").locator("img").get_attribute("src").startswith("/photos/")
    assert not page.locator(".switcher, .pass").count()


def steps_of(hub, code):
    line = hub.device().line(code)
    line.close()
    return line.view["steps"]


def tip(post):
    return f'{do("post")}[data-post="{post}"]'


def value(post, shown):
    return f'.close[data-post="{post}"] [data-value="{shown}"]'


def test_printed_cards_from_the_lobby_to_the_awards_with_two_phones_a_reload_and_a_killed_hub(room, own_hub):
    code = own_hub.new_table(MIK, counties=5, first=0)
    tv, ada, bo = room.open(f"/kiosk/{code}", size=TV), room.join(code, "Ada"), room.join(code, "Bo")
    ada.check("[name=printed]")
    seat_people(ada, ["Gran"])
    assert not ada.locator(do("add-bot")).count()
    taps = []
    players = Players([ada, bo, tv], lambda page, selector: (taps.append(selector), by_tap(page, selector)))
    players.commit(ada, do("start"))
    expect(tv.locator(".stage")).to_contain_text("First take the strip in your colour")
    players.commit(bo, tip(5))

    # The longest number takes three taps, and the tip a fourth.
    taps.clear()
    for digit in "12":
        players.press(ada, f'[data-digit="{digit}"]')
    players.commit(ada, '[data-digit="1"]')
    expect(tv.locator(".stage")).to_contain_text("(0)")
    players.commit(ada, tip(10))
    assert len(taps) == 4

    # Both tap before either has heard of the other's.
    before = rev(ada)
    own_hub.stop(9)
    for page in (ada, bo):
        page.tap(value(10, -2))
    own_hub.start()
    caught_up(players.pages, before + 1)
    assert steps_of(own_hub, code)[10:] == [2, 4, 4, 4, 4]
    bo.reload()
    players.commit(bo, value(11, "OUT"))
    players.commit(ada, do("take-back"))
    assert steps_of(own_hub, code)[10:] == [2, 4, 4, 4, 4]

    players.press(ada, '[data-digit="1"]')
    players.press(ada, '[data-number="R1"]')
    players.commit(ada, f'.close[data-post="14"] {do("from-here")}')
    players.commit(bo, do("county"))
    for post in (13, 12, 11):
        players.commit(ada, value(post, "OUT"))
        players.commit(ada, do("county"))
    players.commit(ada, tip(0))
    players.commit(ada, value(0, "OUT"))
    expect(ada.locator(".prompt")).to_contain_text("This county ends the game")
    players.commit(ada, do("county"))
    expect(tv.locator(".awards")).to_contain_text("The great survivor")
    ada.goto(f"{room.url}/history/1")
    expect(ada.locator("main")).to_contain_text("Bo clings to power")


def test_undo_cuts_the_scenes_of_the_wrong_entry_short_and_a_phone_can_ask_before_each(room, own_hub):
    (line,) = own_hub.seated(PRINTED, 1, first=0)
    line.do("add_guest", name="Gran")
    line.do("start")
    line.move("tip", post=5)
    # At this pace no scene ends by itself.
    page = room.open_as(line.device, f"/j/{line.code}", prefs={"pace": 1000, "confirm": True}, agrees=False)
    by_click(page, value(5, "OUT"))
    expect(page.locator(".asking")).to_contain_text("Enter OUT?")
    assert line.sync().view["phase"] == "press"
    by_click(page, f".asking {do('agree')}")
    page.wait_for_selector('[data-scene="interview"]')
    by_click(page, do("take-back"))
    expect(page.locator('[data-scene="taken-back"]')).to_contain_text("That never happened")


def test_a_rule_sheets_code_opens_one_table_for_its_cards_and_no_deck_that_is_anothers(room, own_hub):
    deck = new_deck(maker := own_hub.device(), "Ours", private=True)
    maker.post(f"{deck}/cards", {"kind": "rumour", "text": "Fed the goat"})
    address = f"/new/{PRINTED}?deck={id_of(deck)}"
    stranger = room.open(address)
    stranger.tap(do("for-the-cards"))
    stranger.wait_for_url("**/j/*")
    assert "Ours" not in stranger.content()
    page = room.open_as(maker, address)
    page.fill("[name=name]", "Ada")
    page.press("[name=name]", "Enter")
    expect(page.locator("[name=printed]")).to_be_checked()
    expect(page.locator(".choices summary")).to_contain_text("Ours")
    second = room.open_as(maker, address)
    expect(second.locator("main")).to_contain_text("Join your friends' table")
    assert len(maker.get("/api/tables")[1]["tables"]) == 2


def test_the_hosts_lobby_for_four_needs_no_scrolling_with_printed_cards(room, own_hub):
    page = room.join(own_hub.new_table(), "Ada")
    seat_people(page, ["Gran", "Kim", "Lou"])
    choose_game(page, MIK)
    expect(page.locator(".prompt")).to_contain_text("Gran has no phone")
    page.check("[name=printed]")
    page.wait_for_selector(do("to-print"))
    assert in_view(page, f".posters button, .seats li, .choices summary, {do('start')}")
    with page.expect_popup() as opened:
        page.tap(do("to-print"))
    expect(opened.value.locator(".notice")).to_contain_text("of the whole box's")


@pytest.mark.parametrize("game", [ST, PRINTED])
def test_every_new_screen_in_german_at_320_px_and_by_keyboard(room, own_hub, game):
    code = own_hub.new_table(game, first=1, **({"variant": "double"} if game == ST else {}))
    tv, page = room.open(f"/kiosk/{code}", **{**SMALL, "size": (800, 480)}), room.join(code, NAMES[0], **SMALL)
    inspect, players = Inspector(), Players([page, tv], by_keys)

    def look(step):
        inspect(step, page)
        assert cut_off(tv) == [], step

    add_people(page, NAMES[1:4], by_keys)
    look("adding")
    by_keys(page, do("guests-done"))
    look("lobby")
    players.commit(page, do("start"))
    look("first")
    inspect("kiosk", tv)
    if game == ST:
        players.commit(page, do("laid"))
        lay(players, page, GUESS["double"], "blue")
        look("guess")
        players.commit(page, do("decide"))
        look("turning")
        turn(players, page, [0, 4])
        look("turned")
    else:
        players.commit(page, tip(10))
        look("press")
        players.commit(page, value(10, -1))
        by_keys(page, '[data-digit="1"]')
        look("spreading")
        by_keys(page, do("number"))
        look("whose")
        players.commit(page, do("from-here"))
        look("county")
    assert inspect.faults == {}
