"""A real hub in a real process, and scripted phones to talk to it."""

import http.client
import itertools
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import websocket

from tests.support import forks

ROOT = Path(__file__).parents[2]
TABLEHUB = [sys.executable, "-m", "hub"]
ST, MIK = "so-typisch", "minister-i-klister"
PRINTED = "minister-i-klister-printed"
PATIENCE = int(os.environ.get("PATIENCE", "120"))
"""Seconds until a test gives up waiting. It only ends a hang, so that a slow machine fails nothing."""
# Nor may the hub lose patience with a test that is busy elsewhere. A test of one of these limits sets it.
_TIMELESS = {
    f"TABLEHUB_LIMIT_{name}_SECONDS": "100000"
    for name in ("AWAY", "ABANDONED", "IDLE", "NO_PHONE", "SILENT", "SILENT_SCRIPT")
}
_ids = itertools.count()


def run(*args, env=os.environ, input="", check=False, afresh=False):
    """A `tablehub` command. With `afresh`, in an interpreter that shares nothing with another."""
    args = [*map(str, args)]
    if afresh or not forks.can_have(env):
        options = {"capture_output": True, "text": True, "timeout": 3 * PATIENCE}
        result = subprocess.run([*TABLEHUB, *args], env=env, cwd=ROOT, input=input, **options)
    else:
        result = forks.run("hub", args, dict(env), ROOT, 3 * PATIENCE, input)
    assert result.returncode == 0 or not check, result
    return result


def refused(*args):
    """The one line with which a command refuses."""
    result = run(*args)
    assert result.returncode != 0 and "Traceback" not in result.stderr, result
    return result.stderr


def until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


class Hub:
    def __init__(self, data, *flags, env=None, command=None, cwd=ROOT):
        """It is forked, unless it has a `command`."""
        self.data, self.flags, self.command, self.cwd = Path(data), flags, command, cwd
        self.env = {**os.environ, "TABLEHUB_BOT_PACE": "0", "TABLEHUB_VOICES": os.devnull, **_TIMELESS, **(env or {})}
        self.log = self.data.with_name(f"{self.data.name}.log")
        self.port = 0
        self.start()

    def start(self):
        args = ["--host", "127.0.0.1", "--no-mdns", "--port", str(self.port), "--data", str(self.data), *self.flags]
        with self.log.open("ab") as log:
            if self.command is None and forks.can_have(self.env):
                self.process = forks.Fork("hub", args, self.env, self.cwd, self.log)
            else:
                command = [*(self.command or TABLEHUB), *args]
                self.process = subprocess.Popen(command, env=self.env, cwd=self.cwd, stdout=subprocess.PIPE, stderr=log)
        self.greeting = self.process.stdout.readline().decode()
        assert self.greeting, self.log.read_text("latin-1")
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(PATIENCE)
        with self.process.stdout as output:
            return output.read().decode()

    def restart(self):
        self.stop(signal.SIGKILL)
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.process.poll() is None:
            self.stop()
        assert error[0] or "Traceback" not in self.log.read_text("latin-1"), self.log.read_text("latin-1")

    def device(self):
        return Device(self.port)

    def new_table(self, game=ST, **options):
        status, body = self.device().post("/api/tables", {"game": game, "options": options})
        assert status == 201, body
        return body["code"]

    def seated(self, game=ST, players=3, **options):
        """A lobby, and a connected line for each player."""
        code = self.new_table(game, **options)
        lines = [
            self.device().sit(code, name) for name in ["Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"][:players]
        ]
        settle(lines)
        return lines

    def playing(self, game=ST, players=3, **options):
        lines = self.seated(game, players, **options)
        lines[0].do("start")
        settle(lines)
        return lines


class Device:
    def __init__(self, port, cookie=None):
        self.port, self.cookie = port, cookie

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=3 * PATIENCE)
        if self.cookie:
            headers["Cookie"] = self.cookie
        connection.request(method, path, body if body is None or isinstance(body, bytes) else json.dumps(body), headers)
        self.response = connection.getresponse()
        data = self.response.read()
        connection.close()
        sent = [each.split(";")[0] for each in self.response.headers.get_all("Set-Cookie", [])]
        jar = {pair.partition("=")[0]: pair for pair in (*(self.cookie or "").split("; "), *sent) if pair}
        self.cookie = "; ".join(jar.values()) or None
        is_json = self.response.getheader("Content-Type") == "application/json"
        return self.response.status, json.loads(data) if is_json else data

    def get(self, path, **headers):
        return self.request("GET", path, **headers)

    def post(self, path, body=None, **headers):
        return self.request("POST", path, body, **headers)

    def sit(self, code, name):
        status, body = self.post(f"/api/tables/{code}/seats", {"name": name})
        assert status == 201, body
        return self.line(code, body["seat"])

    def line(self, code, seat=None, query="", **options):
        return Line(self, code, seat, query, **options)


class Line:
    def __init__(self, device, code, seat, query="", **options):
        self.device, self.code, self.seat = device, code, seat
        self.socket = self.connect(query + ("" if seat is None else f"&seat={seat}"), **options)
        self.received = []
        self.state = None
        self.wait("state")

    def connect(self, query, **options):
        url = f"ws://127.0.0.1:{self.device.port}/ws/{self.code}?{query}"
        options = {
            "suppress_origin": "origin" not in options,
            "skip_utf8_validation": True,
            "timeout": PATIENCE,
            **options,
        }
        return websocket.create_connection(url, cookie=self.device.cookie, **options)

    @property
    def view(self):
        return self.state["view"]

    @property
    def table(self):
        return self.state["table"]

    def receive(self):
        """The hub's pings would keep the socket from ever timing out."""
        deadline = time.monotonic() + 3 * PATIENCE
        while time.monotonic() < deadline:
            kind, data = self.socket.recv_data(control_frame=True)
            if kind not in (websocket.ABNF.OPCODE_PING, websocket.ABNF.OPCODE_PONG):
                return data.decode() if kind == websocket.ABNF.OPCODE_TEXT else ""
        raise websocket.WebSocketTimeoutException("nothing came but pings")

    def wait(self, *types):
        while True:
            raw = self.receive()
            if not raw:
                raise ConnectionError("the hub closed the socket")
            self.received.append(raw)
            message = json.loads(raw)
            if message["type"] == "state":
                self.state = message
            if message["type"] in types:
                return message

    def wait_until(self, condition):
        while not condition(self):
            self.wait("state")

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, "id": f"m{next(_ids)}", **fields}))
        return self.wait("ack", "error")

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def move(self, type, rev=None, **fields):
        return self.send("move", rev=self.state["rev"] if rev is None else rev, move={"type": type, **fields})

    def sync(self):
        """Read everything that the hub has sent so far."""
        self.socket.send('{"type": "ping"}')
        self.wait("pong")
        return self

    def again(self):
        self.close()
        return self.device.line(self.code, self.seat)

    def close(self):
        self.socket.shutdown()


def settle(lines):
    for line in lines:
        line.sync()


def autoplay(lines, moves=10_000):
    for _ in range(moves):
        settle(lines)
        if not lines[0].state["waiting"]:
            return
        lines[lines[0].state["waiting"][0]].do("auto")
    settle(lines)
