"""What pip would install on another system. pip itself judges markers by the machine that it runs on."""

import subprocess
import sys

from tests.support.hub import ROOT


def wheels_for(platform, python):
    """Each as `name==version`. Fails if one has no wheel there."""
    command = [
        sys.executable,
        "-m",
        "uv",
        "pip",
        "compile",
        "pyproject.toml",
        "-c",
        "constraints.txt",
        "--system-certs",
    ]
    options = ["--only-binary=:all:", "--no-header", "--no-annotate", "--no-python-downloads"]
    target = ["--python", sys.executable, "--python-platform", platform, "--python-version", python]
    result = subprocess.run([*command, *options, *target], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()
