"""What the store's copies cost: a move during one, a start, and the bytes written in an evening."""

import re
import shutil
import signal
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from hub.store.folder import DataFolder
from tests.bench.party import fill_the_history
from tests.bench.report import REPEATS, spread, table
from tests.support.hub import MIK, Hub, until
from tests.support.party import IN_ORDER
from tests.support.table import Evening

MOVES = 1000
EVENING_SECONDS = 3 * 3600
SECONDS_A_MOVE = 8


def is_copying(data):
    return any((data / "copies").glob("*.part"))


def moves(data, during_a_copy):
    """The median and the 99th percentile of the milliseconds from a tap until the last of eight players has the state."""
    with Hub(data, env={"TABLEHUB_LIMIT_COPY_SECONDS": "0" if during_a_copy else "100000"}) as hub:
        lines, times = hub.playing(players=8), []
        lines[0].move("clue", chips=IN_ORDER)
        time.sleep(3)
        while len(times) < MOVES:
            time.sleep(0.01)
            was_copying, began = is_copying(data), time.perf_counter()
            rev = lines[1].move("chip", chip=1, object=lines[1].state["rev"] % 4)["rev"]
            for line in lines:
                line.wait_until(lambda line, rev=rev: line.state["rev"] >= rev)
            took = 1000 * (time.perf_counter() - began)
            if (was_copying or is_copying(data)) == during_a_copy:
                times.append(took)
    return statistics.median(times), sorted(times)[MOVES * 99 // 100]


def start(data, after):
    with Hub(data) as hub:
        hub.new_table()
        hub.stop(after)
        began = time.perf_counter()
        hub.start()
        hub.device().get("/")
        took = 1000 * (time.perf_counter() - began)
        until(lambda: not is_copying(data))
    return took


def written():
    return int(re.search(r"^write_bytes: (\d+)", Path("/proc/self/io").read_text(), re.MULTILINE)[1])


def evening(data, with_upkeep):
    """Megabytes, and copies made, while one table plays game after game on a clock that is set forward."""
    with closing(Evening(data)) as night:
        folder, copies, before = DataFolder(data), set(), written()
        phones = night.start(MIK, ["Ada", "Bo", "Cy", "Dee"])
        for second in range(EVENING_SECONDS):
            night.clock.advance(1)
            if night.table.status == "over":
                phones[0].do("rematch")
            elif second % SECONDS_A_MOVE == 0:
                phones[phones[0].state["waiting"][0]].do("auto")
            if with_upkeep:
                night.hub.tend_the_store()
                copies |= set(folder.copies.listed())
        if with_upkeep:
            folder.copies.bring_up_to_date()
    return (written() - before) / 2**20, len(copies)


def main():
    with tempfile.TemporaryDirectory() as folder:
        stores = {count: Path(folder, str(count)) for count in (1, 500)}
        for count, data in stores.items():
            fill_the_history(data, count)
        runs = [(moves(stores[500], False), moves(stores[500], True)) for _ in range(REPEATS)]
        rows = [
            [label, *(spread(run[at][figure] for run in runs) for figure in range(2))]
            for at, label in enumerate(("No copy", "During a copy"))
        ]
        rows.append(["Ratio", *(spread(during[figure] / none[figure] for none, during in runs) for figure in range(2))])
        table(["Tap to last of 8 players, ms", "Median", "99th percentile"], rows)

        rows = []
        for count, data in stores.items():
            starts = [spread(start(data, how) for _ in range(9)) for how in (signal.SIGTERM, signal.SIGKILL)]
            size = f"{(data / 'tablehub.sqlite').stat().st_size / 2**20:.1f}"
            (bare, _), (whole, copies) = (
                evening(shutil.copytree(data, Path(folder, f"{count}-{each}")), each) for each in (False, True)
            )
            rows.append([count, size, *starts, f"{bare:.0f}", f"{whole:.0f}", copies])
        columns = ["Games in the history", "Store, MB", "Start after a clean stop, ms", "After a pulled plug, ms"]
        table([*columns, "An evening's moves alone, MB", "With checkpoints and copies, MB", "Copies"], rows)
