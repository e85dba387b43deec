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
for n in range(1500):
    grain = Image.effect_noise((640, 640), 24)
    Image.merge("RGB", (grain, shade, grain)).save(f"{sys.argv[1]}/Guest {n}.jpg", quality=85)
"""


def some_of(photos, count):
    (some := photos.with_name(f"{count} photos")).mkdir()
    for n in range(count):
        (some / f"Guest {n}.jpg").hardlink_to(photos / f"Guest {n}.jpg")
    return some


def main():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        jobs = {f"The {game} box": [game] for game in (ST, MIK)}
        for count in (150, 1500):
            (deck := Path(folder, f"{count}.txt")).write_text(
                "".join(f"Rumour {n} is about as long as one of ours\n" for n in range(count))
            )
            jobs[f"{count} home-made rumours"] = [MIK, "--part", "cards", "--deck", deck, "--kind", "rumour"]
        (every := Path(folder, "every")).mkdir()
        # In a subprocess, since a command's peak counts the memory of the process that starts it.
        subprocess.run([sys.executable, "-c", PHOTOS, every], check=True)
        jobs["600 home-made photo cards"] = [ST, "--part", "cards", "--deck", some_of(every, 600), "--kind", "person"]
        gift = ["--kind", "person", "--title", "Greta turns 70", "--cover", every / "Guest 0.jpg"]
        for count in (150, 1500):
            some = some_of(every, count)
            jobs[f"A gift with {count} photo cards"] = [ST, "--deck", some, *gift]
            jobs[f"The same, as pictures ({count})"] = [ST, "--deck", some, *gift, "--layout", "mpc"]
        for label, args in jobs.items():
            rows.append([label, *measure("print", *args, "-o", out), f"{out.stat().st_size / 2**20:.2f}"])
    table(["Order", "Seconds", "Peak memory, MB", "File, MB"], rows)
