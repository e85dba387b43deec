"""How many taps Minister i klister takes, and how a slip is undone."""

import json

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.support.browser import do, in_view, rev, set_hidden
from tests.support.games import MINISTER, rearrange
from tests.support.hub import MIK
from tests.support.players import Players, by_tap
from tests.support.tours import OPENING

HAND, RIVAL, OWN = ".hand button", '[data-do="post"][data-post="6"]', '[data-do="post"][data-post="1"]'


def at_the_first_turn(room, hub, **page_options):
    code = hub.new_table(MIK, first=0)
    page = room.join(code, "Ada", **page_options)
    bo = hub.device().sit(code, "Bo")
    page.tap(do("start"))
    bo.wait_until(lambda line: line.view)
    bo.move("lay", piles=OPENING)
    expect(page.locator(".hand .text")).to_have_count(15)
    for step in ("arrange", "confirm"):
        page.tap(do(step))
    page.wait_for_selector("[data-need=card]")
    return page, bo.sync()


def taps(page, *selectors):
    for selector in selectors:
        by_tap(page, selector)


def next_event(line):
    return line.wait("state")["events"][0]


def test_a_plant_and_a_swap_are_three_taps_each_and_a_tip_is_one(room, own_hub):
    page, bo = at_the_first_turn(room, own_hub)
    headlines = {card["text"] for card in own_hub.device().get(f"/api/games/{MIK}/cards")[1]["cards"]}
    assert len(held := page.locator(".hand .text").all_text_contents()) == 5 and set(held) <= headlines
    taps(page, HAND, RIVAL, f"{do('gap')} >> nth=1")
    assert next_event(bo) == {"type": "planted", "seat": 0, "post": 6, "place": 1, "claim": None}
    taps(page, HAND, OWN, f"{do('place')} >> nth=1")
    assert next_event(bo) == {"type": "swapped", "seat": 0, "post": 1, "place": 1}
    taps(page, RIVAL)
    assert next_event(bo) == {"type": "tipped", "seat": 0, "post": 6}


def test_a_turn_with_a_scandal_that_spreads_once_and_two_plays_is_nine_taps(room, own_hub):
    page, bo = at_the_first_turn(room, own_hub)

    def tipped(state):
        bad, harmless = (next(card for card in state.deck if card.value == value) for value in (-1, 0))
        piles = ((bad,), (harmless,), (harmless,), (harmless,), (harmless,), *state.piles[5:])
        return replace(state, piles=piles, leaks=(), pointing=(None, 0), phase="press")

    rearrange(own_hub, MINISTER, tipped)
    page.reload()
    page.wait_for_selector(do("place"))
    bo, tapped = bo.again(), []
    players = Players([page], lambda page, selector: tapped.append(selector) or by_tap(page, selector))
    players.done |= {"check", "take", "shuffle", "swap-piles", "move", "write"}
    players.to_the_end(players.minister, stop=lambda: bo.sync().view["turn"] == 1)
    events = [event["type"] for raw in bo.received for event in json.loads(raw).get("events", ())]
    assert (events, len(tapped)) == (["shown", "shown", "swapped", "planted", "tipped"], 9)


def test_a_slip_is_undone_before_it_is_sent_and_a_locked_phone_sends_at_once(room, own_hub):
    page, bo = at_the_first_turn(room, own_hub, size=(320, 568), prefs={"pace": 1000})
    before = rev(page)
    taps(page, HAND, RIVAL, do("gap"))
    expect(page.locator(".prompt")).to_contain_text("place A")
    assert in_view(page, f"{do('undo')}, {do('write')}, {do('confirm')}")
    page.keyboard.press("Enter")
    taps(page, do("back"), OWN, f"{do('gap')} >> nth=2", do("write"))
    page.fill("[name=claim]", "Owns a yacht")
    page.press("[name=claim]", "Enter")
    expect(page.locator(".play:has([data-need=sending]) .claimed")).to_contain_text("Owns a yacht")
    assert bo.sync().state["rev"] == before
    set_hidden(page, True)
    assert next_event(bo) == {"type": "planted", "seat": 0, "post": 1, "place": 2, "claim": "Owns a yacht"}


def test_facing_the_press_with_an_empty_pile_says_what_will_happen(room, own_hub):
    page, bo = at_the_first_turn(room, own_hub)
    rearrange(
        own_hub,
        MINISTER,
        lambda state: replace(state, piles=((), *state.piles[1:]), leaks=(), pointing=(None, 0), phase="press"),
    )
    page.reload()
    expect(page.locator(do("place"))).to_have_text("No cards here: show the top card of the deck")
    bo = bo.again()
    page.tap(do("place"))
    bo.wait_until(lambda line: line.state["events"])
    assert (bo.state["events"][0]["type"], bo.state["events"][0]["place"]) == ("shown", None)


def test_take_back_is_not_offered_while_the_next_move_could_overtake_it(room, own_hub):
    page, _ = at_the_first_turn(room, own_hub)
    taps(page, HAND, RIVAL, do("gap"))
    expect(page.locator(do("take-back"))).to_be_visible()
    taps(page, HAND)
    expect(page.locator(do("take-back"))).to_have_count(0)
    taps(page, do("back"), do("take-back"))
    expect(page.locator(".asks")).to_contain_text("Waiting for the others")
