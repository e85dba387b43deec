"""Safari's engine, as Debian's WebKitGTK under its WebDriver, on a screen of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import urllib.request
from contextlib import suppress
from pathlib import Path

from tests.support.driven import DrivenPage
from tests.support.hub import PATIENCE, until

_NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""


class WebKit(DrivenPage):
    def __init__(self, home):
        driver, browser = (
            shutil.which("WebKitWebDriver"),
            next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None),
        )
        assert driver and browser and shutil.which("Xvfb"), (
            "This test needs: sudo apt-get install webkit2gtk-driver xvfb"
        )
        quiet = {"stderr": subprocess.DEVNULL, "start_new_session": True}
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, **quiet
        )
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        env = {
            "DISPLAY": f":{int(self._screen.stdout.readline())}",
            "HOME": str(home),
            "PATH": "/usr/bin:/bin",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        self._driver = subprocess.Popen([driver, "--host=127.0.0.1", f"--port={self._port}"], env=env, **quiet)
        try:
            self._open_a_window(browser)
        except BaseException:
            self.close()
            raise

    def _open_a_window(self, browser):
        until(self._is_ready)
        wish = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        self._session = "/session/" + self._call("/session", capabilities={"alwaysMatch": wish})["sessionId"]
        self._call(f"{self._session}/window/rect", width=450, height=900)

    def _is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def _call(self, path, **body):
        request = urllib.request.Request(f"http://127.0.0.1:{self._port}{path}", json.dumps(body).encode())
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return json.load(answer)["value"]

    @property
    def errors(self):
        return self.evaluate("() => window.errors")

    def goto(self, url):
        self._call(f"{self._session}/url", url=url)
        self.evaluate(_NOTE_ERRORS)

    def evaluate(self, function, arg=None):
        script = f"return JSON.stringify(({function})(arguments[0]) ?? null)"
        return json.loads(self._call(f"{self._session}/execute/sync", script=script, args=[arg]))

    def perform(self, actions):
        self._call(f"{self._session}/actions", actions=actions)

    def close(self):
        for process in (self._driver, self._screen):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.communicate(timeout=PATIENCE)
