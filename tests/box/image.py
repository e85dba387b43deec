"""A Debian disk for a virtual box, as it is before tablehub is installed. Building one needs root."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.support.hub import ROOT

WORK = Path(os.environ.get("BOX_WORK") or ROOT / "build" / "box")
RELEASED = "8673274"
PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}
_SYSTEM = ["linux-image-amd64", "systemd-sysv", "dbus", "udev", "network-manager", "openssh-server", "sudo", "make"]
_RIG = ["iw", "hostapd", "busybox", "socat"]
"""For the phone and the router, which live in namespaces of the same machine."""
_FILES = {
    "etc/hostname": "box\n",
    "etc/hosts": "127.0.0.1 localhost box\n",
    "etc/fstab": "/dev/vda / ext4 defaults 0 1\n",
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/wheels\n",
    "etc/modprobe.d/rig.conf": "options mac80211_hwsim radios=3\n",
    "etc/systemd/system/rig.service": (
        "[Unit]\nBefore=NetworkManager.service\n[Service]\nType=oneshot\nRemainAfterExit=yes\nExecStart=/usr/local/bin/rig radios\n"
    ),
}


def call(*args, **more):
    return subprocess.run(list(map(str, args)), check=True, **more)


def released(path):
    return call("git", "show", f"{RELEASED}:{path}", cwd=ROOT, capture_output=True, text=True).stdout


def _packages():
    """Only those that the installer names, so that one which it forgets is missed."""
    named = re.findall(r"need_packages ([a-z][\w .+-]*)$", (ROOT / "systemd/install.sh").read_text(), re.MULTILINE)
    return sorted({*_SYSTEM, *_RIG, *" ".join(named).split(), *os.environ.get("BOX_PACKAGES", "").split()})


def _fetch_wheels(suite, folder):
    platforms = [f"--platform=manylinux{tag}_x86_64" for tag in ("2014", *(f"_2_{minor}" for minor in range(17, 37)))]
    for read in (released, lambda path: (ROOT / path).read_text()):
        project = tomllib.loads(read("pyproject.toml"))
        (WORK / f"{suite}.txt").write_text(read("constraints.txt"))
        wanted = (*project["project"]["dependencies"], *project["build-system"]["requires"])
        options = ("--only-binary=:all:", f"--python-version={PYTHONS[suite]}", "-c", WORK / f"{suite}.txt")
        call(sys.executable, "-m", "pip", "download", "-q", *options, *platforms, "-d", folder, *wanted)


def _fingerprint(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


def _root(suite):
    root = WORK / f"root-{suite}-{_fingerprint(_packages())}"
    if not root.exists():
        draft = WORK / f"draft-{suite}"
        shutil.rmtree(draft, ignore_errors=True)
        options = ("--variant=important", f"--include={','.join(_packages())}", "--dpkgopt=force-unsafe-io")
        call("mmdebstrap", "--quiet", *options, suite, draft)
        (draft / "etc/dpkg/dpkg.cfg.d/99mmdebstrap").unlink()
        draft.rename(root)
    return root


def build(suite):
    """The folder with `disk.raw`, `vmlinuz`, `initrd.img` and the SSH `key`. It is built again when a part of it changes."""
    rig = Path(__file__).with_name("rig.sh").read_text()
    made = WORK / f"{suite}-{_fingerprint(_packages(), _FILES, rig, (ROOT / 'constraints.txt').read_text())}"
    if (made / "disk.raw").exists():
        return made
    for old in WORK.glob(f"{suite}-*"):
        shutil.rmtree(old)
    made.mkdir(parents=True)
    root = _root(suite)
    _fetch_wheels(suite, root / "srv/wheels")
    call("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "rig", "-f", made / "key")
    files = {**_FILES, "usr/local/bin/rig": rig, "root/.ssh/authorized_keys": (made / "key.pub").read_text()}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    (root / "usr/local/bin/rig").chmod(0o755)
    call("systemctl", "--quiet", f"--root={root}", "add-wants", "multi-user.target", "rig.service")
    call("systemctl", "--quiet", f"--root={root}", "mask", "hostapd.service", "networking.service")
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(next((root / "boot").glob(f"{name}-*")), made / name)
    call("mke2fs", "-q", "-t", "ext4", "-d", root, made / "draft.raw", "5G", stdout=subprocess.DEVNULL)
    (made / "draft.raw").rename(made / "disk.raw")
    return made
