"""Time, memory and size of PDFs."""

import tempfile
from pathlib import Path

from tests.bench.report import measure, table
from tests.support.hub import MIK, ST


def main():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out.pdf")
        jobs = {f"The {game} box": [game] for game in (ST, MIK)}
        for count in (150, 1500):
            (deck := Path(folder, f"{count}.txt")).write_text(
                "".join(f"Rumour {n} is about as long as one of ours\n" for n in range(count))
            )
            jobs[f"{count} home-made rumours"] = [MIK, "--part", "cards", "--deck", deck, "--kind", "rumour"]
        for label, args in jobs.items():
            rows.append([label, *measure("print", *args, "-o", out), f"{out.stat().st_size / 2**20:.2f}"])
    table(["PDF", "Seconds", "Peak memory, MB", "File, MB"], rows)
