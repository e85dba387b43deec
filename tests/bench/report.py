"""Timing a command, and printing figures with their spread."""

import os
import statistics
import subprocess
import time

from tests.support.hub import ROOT, TABLEHUB

REPEATS = int(os.environ.get("REPEATS", "3"))


def spread(values):
    """The median, with the least and the most."""
    values = list(values)
    digits = 0 if max(values) >= 100 else 1 if max(values) >= 10 else 2
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"


def table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()


def measure(*args):
    """Seconds and peak megabytes of a `tablehub` command, start-up included."""
    runs = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        process = subprocess.Popen(
            [*TABLEHUB, *map(str, args)], cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        assert process.returncode == 0, args
        runs.append((time.perf_counter() - began, usage.ru_maxrss / 1024))
    return [spread(values) for values in zip(*runs, strict=True)]


def write_photo(path, size):
    """Smooth colour with grain, which compresses about as a photo does. Made in a subprocess, to keep this one small."""
    script = (
        "import sys; from PIL import Image\n"
        f"grain, shade = Image.effect_noise({size}, 6), Image.radial_gradient('L').resize({size})\n"
        "Image.merge('RGB', (grain, shade, grain)).save(sys.argv[1], quality=88)"
    )
    subprocess.run([TABLEHUB[0], "-c", script, path], check=True)
