"""A phone with its CPU slowed six times: taps, redraws, coming back, and page weight."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.report import spread, table
from tests.support.browser import Room, do, launch
from tests.support.hub import MIK, ST, Hub
from tests.support.players import Players, by_click
from tests.support.proxy import Proxy

# `work` is script, style and layout. `shown` waits for the next frame to be painted too.
_TIMED_TAP = """async (element) => {
    const began = performance.now();
    element.click();
    document.body.offsetHeight;
    const work = performance.now() - began;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return { work, shown: performance.now() - began };
}"""


def table_with_bots(room, hub, game, **options):
    page = room.join(hub.new_table(game, **options), "Ada")
    players = Players([page], by_click)
    for step in ("add-bot", "add-bot", "add-bot", "start"):
        players.commit(page, do(step))
    return page, players


def taps(room, hub, game, **options):
    page, players = table_with_bots(room, hub, game, **options)
    throttle, times = page.context.new_cdp_session(page), []

    def timed(page, selector):
        page.wait_for_timeout(30)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 6})
        times.append(page.locator(selector).first.evaluate(_TIMED_TAP))
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    players.press = timed
    players.to_the_end(players.minister if game == MIK else players.so_typisch, stop=lambda: len(times) >= 150)
    for key, label in (("shown", "tap until painted"), ("work", "redraw")):
        values = sorted(each[key] for each in times)
        figures = (statistics.median(values), values[len(values) * 95 // 100], values[-1])
        yield [f"{game}: {label}", len(values), *(f"{each:.0f}" for each in figures)]


def coming_back(room, hub, wifi):
    page, _ = table_with_bots(room, hub, ST)
    for label, outage in (("The socket dies in silence", 0), ("No network for 3 s", 3), ("No network for 20 s", 20)):
        seconds = []
        for number in range(6 if outage < 10 else 2):
            page.wait_for_timeout(1000 + 130 * number)
            wifi.down = bool(outage)
            wifi.fall_silent()
            page.wait_for_timeout(1000 * outage)
            began = time.perf_counter()
            with page.expect_websocket() as opened:
                wifi.down = False
            page.wait_for_function("() => !document.querySelector('.offline').textContent")
            assert not opened.value.is_closed()
            seconds.append(time.perf_counter() - began)
        yield [label, spread(seconds)]


def weight(room, hub, wifi, game):
    before = wifi.downstream_bytes + wifi.upstream_bytes
    page = room.join(hub.new_table(game), "Ada", locale="de-DE")
    page.wait_for_function("() => document.querySelector('.invite img').complete")
    total = wifi.downstream_bytes + wifi.upstream_bytes - before
    page.close()
    return [game, f"{total / 1000:.1f}"]


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Hub(Path(folder, "data")) as hub,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
        closing(Proxy(hub.port)) as wifi,
        closing(Room(browser, wifi.port)) as room,
    ):
        table(["Scan to seat, in German", "kB, both ways"], [weight(room, hub, wifi, game) for game in (ST, MIK)])
        table(["Back in the seat after", "Seconds from the network's return"], list(coming_back(room, hub, wifi)))
        rows = [*taps(room, hub, ST), *taps(room, hub, MIK, memory="assisted")]
        table(["CPU slowed six times, ms", "Taps", "Median", "95th percentile", "Worst"], rows)
