"""Plug-ins beside an unedited hub: the example game as pip installs it, and copies of it with a fault."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.hub import ROOT

EXAMPLE, TALES = ROOT / "tests/example_game", "tall-tales"


def install_example(folder):
    source = shutil.copytree(EXAMPLE, folder / "source")
    command = [sys.executable, "-m", "pip", "install", "--no-compile", "--target", folder / "site", source]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    shutil.rmtree(source)
    return {"PYTHONPATH": str(folder / "site")}


def edited(installed, folder, *edits):
    """A copy in which each (file, old, new) is replaced. With `old` None, the file is deleted."""
    site = shutil.copytree(installed["PYTHONPATH"], folder / "site", ignore=shutil.ignore_patterns("__pycache__"))
    for file, old, new in edits:
        path = Path(site, "tall_tales", file)
        if old is None:
            path.unlink()
        else:
            assert old in path.read_text()
            path.write_text(path.read_text().replace(old, new))
    return {"PYTHONPATH": str(site)}
