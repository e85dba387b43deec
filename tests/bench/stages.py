"""Where the time of one move goes, inside the hub."""

import json
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.report import table
from tests.support.hub import Hub, settle

STAGES = {
    "simple_websocket.ws:Base._handle_events": "Reading the frame",
    "hub.live.store:TableStore.rev_of": "Looking the id up",
    "hub.live.requests:carry_out": "The rules",
    "hub.live.store:TableStore.save": "Saving, the commit included",
    "hub.store.open_store:OpenStore._sync": "The commit alone: its writes and the disk's sync",
    "hub.live.broadcast:Broadcast.to_all": "Encoding and queueing for 8 screens",
    "hub.server.websocket:WebSocket._write": "Writing to one screen",
    "hub.live.line:Line.receive": "All of the move, from the frame to the queues",
}
_TIMING = f"""
import atexit, json, pkgutil, statistics, time
spent = {{name: [] for name in {list(STAGES)!r}}}
def timed(name):
    owner, _, attribute = name.rpartition("." if "." in name.partition(":")[2] else ":")
    owner = pkgutil.resolve_name(owner)
    plain = getattr(owner, attribute)
    def wrapper(*args, **more):
        began = time.perf_counter()
        result = plain(*args, **more)
        spent[name].append(time.perf_counter() - began)
        return result
    setattr(owner, attribute, wrapper)
for name in spent:
    timed(name)
atexit.register(lambda: print(json.dumps([statistics.median(times) for times in spent.values()])))
from hub.cli import main
main()
"""


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Hub(Path(folder, "data"), command=[sys.executable, "-c", _TIMING]) as hub,
    ):
        giver, guesser, *others = lines = hub.playing(players=8)
        giver.do("auto")
        settle(lines)
        for number in range(1000):
            time.sleep(0.004)
            guesser.move("guess", chips=[[1 + number % 2], [], [], []])
            for line in (giver, *others):
                line.socket.recv()
        medians = json.loads(hub.stop().splitlines()[-1])
    table(
        ["Inside the hub", "Median, ms"],
        [[label, f"{1000 * each:.2f}"] for label, each in zip(STAGES.values(), medians, strict=True)],
    )
