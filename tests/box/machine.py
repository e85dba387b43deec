"""A virtual box in QEMU, driven from outside: by its plug, its screen, SSH, and a phone's radio."""

import json
import os
import re
import shlex
import socket
import subprocess
import time
from contextlib import suppress
from http.client import HTTPException

import zxingcpp
from PIL import Image

from tests.box import image
from tests.support.hub import ROOT, Device

SLOW = 900
"""Seconds until a test gives up. Every instruction is emulated."""
_CORES = 2 if os.cpu_count() >= 4 else 1
_QUICKER = "mitigations=off norandmaps init_on_alloc=0"
"""Otherwise QEMU translates each program anew at every start, and forgets its pages at every system call."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, seconds=SLOW):
    """A box that is starting, or changing its network, does not answer."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(OSError, HTTPException):
            if result := condition():
                return result
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(1)


class Machine:
    def __init__(self, suite, folder, megabytes=1024):
        self.suite, self.folder, self.megabytes = suite, folder, megabytes
        self.parts = image.build(suite)
        self.process = self.relay = None
        self.ssh_port, self.cable_port, self.radio_port = (free_port() for _ in range(3))
        if not (folder / "disk.qcow2").exists():
            base = ("-b", self.parts / "disk.raw", "-F", "raw")
            image.call("qemu-img", "create", "-q", "-f", "qcow2", *base, folder / "disk.qcow2")

    def power_on(self, *kernel_options):
        forwards = f"hostfwd=tcp:127.0.0.1:{self.ssh_port}-:22,hostfwd=tcp:127.0.0.1:{self.cable_port}-:80"
        self.powered_at = time.monotonic()
        self.process = subprocess.Popen(
            [
                *("qemu-system-x86_64", "-accel", "tcg,thread=multi", "-cpu", "Nehalem", "-smp", str(_CORES)),
                *("-nodefaults", "-display", "none"),
                *("-m", str(self.megabytes), "-device", "virtio-vga,xres=1280,yres=720", "-device", "virtio-rng-pci"),
                *("-kernel", self.parts / "vmlinuz", "-initrd", self.parts / "initrd.img"),
                *("-append", " ".join(("root=/dev/vda ro quiet console=ttyS0", _QUICKER, *kernel_options))),
                *("-drive", "file=disk.qcow2,if=virtio", "-serial", "file:console.log"),
                *(
                    "-netdev",
                    f"user,id=cable,restrict=on,ipv6=off,{forwards}",
                    "-device",
                    "virtio-net-pci,netdev=cable",
                ),
                *("-qmp", "unix:monitor,server,nowait"),
            ],
            cwd=self.folder,
        )

    def pull_the_plug(self):
        for process in (self.process, self.relay):
            if process and process.poll() is None:
                process.kill()
                process.wait()

    def _ssh(self, *more):
        options = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR", "ConnectTimeout=30")
        flags = (
            "-F",
            "/dev/null",
            "-i",
            self.parts / "key",
            "-p",
            str(self.ssh_port),
            *(f"-o{each}" for each in options),
        )
        return ["ssh", *flags, *more, "root@127.0.0.1"]

    def attempt(self, command, given=b""):
        return subprocess.run([*self._ssh(), command], input=given, capture_output=True, timeout=2 * SLOW)

    def run(self, command, given=b""):
        result = self.attempt(command, given)
        assert result.returncode == 0, f"{command}\n{result.stdout.decode()}{result.stderr.decode()}"
        return result.stdout.decode()

    def wait_for_ssh(self):
        until(lambda: self.attempt("true").returncode == 0)

    def install(self, *options, commit=None):
        """With the real installer, from the checkout or from a commit. Returns what it said."""
        listed = "git ls-files -co --exclude-standard -- . ':!tests' ':!docs' | tar -c --ignore-failed-read -T -"
        packed = subprocess.check_output(f"git archive {commit}" if commit else listed, shell=True, cwd=ROOT)
        self.run("rm -rf checkout && mkdir checkout && tar -x -m -C checkout", packed)
        return self.run(f"cd checkout && make install {shlex.join(options)} && sync")

    def screen(self, name="screen"):
        with socket.socket(socket.AF_UNIX) as monitor:
            monitor.connect(str(self.folder / "monitor"))
            lines = monitor.makefile("rw")
            dump = {"execute": "screendump", "arguments": {"filename": "screen.ppm"}}
            for command in ({"execute": "qmp_capabilities"}, dump):
                print(json.dumps(command), file=lines, flush=True)
                next(line for line in lines if "return" in line or "error" in line)
        picture = Image.open(self.folder / "screen.ppm").convert("RGB")
        picture.save(self.folder / f"{name}.png", compress_level=1)
        return picture

    def codes(self, name="screen"):
        """What a camera reads on the TV: the Wi-Fi's name and password, and the address to join."""
        texts = [each.text for each in zxingcpp.read_barcodes(self.screen(name))]
        wifi = next((found.groups() for text in texts if (found := re.match("WIFI:T:WPA;S:(.*);P:(.*);;", text))), None)
        return wifi, next((text for text in texts if text.startswith("http://")), None)

    def cable(self):
        """A device on the cable's network."""
        return Device(self.cable_port)

    def phone(self, wifi, address):
        """A device whose every byte goes over the virtual radio."""
        self.run(f"rig join {shlex.join(wifi)} && rig open {address}")
        if self.relay is None or self.relay.poll() is not None:
            forward = ("-N", "-L", f"127.0.0.1:{self.radio_port}:/run/phone.sock")
            self.relay = subprocess.Popen(self._ssh(*forward), stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        until(lambda: Device(self.radio_port).get("/healthz")[0] == 200, 120)
        return Device(self.radio_port)
