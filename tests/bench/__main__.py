"""`make bench`, or `make bench ARGS="bots paper"` for some parts. Prints the tables in docs/performance.md."""

import compileall
import os
import platform
import sys
from importlib import import_module

PARTS = (
    "sockets",
    "stages",
    "phone",
    "show",
    "entries",
    "voice",
    "party",
    "store",
    "paper",
    "decks",
    "bots",
    "soak",
    "discovery",
)

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
# An installed hub is byte-compiled, and a checkout may not be.
for package in ("engine", "hub", "print", "web"):
    compileall.compile_dir(package, quiet=1)
print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for part in sys.argv[1:] or PARTS:
    print(f"\n## {part}\n", flush=True)
    import_module(f"tests.bench.{part}").main()
