"""A tap means what was on the screen when the finger began to move."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import Room, caught_up, do
from tests.support.hub import MIK, autoplay, settle
from tests.support.party import IN_ORDER, party
from tests.support.players import Players, by_click
from tests.support.proxy import Proxy
from tests.support.tours import OPENING


def test_the_first_tap_of_a_hunch_stays_private_if_the_clue_has_only_just_been_locked(room, own_hub):
    ada, bo, cy = own_hub.playing()
    page = room.open_as(cy.device, f"/j/{cy.code}", prefs={"pace": 1000})
    page.wait_for_selector("[data-laying=hunch]")
    ada.move("clue", chips=IN_ORDER)
    page.wait_for_selector("[data-laying=blue]")
    Players([page], by_click).commit(page, '[data-chip="0-3"]')
    assert bo.sync().view["guess"] == [[]] * 4
    assert cy.sync().view["hunch"] == [[3], [], [], []]


def test_no_chip_moves_once_the_clue_is_locked_and_on_its_way(browser, own_hub):
    ada, bo, _ = own_hub.playing()
    with closing(Proxy(own_hub.port)) as wifi, closing(Room(browser, wifi.port)) as room:
        page = room.open_as(ada.device, f"/j/{ada.code}")
        for chip in ("0-1", "1-2", "2-3", "3-4"):
            page.tap(f'[data-chip="{chip}"]')
        wifi.down = True
        wifi.fall_silent()
        page.tap(do("clue"))
        page.tap('[data-chip="0-0"]')
        expect(page.locator("#toast")).to_have_text("Your clue is locked, and on its way.")
        expect(page.locator('[data-chip="0-1"]')).to_have_attribute("aria-pressed", "true")
        wifi.down = False
        page.evaluate("dispatchEvent(new Event('online'))")
        bo.wait_until(lambda line: line.view["phase"] == "guess")
    assert ada.sync().view["clue"] == IN_ORDER


def test_back_keeps_a_typed_claim_and_a_tap_on_another_minister_plants_there(room, own_hub):
    ada, _ = lines = own_hub.playing(MIK, 2, first=0)
    for line in lines:
        line.sync().move("lay", piles=OPENING)
    page = room.open_as(ada.device, f"/j/{ada.code}", prefs={"confirm": True})
    caught_up([page], ada.sync().state["rev"])
    for step in (do("card"), f'{do("post")}[data-post="5"]', do("write")):
        by_click(page, step)
    page.fill("[name=claim]", "Typed with care")
    page.press("[name=claim]", "Enter")
    page.tap(do("back"))
    expect(page.locator("[name=claim]")).to_have_value("Typed with care")
    for step in (do("back"), f'{do("post")}[data-post="7"]', do("gap"), do("confirm")):
        by_click(page, step)
    ada.wait_until(lambda line: line.view["plays"] == 1)
    assert ada.view["pile_sizes"][5:] == [2, 2, 3, 2, 2]


def test_the_wrong_minister_is_put_right_when_choosing_one_ends_the_move(room, own_hub):
    lines = own_hub.playing(MIK, 2)
    while not (cards := _instructions_for_one_pile(lines)):
        autoplay(lines, moves=1)
    mover = lines[lines[0].view["turn"]]
    page = room.open_as(mover.device, f"/j/{mover.code}", prefs={"confirm": True})
    wrong, right = [post for post, size in enumerate(mover.view["pile_sizes"]) if size][:2]
    by_click(page, f".hand > :nth-child({cards[0] + 1}) {do('follow')}")
    for post in (wrong, right):
        by_click(page, f'[data-post="{post}"]')
    Players([page], by_click).commit(page, do("confirm"))
    assert mover.sync().state["events"][0]["post"] == right


def _instructions_for_one_pile(lines):
    settle(lines)
    view = lines[lines[0].view["turn"]].view
    held = enumerate(view["hand"]) if view["phase"] == "play" else ()
    return [at for at, card in held if card["instruction"] in ("shuffle", "check")]


def test_a_draft_about_a_guest_who_has_left_goes_with_them(room, own_hub):
    lines = party(own_hub, seated=4, watching=0)
    ada = lines[0]
    page = room.open_as(ada.device, f"/j/{ada.code}")
    page.tap(do("face-done"))
    for number in (1, 2):
        expect(page.locator(".making")).to_contain_text(f"Card {number} of")
        page.fill("[name=card]", f"Object {number}")
        page.press("[name=card]", "Enter")
    expect(page.locator(".making")).to_contain_text("Card 3 of")
    page.fill("[name=card]", "Snores")
    subject = ada.sync().state["writing"][2]["about"]
    next(line for line in lines if line.player == subject).do("leave")
    expect(page.locator("[name=card]")).to_have_value("")
    settle([ada])
    prompts = ada.device.get("/api/games/so-typisch/prompts")[1]["prompts"]
    prompt = [each["kind"] for each in prompts].index("person")
    assert ada.send("write", task=2, prompt=prompt, text="Snores", about=subject)["code"] == "stale"


def test_a_new_ministers_cards_are_each_picked_for_a_named_place(room, own_hub):
    lines = own_hub.playing(MIK, 2, memory="assisted")
    while lines[0].sync().view["phase"] != "firing":
        autoplay(lines, moves=1)
    loser = lines[lines[0].view["turn"]].sync()
    post, hand = loser.view["focus"], loser.view["hand"]
    page = room.open_as(loser.device, f"/j/{loser.code}", prefs={"confirm": True})
    by_click(page, do("county"))
    for place in "AB":
        expect(page.locator(".prompt h2")).to_have_text(f"Your new minister: pick the card for place {place}")
        by_click(page, f"{do('card')} >> nth=-1")
    Players([page], by_click).commit(page, do("confirm"))
    assert loser.sync().view["marks"][post] == [hand[-1], hand[-2]]


def test_a_tap_that_was_on_its_way_presses_no_button_that_has_only_just_come_there(room, own_hub):
    ada, bo, cy = own_hub.playing()
    ada.move("clue", chips=IN_ORDER)
    bo.sync().move("hunch", chips=IN_ORDER)
    page = room.open_as(bo.device, f"/j/{bo.code}", prefs={"pace": 1})
    page.wait_for_selector(do("propose"))
    page.evaluate("""() => new MutationObserver((_, observer) => {
        const decide = document.querySelector("[data-do=decide]");
        if (decide) observer.disconnect();
        decide?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }).observe(document.body, { subtree: true, childList: true })""")
    cy.sync().move("guess", chips=IN_ORDER)
    expect(page.locator("#toast")).to_contain_text("The table changed just before your tap.")
    assert bo.sync().view["phase"] == "guess"
    page.wait_for_timeout(700)
    page.tap(do("decide"))
    bo.wait_until(lambda line: line.view["phase"] == "reveal")
