"""As much of Playwright's page as the scripted players use, for a browser that can only `evaluate` and `perform`."""

import time

from tests.support.hub import until


class DrivenPage:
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
            return document.getElementById("shield").hidden && element?.getBoundingClientRect();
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
        self.perform([{"type": source, "id": source, "actions": actions}])
