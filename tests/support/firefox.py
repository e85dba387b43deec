"""Debian's Firefox over WebDriver BiDi, with as much of Playwright's page as the scripted players use."""

import json
import re
import shutil
import subprocess
import time

import websocket

from tests.support.hub import until

_PREFERENCES = {
    # Every name leads to this machine, so Firefox's own calls home go nowhere.
    "network.dns.forceResolve": "127.0.0.1",
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
}


class Firefox:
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
        address = until(lambda: re.search(r"ws://\S+", log.read_text()), 60)[0]
        self._socket = websocket.create_connection(f"{address}/session", suppress_origin=True, timeout=60)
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

    def wait_for_function(self, function, arg=None):
        return until(lambda: self.evaluate(function, arg))

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def get_attribute(self, selector, name):
        return self.evaluate(
            "([selector, name]) => document.querySelector(selector).getAttribute(name)", [selector, name]
        )

    def click(self, selector):
        """With the pointer, so whatever covers the control gets the click instead."""
        css, _, nth = selector.partition(" >> nth=")
        find = """([css, nth]) => {
            const element = [...document.querySelectorAll(css)].at(nth);
            element?.scrollIntoView({ block: "center" });
            return element?.getBoundingClientRect();
        }"""
        box = None
        # A bot's move may still shift the page.
        while box != (box := self.wait_for_function(find, [css, int(nth or 0)])):
            time.sleep(0.05)
        point = {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
        self._act(
            "pointer",
            {"type": "pointerMove", **point},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        )

    def type(self, text):
        self._act("key", *({"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")))

    def _act(self, source, *actions):
        self.call(
            "input.performActions", context=self.context, actions=[{"type": source, "id": source, "actions": actions}]
        )

    def close(self):
        self.process.terminate()
        self.process.wait(30)
