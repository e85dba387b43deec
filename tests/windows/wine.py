"""Windows' own Python under Wine, with no network: its pip takes wheels from a folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.hub import ROOT
from tests.support.wheels import wheels_for

WORK = Path(os.environ.get("WINDOWS_WORK", ROOT / "build/windows")).absolute()
VERSION = os.environ.get("WINDOWS_PYTHON", "3.11")
"""From 3.12 on, building a package needs a call that Wine 8 lacks, so `run.py` fails there."""
_HOME, _WHEELS = WORK / f"python-{VERSION}", WORK / f"wheels-{VERSION}"
PYTHON = ["wine", str(_HOME / "python.exe")]


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


ENV = {
    **{key: value for key, value in os.environ.items() if key in ("PATH", "HOME", "PATIENCE")},
    "LANG": "C.UTF-8",
    "WINEPREFIX": str(WORK / "prefix"),
    "WINEDEBUG": "-all",
    # Wine would offer to download the first two. Wine 8's WMI aborts when Python asks it for the processor.
    "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox=",
    "WINEPATH": f"{windows_path(_HOME)};{windows_path(_HOME / 'Library/bin')}",
    "PIP_NO_INDEX": "1",
    "PIP_NO_COMPILE": "1",
    "PIP_FIND_LINKS": windows_path(_WHEELS),
}


def attempt(*command, env=ENV, **more):
    """Through pipes, which are the only streams that Wine hands on whole."""
    result = subprocess.run(list(map(str, command)), env=env, input=b"", capture_output=True, timeout=900, **more)
    return result.returncode, (result.stdout + result.stderr).decode("cp1252", "replace")


def call(*command, **more):
    code, said = attempt(*command, **more)
    assert code == 0, said
    return said


def prepare():
    WORK.mkdir(parents=True, exist_ok=True)
    if not (_HOME / "python.exe").exists():
        assert shutil.which("micromamba"), "Windows' Python comes from conda-forge. Install micromamba first."
        source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
        call("micromamba", "create", "-y", "-p", _HOME, *source, f"python={VERSION}", env=os.environ)
    target = ("--only-binary=:all:", "--no-deps", "--platform=win_amd64", f"--python-version={VERSION}")
    pins = wheels_for("x86_64-pc-windows-msvc", VERSION)
    call(sys.executable, "-m", "pip", "download", "-d", _WHEELS, *target, *pins, "setuptools", env=os.environ)
    # Wine's own services would inherit a pipe, and keep it open.
    quiet = {"env": ENV, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    (WORK / "prefix").mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], **{**quiet, "check": False})
    subprocess.run(["wine", "winecfg", "/v", "win10"], **quiet)


def end():
    """Every process of this prefix, and no other."""
    subprocess.run(["wineserver", "--kill"], env=ENV)
