"""The installer in a staging folder, and the units that it installs."""

import configparser
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.hub import MIK, PATIENCE, ROOT, Device, Hub, autoplay, until

pytestmark = pytest.mark.xdist_group("appliance")
UNITS = "etc/systemd/system"


def make(root, target, *options, check=True):
    # An interpreter under the system's own folders, which an unprivileged user can run too.
    python = shutil.which("python3.11", path="/usr/local/bin:/usr/bin") or sys.executable
    result = subprocess.run(
        ["make", target, f"DESTDIR={root}", f"PYTHON={python}", *options], cwd=ROOT, capture_output=True, text=True
    )
    assert not check or result.returncode == 0, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module")
def root():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        make(folder, "install", "KIOSK=cage", "HOTSPOT=yes", "WIFI_NAME=Games box")
        (Path(folder) / "var/lib").mkdir(parents=True)
        yield Path(folder)


def test_the_units_verify(root, tmp_path):
    """In a copy of the staging folder with the system's own units, and a file where cage would be."""
    shutil.copytree(root / "etc", tmp_path / "etc", symlinks=True)
    shutil.copytree(root / "usr", tmp_path / "usr")
    shutil.copytree("/usr/lib/systemd/system", tmp_path / "usr/lib/systemd/system", symlinks=True)
    (tmp_path / "usr/bin").mkdir()
    shutil.copy("/bin/true", tmp_path / "usr/bin/cage")
    command = [
        "systemd-analyze",
        "verify",
        f"--root={tmp_path}",
        "--man=no",
        "--recursive-errors=no",
        "tablehub.service",
        "tablehub-kiosk.service",
    ]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_exposure_is_at_most_2(root):
    report = subprocess.check_output(
        ["systemd-analyze", "security", "--offline=true", root / UNITS / "tablehub.service"], text=True
    )
    assert float(re.search(r"exposure level for .*: ([\d.]+)", report)[1]) <= 2.0


def test_the_units_own_command_says_ready_beats_and_stops_as_an_unprivileged_user(root):
    unit = configparser.ConfigParser(strict=False, interpolation=None)
    unit.read(root / UNITS / "tablehub.service")
    service = unit["Service"]
    assert (service["Type"], service["User"], service["Restart"]) == ("notify", "tablehub", "on-failure")
    data = root / "var/lib/notify"
    data.mkdir()
    data.chmod(0o777)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(data / "notify"))
        (data / "notify").chmod(0o777)
        systemd.settimeout(PATIENCE)
        env = {
            "NOTIFY_SOCKET": str(data / "notify"),
            "WATCHDOG_USEC": "300000",
            "TABLEHUB_DATA": str(data),
            "PATH": "/usr/bin:/bin",
        }
        env |= {"TABLEHUB_HOST": "127.0.0.1", "TABLEHUB_NO_MDNS": "1", "TABLEHUB_PORT": "0"}
        user = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}
        with subprocess.Popen(
            f"{root}{service['ExecStart']}".split(), env=env, cwd="/", stdout=subprocess.PIPE, **user
        ) as hub:
            try:
                assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
                assert Path(f"/proc/{hub.pid}").stat().st_uid != 0
                device = Device(int(re.search(rb":(\d+)/", hub.stdout.readline())[1]))
                job = device.post("/api/prints", {"order": {"what": "tent"}})[1]["id"]
                until(lambda: device.get(f"/api/prints/{job}")[1]["status"] == "done", 60)
            finally:
                hub.terminate()
            while systemd.recv(99) != b"STOPPING=1":
                pass
            assert hub.wait(PATIENCE) == 0


def test_a_hub_whose_event_loop_hangs_misses_the_watchdog(tmp_path):
    hang = "import signal, sys; signal.signal(signal.SIGUSR1, lambda *_: (print('hung', flush=True), all(iter(lambda: 1, 0))))"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{tmp_path}"[:100])
        env = {"NOTIFY_SOCKET": f"@{tmp_path}"[:100], "WATCHDOG_USEC": "150000"}
        hub = Hub(
            tmp_path / "data", env=env, command=[sys.executable, "-c", f"{hang}; from hub.cli import main; main()"]
        )
        try:
            assert [systemd.recv(99) for _ in range(2)] == [b"READY=1", b"WATCHDOG=1"]
            hub.process.send_signal(signal.SIGUSR1)
            until(lambda: b"hung" in hub.process.stdout.readline())
            systemd.settimeout(1)
            with pytest.raises(TimeoutError):
                for _ in range(30):
                    systemd.recv(99)
        finally:
            hub.stop(signal.SIGKILL)


def test_networkmanager_and_dnsmasq_accept_the_hotspot(root):
    profile = root / "etc/NetworkManager/system-connections/tablehub-hotspot.nmconnection"
    read_back = subprocess.check_output(
        ["nmcli", "--offline", "connection", "modify", "connection.id", "x"], input=profile.read_text(), text=True
    )
    password = re.search("PASSWORD=(.{10})\n", (root / "etc/tablehub/hotspot.env").read_text())[1]
    for line in (
        "mode=ap",
        "ssid=Games box",
        f"psk={password}",
        "method=shared",
        "address1=10.42.0.1/24",
        "pmf=1",
        "proto=rsn;",
    ):
        assert line in read_back.splitlines()
    assert profile.stat().st_mode & 0o777 == 0o600
    dnsmasq = shutil.which("dnsmasq", path=f"{os.environ['PATH']}:/usr/sbin")
    subprocess.run([dnsmasq, "--test", "-C", root / "etc/NetworkManager/dnsmasq-shared.d/tablehub.conf"], check=True)


def test_the_kiosk_waits_for_the_hub_and_then_opens_the_board(root, own_hub, tmp_path):
    (tmp_path / "chromium").write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/started\n')
    (tmp_path / "chromium").chmod(0o755)
    own_hub.stop()
    env = {
        "PATH": f"{tmp_path}:/usr/bin:/bin",
        "HOME": str(tmp_path),
        "WAYLAND_DISPLAY": "x",
        "TABLEHUB_PORT": str(own_hub.port),
    }
    kiosk = subprocess.Popen([root / "usr/local/bin/tablehub-kiosk"], env=env)
    try:
        with pytest.raises(subprocess.TimeoutExpired):
            kiosk.wait(1.5)
        own_hub.start()
        assert kiosk.wait(PATIENCE) == 0
    finally:
        kiosk.kill()
    started = (tmp_path / "started").read_text().split()
    assert started[0] == "--kiosk" and started[-1] == f"http://localhost:{own_hub.port}/kiosk"


@pytest.mark.parametrize("option", ["KIOSK=yes", "HOTSPOT=1", "WIFI_PASSWORD=short", "WIFI_NAME=a/b"])
def test_a_wrong_option_changes_nothing(tmp_path, option):
    result = make(tmp_path, "install", option, check=False)
    assert f"{option.partition('=')[0]} must be" in result.stderr and not list(tmp_path.iterdir())


def test_a_game_goes_on_after_an_upgrade_and_the_data_outlives_an_uninstall(root):
    command, data = str(root / "usr/local/bin/tablehub"), root / "var/lib/tablehub"
    subprocess.run([command, "deck", "import", ROOT / "tests/fixtures/decks/rumours.csv"], check=True)
    assert (data / "tablehub.sqlite").stat().st_mode & 0o777 == 0o660
    wifi = (root / "etc/tablehub/hotspot.env").read_text()
    with (root / "etc/tablehub/tablehub.env").open("a") as settings:
        settings.write("TABLEHUB_ADDRESS=kitchen.local\n")
    with Hub(data, command=[command], cwd="/") as hub:
        assert hub.device().get("/api/decks")[1]["decks"][0]["name"] == "rumours"
        autoplay(lines := hub.playing(MIK), moves=20)
        hub.stop()
        make(root, "install", "KIOSK=desktop")
        hub.start()
        again = [line.again() for line in lines]
        assert again[0].view == lines[0].view and "kitchen.local" in hub.greeting
        autoplay(again)
    assert (root / "etc/xdg/autostart/tablehub-kiosk.desktop").exists() and not (
        root / UNITS / "tablehub-kiosk.service"
    ).exists()
    assert (root / "etc/tablehub/hotspot.env").read_text() == wifi
    make(root, "uninstall")
    left = {str(path.relative_to(root)) for path in root.rglob("*") if not path.is_dir()}
    assert {path for path in left if not path.startswith("var/lib/")} == {"etc/tablehub/tablehub.env"}
    assert "var/lib/tablehub/tablehub.sqlite" in left
