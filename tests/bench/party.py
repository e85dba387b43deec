"""A move beside a large audience, the bytes of its selfies, and what a long history costs."""

import json
import multiprocessing
import selectors
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from tests.bench.report import REPEATS, spread, table
from tests.support.hub import MIK, Hub, autoplay, until
from tests.support.party import IN_ORDER, in_audience, party, up_to_date, wear

MOVES = 200
MOVES_A_SECOND = 10


def crowd(hub, code, ready, stop, acked):
    """A hundred members, each of whom changes their hunch once a second."""
    lines, selector = [in_audience(hub, code, f"Guest {n}") for n in range(100)], selectors.DefaultSelector()
    for line in lines:
        selector.register(line.socket.sock, selectors.EVENT_READ, line)
    ready.set()
    began, sent = time.monotonic(), 0
    while not stop.is_set():
        while sent < (time.monotonic() - began) * len(lines):
            line, move = lines[sent % len(lines)], {"type": "hunch", "chips": [[1 + sent // 100 % 4], [], [], []]}
            line.socket.send(json.dumps({"type": "move", "id": sent, "rev": line.state["rev"], "move": move}))
            sent += 1
        for key, _ in selector.select(0.005):
            acked.value += key.fileobj.recv(2**20).count(b'"ack"')


def moves(hub, with_audience):
    """Milliseconds from a tap until the last of eight players has the state, and the hunches that were acknowledged."""
    lines = hub.playing(players=8)
    lines[0].move("clue", chips=IN_ORDER)
    fork = multiprocessing.get_context("fork")
    ready, stop, acked, times = fork.Event(), fork.Event(), fork.Value("i"), []
    others = fork.Process(target=crowd, args=(hub, lines[0].code, ready, stop, acked))
    if with_audience:
        others.start()
        ready.wait()
    time.sleep(1)
    for number in range(MOVES):
        time.sleep(1 / MOVES_A_SECOND)
        began = time.perf_counter()
        rev = lines[1].move("chip", chip=1, object=number % 4)["rev"]
        for line in lines:
            line.wait_until(lambda line, rev=rev: line.state["rev"] >= rev)
        times.append(1000 * (time.perf_counter() - began))
    stop.set()
    if with_audience:
        others.join()
    return statistics.median(times), sorted(times)[MOVES * 95 // 100], acked.value


def selfie_bytes(hub, members):
    """What all screens are sent for each selfie in turn. Each has the last before the next is taken, so none is spared."""
    seats = party(hub, seated=8, watching=0)
    audience = [in_audience(hub, seats[0].code, f"Guest {n}") for n in range(members)]
    screens = [*seats, hub.device().line(seats[0].code), *audience]
    up_to_date(screens)
    for number, member in enumerate(audience):
        for screen in screens:
            screen.received.clear()
        wear(member, number)
        up_to_date(screens)
        yield sum(len(message.encode()) for screen in screens for message in screen.received if '"state"' in message)
    for screen in screens:
        screen.close()


def fill_the_history(data, count):
    """With copies of one real game, which is returned."""
    with Hub(data) as hub:
        lines = hub.playing(MIK, 4)
        autoplay(lines)
        (game,) = until(lambda: lines[0].device.get("/api/history")[1]["games"])
    copy = "INSERT INTO history SELECT ?1, -?1, 1, 1, evening, summary, key, host, 0 FROM history WHERE id = 1"
    with closing(sqlite3.connect(data / "tablehub.sqlite")) as db, db:
        for number in range(2, count + 1):
            db.execute(copy, (number,))
            db.execute("INSERT INTO history_parts SELECT ?, part, data FROM history_parts WHERE game = 1", (number,))
    shutil.rmtree(data / "copies")
    return game


def timed(action, repeats):
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        yield 1000 * (time.perf_counter() - began)


def main():
    with tempfile.TemporaryDirectory() as folder:
        with Hub(Path(folder, "data")) as hub:
            runs = [(moves(hub, False), moves(hub, True)) for _ in range(REPEATS)]
        rows = [
            [
                label,
                *(spread(run[at][figure] for run in runs) for figure in range(2)),
                statistics.median(run[at][2] for run in runs),
            ]
            for at, label in enumerate(("No audience", "100, laying hunches"))
        ]
        rows.append(
            ["Ratio", *(spread(crowded[figure] / alone[figure] for alone, crowded in runs) for figure in range(2)), ""]
        )
        table(["Tap to last of 8 players, ms", "Median", "95th percentile", "Hunches acknowledged"], rows)

        with Hub(Path(folder, "selfies")) as hub:
            sent = {members: list(selfie_bytes(hub, members)) for members in (20, 200)}
        rows = [[members, round(each[-1] / 1e3), round(sum(each) / 1e6, 1)] for members, each in sent.items()]
        table(["In the audience", "The last selfie, kB", "All of theirs, MB"], rows)

        folders = {count: Path(folder, str(count)) for count in (1, 500)}
        rows = []
        for count, data in folders.items():
            game = fill_the_history(data, count)
            with Hub(data) as hub:
                guest = hub.device()
                assert guest.get(f"/history/1?key={game['key']}")[0] == 200
                paths = (f"/api/history/1/replay/{number}" for number in (1, game["moves"]))
                rows.append([count, *(spread(timed(partial(guest.get, path), 30)) for path in paths)])
        table(["Games in the history", "A replay's first step, ms", "Its last, ms"], rows)
