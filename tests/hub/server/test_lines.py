"""What a line promises, as a socket and over plain HTTP: what was missed, and the same guards."""

import json

import pytest
import websocket

from tests.support.hub import MIK, ST, Hub, Line, autoplay, settle
from tests.support.polling import PolledLine, Refused

both = pytest.mark.parametrize("kind", [Line, PolledLine], ids=["socket", "http"])
REFUSED = (websocket.WebSocketBadStatusException, Refused)


def states(line):
    found = (message for raw in line.received if (message := json.loads(raw))["type"] == "state")
    return [(state["rev"], state["view"], state["events"]) for state in found]


def until_the_turn_of(lines, seat):
    settle(lines)
    while lines[0].state["waiting"] != [seat]:
        autoplay(lines, moves=1)


@both
@pytest.mark.parametrize("restart", [False, True])
def test_a_line_first_gets_the_states_that_it_missed_as_it_would_have_got_them(own_hub, kind, restart):
    lines = own_hub.playing(MIK, 3, first=0)
    for seat in (0, 1):
        until_the_turn_of(lines, seat)
    ada, since = lines[0], lines[0].state["rev"]
    ada.received.clear()
    until_the_turn_of(lines, 0)
    if restart:
        own_hub.restart()
    back = kind(ada.device, ada.code, 0, f"since={since}").sync()
    assert len(states(ada)) >= 6 and states(back) == states(ada)
    assert states(kind(ada.device, ada.code, 0, f"since={ada.state['rev']}").sync()) == [
        (ada.state["rev"], ada.view, [])
    ]


@pytest.mark.parametrize("restart", [False, True])
def test_a_players_own_last_move_is_played_on_its_board_and_nothing_from_before_it(own_hub, restart):
    ada, bo = own_hub.playing(MIK, 2, first=0)
    until_the_turn_of([ada, bo], 0)
    planted = ada.view["hand"][0]["id"]
    rev = ada.move("plant", card=0, post=5, place=1)["rev"]
    if restart:
        own_hub.restart()
    back = ada.device.line(ada.code, 0, "since=0").sync()
    (before, board, nothing), (at, _, [event]) = states(back)
    assert (before, board["pile_sizes"][5], nothing) == (rev - 1, 2, [])
    assert (at, event["card"]["id"]) == (rev, planted)
    for other in (bo.device.line(ada.code, 1, "since=0"), own_hub.device().line(ada.code, None, "since=0")):
        assert other.sync().state["events"] == [{"type": "planted", "seat": 0, "post": 5, "place": 1, "claim": None}]
        assert f'"{planted}"' not in "".join(other.received)


@pytest.mark.parametrize("restart", [False, True])
def test_a_missed_take_back_is_told(own_hub, restart):
    ada, bo, cy = own_hub.playing()
    since = ada.move("clue", chips=[[1], [2], [3], [4]])["rev"]
    ada.do("take_back")
    for line in (bo, cy):
        line.do("answer_take_back", agree=True)
    if restart:
        own_hub.restart()
    back = cy.device.line(cy.code, 2, f"since={since}").sync()
    assert [events for _, _, events in states(back)] == [[], [], [{"type": "took_back", "seat": 0}]]
    assert back.view["phase"] == "clue"


@pytest.mark.parametrize("game", [ST, MIK])
def test_only_a_shared_device_gets_a_view_for_the_open_and_it_holds_what_a_watcher_gets(hub, game):
    code, phone = hub.new_table(game, **({"counties": 5} if game == MIK else {})), hub.device()
    lines = [phone.sit(code, "Mum"), phone.sit(code, "Kid"), hub.device().sit(code, "Ada")]
    watcher = hub.device().line(code)
    lines[0].do("start")
    # A line that is not read falls too far behind, and is cut.
    autoplay([*lines, watcher])
    public = {state["rev"]: state for state in _moves(watcher.sync())}
    in_the_open = set()
    for state in _moves(lines[1].sync()):
        shown, watched = state["open"], public[state["rev"]]
        legal = shown["view"].pop("legal", None)
        assert (shown["view"], shown["events"]) == (watched["view"], watched["events"])
        assert (legal is None) == (shown["you"] is None)
        if legal:
            assert shown["you"] == min(state["waiting"]) < 2
            in_the_open.add(shown["view"]["phase"])
    assert in_the_open == ({"guess", "reveal"} if game == ST else {"press", "tip"})
    assert not any("open" in state for state in _moves(lines[2].sync()))


def _moves(line):
    return [state for state in map(json.loads, line.received) if state.get("events")]


@both
def test_a_long_absence_is_more_than_a_screen_may_otherwise_fall_behind(tmp_path, kind):
    with Hub(tmp_path / "data", env={"TABLEHUB_LIMIT_BACKLOG_BYTES": "20000"}) as hub:
        lines = hub.playing(MIK, 4, first=0)
        for seat in (0, 1, 0):
            until_the_turn_of(lines, seat)
        back = kind(lines[0].device, lines[0].code, 0, "since=0").sync()
    assert len("".join(back.received)) > 40_000 and back.view == lines[0].view


@pytest.mark.parametrize("game", [ST, MIK])
def test_a_whole_game_is_played_over_plain_http(hub, game):
    sockets = hub.playing(game, **({"counties": 5} if game == MIK else {}))
    lines = [PolledLine(line.device, line.code, line.seat) for line in sockets]
    autoplay(lines)
    assert lines[0].table["status"] == "over" and lines[1].view == sockets[1].again().view


def test_plain_http_has_the_guards_of_a_socket(hub):
    ada, bo = hub.seated(players=2)
    with pytest.raises(Refused, match="403"):
        PolledLine(bo.device, ada.code, 0)
    line = PolledLine(ada.device, ada.code, 0)
    path = line.socket.path
    assert {bo.device.request(method, path, {})[0] for method in ("GET", "POST", "DELETE")} == {403}
    assert ada.device.post(path, {"type": "add_bot", "id": 1}, Origin="http://evil.example")[0] == 403
    assert PolledLine(hub.device(), ada.code, None).send("add_bot")["code"] == "forbidden"
    for data, code in (("{", "malformed"), ("x" * 10**6, "limit")):
        line.socket.send(data)
        assert line.wait("error")["code"] == code
    assert line.do("add_bot", id="twice") == line.do("add_bot", id="twice") and len(line.table["seats"]) == 3
    line.close()
    assert ada.device.post(path, {"type": "ping"})[0] == 404


def test_a_poll_whose_answer_was_lost_is_answered_again(hub):
    (ada,) = hub.seated(players=1)
    poller = PolledLine(ada.device, ada.code, 0).socket
    ada.do("add_bot")
    first, again = (ada.device.get(f"{poller.path}?after={poller.next}")[1] for _ in range(2))
    assert first == again and first["messages"][0]["rev"] == ada.state["rev"]


def test_a_polled_line_is_told_when_its_seat_is_gone_and_counts_as_away_once_closed(hub):
    ada, bo, cy = hub.seated()
    removed, leaving = (PolledLine(line.device, line.code, line.seat) for line in (bo, cy))
    cy.close()
    ada.do("remove", seat=1)
    removed.wait("unseated")
    assert ada.sync().table["seats"][1]["connected"]
    leaving.close()
    ada.wait_until(lambda line: not line.table["seats"][1]["connected"])


def test_a_screen_that_stops_polling_is_cut_off(tmp_path):
    with Hub(tmp_path / "data", env={"TABLEHUB_LIMIT_BACKLOG_BYTES": "20000", "TABLEHUB_LIMIT_WATCHERS": "1"}) as hub:
        lines = hub.playing()
        deaf = PolledLine(hub.device(), lines[0].code, None)
        with pytest.raises(Refused, match="429"):
            PolledLine(hub.device(), lines[0].code, None)
        autoplay(lines, moves=30)
        with pytest.raises(ConnectionError):
            deaf.wait("state")
        assert PolledLine(hub.device(), lines[0].code, None).state["rev"] == lines[0].state["rev"]


@pytest.mark.parametrize("restart", [False, True])
def test_a_move_says_who_chose_it_also_to_a_line_that_missed_it(own_hub, restart):
    code = own_hub.new_table(MIK, first=1)
    ada = own_hub.device().sit(code, "Ada")
    for step in ("add_bot", "start"):
        ada.do(step)
    ada.wait_until(lambda line: line.state["waiting"] == [0])
    since = ada.do("auto")["rev"]
    assert [state.get("chosen_by") for state in _moves(ada)] == ["bot", "auto"]
    ada.wait_until(lambda line: line.state["waiting"] == [0])
    if restart:
        own_hub.restart()
    back = ada.device.line(code, 0, f"since={since}").sync()
    assert {state["chosen_by"] for state in _moves(back)} == {"bot"}
    [offer] = back.view["legal"]
    back.move("show", post=offer["posts"][0], place=0)
    assert "chosen_by" not in _moves(back)[-1]
