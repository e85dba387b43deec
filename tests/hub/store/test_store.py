"""When the box fails."""

import json
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from hub.store.folder import DataFolder
from tests.support.hub import MIK, ROOT, TABLEHUB, Device, Hub, autoplay, refused, run, settle
from tests.support.table import Evening

LOCAL = ("--host", "127.0.0.1", "--no-mdns", "--port", 0)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("tablehub.sqlite*") if not path.name.endswith("-shm")}


def test_the_settings_are_those_that_sqlite_documents_as_durable(tmp_path):
    with closing(DataFolder(tmp_path).connect()) as db:
        assert [
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous", "user_version")
        ] == ["wal", 2, 3]


def test_a_change_is_synced_before_any_screen_is_told(tmp_path):
    trace = tmp_path / "trace"
    command = [
        "strace",
        "-D",
        "-f",
        "-s",
        "40",
        "-e",
        "trace=write,sendto,fsync,fdatasync",
        "-o",
        str(trace),
        *TABLEHUB,
    ]
    with Hub(tmp_path / "data", command=command) as hub:
        (ada,) = hub.seated(players=1)
        ada.do("add_bot")
    lines = trace.read_text().splitlines()
    told = next(at for at, line in enumerate(lines) if r"\"rev\":2," in line)
    asked = max(at for at, line in enumerate(lines[:told]) if "pong" in line)
    assert any("sync" in line and line.endswith("= 0") for line in lines[asked:told])


def test_bots_carry_on_after_a_kill_with_their_memory(own_hub):
    (ada,) = own_hub.seated(MIK, 1, first=0)
    ada.do("add_bot", level="hard")
    ada.do("start")
    ada.do("auto")
    ada.wait_until(lambda line: line.view["phase"] == "play")
    own_hub.env["TABLEHUB_BOT_PACE"] = "10"
    own_hub.restart()
    ada = ada.again()
    while ada.view["turn"] == 0:
        ada.do("auto")
    own_hub.stop(signal.SIGKILL)
    with closing(sqlite3.connect(own_hub.data / "tablehub.sqlite")) as db:
        memory = json.loads(db.execute("SELECT play FROM plays").fetchone()[0])["memories"][1]
    assert set("".join(map("".join, memory[5:]))) & set("XABOP")
    own_hub.env["TABLEHUB_BOT_PACE"] = "0"
    own_hub.start()
    ada.again().wait_until(lambda line: line.view["turn"] == 0)


def refuses_then_recovers(hub, break_disk, mend_disk):
    lines = hub.playing()
    ada, before = lines[0], lines[0].state
    break_disk()
    answer = ada.send("auto", id="same")
    assert answer["code"] == "storage" and "disk" in answer["message"]
    assert hub.device().post("/api/tables", {"game": MIK})[1]["error"]["code"] == "storage"
    assert lines[1].sync().state["rev"] == before["rev"] and ada.device.line(ada.code, 0).view == before["view"]
    mend_disk()
    assert ada.do("auto", id="same")["rev"] == before["rev"] + 1
    autoplay(lines)
    assert ada.table["status"] == "over"


def test_on_a_disk_that_takes_no_writes_the_move_is_refused_and_play_goes_on_later(own_hub):
    def allow(size):
        resource.prlimit(own_hub.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    refuses_then_recovers(own_hub, lambda: allow(200), lambda: allow(resource.RLIM_INFINITY))


@pytest.mark.namespace
def test_on_a_full_disk_the_move_is_refused_and_play_goes_on_once_there_is_room(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    command = ["unshare", "-rm", "sh", "-c", f'mount -t tmpfs -o size=8m disk {disk} && exec "$@"', "sh", *TABLEHUB]
    with Hub(disk, command=command) as hub:
        filler = f"/proc/{hub.process.pid}/root{disk}/filler"
        refuses_then_recovers(
            hub,
            lambda: subprocess.run(["dd", "if=/dev/zero", f"of={filler}", "bs=4k", "count=4096"], capture_output=True),
            lambda: subprocess.run(["rm", filler], check=True),
        )


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:9000],
        lambda data: data[:8192] + b"\xff" * (len(data) - 8192),
    ],
)
def test_a_damaged_store_is_set_aside_and_the_hub_starts_and_says_so(own_hub, damage):
    for number in (1, 2):
        own_hub.playing()
        own_hub.stop()
        store = own_hub.data / "tablehub.sqlite"
        store.write_bytes(broken := damage(store.read_bytes()))
        own_hub.start()
        assert (own_hub.data / f"damaged-{number}" / store.name).read_bytes() == broken
        assert (
            f"damaged-{number}" in own_hub.log.read_text()
            and f"damaged-{number}".encode() in own_hub.device().get("/")[1]
        )


@pytest.mark.parametrize("cleanly", [True, False])
def test_a_store_from_a_newer_version_is_refused_untouched(own_hub, cleanly):
    own_hub.stop()
    script = "import os, sqlite3; db = sqlite3.connect('tablehub.sqlite'); db.execute('PRAGMA user_version = 4')"
    subprocess.run(
        [sys.executable, "-c", f"{script}; {'db.close()' if cleanly else 'os._exit(0)'}"], check=True, cwd=own_hub.data
    )
    before = contents(own_hub.data)
    assert "newer" in refused(*LOCAL, "--data", own_hub.data)
    assert "newer" in refused("deck", "list", "--data", own_hub.data)
    assert contents(own_hub.data) == before


def test_a_second_hub_on_the_same_folder_is_refused(own_hub):
    assert "Another hub" in refused(*LOCAL, "--data", own_hub.data)


@pytest.mark.parametrize("jump", ["+20y", "-20y"])
def test_a_jump_of_the_clock_expires_no_table_and_no_cookie(own_hub, jump):
    lines = own_hub.playing()
    own_hub.stop()
    library = subprocess.check_output(["faketime", "now", "printenv", "LD_PRELOAD"], text=True).strip()
    fake = {"LD_PRELOAD": library, "FAKETIME": jump, "DONT_FAKE_MONOTONIC": "1", "FAKETIME_FORCE_MONOTONIC_FIX": "0"}
    own_hub.env |= {**fake, "TABLEHUB_LIMIT_TABLES": "1"}
    own_hub.start()
    device = own_hub.device()
    # At the limit the hub clears away whatever it takes for old.
    assert device.post("/api/tables", {"game": MIK})[1]["error"]["code"] == "limit"
    assert abs(int(device.response.getheader("Date").split()[3]) - time.gmtime().tm_year) >= 19
    assert lines[0].again().do("auto")


def test_old_tables_are_cleared_away_by_running_time(own_hub):
    codes = [lines[0].code for lines in (own_hub.seated(), own_hub.playing(), own_hub.playing(), own_hub.seated())]
    own_hub.stop()
    with closing(sqlite3.connect(own_hub.data / "tablehub.sqlite")) as db, db:
        db.executemany("UPDATE plays SET touched = ? * 86400 WHERE born = ?", [(38, 1), (38, 2), (5, 3), (40, 4)])
    with closing(Evening(own_hub.data)) as evening:
        evening.hub.sweep()
        assert [evening.store.has(code) for code in codes] == [False, True, False, True]


def test_a_migration_that_fails_leaves_the_old_format_whole(tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/format-1/data", data := tmp_path / "data")
    with closing(sqlite3.connect(data / "tablehub.sqlite", isolation_level=None)) as db:
        db.execute("CREATE TRIGGER fails BEFORE UPDATE ON journal BEGIN SELECT no_such_function(); END")
        before = list(db.iterdump())
        assert "can't be used" in refused("deck", "list", "--data", data)
        assert (list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()) == (before, (1,))


@pytest.mark.parametrize("number", [1, 2])
def test_each_format_opens_whole(tmp_path, number):
    """Never remake the fixture of a released format: it stands for what people have stored."""
    fixture = ROOT / f"tests/fixtures/format-{number}"
    shutil.copytree(fixture / "data", tmp_path / "data")
    assert run("deck", "list", "--data", tmp_path / "data").stdout == "Family\t2 × person, 1 × object, 2 × rumour\n"
    with Hub(tmp_path / "data") as hub:
        for saved in json.loads((fixture / "tables.json").read_text()):
            lines = [Device(hub.port, cookie).line(saved["code"], seat) for seat, cookie in enumerate(saved["cookies"])]
            settle(lines)
            assert lines[0].state["rev"] == saved["rev"] and holds(lines[0].view, saved["view"])
            missed = Device(hub.port).line(saved["code"], query="since=0").sync()
            assert missed.state["rev"] == saved["rev"] and len(missed.received) > 2
            while lines[0].sync().table["status"] != "over":
                for line in lines:
                    line.send("auto")
            assert lines[0].device.get(f"/api/tables/{saved['code']}/paper")[0] == 200
        assert (hub.device().get("/api/kiosk?place=Table%203")[1]["code"] == saved["code"]) == (number == 2)
        picture = next(
            card["face"]["picture"] for card in hub.device().get("/api/decks/1")[1]["cards"] if card["picture"]
        )
        assert hub.device().get(picture)[1].startswith(b"\xff\xd8")


def holds(now, then):
    """Whether everything that was there is still there. A card is its id, since its words may be corrected."""
    if isinstance(then, dict):
        return all(
            holds(now[key], then[key]) for key in then if "kind" not in then or key not in ("text", "detail", "alt")
        )
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then
