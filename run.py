"""From a checkout to a running hub, on any system: `python3 run.py --open`, or on Windows `py run.py --open`.

It makes `.venv`, installs tablehub there when that is needed, and hands its arguments on.
A Python 3 that is too old must still be able to read this file.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_OLDEST = (3, 11)
_BEGUN, _DONE = VENV / ".begun", VENV / ".run"


def _new_enough() -> str:
    """A Mac's own Python is too old, but there may be a newer one beside it."""
    if sys.version_info[:2] >= _OLDEST:
        return sys.executable
    for minor in (14, 13, 12, 11, 15):
        found = shutil.which(f"python3.{minor}")
        if found and _works(found):
            return found
    sys.exit(
        f"tablehub needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "Install one from python.org or your system's packages, and try again."
    )


def _works(python: str) -> bool:
    try:
        return (
            subprocess.call(
                [python, "-c", f"import sys; sys.exit(sys.version_info < {_OLDEST})"], stderr=subprocess.DEVNULL
            )
            == 0
        )
    except OSError:
        return False


def make_venv() -> None:
    """One that has lost its Python, or in which the first install never ended, is made anew."""
    if _works(str(PYTHON)) and (_DONE.exists() or not _BEGUN.exists()):
        return
    python = _new_enough()
    shutil.rmtree(VENV, ignore_errors=True)
    try:
        VENV.mkdir(exist_ok=True)
        _BEGUN.touch()
    except OSError as error:
        sys.exit(f"{VENV} can't be made ({error.strerror}). Copy tablehub to a folder of your own.")
    if subprocess.call([python, "-m", "venv", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"Python could not make {VENV}. On Debian or Ubuntu, run: sudo apt-get install python3-venv")


def install() -> None:
    changed_at = max((ROOT / name).stat().st_mtime for name in ("pyproject.toml", "constraints.txt"))
    if _DONE.exists() and _DONE.stat().st_mtime >= changed_at:
        return
    print(
        "Installing what tablehub needs. This takes a minute or two, and only this step needs the internet.", flush=True
    )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", "."], cwd=ROOT):
        sys.exit(
            "The install failed, and pip says why above. It needs the internet, and a 64-bit Python from 3.11 to 3.15."
        )
    _DONE.touch()


def main() -> None:
    try:
        make_venv()
        install()
    except KeyboardInterrupt:
        sys.exit("The install was stopped. The same command begins it again.")
    # By its folder, which may have been moved since the install.
    start = f"import sys; sys.path.insert(0, {str(ROOT)!a}); from hub.cli import main; main()"
    command = [str(PYTHON), "-P", "-c", start, *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # The hub hears Ctrl-C itself, and is given the time to say goodbye.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
