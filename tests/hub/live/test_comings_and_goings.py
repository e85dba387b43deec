import pytest
import websocket

from hub.table import seating
from tests.support.hub import MIK, Hub, autoplay, until


@pytest.fixture(scope="module")
def hasty_hub(tmp_path_factory):
    env = {"TABLEHUB_LIMIT_AWAY_SECONDS": "1", "TABLEHUB_LIMIT_IDLE_SECONDS": "0"}
    with Hub(tmp_path_factory.mktemp("hasty") / "data", env=env) as running:
        yield running


def test_everyone_sees_who_is_away(hub):
    ada, bo, _ = hub.playing()
    bo.close()
    ada.wait_until(lambda line: not line.table["seats"][1]["connected"])
    bo = bo.again()
    assert ada.sync().table["seats"][1]["connected"]


@pytest.mark.long
def test_a_socket_that_falls_silent_is_shown_as_away_and_one_that_answers_pings_is_not(tmp_path):
    with Hub(tmp_path / "data", env={"TABLEHUB_LIMIT_SILENT_SECONDS": "25"}) as hub:
        ada, _bo = hub.seated(players=2)
        ada.wait_until(lambda line: not line.table["seats"][1]["connected"])
        assert ada.sync().table["seats"][0]["connected"]


def claim(hub, line, seat, **more):
    device = hub.device()
    status, body = device.post(f"/api/tables/{line.code}/claims", {"seat": seat, **more})
    assert status == 202
    return device, body["claim"]


def test_a_seat_is_claimed_back_once_the_table_approves_and_the_old_device_loses_it(hub):
    ada, bo = hub.playing(MIK, 2)
    device, asked = claim(hub, ada, 1)
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        device.line(ada.code, 1)
    assert hub.device().line(ada.code).send("answer_claim", claim=asked, approve=True)["code"] == "forbidden"
    bo.close()
    ada.wait_until(lambda line: not line.table["seats"][1]["connected"])
    ada.do("answer_claim", claim=asked, approve=True)
    assert device.line(ada.code, 1).view["hand"] == bo.view["hand"]
    assert [lost["name"] for lost in bo.device.get(f"/api/tables/{ada.code}")[1]["lost"]] == ["Bo"]
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        bo.again()


def test_a_player_cannot_approve_their_own_claim_on_a_rivals_seat(hub):
    ada, bo = hub.playing(MIK, 2)
    asked = ada.device.post(f"/api/tables/{ada.code}/claims", {"seat": 1})[1]["claim"]
    assert ada.send("answer_claim", claim=asked, approve=True)["code"] == "forbidden"
    bo.do("answer_claim", claim=asked, approve=False)
    assert bo.table["claims"] == []


def test_the_only_person_at_a_table_gets_their_seat_back_once_the_old_phone_is_gone(hasty_hub):
    (ada,) = hasty_hub.seated(MIK, 1)
    ada.do("add_bot")
    ada.do("start")
    device, _ = claim(hasty_hub, ada, 0)
    watching = device.line(ada.code)
    ada.close()
    watching.wait_until(lambda line: not line.table["claims"])
    assert device.line(ada.code, 0).state["you"] == 0


def test_in_a_lobby_no_timer_grants_a_claim(evening):
    evening.open(MIK)
    evening.live.change(lambda table: seating.join(table, "Ada", "old phone"))
    evening.connect(0).go_away()
    asked = evening.claim(0, "new phone")
    for _ in range(10):
        evening.clock.advance(100)
        evening.live.tend()
    assert [each.id for each in evening.table.claims] == [asked]
    assert evening.table.seats[0].device == "old phone"


def test_a_claim_goes_through_for_a_program_that_only_asks_over_http(hasty_hub):
    lines = hasty_hub.playing(MIK, 2)
    for line in lines:
        line.close()
    device, _ = claim(hasty_hub, lines[0], 1)
    until(lambda: device.get(f"/api/tables/{lines[0].code}")[1]["mine"])


def test_another_player_becomes_host_when_the_host_leaves_or_stays_away(hasty_hub):
    ada, bo, cy = hasty_hub.seated()
    ada.do("leave")
    assert bo.sync().table["host"] == bo.state["you"] == 0
    bo.close()
    cy.wait_until(lambda line: line.table["host"] == line.state["you"])
    cy.do("add_bot")


def test_a_bot_stands_in_and_hands_the_seat_back(hub):
    ada, bo, _ = hub.playing()
    assert "still here" in bo.send("stand_in", seat=0)["message"]
    ada.close()
    bo.wait_until(lambda line: not line.table["seats"][0]["connected"])
    bo.do("stand_in", seat=0)
    bo.wait_until(lambda line: line.view["phase"] == "guess")
    ada = ada.again()
    ada.wait_until(lambda line: line.table["seats"][0]["level"] is None)
    assert ada.view["clue"]


def test_a_phone_that_is_here_but_never_moves_cannot_stop_the_table(hasty_hub):
    ada, bo, _ = hasty_hub.playing()
    bo.do("stand_in", seat=0)
    bo.wait_until(lambda line: line.view["phase"] == "guess")
    ada.do("resume")
    assert ada.table["seats"][0]["level"] is None


def test_a_latecomer_takes_over_a_bot(hub):
    ada, bo = hub.playing(MIK, 2)
    bo.do("leave")
    assert ada.sync().table["seats"][1]["bot"]
    device, asked = claim(hub, ada, 1, name="Late")
    ada.do("answer_claim", claim=asked, approve=True)
    late = device.line(ada.code, 1)
    assert late.table["seats"][1].items() >= {"name": "Late", "bot": False, "level": None}.items() and late.view["hand"]


def test_a_latecomer_joins_the_next_game(hub):
    lines, device = hub.playing(), hub.device()
    assert device.post(f"/api/tables/{lines[0].code}/seats", {"name": "Late", "wait": True})[0] == 202
    autoplay(lines)
    lines[0].do("rematch")
    assert device.line(lines[0].code, 3).view["rounds"] == 8
