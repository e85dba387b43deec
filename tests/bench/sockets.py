"""The hub beside boardgame.io, in a network namespace of its own so that mDNS is on, as on a real box."""

import json
import sys
import tempfile
from contextlib import closing

from tests.bench.report import REPEATS, spread, table, write_photo
from tests.support.network import Network

COMPARED = {
    "one_p50": "Tap to last of 8 screens, median, ms",
    "one_p99": "The same, 99th percentile, ms",
    "paced_p50": "50 tables at a tap a second, median, ms",
    "paced_p99": "The same, 99th percentile, ms",
    "moves": "Moves a second, 50 tables flat out",
    "memory_idle": "Memory idle, MB",
    "memory_400": "Memory with 400 screens, MB",
    "start": "Start to first page, ms",
    "state_bytes": "Bytes in one state message",
    "wire": "Bytes on the wire per move",
    "disk": "Bytes to the disk per move",
    "cpu_idle": "CPU idle, % of a core",
    "cpu_400": "CPU with 400 idle screens, % of a core",
}


def main():
    with closing(Network()) as network, tempfile.NamedTemporaryFile(suffix=".jpg") as photo:
        write_photo(photo.name, (4000, 3000))
        command = ("env", f"PYTHON={sys.executable}", "node", "tests/bench/peer/driver.js", REPEATS, photo.name)
        lines = list(network.host("192.168.77.2").spawn(*command).stdout)
    runs = [json.loads(line) for line in lines if line.startswith("{")]
    assert len(runs) == 4 * REPEATS, "".join(lines)
    ours, memory, files, alone = (
        [run for run in runs if run["side"] == side] for side in ("ours", "memory", "files", "alone")
    )
    rows = [
        [label, *(spread(run[key] for run in side) for side in (ours, memory, files))]
        for key, label in COMPARED.items()
    ]
    rows += [
        [f"The disk's own sync, {label}, ms", spread(run[key] for run in ours), "", ""]
        for key, label in (("sync_p50", "median"), ("sync_p99", "99th percentile"))
    ]
    table(["Measure", "tablehub (durable)", "Peer in memory (not durable)", "Peer on files (no sync)"], rows)

    def versus(key, peers):
        return spread(us[key] / peer[key] for us, peer in zip(ours, peers, strict=True))

    def ratio(side, key, base):
        return spread(run[key] / run[base] for run in side)

    growth = (
        (run["tables_500_memory"] - run["tables_275_memory"]) / (run["tables_275_memory"] - run["tables_50_memory"])
        for run in alone
    )
    paced = (
        us["paced_p50"] / (1.5 * peer["paced_p50"] + us["sync_p50"]) for us, peer in zip(ours, memory, strict=True)
    )
    targets = [
        ["Tap to last screen, median, against the peer on files", "≤ 1", versus("one_p50", files)],
        ["The same, 99th percentile", "≤ 1", versus("one_p99", files)],
        ["Moves a second, against the peer in memory", "≥ 1.5", versus("moves", memory)],
        ["A tap at 50 tables, median, against 1.5 times that peer's plus the disk's sync", "≤ 1", spread(paced)],
        ["Memory with 400 screens, against 70 MB", "≤ 1", spread(run["memory_400"] / 70 for run in ours)],
        ["CPU with 400 idle screens, % of a core", "≤ 1.5", spread(run["cpu_400"] for run in ours)],
        ["Start to first page, against the peer in memory", "≤ 1.5", versus("start", memory)],
        ["Median move with 50 tables open, against 1", "≤ 1.3", ratio(ours, "open_p50", "one_p50")],
        *(
            [f"99th percentile during {what}, against none", "≤ 2", ratio(alone, f"{key}_p99", "quiet_p99")]
            for key, what in (("print", "a print"), ("import", "a photo import"), ("bots", "hard bots' play"))
        ),
        ["A game's last 50 moves, against its first 50", "no growth", ratio(alone, "last_moves", "first_moves")],
        ["Median move with 500 tables, against 50", "no growth", ratio(alone, "tables_500_p50", "tables_50_p50")],
        ["Memory for tables 276 to 500, against 51 to 275", "linear", spread(growth)],
    ]
    table(["Ratio within a run", "Target", "Measured"], targets)
