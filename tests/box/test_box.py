"""The real installer on Debian 12 and 13. A machine's tests run in order, each on what the one before has left."""

import random
import re
import shutil
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import pytest
import websocket

from tests.box import image
from tests.box.machine import Machine, until
from tests.support import pdf
from tests.support.hub import MIK, ROOT, ST, Device, autoplay, settle

SUITES = [pytest.param(suite, marks=pytest.mark.xdist_group(suite)) for suite in image.PYTHONS]
HOME = ("Järnvägen 4", "open sesame")
PASSPHRASE = "four friendly words"
NO_TV = "systemd.mask=tablehub-kiosk.service"


@contextmanager
def started(suite, name):
    """Its folder keeps the console's log and pictures of the screen."""
    folder = image.WORK / f"{name}-{suite}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    machine = Machine(suite, folder)
    try:
        machine.power_on()
        machine.wait_for_ssh()
        yield machine
    finally:
        machine.pull_the_plug()


@pytest.fixture(scope="module", params=SUITES)
def box(request):
    with started(request.param, "fresh") as machine:
        machine.said = machine.install("KIOSK=cage")
        yield machine


def is_up(box):
    return box.cable().get("/healthz")[0] == 200


def sign_in(device):
    assert device.post("/api/sign-in", {"passphrase": PASSPHRASE})[0] == 200
    return device


def network(box):
    return box.cable().get("/api/kiosk")[1]["network"] or {}


def hotspot_codes(box, name="screen"):
    return until(lambda: all(codes := box.codes(name)) and codes)


def playing(port, code, players=3):
    lines = [Device(port).sit(code, name) for name in ("Ada", "Bo", "Cy")[:players]]
    settle(lines)
    lines[0].do("start")
    settle(lines)
    return lines


def new_table(device, game):
    return device.post("/api/tables", {"game": game})[1]["code"]


def test_the_installers_code_makes_an_owner_and_doctor_is_content(box):
    code = re.search(r"code: ([\w-]+)", box.said)[1]
    owner = box.cable()
    assert owner.post("/api/sign-in", {"code": code, "passphrase": PASSPHRASE})[0] == 200
    until(lambda: network(box).get("state") == "hotspot")
    assert owner.get("/api/owner/state")[1]["power"] == ["shut-down", "restart"]
    # A board that has just started is too busy to check in on time.
    hotspot_codes(box, "installed")
    until(lambda: box.attempt("tablehub doctor").returncode == 0, 120)
    findings = owner.get("/api/owner/doctor")[1]["findings"]
    assert not [each for each in findings if each["advice"]] and "board is on" in str(findings)
    assert float(re.search(r"level for .*: ([\d.]+)", box.run("systemd-analyze security tablehub"))[1]) <= 2
    assert box.run("ps -o user= -p $(systemctl show -P MainPID tablehub)").strip() == "tablehub"
    assert "off" in box.run("iw dev wlan0 get power_save") and "channel 6" in box.run("iw dev wlan0 info")


def test_from_power_to_a_qr_on_the_screen(box):
    box.run("sync")
    box.pull_the_plug()
    box.power_on()
    until(lambda: is_up(box))
    hub_at = time.monotonic()
    until(lambda: network(box).get("state") == "hotspot")
    hotspot_at = time.monotonic()
    _, url = hotspot_codes(box, "hotspot")
    took = (f"{moment - box.powered_at:.0f}" for moment in (hub_at, hotspot_at, time.monotonic()))
    print(box.suite, "from power to the hub, the hotspot and both codes on the screen, s:", *took)
    assert urlsplit(url).hostname == "10.42.0.1"


def test_a_phone_joins_by_the_tvs_two_codes_and_plays(box):
    wifi, url = hotspot_codes(box)
    phone = box.phone(wifi, urlsplit(url).hostname)
    assert phone.get(urlsplit(url).path)[0] == 200
    assert "10.42.0.1" in box.run("ip netns exec phone busybox nslookup -type=a captive.apple.com 10.42.0.1")
    lines = playing(phone.port, url[-4:])
    autoplay(lines, moves=5)
    until(lambda: box.codes("game")[0] is None, 120)
    # The hub drops a phone that has been silent for as long as a slow screen takes.
    autoplay(lines := [line.again() for line in lines])
    assert lines[0].table["status"] == "over"
    for line in lines:
        line.close()


def test_the_owner_moves_the_box_to_a_router_and_the_hotspot_returns(box):
    until(lambda: network(box).get("state") == "hotspot")
    box.run(f"rig router '{HOME[0]}' '{HOME[1]}'")
    hotspot, _ = hotspot_codes(box)
    owner = sign_in(box.phone(hotspot, "10.42.0.1"))
    assert owner.post("/api/owner/wifi", {"name": HOME[0], "password": "not this one"})[0] == 202
    until(lambda: network(box)["problem"] and network(box)["state"] == "hotspot", 300)
    assert hotspot_codes(box, "wrong-password")[0] == hotspot
    box.phone(hotspot, "10.42.0.1")
    assert "Check the password" in owner.get("/api/owner/state")[1]["network"]["problem"]
    assert owner.get("/api/owner/wifi")[1]["known"] == []

    assert owner.post("/api/owner/wifi", {"name": HOME[0], "password": HOME[1]})[0] == 202
    _, url = until(
        lambda: (codes := box.codes("router"))[0] is None and "192.168.77." in (codes[1] or "") and codes, 300
    )
    phone = box.phone(HOME, urlsplit(url).hostname)
    assert phone.get(urlsplit(url).path)[0] == 200

    run = sign_in(phone).get("/api/owner/state")[1]["run"]
    assert phone.post("/api/owner/power", {"action": "restart"})[0] == 202
    until(
        lambda: (
            run not in (said := str(Device(box.cable_port, phone.cookie).get("/api/owner/state"))) and "'run'" in said
        )
    )
    assert until(lambda: (state := network(box).get("state")) in ("wifi", "hotspot") and state) == "wifi"

    box.run("rig no-router")
    gone_at = time.monotonic()
    until(lambda: network(box)["state"] == "hotspot", 300)
    print(box.suite, f"from the router's end to the hotspot, s: {time.monotonic() - gone_at:.0f}")
    assert hotspot_codes(box)[0] == hotspot
    box.phone(hotspot, "10.42.0.1")


def test_a_killed_tab_comes_back(box):
    hotspot_codes(box)
    box.run("pkill -KILL -u tablehub-kiosk -f -- '--type=[r]enderer'")
    killed_at = time.monotonic()
    until(lambda: not box.cable().get("/api/kiosk/local")[1]["is_on"], 60)
    until(lambda: box.cable().get("/api/kiosk/local")[1]["is_on"])
    hotspot_codes(box)
    print(box.suite, f"from a killed tab to the board, s: {time.monotonic() - killed_at:.0f}")


def test_ten_power_cuts_in_mid_game_lose_no_acknowledged_move(box):
    dice, acknowledged, lines = random.Random(10), 0, []
    for _ in range(10):
        if not lines or lines[0].table["status"] == "over":
            lines = playing(box.cable_port, new_table(box.cable(), MIK))
        plug, last = threading.Timer(dice.uniform(1, 4), box.pull_the_plug), None
        with suppress(OSError, websocket.WebSocketException):
            while lines[0].sync().state["waiting"]:
                last = (line := lines[lines[0].state["waiting"][0]], line.do("auto"))
                acknowledged += 1
                if plug.ident is None:
                    plug.start()
                time.sleep(dice.uniform(0, 0.1))
        plug.join()
        box.power_on(NO_TV)
        until(lambda: is_up(box))
        lines = [line.again() for line in lines]
        line, ack = last
        assert ack["rev"] <= lines[0].state["rev"] <= ack["rev"] + 1
        assert lines[line.seat].send("auto", id=ack["id"]) == ack
        assert box.cable().get("/api/kiosk")[1]["set_aside"] is None
    print(box.suite, "moves acknowledged between the ten cuts:", acknowledged)


def test_a_print_and_a_photo_import_work_inside_the_sandbox(box):
    device = box.cable()
    deck = device.post("/api/decks", {"name": "Family", "kind": "person"})[1]["id"]
    photo = next((ROOT / "tests/fixtures/format-1/data/photos").iterdir()).read_bytes()
    assert device.post(f"/api/decks/{deck}/import?kind=person&name=Aunt%20Bea.jpg", photo)[0] in (200, 201)
    (card,) = device.get(f"/api/decks/{deck}")[1]["cards"]
    assert device.get(f"/photos/{card['picture']}")[1].startswith(b"\xff\xd8")
    job = device.post("/api/prints", {"order": {"what": "tent"}})[1]["id"]
    until(lambda: device.get(f"/api/prints/{job}")[1]["status"] == "done", 300)
    assert "Come and play" in pdf.pages(device.get(f"/api/prints/{job}/file.pdf")[1])[0].text()


def test_a_backup_is_restored_from_a_phone(box):
    owner = sign_in(box.cable())
    backup, before = owner.get("/api/owner/backup.zip")[1], owner.get("/api/decks")[1]
    owner.post("/api/decks", {"name": "Later"})
    assert owner.post("/api/owner/restore", backup)[0] == 202
    until(lambda: owner.get("/api/decks")[1] == before, 300)
    assert box.run("systemctl show -P NRestarts tablehub").strip() == "0"


def test_the_owner_shuts_it_down(box):
    assert box.cable().post("/api/owner/power", {"action": "shut-down"})[0] == 403
    assert sign_in(box.cable()).post("/api/owner/power", {"action": "shut-down"})[0] == 202
    assert box.process.wait(300) == 0


@pytest.mark.parametrize("suite", SUITES)
def test_an_upgrade_from_the_released_commit_keeps_games_decks_and_options(suite):
    with started(suite, "upgrade") as box:
        box.install(
            "KIOSK=cage", "HOTSPOT=yes", "WIFI_NAME=Games box", "WIFI_PASSWORD=kitchen-table", commit=image.RELEASED
        )
        box.run("systemctl stop tablehub-kiosk")
        box.run(
            "cat >Office.csv && tablehub deck import Office.csv",
            (ROOT / "tests/fixtures/decks/rumours.csv").read_bytes(),
        )
        tables = [playing(box.cable_port, new_table(box.cable(), game)) for game in (ST, MIK)]
        for lines in tables:
            autoplay(lines, moves=8)
        (deck,) = box.cable().get("/api/decks")[1]["decks"]
        box.install()
        assert deck.items() <= box.cable().get("/api/decks")[1]["decks"][0].items()
        assert hotspot_codes(box)[0] == ("Games box", "kitchen-table")
        assert box.run("nmcli -g connection.autoconnect connection show tablehub-hotspot").strip() == "yes"
        for lines in tables:
            again = [line.again() for line in lines]
            assert again[0].state["rev"] == lines[0].state["rev"]
            autoplay(again, moves=5)
            assert again[0].state["rev"] == lines[0].state["rev"] + 5
