"""Each TV has a name and a table of its own."""

import random
from collections import Counter
from contextlib import closing
from datetime import timedelta

import pytest

from tests.support.house import House, Party, run_jobs_here
from tests.support.hub import ST
from tests.support.tvs import Tv, Tvs


def sit_at(house, code):
    phone = house.device("phone")
    return phone.line(
        code, phone.ok("POST", f"/api/tables/{code}/seats", {"name": f"Guest {len(house.lines)}"})["player"]
    )


def test_a_player_who_scans_an_idle_tv_is_asked_and_the_game_then_has_two_screens(house):
    first, second = Tv(house, 1), Tv(house, 0)
    ours, idle = first.check_in()[1], second.check_in()[1]
    _, bo = (sit_at(house, ours).device for _ in range(2))
    stranger = house.device("stranger")
    assert bo.get(f"/api/tables/{idle}?joining")["own_table"]["code"] == ours
    assert stranger.get(f"/api/tables/{idle}")["own_table"] is None
    assert stranger.status("POST", f"/api/tables/{ours}/screens/scanned", {"code": idle}) == 403
    assert second.check_in() == ("Screen 2", idle)
    bo.ok("POST", f"/api/tables/{ours}/screens/scanned", {"code": idle})
    assert [first.check_in(), second.check_in()] == [("", ours), ("Screen 2", ours)]


def test_no_table_takes_a_tv_whose_guests_have_only_locked_their_phones(house):
    tv = Tv(house, 0)
    guests = Party(house)
    assert tv.check_in()[1] == guests.code
    guests.lock_all(299)
    tv.check_in()
    others = Party(house)
    rival = others.lines[0].device
    assert rival.status("POST", f"{others.path}/screens", {"screen": tv.id, "show": True}) == 409
    assert rival.status("POST", f"{others.path}/screens/scanned", {"code": guests.code}) == 409
    assert rival.status("POST", "/api/tables", {"game": ST, "place": ""}) == 409
    assert tv.check_in()[1] == guests.code


def test_a_new_tv_gets_an_old_ones_name_once_that_has_had_time_to_check_in(house):
    Tv(house, 1).check_in()
    house.restart()
    assert Tv(house, 2).check_in()[0] == "Screen 2"
    house.wait(30)
    assert Tv(house, 3).check_in()[0] == ""


def test_the_only_tv_is_where_the_tent_leads_whatever_its_name(house):
    _, second = (tv for tv in (Tv(house, 0), Tv(house, 1)) if tv.check_in())
    house.wait(300)
    name, code = second.check_in()
    assert name == "Screen 2"
    assert house.device("phone").ask("GET", "/j").location == f"/j/{code}"


def guests_at(house, tv, status):
    """Three who have got that far on the TV's table, and have then been gone for five minutes."""
    code = tv.check_in()[1]
    lines = [sit_at(house, code) for _ in range(3)]
    if status != "lobby":
        lines[0].do("configure", options={"rounds": 1})
        lines[0].do("start")
    while status == "over" and lines[0].sync().table["status"] != "over":
        next(line for line in lines if line.sync().state["you"] in line.state["waiting"]).do("auto")
    for line in lines:
        line.close()
    house.wait(300)
    assert tv.check_in()[1] != code
    return lines


@pytest.mark.parametrize("status", ["lobby", "playing", "over"])
@pytest.mark.parametrize("place", ["", "Table 3"])
def test_a_named_place_goes_back_only_to_an_unfinished_game_and_a_home_tv_to_any_table(house, place, status):
    tv = Tv(house, 1, place)
    ada, *_ = guests_at(house, tv, status)
    fresh = tv.check_in()[1]
    ada.device.get(f"/api/tables/{fresh}?joining")
    ada.device.line(ada.code, ada.player)
    expected = fresh if place and status != "playing" else ada.code
    assert tv.check_in()[1] == expected
    assert house.device("stranger").ask("GET", f"/j?place={place}").location == f"/j/{expected}"


def test_a_tv_does_not_go_back_from_a_table_that_has_only_an_audience(house):
    tv = Tv(house, 1)
    ada, *_ = guests_at(house, tv, "playing")
    fresh = tv.check_in()[1]
    house.device("phone").ok("POST", f"/api/tables/{fresh}/audience", {"name": "Dee"})
    ada.device.line(ada.code, ada.player)
    assert tv.check_in()[1] == fresh


def test_a_glance_at_the_board_neither_changes_the_only_tv_nor_keeps_it_from_new_tables(house):
    tv, phone = Tv(house, 0), Tv(house, 1)
    house.wait(30)
    before = tv.check_in()
    phone.check_in()
    phone.sign_off()
    house.wait(10)
    assert tv.check_in() == before
    guests = Party(house)
    assert tv.check_in() == ("", guests.code)


def test_a_tv_that_is_reloaded_keeps_its_name_and_its_table(house):
    first, second = Tv(house, 0), Tv(house, 1)
    house.wait(30)
    ours, idle = first.check_in(), second.check_in()
    sit_at(house, ours[1])
    for reloaded, other, shown in ((first, second, idle), (second, first, ours)):
        reloaded.sign_off()
        house.wait(9)
        assert other.check_in() == shown
        reloaded.check_in()
    house.wait(299)
    assert Tv(house, 2).check_in()[0] == "Screen 3"
    assert [first.check_in(), second.check_in()] == [ours, idle]


@pytest.mark.parametrize("route", ["screens", "screens/scanned"])
def test_a_tv_is_kept_for_a_stranger_who_is_typing_their_name_and_not_for_the_askers_own_scans(house, route):
    tv = Tv(house, 1, "Table 3")
    idle = tv.check_in()[1]
    guests = Party(house)
    ada, bo = (line.device for line in guests.lines[:2])
    wish = {"screen": tv.id, "show": True, "code": idle}
    house.device("stranger").get(f"/api/tables/{idle}?joining")
    house.wait(29)
    tv.check_in()
    assert bo.get(f"/api/tables/{idle}?joining")["own_table"] is None
    assert [each["idle"] for each in ada.get(f"{guests.path}/screens")["screens"]] == [False]
    assert ada.status("POST", f"{guests.path}/{route}", wish) == 409
    house.wait(1)
    assert bo.get(f"/api/tables/{idle}?joining")["own_table"]["code"] == guests.code
    assert [each["idle"] for each in ada.get(f"{guests.path}/screens")["screens"]] == [True]
    ada.ok("POST", f"{guests.path}/{route}", wish)
    assert tv.check_in()[1] == guests.code


def test_a_tv_is_offered_the_named_places_and_no_other_tvs_own(house):
    for tv in (Tv(house, 0), Tv(house, 1), Tv(house, 2, "Table 3")):
        tv.check_in()
    assert tv.device.ok("POST", "/api/kiosk", {"screen": tv.id})["places"] == ["Table 3"]


def test_after_a_break_a_game_goes_on_at_the_tv_that_its_player_scans_and_leaves_the_old_one_idle(house):
    old, new = Tv(house, 1, "Table 1"), Tv(house, 2, "Table 2")
    ada, *_ = guests_at(house, old, "playing")
    fresh, idle = old.check_in()[1], new.check_in()[1]
    assert ada.device.get(f"/api/tables/{idle}?joining")["own_table"]["code"] == ada.code
    ada.device.ok("POST", f"/api/tables/{ada.code}/screens/scanned", {"code": idle})
    assert new.check_in()[1] == ada.code
    ada.device.line(ada.code, ada.player)
    assert [old.check_in()[1], new.check_in()[1]] == [fresh, ada.code]


@pytest.mark.parametrize(("status", "hours"), [("playing", 24), ("over", 0), ("lobby", 0)])
def test_nobody_is_asked_about_another_evenings_game_or_a_table_that_they_have_left(house, status, hours):
    tv = Tv(house, 1)
    ada, *_ = guests_at(house, tv, status)
    house.wait(hours * 3600)
    assert ada.device.get(f"/api/tables/{tv.check_in()[1]}?joining")["own_table"] is None


def test_tvs_are_numbered_alike_in_every_language(house):
    names = [Tv(house, number, language=code).check_in()[0] for number, code in enumerate(["en", "en", "de", "en"])]
    assert names == ["", "Screen 2", "Bildschirm 3", "Screen 4"]


class Cafe:
    def __init__(self, house, seed):
        self.house, self.dice, self.done = house, random.Random(seed), Counter()
        self.tvs = Tvs(house, 2, self.has_company)
        self.seats, self.left_at = [], {}

    def has_company(self, code):
        is_here = any(line.code == code for line in self.house.lines)
        return is_here or (code in self.left_at and self.house.now - self.left_at[code] < timedelta(minutes=5))

    def lock(self, code):
        for line in [line for line in self.house.lines if line.code == code]:
            line.close()
            self.left_at[code] = self.house.now

    def sit(self, code):
        phone = self.house.device("phone")
        answer = phone.ask("POST", f"/api/tables/{code}/seats", {"name": f"Guest {len(self.seats)}"})
        if answer.status_code == 201:
            self.seats.append(phone.line(code, answer.json["player"]))

    def ask_for(self, tv, line, route, wish):
        """Only an idle TV may be had, and only its own table lets go of it."""
        was_idle = not self.has_company(tv.code)
        if line.device.status("POST", f"/api/tables/{line.code}/{route}", wish) == 200:
            assert was_idle or line.code == tv.code
            self.done[route] += 1
            for each in self.tvs.all:
                if each is tv or (each.code == tv.code and "code" in wish):
                    each.was_asked_for.add(line.code)

    def step(self):
        dice, house = self.dice, self.house
        tv = dice.choice(self.tvs.on() or [None])
        seat = dice.choice(self.seats or [None])
        kind = dice.choice(
            ["switch", "join", "open", "new", "lock", "back", "wait", "ask", "scan", "start"] * 3
            + ["restart", "new tv", "off", "off", "close", "reload"]
        )
        match kind:
            case "switch":
                dice.choice(self.tvs.all).is_on ^= True
            case "new tv":
                self.tvs.all.append(Tv(house, len(self.tvs.all), language=dice.choice(["en", "de", "sv"])))
                self.tvs.all[-1].is_on = True
            case "off" if tv:
                tv.is_on = False
                house.wait(15)
            case "close" if tv:
                self.tvs.close(tv)
            case "reload" if tv:
                tv.sign_off()
                house.wait(5)
            case "join" if tv:
                self.sit(tv.code)
            case "open" if tv:
                for path in ("/j", f"/j/{tv.code}", f"/j?place={tv.name}&screen={tv.id}", "/kiosk", "/api/kiosk"):
                    house.device("latecomer").ask("GET", path)
            case "new":
                self.sit(house.device("phone").ok("POST", "/api/tables", {"game": ST})["code"])
            case "lock" if seat:
                self.lock(seat.code)
            case "back" if seat and seat.is_closed:
                self.seats[self.seats.index(seat)] = seat.device.line(seat.code, seat.player)
            case "wait":
                house.wait(dice.choice([15, 31, 301]))
            case "ask" if tv and seat and not seat.is_closed:
                self.ask_for(tv, seat, "screens", {"screen": tv.id, "show": dice.random() < 0.7})
            case "scan" if tv and seat and not seat.is_closed:
                self.ask_for(tv, seat, "screens/scanned", {"code": tv.code})
            case "start" if seat and not seat.is_closed:
                for message in ("add_bot", "add_bot", "start"):
                    seat.ask(message)
            case "restart":
                house.restart()
                self.left_at.clear()
                self.tvs.forget_the_run()
        self.tvs.check()


@pytest.mark.long
def test_whatever_happens_a_tv_keeps_its_name_and_a_table_in_use(tmp_path, monkeypatch):
    run_jobs_here(monkeypatch)
    done = Counter()
    for seed in range(12):
        with closing(House(tmp_path / str(seed))) as house:
            cafe = Cafe(house, seed)
            for _ in range(80):
                cafe.step()
            done += cafe.done
    assert set(done) == {"screens", "screens/scanned"}
