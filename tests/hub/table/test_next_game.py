"""Who gets a seat in the next game, and how long that is."""

from contextlib import suppress

import pytest

from engine.refusal import Refusal
from hub.errors import TableFull
from hub.table import next_game, seating
from hub.whose.asker import Asker
from tests.support.hub import MIK, ST

THREE = ["Ada", "Bo", "Cy"]


def names(phone, where):
    return [each["name"] for each in phone.state["table"].get(where, ())]


def finished(evening, game=ST, players=THREE, bots=0):
    phones = evening.start(game, players, bots, **({"clues_each": 1} if game == ST else {"counties": 5}))
    evening.finish(phones)
    return phones


def gone_home(evening, name):
    evening.queue(name)
    evening.watch(name).go_away()
    evening.wait(300)


def test_one_clue_each_follows_the_players_from_game_to_game(evening):
    ada, bo, _ = finished(evening)
    assert ada.state["view"]["rounds"] == 3
    evening.queue("Dee")
    ada.do("rematch")
    assert ada.state["view"]["rounds"] == 4
    ada.do("lobby")
    for name in ("Eve", "Fay"):
        evening.in_audience(name)
    ada.do("rotate")
    bo.do("leave")
    ada.do("start")
    assert ada.state["view"]["rounds"] == 5


@pytest.mark.parametrize("step", ["rematch", "lobby"])
@pytest.mark.parametrize(("seconds", "expected"), [(299, [*THREE, "Late"]), (300, THREE)])
def test_a_latecomer_is_dealt_in_unless_their_phone_has_been_away_for_five_minutes(evening, step, seconds, expected):
    ada, *_ = finished(evening)
    evening.queue("Late")
    late = evening.watch("Late")
    evening.wait(1000)
    late.go_away()
    evening.wait(seconds)
    assert names(ada, "rematch") == expected
    ada.do(step)
    assert names(ada, "seats") == expected


def test_the_list_says_at_once_whose_phone_is_away(evening):
    ada, bo, _ = finished(evening)
    evening.queue("Late")
    late = evening.watch("Late")
    assert not any(each.get("is_away") for each in ada.state["table"]["rematch"])
    bo.go_away()
    late.go_away()
    assert [each["name"] for each in ada.state["table"]["rematch"] if each.get("is_away")] == ["Bo", "Late"]


@pytest.mark.parametrize(("step", "where"), [(None, "rematch"), ("lobby", "seats"), ("rematch", "next_up")])
def test_a_latecomer_who_comes_back_has_their_place_again(evening, step, where):
    ada, *_ = finished(evening)
    gone_home(evening, "Late")
    if step:
        ada.do(step)
    assert [each.get("has_gone") for each in ada.state["table"]["next_up"]] == [True]
    evening.watch("Late")
    assert names(ada, where)[-1] == "Late"
    assert not any(each.get("has_gone") for each in ada.state["table"]["next_up"])


def test_a_restart_neither_brings_a_latecomer_back_nor_sends_one_home(evening):
    finished(evening)
    gone_home(evening, "Gone")
    evening.queue("Locked")
    evening.restart()
    ada = evening.connect(0)
    evening.wait(299)
    assert names(ada, "rematch") == [*THREE, "Locked"]


def test_a_program_keeps_its_place_by_asking_for_the_table(evening):
    ada, *_ = finished(evening)
    evening.queue("Late")
    for _ in range(3):
        evening.wait(200)
        evening.tables.visit(evening.table.code, Asker("Late"))
    assert names(ada, "rematch") == [*THREE, "Late"]


@pytest.mark.parametrize("is_in_the_lobby", [False, True])
def test_someone_who_has_gone_keeps_nobody_out_and_comes_back_to_the_audience(evening, is_in_the_lobby):
    ada, *_ = finished(evening, MIK)
    gone_home(evening, "Late")
    if is_in_the_lobby:
        ada.do("lobby")
        evening.live.change(lambda table: seating.join(table, "Dee", "Dee"))
    else:
        evening.queue("Dee")
    evening.watch("Late")
    assert names(ada, "seats" if is_in_the_lobby else "rematch") == [*THREE, "Dee"]
    assert names(ada, "audience") == ["Late"]


def test_a_bot_gives_its_seat_in_the_lobby_to_a_latecomer_who_is_back(evening):
    ada, *_ = finished(evening, MIK, bots=1)
    gone_home(evening, "Late")
    ada.do("lobby")
    evening.watch("Late")
    assert names(ada, "seats") == [*THREE, "Late"]


@pytest.mark.parametrize("step", ["rematch", "lobby", "rotate"])
def test_a_member_of_the_audience_takes_a_free_seat_or_a_bots_in_the_next_game(evening, step):
    ada, *_ = finished(evening, MIK, bots=1)
    dee = evening.in_audience("Dee")
    dee.do("sit")
    evening.wait(1)
    assert names(ada, "rematch") == names(dee, "rematch") == [*THREE, "Dee"]
    ada.do(step)
    assert dee.state["you"] == 3
    assert names(ada, "audience") == []
    assert dee.ask("stay_in_audience")["code"] == "stale"


def test_the_last_seat_goes_to_whoever_asks_first_until_they_give_it_back(evening):
    ada, *_ = finished(evening, MIK)
    dee, eve = map(evening.in_audience, ("Dee", "Eve"))
    dee.do("sit")
    dee.do("sit")
    assert eve.ask("sit")["code"] == "table_full"
    with pytest.raises(Refusal, match="full"):
        evening.queue("Late")
    dee.do("stay_in_audience")
    eve.do("sit")
    ada.do("rematch")
    assert names(ada, "seats") == [*THREE, "Eve"]


def test_a_member_who_asked_for_a_seat_and_went_home_is_not_dealt_in(evening):
    ada, *_ = finished(evening)
    dee = evening.in_audience("Dee")
    dee.do("sit")
    dee.go_away()
    evening.wait(300)
    ada.do("rematch")
    assert names(ada, "seats") == THREE
    assert ada.state["table"]["audience_size"] == 1


@pytest.mark.parametrize("status", ["lobby", "over"])
@pytest.mark.parametrize("is_a_member", [False, True])
def test_a_table_is_full_only_when_people_have_all_its_seats(evening, status, is_a_member):
    ada, _ = finished(evening, MIK, ["Ada", "Bo"], bots=2)
    if status == "lobby":
        ada.do("lobby")

    def come(name):
        if is_a_member:
            return evening.in_audience(name).ask("sit")["type"] == "ack"
        with suppress(TableFull):
            return evening.live.change(lambda now: (next_game.queue if now.play else seating.join)(now, name, name))

    for name in ("Cy", "Dee"):
        assert "is_full" not in ada.state["table"]
        assert come(name)
        evening.wait(1)
    assert ada.state["table"]["is_full"]
    assert not come("Eve")
    assert ada.ask("add_bot")["code"] == "table_full"
    assert names(ada, "seats" if status == "lobby" else "rematch") == ["Ada", "Bo", "Cy", "Dee"]


def test_the_list_says_at_once_that_a_member_with_a_seat_is_away(evening):
    ada, *_ = finished(evening)
    dee = evening.in_audience("Dee")
    dee.do("sit")
    evening.wait(1)
    assert "is_away" not in ada.state["table"]["rematch"][3]
    dee.go_away()
    assert ada.state["table"]["rematch"][3]["is_away"]


def test_the_host_takes_a_member_out_of_the_rematch_and_not_out_of_the_audience(evening):
    ada, bo, _ = finished(evening)
    dee = evening.in_audience("Dee")
    member = evening.table.audience[0].id
    dee.do("sit")
    assert bo.ask("keep_in_audience", player=member)["code"] == "forbidden"
    ada.do("keep_in_audience", player=member)
    assert names(ada, "rematch") == THREE
    assert names(ada, "audience") == ["Dee"]
    dee.do("sit")
    ada.do("lobby")
    assert ada.ask("keep_in_audience", player=member)["code"] == "stale"


def test_a_borrower_takes_no_seat_from_a_member_who_came_before_them(evening):
    ada, bo, cy = finished(evening)
    dee = evening.in_audience("Dee")
    member = evening.table.audience[0].id
    evening.queue("Late")
    ada.do("rematch")
    late = evening.connect(3)
    evening.finish([ada, bo, cy, late])
    dee.do("sit")
    for phone in (ada, bo, cy):
        phone.go_away()
    evening.wait(31)
    assert late.state["table"]["host"] == 3
    assert late.ask("keep_in_audience", player=member)["code"] == "forbidden"
