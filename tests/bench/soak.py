"""A thousand games at a thousand tables: does the hub keep anything?"""

import os
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.report import table
from tests.support.hub import MIK, ST, Hub

_COUNTING = """
import gc, greenlet, signal, sys
def count(*_):
    live = sum(isinstance(each, greenlet.greenlet) and not each.dead for each in gc.get_objects())
    print("greenlets", live, flush=True)
signal.signal(signal.SIGUSR1, count)
from hub.cli import main
main()
"""


def play(hub, game):
    lines = hub.seated(game, 2, **({"counties": 5} if game == MIK else {}))
    lines[0].do("add_bot")
    lines[0].do("start")
    ada = lines[0]
    while ada.table["status"] != "over":
        if waiting := [seat for seat in ada.state["waiting"] if seat < 2]:
            rev = lines[waiting[0]].send("auto").get("rev", 0)
            ada.sync().wait_until(lambda line, rev=rev: line.state["rev"] >= rev)
            lines[1].sync()
        else:
            ada.wait("state")
    for line in lines:
        line.close()


def held(hub):
    time.sleep(2)
    hub.process.send_signal(signal.SIGUSR1)
    while not (line := hub.process.stdout.readline().decode()).startswith("greenlets"):
        pass
    process = Path(f"/proc/{hub.process.pid}")
    memory = next(row for row in (process / "status").read_text().splitlines() if row.startswith("VmRSS"))
    sockets = sum(os.readlink(each).startswith("socket") for each in (process / "fd").iterdir())
    return [f"{int(memory.split()[1]) / 1024:.1f}", sockets, line.split()[1]]


def main():
    rows = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Hub(Path(folder, "data"), command=[sys.executable, "-c", _COUNTING]) as hub,
    ):
        # Starts the thread for decks, which the sweep for unused photos would otherwise start in mid-run.
        hub.device().get("/api/decks")
        for number in range(1, 1001):
            play(hub, (ST, MIK)[number % 2])
            if number in (100, 500, 1000):
                rows.append([number, *held(hub)])
    table(["After games", "Memory, MB", "Sockets", "Greenlets"], rows)
