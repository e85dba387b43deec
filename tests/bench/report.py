"""Timing a command, and printing figures with their spread."""

import os
import statistics
import subprocess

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


# A child's peak memory begins at its parent's size, so a small process starts it.
_LAUNCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def measure(*args):
    """Seconds and peak megabytes of a `tablehub` command, start-up included."""
    runs = []
    for _ in range(REPEATS):
        said = subprocess.check_output([TABLEHUB[0], "-Sc", _LAUNCHER, *TABLEHUB, *map(str, args)], cwd=ROOT)
        runs.append([*map(float, said.split())])
    return [spread(values) for values in zip(*runs, strict=True)]


def write_photo(path, size):
    """Smooth colour with grain, which compresses about as a photo does. Made in a subprocess, to keep this one small."""
    script = (
        "import sys; from PIL import Image\n"
        f"grain, shade = Image.effect_noise({size}, 6), Image.radial_gradient('L').resize({size})\n"
        "Image.merge('RGB', (grain, shade, grain)).save(sys.argv[1], quality=88)"
    )
    subprocess.run([TABLEHUB[0], "-c", script, path], check=True)
