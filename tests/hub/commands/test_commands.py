import json
import socket

import pytest
from PIL import Image

from tests.support.browser import scan
from tests.support.hub import MIK, ST, Hub, refused, run

LOCAL = ("--host", "127.0.0.1", "--no-mdns")


@pytest.mark.parametrize(
    "command",
    ["", "serve", "print", "deck", "deck check", "deck import", "deck list", "deck export", "simulate", "doctor"],
)
def test_every_command_has_help(command):
    result = run(*command.split(), "--help")
    assert result.returncode == 0 and "Usage:" in result.stdout


def test_the_terminal_shows_the_address_and_a_qr_code_that_scans(tmp_path):
    with Hub(tmp_path / "data") as hub:
        assert hub.device().get("/healthz")[1]["status"] == "ok"
        lines = [line for line in hub.stop().splitlines() if "█" in line]
        assert hub.process.returncode == 0
    picture = Image.new("L", (len(lines[0]), 2 * len(lines)))
    picture.putdata([255 * (mark in light) for line in lines for light in ("█▀", "█▄") for mark in line])
    assert scan(picture.resize((picture.width * 8, picture.height * 8), Image.NEAREST)) == [
        f"http://127.0.0.1:{hub.port}/"
    ]


def test_options_are_read_from_the_environment(tmp_path):
    with Hub(tmp_path / "data", env={"TABLEHUB_ADDRESS": "games.example"}) as hub:
        status, body = hub.device().post("/api/tables", {"game": ST}, Host="games.example")
        assert (status, body["join_url"]) == (201, f"http://games.example:{hub.port}/j/{body['code']}")


def test_a_taken_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        (line,) = refused("serve", *LOCAL, "--port", taken.getsockname()[1], "--data", tmp_path).splitlines()
    assert "is taken" in line and "--port" in line


def test_an_unwritable_data_folder_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    for folder in (tmp_path / "file", tmp_path / "file" / "below", "/proc/tablehub"):
        (line,) = refused(*LOCAL, "--port", 0, "--data", folder).splitlines()
        assert str(folder) in line and "--data" in line


def test_simulate_prints_the_same_for_the_same_seed():
    args = (
        "simulate",
        MIK,
        "--players",
        2,
        "--games",
        20,
        "--bots",
        "hard,random",
        "--option",
        "counties=11",
        "--seed",
    )
    first, again, other = (run(*args, seed).stdout for seed in (1, 1, 2))
    figures = json.loads(first)
    assert first == again != other
    assert (figures["games"], sum(figures["wins"]), list(figures["turns"])) == (20, 1, ["p10", "p50", "p90"])
    figures = json.loads(
        run("simulate", ST, "--players", 3, "--games", 50, "--seed", 1, "--option", "variant=no-zero").stdout
    )
    assert figures["won"] + figures["drawn"] + figures["lost"] == 50 and figures["mean_matches"] == pytest.approx(
        1, abs=0.2
    )


@pytest.mark.parametrize(
    ("args", "way_out"),
    [
        (["chess"], ST),
        ([ST, "--players", 2], "3 to 8"),
        ([MIK, "--bots", "genius"], "easy, normal, hard"),
        ([MIK, "--bots", "easy,hard"], "each of the 4"),
        ([MIK, "--option", "counties=4"], "5, 6"),
        ([MIK, "--option", "counties"], "KEY=VALUE"),
    ],
)
def test_simulate_names_what_is_valid(args, way_out):
    assert way_out in refused("simulate", *args)


def test_doctor_says_what_is_wrong_and_what_it_cannot_see(own_hub):
    args = ("doctor", *LOCAL, "--port", own_hub.port, "--data")
    report = run(*args, own_hub.data).stdout
    assert "ok   The hub answers" in report and "without --host" in report and "client isolation" in report
    own_hub.stop()
    result = run(*args, own_hub.data / "hub.lock")
    assert result.returncode == 1 and "Nothing listens" in result.stderr and "can't be written" in result.stdout
