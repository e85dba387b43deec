"""Whose a table, a role, a picture and a game are, as the pages show it. New screens are looked over at 320 px."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import do, in_view, scan
from tests.support.cutoff import TVS, cut_off
from tests.support.hub import ST, autoplay, until
from tests.support.inspector import SMALL, Inspector, axe
from tests.support.owner import become_owner
from tests.support.party import in_audience, party, up_to_date, wear, write_all
from tests.support.players import by_keys


@pytest.fixture
def inspect():
    inspector = Inspector({"ada", "dee", "eve", "secret", "tablehub", "local"})
    yield inspector
    assert inspector.faults == {}


def with_limits(hub, **limits):
    hub.env |= {f"TABLEHUB_LIMIT_{name}": str(value) for name, value in limits.items()}
    hub.restart()


def phone_of(room, line, **options):
    page = room.open_as(line.device, f"/j/{line.code}", **options)
    page.wait_for_selector("main[data-rev]")
    return page


def test_a_borrower_is_told_so_and_offered_only_what_they_may_do(room, own_hub, inspect):
    with_limits(own_hub, AWAY_SECONDS=1)
    # Mixed with the box's, none of their cards might be in sight.
    ada, bo, cy = lines = party(own_hub, seated=3, watching=0, cards="own")
    write_all(lines)
    page = phone_of(room, bo, **SMALL)
    ada.close()
    expect(page.locator(".lent")).to_contain_text("Du bist Gastgeber, bis Ada zurück ist. Der Besitzer des Hubs")
    assert in_view(page, ".notice.lent")
    inspect("borrower", page)
    expect(page.locator(f"{do('look')}, [name=remember]")).to_have_count(0)
    expect(page.locator(do("remove"))).to_have_count(1)
    expect(page.locator(do("remove"))).to_have_accessible_name("Cy entfernen")

    page.tap(do("start"))
    expect(page.locator(".small.lent")).to_have_text("Du bist Gastgeber, bis Ada zurück ist.")
    page.tap(do("menu"))
    page.wait_for_selector(do("look"))
    expect(page.locator(do("hand-on"))).to_have_count(0)
    page.tap(do("look"))
    page.wait_for_selector(".written")
    expect(page.locator(do("all-cards"))).to_have_count(0)
    page.tap(do("close"))

    ada = ada.again()
    expect(page.locator(".lent")).to_have_count(0)
    autoplay([ada, bo, cy])
    ada.close()
    page.wait_for_selector(do("rematch"))
    page.wait_for_selector(".awards")
    page.wait_for_selector(".notice.lent")
    expect(page.locator(f"{do('keep')}, [name=remember]")).to_have_count(0)


def test_the_owner_makes_a_stand_in_the_host_for_good(room, own_hub, inspect):
    with_limits(own_hub, AWAY_SECONDS=1)
    ada, bo, _ = lines = party(own_hub, seated=3, watching=0)
    write_all(lines)
    wear(bo)
    ada.close()
    bo.wait_until(lambda line: "lent" in line.table)
    new_phone = own_hub.device()
    new_phone.post(f"/api/tables/{ada.code}/claims", {"player": ada.player})
    page = phone_of(room, bo)
    owner = room.open_as(become_owner(own_hub), "/owner", **SMALL)
    owner.tap("[data-section=tables] summary")
    table = owner.locator(f"[data-table={ada.code}]")
    expect(table).to_contain_text("Bo vertritt Ada als Gastgeber.")
    expect(table.locator(do("approve"))).to_have_count(1)
    owner.tap("[data-section=faces] summary")
    expect(owner.locator(".selfies li")).to_contain_text(f"BoTisch {ada.code}")
    inspect("owner", owner)

    page.wait_for_selector(".lent")
    table.get_by_text("Bo zum Gastgeber machen").tap()
    page.wait_for_selector(do("look"))
    expect(page.locator(".lent")).to_have_count(0)
    expect(owner.locator(do("make-host"))).to_have_count(0)


def test_a_hosts_new_phone_is_told_that_it_stands_in_for_the_old_one(room, own_hub):
    with_limits(own_hub, AWAY_SECONDS=1)
    lines = own_hub.playing()
    for line in lines:
        line.close()
    page = room.open(f"/j/{lines[0].code}")
    page.get_by_text("I am Ada").tap()
    expect(page.locator(".lent")).to_have_text("This phone stands in as host for Ada's old one.")


def test_only_the_host_is_led_to_the_kept_deck(room, own_hub, inspect):
    ada, bo, _ = lines = party(own_hub, seated=3, watching=0, rounds=1)
    write_all(lines)
    ada.do("start")
    autoplay(lines)
    host, guest = phone_of(room, ada), phone_of(room, bo, **SMALL)
    host.tap(do("keep"))
    expect(guest.locator(".kept")).to_contain_text("kann ihn mit dir teilen")
    expect(guest.locator(do("kept"))).to_have_count(0)
    inspect("kept", guest)
    assert ada.device.get("/api" + host.get_attribute(do("kept"), "href"))[0] == 200


def test_the_host_hands_the_role_on_by_keyboard(room, own_hub, inspect):
    ada, bo = own_hub.seated(players=2)
    ada.do("add_bot")
    host, heir = phone_of(room, ada, **SMALL), phone_of(room, bo)
    by_keys(host, do("menu"))
    expect(host.locator(do("hand-on"))).to_have_count(1)
    inspect("menu", host)
    by_keys(host, do("hand-on"))
    heir.wait_for_selector(do("start"))
    host.wait_for_selector(".seats")
    expect(host.locator(do("start"))).to_have_count(0)
    expect(heir.locator(".lent")).to_have_count(0)


def test_the_host_is_asked_about_a_removed_guests_cards_even_with_the_party_turned_off(room, own_hub, inspect):
    ada, *_ = lines = party(own_hub, seated=4, watching=1)
    write_all(lines)
    host = phone_of(room, ada, **SMALL)

    def authors():
        cards = ada.device.get(f"/api/tables/{ada.code}/party/cards")[1]["cards"]
        return {card["text"][len("Secret ")] for card in cards}

    for name, answer in (("Bo", "cancel"), ("Bo", "remove-with-cards"), ("Eve", "remove-only")):
        by_keys(host, f'[aria-label="{name} entfernen"]')
        host.wait_for_selector(f"{do('remove-only')}.main")
        inspect("removing", host)
        by_keys(host, do(answer))
        host.wait_for_selector(".seats")
        expect(host.locator(f'[aria-label="{name} entfernen"]')).to_have_count(int(answer == "cancel"))
    assert authors() == {"0", "2", "3", "4"}

    host.uncheck("[name=party]")
    expect(host.locator(".making")).to_have_count(0)
    host.tap('[aria-label="Cy entfernen"]')
    host.tap(do("remove-with-cards"))
    expect(host.locator(".seats li")).to_have_count(2)
    ada.do("party", on=True)
    assert authors() == {"0", "3", "4"}


def test_with_nothing_personal_a_guest_is_removed_unasked(room, own_hub):
    host = phone_of(room, own_hub.seated(players=2)[0])
    host.tap('[aria-label="Remove Bo"]')
    expect(host.locator(".seats li")).to_have_count(1)


def test_a_shared_phones_pictures_are_one_block_with_names(room, own_hub, inspect):
    (ada,) = party(own_hub, seated=1, watching=0)
    dee = ada.device.sit(ada.code, "Dee")
    dee.player = dee.sync().table["seats"][1]["id"]
    for number, line in enumerate((ada, ada, dee)):
        wear(line, number)
    page = phone_of(room, ada, **SMALL)
    names = page.locator(".own-faces .grow")
    expect(names).to_have_count(3)
    assert sorted(names.all_inner_texts()) == ["Ada", "Dee", "Früheres Bild"]
    inspect("pictures", page)


@pytest.mark.parametrize("where", ["lobby", "menu", "end", "history", "another table"])
def test_a_picture_can_be_taken_away_with_the_party_turned_off(room, own_hub, inspect, where):
    ada, bo, _ = lines = party(own_hub, seated=3, watching=0, rounds=1)
    face = wear(bo)
    ada.do("party", on=False)
    if where in ("menu", "end"):
        ada.do("start")
    if where == "end":
        autoplay(lines)
    if where == "another table":
        bo = bo.device.sit(own_hub.new_table(), "Bo")
    page = room.open_as(bo.device, "/history" if where == "history" else f"/j/{bo.code}", **SMALL)
    if where == "menu":
        page.tap(do("menu"))
    page.wait_for_selector(do("no-face"))
    if where == "lobby":
        inspect(where, page)
    page.tap(do("no-face"))
    expect(page.locator(f"{do('no-face')}, img[src='{face}']")).to_have_count(0)
    assert bo.device.get(face)[0] == 404


def test_a_new_phone_is_not_asked_to_write_again_and_has_no_say_over_the_picture(room, own_hub):
    ada, bo, _ = lines = party(own_hub, seated=3, watching=0)
    write_all(lines)
    face = wear(bo)
    bo.close()
    page = room.open(f"/j/{ada.code}")
    page.get_by_text("I am Bo").tap()
    ada.wait_until(lambda line: line.table["claims"])
    ada.do("answer_claim", claim=ada.table["claims"][0]["id"], approve=True)
    expect(page.locator(".making")).to_contain_text("Your cards are in the hat!")
    assert "Secret" not in page.content()
    expect(page.locator(do("rewrite"))).to_have_count(0)
    page.tap(do("reface"))
    page.wait_for_selector(f".portrait[src='{face}']")
    page.wait_for_selector("[name=selfie]", state="attached")
    expect(page.locator(do("no-face"))).to_have_count(0)


def test_in_a_lobby_a_claim_that_nobody_can_answer_is_not_promised(room, own_hub):
    (ada,) = own_hub.seated(players=1)
    ada.close()
    page = room.open(f"/j/{ada.code}")
    page.tap(do("claim"))
    expect(page.locator(".asked")).to_contain_text("A player or the hub's owner has to say yes.")


def test_a_writer_is_told_beforehand_which_card_the_album_will_sign(room, own_hub, inspect):
    member = party(own_hub, seated=3, watching=1)[-1]
    page = phone_of(room, member, **SMALL)
    page.tap(do("face-done"))
    for task in range(2):
        page.wait_for_selector(f'[data-step="{task}"]')
        expect(page.locator(".making")).to_contain_text("Niemand erfährt, von wem sie ist.")
        page.fill("[name=card]", f"Secret {task}")
        page.press("[name=card]", "Enter")
    expect(page.locator(".signed")).to_contain_text("Im Album steht, dass diese Zeile von dir ist.")
    member.wait_until(lambda line: line.state["writing"][2]["subject"])
    expect(page.locator(".making")).to_contain_text(member.state["writing"][2]["subject"]["name"])
    assert in_view(page, ".signed, [name=card]")
    inspect("signed", page)


def test_a_members_phone_fetches_nothing_when_the_room_changes(room, own_hub):
    ada, *_ = lines = party(own_hub, seated=3, watching=1)
    page, fetched = phone_of(room, lines[-1]), []
    page.wait_for_selector(do("draw"))
    expect(page.locator(".audience")).to_contain_text("In the audience: 1")
    page.on("request", lambda request: fetched.append(request.url))
    crowd = [in_audience(own_hub, ada.code, f"Fan {number}") for number in range(5)]
    for line in crowd:
        wear(line)
    own_hub.device().sit(ada.code, "Late")
    up_to_date([*lines, *crowd])
    expect(page.locator(".audience")).to_contain_text("In the audience: 6")
    expect(page.locator(".seats li")).to_have_count(4)
    expect(page.locator(".audience li")).to_have_count(1)
    assert [url for url in fetched if "/api/tables" in url or "/photos/" in url] == []
    page.tap(do("sit-down"))
    expect(page.locator(".seats li")).to_have_count(5)


def test_a_table_that_goes_out_of_use_shuts_out_its_watchers_until_a_guest_is_back(room, own_hub, inspect):
    with_limits(own_hub, ABANDONED_SECONDS=2)
    owner, lines = become_owner(own_hub), own_hub.playing()
    code = lines[0].code
    tvs = [room.open(f"/kiosk/{code}", TVS[1]), room.open_as(owner, f"/kiosk/{code}", size=TVS[1])]
    watcher = room.open(f"/j/{code}", **SMALL)
    watcher.tap(do("watch"))
    watcher.wait_for_selector(".standing")
    card = lines[0].view["objects"][0]["text"]
    for tv in tvs:
        expect(tv.locator("main")).to_contain_text(card)
    for line in lines:
        line.close()

    expect(watcher.locator("h1")).to_have_text(f"Tisch {code} ist geschlossen")
    inspect("closed", watcher)
    for tv in tvs:
        expect(tv.locator(".closed")).to_contain_text("An unfinished game waits for Ada, Bo and Cy.")
        expect(tv.locator(".code")).to_have_text(code)
        expect(tv.locator(".codes h2")).to_have_text("Only for this table's guests")
        assert card not in tv.content()
    assert cut_off(tvs[0], TVS) == []
    assert axe(tvs[0]) == []

    lines[0].again()
    watcher.wait_for_selector(do("watch"))
    for tv in tvs:
        expect(tv.locator("main")).to_contain_text(card)


def test_after_a_restart_even_the_owners_tv_waits_for_a_guest_whose_phone_tells_the_time(room, own_hub):
    owner, (ada,) = become_owner(own_hub), own_hub.seated(players=1)
    tv = room.open_as(owner, "/kiosk", size=TVS[1])
    expect(tv.locator(".guests")).to_contain_text("Ada")
    own_hub.restart()
    tv.wait_for_selector(".closed")
    assert "Ada" not in tv.inner_text("main")
    stranger = room.open(f"/j/{ada.code}")
    expect(stranger.locator("h1")).to_contain_text("is closed")
    expect(stranger.locator(do("claim"))).to_have_count(0)
    expect(stranger.locator(do("new-table"))).to_be_visible()

    page = phone_of(room, ada)
    expect(tv.locator(".guests")).to_contain_text("Ada")
    with page.expect_request("**/api/clock*"):
        own_hub.restart()


def test_a_player_with_a_new_phone_gets_back_into_a_closed_game(room, own_hub, inspect):
    code = own_hub.playing()[0].code
    own_hub.restart()
    page = room.open(f"/j/{code}", **SMALL)
    by_keys(page, f"{do('claim')} >> nth=1")
    expect(page.locator("[aria-pressed=true]")).to_have_text("✓ Ich bin Bo")
    expect(page.locator(".asked p")).to_have_text(
        "Gefragt. Antwortet niemand, hast du den Platz in etwa einer halben Minute."
    )
    inspect("asked", page)
    by_keys(page, do("withdraw"))
    expect(page.locator(".asked, .problem")).to_have_count(0)
    by_keys(page, f"{do('claim')} >> nth=1")
    page.wait_for_selector(".asked")
    with_limits(own_hub, AWAY_SECONDS=1)
    page.wait_for_selector('main[data-you="1"]')


def test_a_closed_personal_game_of_an_earlier_evening_waits_for_a_yes_and_says_so(room, own_hub):
    own_hub.flags += ("--no-clock",)
    own_hub.restart()
    owner = become_owner(own_hub)
    ada, *_ = lines = party(own_hub, seated=3, watching=0)
    write_all(lines)
    ada.do("start")
    # With no phone to tell the time, each run is an evening of its own.
    own_hub.restart()
    page = room.open(f"/j/{ada.code}")
    page.get_by_text("I am Bo").tap()
    expect(page.locator(".asked p")).to_have_text("Asked. A player or the hub's owner has to say yes.")

    owners_page = room.open_as(owner, "/owner", agrees=False)
    owners_page.tap("[data-section=tables] summary")
    owners_page.tap(do("let-in"))
    expect(owners_page.locator(".asking")).to_contain_text("For five minutes, anyone on the Wi-Fi can see it")
    owners_page.locator(do("agree")).press("Enter")
    page.wait_for_selector(do("watch"))
    expect(page.locator(".asked p")).to_have_text("Asked. A player or the hub's owner has to say yes.")
    owners_page.tap(do("approve"))
    page.wait_for_selector('main[data-you="1"]')


def test_the_first_page_says_that_a_party_is_joined_by_its_code(room, own_hub):
    plain = own_hub.seated(players=1)[0]
    page = room.open("/")
    expect(page.locator(".list")).to_contain_text(plain.code)
    expect(page.locator(".unseen-tables")).to_have_count(0)
    host, *_ = lines = party(own_hub)
    write_all(lines)
    expect(page.locator(".unseen-tables")).to_contain_text("type its four letters")
    expect(page.locator(".list")).not_to_contain_text(host.code)
    expect(room.open_as(host.device, "/").locator(".list")).to_contain_text(host.code)


def test_a_guest_lets_a_stranger_into_a_game_by_its_code(room, own_hub, inspect):
    ada, *_ = lines = own_hub.playing(ST, rounds=1)
    autoplay(lines)
    stranger = room.open(f"/j/{ada.code}", **SMALL)
    stranger.tap(do("watch"))
    stranger.wait_for_selector(".awards")
    expect(stranger.locator(do("album"))).to_have_count(0)
    stranger.goto(f"{room.url}/history")
    stranger.wait_for_selector(".unseen-games")
    assert "Ada" not in stranger.content()
    inspect("unseen games", stranger)
    empty_tv = room.open(f"/kiosk/{own_hub.new_table()}", TVS[1])

    guest = room.open_as(ada.device, "/history", **SMALL, device_scale_factor=2)
    guest.tap(".list a")
    guest.wait_for_selector(".article")
    by_keys(guest, ".let-in summary")
    (link,) = until(lambda: scan(guest.locator(".let-in img").screenshot()))
    inspect("let in", guest)
    assert "key=" in link
    stranger.goto(room.url + link[link.index("/history") :])
    stranger.wait_for_selector(".cover-sheet img:not(.waiting)")
    assert "key=" not in stranger.url
    stranger.goto(f"{room.url}/history")
    expect(stranger.locator(".standings")).to_contain_text("Ada")
    expect(stranger.locator(".unseen-games")).to_have_count(0)
    empty_tv.wait_for_selector(".code")
    assert "Ada" not in empty_tv.content()


def test_the_paper_says_when_the_history_had_no_room(room, own_hub):
    lines = own_hub.playing(rounds=1)
    page = phone_of(room, lines[0])
    full = {"history": None, "is_history_full": True}
    paper = f"/api/tables/{lines[0].code}/paper"
    page.route("**/paper?*", lambda route: route.fulfill(json=lines[0].device.get(paper)[1] | full))
    autoplay(lines)
    expect(page.locator(".ceremony")).to_contain_text("could not be kept. The hub's owner can make room.")
