import re

import pytest

from tests.support.hub import MIK, ST, autoplay, settle


def names(line):
    return [seat["name"] for seat in line.sync().table["seats"]]


def test_a_new_table_has_a_code_that_is_read_in_any_case(hub):
    device = hub.device()
    status, body = device.post("/api/tables", {"game": ST, "options": {}})
    assert status == 201 and re.fullmatch("[A-HJKMNPR-Z]{4}", body["code"])
    assert body["join_url"] == f"http://127.0.0.1:{hub.port}/j/{body['code']}"
    assert device.post(f"/api/tables/{body['code'].lower()}/seats", {"name": "Ada"})[1]["seat"] == 0
    assert body["code"].encode() in device.get("/")[1]


def test_a_cookie_is_sent_when_it_is_new_and_renewed_by_pages_alone(hub):
    device = hub.device()
    code = device.post("/api/tables", {"game": ST})[1]["code"]
    given = device.response.getheader("Set-Cookie")
    device.post(f"/api/tables/{code}/seats", {"name": "Ada"})
    cookie = given or device.response.getheader("Set-Cookie")
    assert "HttpOnly" in cookie and "Max-Age" in cookie and "Expires" not in cookie
    device.get("/api/decks")
    assert device.response.getheader("Set-Cookie") is None
    device.get(f"/j/{code}")
    assert device.response.getheader("Set-Cookie") == cookie


def test_the_state_message_has_the_fields_of_the_contract(hub):
    ada, *_ = hub.seated()
    assert (ada.state["you"], ada.state["waiting"], ada.view, ada.state["events"]) == (0, [], None, [])
    assert (ada.table["game"], ada.table["status"], ada.table["host"]) == (ST, "lobby", 0)
    assert ada.table["seats"][1].items() >= {"name": "Bo", "bot": False, "connected": True}.items()
    ack = ada.do("start")
    public = hub.device().line(ada.code)
    assert (public.state["you"], public.state["rev"], public.state["waiting"]) == (None, ack["rev"], [0])
    assert public.view.items() >= {"round": 1, "rounds": 6, "giver": 0, "plus": 0, "minus": 0, "result": None}.items()
    public = hub.device().line(hub.playing(MIK, 2)[0].code)
    assert (public.view["governors"], public.view["winners"], public.view.get("hand")) == ([0, 0], None, None)


@pytest.mark.parametrize(
    ("name", "status", "code"),
    [
        ("", 400, "malformed"),
        (" \u200b\u200d", 400, "malformed"),
        ("x" * 25, 400, "malformed"),
        (" ADA ", 409, "name_taken"),
        (5, 400, "malformed"),
    ],
)
def test_a_bad_name_gets_a_sentence(hub, name, status, code):
    answer = hub.device().post(f"/api/tables/{hub.seated(players=1)[0].code}/seats", {"name": name})
    assert (answer[0], answer[1]["error"]["code"]) == (status, code) and answer[1]["error"]["message"]


def test_a_full_table_a_game_under_way_and_a_wrong_code_each_name_a_way_on(hub):
    def message(code, **headers):
        status, body = hub.device().post(f"/api/tables/{code}/seats", {"name": "Late"}, **headers)
        return status, body["error"]["message"]

    assert message(hub.seated(MIK, 4)[0].code) == (409, "This table is full. You can watch, or start a new table.")
    assert "join the next one" in message(hub.playing()[0].code)[1]
    assert message("AAAA", **{"Accept-Language": "sv-SE"}) == (
        404,
        "Det finns inget bord med koden AAAA. Kontrollera bokstäverna eller skanna igen.",
    )
    status, page = hub.device().get("/j/AAAA")
    assert status == 404 and b"scan again" in page


def test_one_device_may_own_several_seats(hub):
    device, code = hub.device(), hub.new_table()
    assert [device.sit(code, name).state["you"] for name in ("Mum", "Kid")] == [0, 1]


def test_the_first_clue_giver_and_each_line_follow_their_player_to_another_seat(hub):
    ada, bo, cy = hub.seated()
    ada.do("configure", options={"first": 1, "variant": "double"})
    assert ada.send("reorder", order=[0, 0, 1])["code"] == "illegal"
    ada.do("reorder", order=[2, 0, 1])
    ada.do("start")
    assert (names(cy), cy.table["host"], bo.sync().state["you"]) == (["Cy", "Ada", "Bo"], 1, 2)
    assert (bo.view["giver"], bo.view["variant"]) == (2, "double")


def test_a_removed_player_is_told_and_gets_nobody_elses_view(hub):
    ada, bo, cy = hub.seated()
    ada.do("remove", seat=1)
    assert bo.wait("unseated", "state")["type"] == "unseated"
    assert (names(cy), cy.state["you"]) == (["Ada", "Cy"], 1)
    assert "3 to 8" in ada.send("start")["message"]


@pytest.mark.parametrize("game", [ST, MIK])
def test_auto_and_bots_finish_any_game(hub, game):
    (ada,) = hub.seated(game, 1)
    for level in ("random", "hard"):
        ada.do("add_bot", level=level)
    ada.do("start")
    while ada.table["status"] != "over":
        ada.send("auto") if 0 in ada.state["waiting"] else ada.wait("state")
    revs = [int(found[1]) for raw in ada.received if (found := re.match(r'{"type":"state","rev":(\d+)', raw))]
    assert revs == sorted(revs) and ada.state["waiting"] == []


def test_a_rematch_deals_new_cards_and_another_game_needs_no_new_scan(hub):
    lines = hub.playing()
    ada = lines[0]
    dealt = []
    for _ in range(3):
        ada.received.clear()
        autoplay(lines)
        dealt.append(set(re.findall(r'"id":"([po]\d+)"', "".join(ada.received))))
        ada.do("rematch")
    assert len(set.union(*dealt)) == 3 * 48
    ada.do("lobby")
    ada.do("configure", game=MIK)
    ada.do("start")
    settle(lines)
    assert [len(line.view["hand"]) for line in lines] == [15] * 3
