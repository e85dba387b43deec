"""A TV belongs to its table."""

import pytest

from engine.refusal import Refusal
from hub.places.place import MAIN
from hub.places.tvs import Tv
from tests.support.browser import scan
from tests.support.hub import MIK, ST, run
from tests.support.pdf import pages


def shown(evening, place=MAIN):
    return evening.hub.table_for_tv.current(place).code


def test_the_main_screen_stays_with_a_table_that_has_people_even_with_all_phones_locked(evening):
    phones = evening.start(MIK, ["Ada", "Bo"])
    ours = shown(evening)
    evening.start(MIK, ["Guest"], bots=1)
    evening.wait(3600)
    assert shown(evening) == ours
    for phone in phones:
        phone.go_away()
    evening.wait(299)
    assert shown(evening) == ours
    evening.wait(1)
    assert shown(evening) == evening.table.code != ours


@pytest.mark.parametrize("place", [MAIN, "Table 3"])
def test_an_abandoned_game_gives_way_to_a_new_table_and_comes_back_with_its_people(evening, place):
    phones = evening.start(MIK, ["Ada", "Bo"])
    evening.hub.table_for_tv.show_new(place, ours := evening.table.code)
    for phone in phones:
        phone.go_away()
    evening.wait(300)
    assert (fresh := shown(evening, place)) != ours and not evening.tables.find(fresh).table.seats
    evening.restart()
    assert (
        shown(evening, place) == fresh
        and evening.hub.table_for_tv.unfinished(evening.hub.places.find(place)).code == ours
    )
    evening.connect(0)
    assert shown(evening, place) == ours


def test_an_empty_table_that_has_just_been_scanned_is_not_left(evening):
    first = shown(evening)
    evening.tables.find(first).presence.scanned("stranger")
    evening.open(ST)
    assert shown(evening) == first
    evening.wait(30)
    assert shown(evening) == evening.table.code


def test_last_weeks_finished_game_gives_way_soon_after_the_start(evening):
    evening.finish(evening.start(ST, ["Ada", "Bo", "Cy"]))
    old = shown(evening)
    evening.restart()
    assert shown(evening) == old
    evening.wait(30)
    assert shown(evening) != old and not evening.hub.table_for_tv.unfinished(evening.hub.places.find(MAIN))


def test_a_place_in_use_is_not_given_to_another_table_and_one_taken_off_stays_off(evening):
    evening.start(MIK, ["Ada", "Bo"])
    ours = shown(evening)
    other = evening.tables.create(ST, {}, []).code
    with pytest.raises(Refusal, match="Another table"):
        evening.hub.table_for_tv.show_new(MAIN, other)
    evening.hub.table_for_tv.take_off(MAIN, ours)
    assert shown(evening) != ours != shown(evening)


def test_two_tables_that_were_both_taken_off_stay_off_after_a_restart(evening):
    codes = []
    for names in (["Ada", "Bo"], ["Cy", "Dee"]):
        evening.start(MIK, names)
        evening.hub.table_for_tv.show_new(MAIN, evening.table.code)
        codes.append(evening.table.code)
        evening.hub.table_for_tv.take_off(MAIN, codes[-1])
    assert shown(evening) not in codes
    evening.restart()
    evening.connect(0)
    assert shown(evening) not in codes


def test_a_group_that_takes_over_a_deserted_lobbys_place_keeps_it_when_an_old_phone_wakes(evening):
    ada, bo = evening.start(MIK, ["Ada", "Bo"])
    ada.do("lobby")
    evening.hub.table_for_tv.show_new("Table 3", evening.table.code)
    for phone in (ada, bo):
        phone.go_away()
    evening.wait(30)
    evening.hub.table_for_tv.show_new("Table 3", new := evening.tables.create(ST, {}, []).code)
    evening.tables.find(new).presence.scanned("stranger")
    evening.connect(0)
    assert shown(evening, "Table 3") == new


@pytest.mark.parametrize("tv_is_offline_for", [0, 60])
def test_a_named_places_tv_is_not_given_to_a_stranger_while_its_table_is_in_use(evening, tv_is_offline_for):
    tvs, tv = evening.hub.table_for_tv, Tv("tv", "Table 3", "en", sound=True, voice=None, is_local=False)
    phones = evening.start(ST, ["Ada", "Bo", "Cy"], rounds=1)
    evening.finish(phones)
    tvs.show_new("Table 3", ours := evening.table.code)
    for phone in phones:
        phone.go_away()
    evening.wait(299 - tv_is_offline_for)
    evening.hub.tvs.check_in(tv)
    evening.wait(tv_is_offline_for)
    theirs = evening.tables.create(ST, {}, []).code
    with pytest.raises(Refusal, match="Another table"):
        tvs.show_new("Table 3", theirs)
    assert shown(evening, "Table 3") == ours
    evening.wait(1)
    tvs.show_new("Table 3", theirs)
    assert shown(evening, "Table 3") == theirs


def lead(device, path):
    assert device.get(path)[0] == 302
    return device.response.getheader("Location").removeprefix("/j/")


def test_six_tents_lead_to_six_tables_also_after_a_restart(own_hub):
    device, paths = own_hub.device(), [f"/j?place=Table%20{number}" for number in range(1, 7)]
    codes = [lead(device, path) for path in paths]
    for code in codes:
        own_hub.device().sit(code, "Ada")
    own_hub.restart()
    assert len(set(codes)) == 6 and [lead(device, path.lower()) for path in paths] == codes
    assert device.get("/api/kiosk?place=Table%203")[1]["code"] == codes[2] and lead(device, "/j") not in codes
    assert device.get("/j?place=" + "x" * 33)[0] == device.get("/j?place=%E2%A0%80")[0] == 400


def test_the_api_never_leaves_a_table_that_has_people_connected(own_hub):
    lines = own_hub.playing()
    assert own_hub.device().get("/api/kiosk")[1]["code"] == lines[0].code
    own_hub.playing(MIK, 2)
    assert own_hub.device().get("/api/kiosk")[1]["code"] == lines[0].code


def test_only_the_host_sets_a_screen_and_only_one_that_is_theirs_or_idle(own_hub):
    tv, first = own_hub.device(), own_hub.playing()
    assert [tv.post("/api/kiosk", {"screen": name})[1]["place"] for name in ("a", "b")] == ["", "Screen 2"]
    host, guest = own_hub.seated(players=2)

    def wish(line, screen, **fields):
        for name in ("a", "b"):
            tv.post("/api/kiosk", {"screen": name})
        status, answer = line.device.post(f"/api/tables/{line.code}/screens", {"screen": screen, **fields})
        return answer["error"]["code"] if status != 200 else None

    assert wish(guest, "b", show=True) == "forbidden" and wish(host, "c", show=True) == "not_found"
    assert wish(host, "a", show=True) == wish(host, "a", language="de") == "illegal"
    assert wish(host, "b", show=True, language="xx") == "malformed"
    assert wish(host, "b", show=True, language="sv", sound=False) is None
    one, two = (tv.post("/api/kiosk", {"screen": name})[1] for name in ("a", "b"))
    assert (one["code"], one["language"]) == (first[0].code, None)
    assert (two["code"], two["place"], two["language"], two["sound"]) == (host.code, "Screen 2", "sv", False)


def test_a_places_tent_has_its_name_and_its_address(tmp_path):
    run("print", "tent", "--place", "Bö & <Co>", "--address", "10.0.0.7", "-o", tmp_path / "tent.pdf")
    (page,) = pages((tmp_path / "tent.pdf").read_bytes())
    assert "Bö & <Co>" in page.text()
    assert set(scan(page.picture(3))) == {"http://10.0.0.7:8080/j?place=B%C3%B6+%26+%3CCo%3E"}
