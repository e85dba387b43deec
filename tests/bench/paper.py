"""Time, memory and size of PDFs."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench.report import measure, table
from tests.support.hub import MIK, ST

# Each has grain of its own, since a PDF holds equal photos once. They come to about 125 kB each.
PHOTOS = """
import sys
from PIL import Image
shade = Image.radial_gradient("L").resize((640, 640))
for n in range(600):
    grain = Image.effect_noise((640, 640), 24)
    Image.merge("RGB", (grain, shade, grain)).save(f"{sys.argv[1]}/Guest {n}.jpg", quality=85)
"""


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
        (photos := Path(folder, "photos")).mkdir()
        # In a subprocess, since a command's peak counts the memory of the process that starts it.
        subprocess.run([sys.executable, "-c", PHOTOS, photos], check=True)
        jobs["600 home-made photo cards"] = [ST, "--part", "cards", "--deck", photos, "--kind", "person"]
        for label, args in jobs.items():
            rows.append([label, *measure("print", *args, "-o", out), f"{out.stat().st_size / 2**20:.2f}"])
    table(["PDF", "Seconds", "Peak memory, MB", "File, MB"], rows)
