"""Debian's Firefox over WebDriver BiDi."""

import json
import re
import shutil
import subprocess

import websocket

from tests.support.driven import DrivenPage
from tests.support.hub import PATIENCE, until

_PREFERENCES = {
    # Every name leads to this machine, so Firefox's own calls home go nowhere.
    "network.dns.forceResolve": "127.0.0.1",
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
}


class Firefox(DrivenPage):
    def __init__(self, profile):
        program = shutil.which("firefox-esr")
        assert program, "This test needs Firefox: sudo apt-get install firefox-esr"
        (profile / "user.js").write_text(
            "".join(f'user_pref("{key}", {json.dumps(value)});\n' for key, value in _PREFERENCES.items())
        )
        log = profile / "log"
        with log.open("w") as output:
            command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
            self.process = subprocess.Popen(
                command, stdout=output, stderr=output, env={"HOME": str(profile), "PATH": "/usr/bin:/bin"}
            )
        try:
            self._open_a_tab(log)
        except BaseException:
            self.close()
            raise

    def _open_a_tab(self, log):
        address = until(lambda: re.search(r"ws://\S+", log.read_text()))[0]
        self._socket = websocket.create_connection(f"{address}/session", suppress_origin=True, timeout=PATIENCE)
        self.errors = []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.context = self.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", context=self.context, viewport={"width": 390, "height": 780})

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv()))["type"] == "event":
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, function, arg=None):
        expression = f"JSON.stringify(({function})({json.dumps(arg)}) ?? null)"
        answer = self.call(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.call("input.performActions", context=self.context, actions=actions)

    def close(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
