"""When guests misbehave."""

import json
import re
import socket

import pytest
import websocket
from hypothesis import given, settings
from hypothesis import strategies as st

from hub.table.messages import Request
from tests.support.games import MINISTER, TYPISCH
from tests.support.hub import MIK, PATIENCE, ST, Hub, settle
from tests.support.routes import ROUTES

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 25)
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)


def shaped_like(union, **known):
    """The right type and field names, with anything in them."""

    def of(struct):
        fields = {name: known.get(name, JSON) for name in struct.__struct_fields__}
        return st.fixed_dictionaries({"type": st.just(struct.__struct_config__.tag), **fields})

    return st.one_of(map(of, union.__args__))


def test_a_seat_opens_only_to_its_own_device(hub):
    ada, bo = hub.seated(players=2)
    for device, seat in ((hub.device(), 0), (bo.device, 0), (ada.device, -1), (ada.device, 7), (ada.device, "x")):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            device.line(ada.code, seat)


def test_the_hosts_powers_are_the_hosts_alone_and_watching_is_read_only(hub):
    ada, bo, _ = hub.seated()
    public = ada.device.line(ada.code)
    for kind in ("start", "add_bot", "configure", "reorder", "remove", "rematch", "lobby"):
        assert {line.send(kind, seat=0, order=[2, 1, 0])["code"] for line in (bo, public)} == {"forbidden"}
    assert public.send("auto")["code"] == "forbidden"


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(hub, origin):
    (ada,) = hub.seated(players=1)
    assert hub.device().post("/api/tables", {"game": ST}, Origin=origin)[0] == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        ada.device.line(ada.code, 0, origin=origin)
    assert ada.device.line(ada.code, 0, origin=f"http://127.0.0.1:{hub.port}").state["you"] == 0


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("evil.example", 403),
        ("tablehub.local.evil.example", 403),
        ("a b", 403),
        ("tablehub.local", 200),
        ("[::1]:80", 200),
        ("pi", 200),
    ],
)
def test_only_local_host_names_are_served(hub, host, status):
    assert hub.device().get("/", Host=host)[0] == status


def test_a_phones_check_for_the_internet_is_answered(hub):
    assert hub.device().get("/generate_204", Host="connectivitycheck.gstatic.com")[0] == 204
    assert b"Success" in hub.device().get("/hotspot-detect.html", Host="captive.apple.com")[1]


def test_names_stay_text_in_the_page_and_out_of_the_terminal(own_hub):
    device, code = own_hub.device(), own_hub.new_table()
    assert device.sit(code, "</script>\x1b[2J\n$x").table["seats"][0]["name"] == "</script>[2J $x"
    page = device.get(f"/j/{code}")[1]
    assert page.count(b"</script>") == page.count(b"<script") == 3
    policy = device.response.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy and "unsafe" not in policy
    with socket.create_connection(("127.0.0.1", own_hub.port)) as raw:
        raw.sendall(b"\x1b[2J nonsense\r\n\r\n")
        assert b"400" in raw.recv(100)
    assert "[2J" not in own_hub.stop() + own_hub.log.read_text()


def test_a_request_cut_off_at_any_byte_leaves_the_log_clean(own_hub):
    code = own_hub.new_table()
    request = f"GET /ws/{code} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    request += "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MTIzNDU2Nzg5MDEyMzQ1Ng==\r\n\r\n"
    for end in range(len(request)):
        with socket.create_connection(("127.0.0.1", own_hub.port), timeout=PATIENCE) as raw:
            raw.sendall(request[:end].encode())
            raw.shutdown(socket.SHUT_WR)
            assert not raw.recv(100).startswith(b"HTTP/1.1 5")
    assert own_hub.log.read_text() == ""


@pytest.mark.parametrize(
    "path",
    [
        "/static/x/../__init__.py",
        "/static/x/__init__.py",
        "/art/..",
        "/art/%00",
        "/photos/../hub.lock",
        "/photos/%2e%2e%2ftablehub.sqlite",
    ],
)
def test_no_other_file_is_served(hub, path):
    assert hub.device().get(path)[0] == 404


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("", "malformed"),
        ("{", "malformed"),
        ("[]", "malformed"),
        ('{"type":"auto"}', "malformed"),
        (b"\xff\x00", "malformed"),
        ("[" * 5000, "limit"),
        ("x" * 10**6, "limit"),
    ],
    ids=range(7),
)
def test_a_malformed_or_oversized_message_gets_an_error_and_the_socket_lives(hub, data, code):
    (ada,) = hub.seated(players=1)
    (ada.socket.send_binary if isinstance(data, bytes) else ada.socket.send)(data)
    assert ada.wait("error")["code"] == code
    ada.do("add_bot")


@pytest.mark.parametrize(
    ("game", "started"), [(TYPISCH, False), (TYPISCH, True), (MINISTER, True)], ids=["lobby", ST, MIK]
)
@pytest.mark.fuzzer
def test_arbitrary_json_is_answered_and_changes_nothing_unless_acknowledged(hub, game, started):
    def fresh():
        lines = (hub.playing if started else hub.seated)(game.id, first=0)
        for line in lines if game is MINISTER else ():
            line.do("auto")
        return lines[0].sync()

    line = fresh()
    moves = st.fixed_dictionaries({"type": st.just("move"), "id": st.just("m"), "move": shaped_like(game.move_type)})

    @settings(max_examples=300)
    @given(JSON | shaped_like(Request, id=st.just("a") | JSON) | moves)
    def check(message):
        nonlocal line
        before = line.state
        line.socket.send(json.dumps({"rev": before["rev"], **message} if isinstance(message, dict) else message))
        answer = line.wait("ack", "error")
        if answer["type"] == "ack":
            line = fresh()
        else:
            assert answer["code"] != "refused" and answer["message"]
            assert (line.sync().state["rev"], line.view) == (before["rev"], before["view"])

    check()


@pytest.mark.fuzzer
@pytest.mark.long
def test_arbitrary_requests_to_every_route_give_no_500_and_change_no_game(own_hub):
    ada, *_ = own_hub.playing()
    device, before = own_hub.device(), ada.view
    assert len(ROUTES) > 100
    keys = [
        "game",
        "options",
        "decks",
        "name",
        "wait",
        "seat",
        "kind",
        "text",
        "value",
        "count",
        "order",
        "what",
        "deck",
    ]
    bodies = JSON | st.dictionaries(
        st.sampled_from(keys), JSON | st.sampled_from([ST, "rumour", {"what": "tent", "url": "x"}]), max_size=4
    )

    @settings(max_examples=14)
    @given(bodies, st.sampled_from([None, None, None, "9" * 30, "%00", "%ff"]))
    def check(route, body, junk):
        needs_a_deck = "deck" in route[1].lower() or "/bin" in route[1] or route[0] == "POST"
        deck = device.post("/api/decks", {"name": "Fuzz"})[1]["id"] if needs_a_deck else 1
        path = re.sub(
            "<[^>]+>", lambda part: junk or {"<code>": ada.code, "<game>": MIK}.get(part[0], str(deck)), route[1]
        )
        query = f"start={junk}&rev={junk}&code={junk or ''}"
        status, answer = device.request(route[0], f"{path}?{query}", json.dumps(body).encode())
        assert status < 500 and (status < 400 or not path.startswith("/api") or answer["error"]["message"]), (
            path,
            answer,
        )
        if needs_a_deck:
            device.request("DELETE", f"/api/decks/{deck}")

    for route in ROUTES:
        check(route)
    assert ada.again().view == before


def test_a_flood_gets_limit_errors_and_other_tables_play_on(hub):
    (flooder,), other = hub.seated(players=1), hub.playing()
    codes = set()
    for _ in range(30):
        for _ in range(100):
            flooder.socket.send("{}")
        codes |= {flooder.wait("error")["code"] for _ in range(100)}
        if "limit" in codes:
            break
    assert codes == {"malformed", "limit"}
    other[0].do("auto")


@pytest.mark.parametrize("opcode", [websocket.ABNF.OPCODE_TEXT, websocket.ABNF.OPCODE_PONG], ids=["messages", "pongs"])
def test_a_flood_waits_in_the_senders_own_buffer_while_others_play(own_hub, opcode):
    (flooder,), other = own_hub.seated(players=1), own_hub.playing()
    frames = websocket.ABNF.create_frame("{}", opcode).format() * 8000
    raw, sent = flooder.socket.sock, 0
    raw.setblocking(False)
    with pytest.raises(BlockingIOError):
        while sent < 200 * 2**20:
            sent += raw.send(frames[sent % len(frames) :])
    other[0].do("auto")


def test_a_screen_that_stops_reading_is_cut_off_and_holds_nobody_up(own_hub):
    own_hub.env["TABLEHUB_LIMIT_MESSAGES_PER_SECOND"] = "100000"
    own_hub.restart()
    lines = own_hub.playing(MIK, 2)
    deaf = own_hub.device().line(lines[0].code, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])
    for _ in range(3):
        while lines[0].sync().state["waiting"]:
            settle(lines)
            lines[lines[0].state["waiting"][0]].do("auto")
        lines[0].do("rematch")
    with pytest.raises((ConnectionError, websocket.WebSocketConnectionClosedException)):
        deaf.wait_until(lambda line: line.state["rev"] == lines[0].state["rev"])


def test_a_cafe_sets_up_fifty_full_tables_from_one_address(own_hub):
    tables = [own_hub.playing(players=8) for _ in range(50)]
    assert all(lines[0].do("auto") for lines in tables)


def test_past_a_limit_comes_a_limit_error(tmp_path):
    env = {f"TABLEHUB_LIMIT_{name}": "2" for name in ("TABLES", "WATCHERS", "PRINT_JOBS", "DECKS", "SOCKETS_PER_SEAT")}
    with Hub(tmp_path / "data", env={**env, "TABLEHUB_LIMIT_UPLOAD_BYTES": "100"}) as hub:
        (ada,), device = hub.seated(players=1), hub.device()
        watchers = [device.line(ada.code) for _ in range(2)]
        with pytest.raises(websocket.WebSocketBadStatusException, match="429"):
            device.line(ada.code)
        for path, body in (
            ("/api/tables", {"game": ST}),
            ("/api/prints", {"order": {"what": ST}}),
            ("/api/decks", {"name": "A"}),
        ):
            status, answer = [device.post(path, body) for _ in range(3)][-1]
            assert (status, answer["error"]["code"]) == (429, "limit")
        assert device.post("/api/decks/1/import", b"x" * 101)[1]["error"]["code"] == "limit"
        assert device.post("/api/tables", {"game": "x" * 9000})[1]["error"]["code"] == "limit"
        newest = [ada.device.line(ada.code, 0) for _ in range(2)][-1]
        with pytest.raises((ConnectionError, websocket.WebSocketConnectionClosedException)):
            ada.wait("never")
        newest.do("add_bot")
        assert len(watchers[0].sync().table["seats"]) == 2
