"""What an earlier release has stored goes to those whose it is, and can be taken away like anything else."""

import hashlib
import json
import shutil
import sqlite3
import zlib
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.support.house import House, run_jobs_here, text_of
from tests.support.hub import ROOT
from tests.support.pdf import squeezed

FIXTURES = ROOT / "tests/fixtures"
PARTY = json.loads((FIXTURES / "format-2/party.json").read_text())
"""Ada hosts Bo and Cy, and Dee is in the audience with a selfie. Their first game is in the history, and a second runs."""
TABLE = f"/api/tables/{PARTY['code']}"
GAME = "/api/history/1"
BO, LATECOMER = (f"tablehub_device={digit * 32}" for digit in "bc")


@pytest.fixture
def open_house(monkeypatch):
    run_jobs_here(monkeypatch)
    with ExitStack() as stack:
        yield lambda data, **more: stack.enter_context(closing(House(data, **more)))


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(FIXTURES / "format-2/data", tmp_path / "data")


def phone(house, cookie):
    device = house.device(cookie)
    device.cookies = dict([cookie.split("=")])
    return device


def as_stored(cookie):
    return hashlib.sha256(cookie.partition("=")[2].encode()).hexdigest()[:32]


def rewrite(data, table, column, change):
    """The party's JSON in that column, before the store is migrated."""
    with closing(sqlite3.connect(data / "tablehub.sqlite")) as db, db:
        (row_id,) = db.execute("SELECT born FROM tables WHERE code = ?", (PARTY["code"],)).fetchone()
        value = json.loads(db.execute(f"SELECT {column} FROM {table} WHERE born = ?", (row_id,)).fetchone()[0])
        change(value)
        db.execute(f"UPDATE {table} SET {column} = ? WHERE born = ?", (json.dumps(value).encode(), row_id))


def with_bo_and_a_latecomer(table):
    """The fixture has not kept Bo's cookie."""
    table["seats"][1]["device"] = as_stored(BO)
    table["audience"].append({"id": 5, "name": "Eve", "device": as_stored(LATECOMER)})
    table["last_id"] = 5


def sees_the_game(device):
    """In the list, and at each of its addresses."""
    paths = (f"{GAME}/paper", f"{GAME}/replay/1", "/history/1", "/qr/history/1.svg")
    is_listed = bool(device.get("/api/history")["games"])
    assert {device.status("GET", path) for path in paths} == {200 if is_listed else 403}
    return is_listed


def test_a_finished_game_goes_to_its_host_its_known_guests_and_the_owner(data, open_house):
    rewrite(data, "tables", "seating", with_bo_and_a_latecomer)
    house = open_house(data)
    guests = [phone(house, cookie) for cookie in (PARTY["host"], BO, PARTY["member"])]
    assert [sees_the_game(device) for device in (*guests, house.owner())] == [True] * 4
    for outsider in (house.device("stranger"), phone(house, LATECOMER)):
        assert not sees_the_game(outsider)
        assert outsider.get("/api/standings") == {"tonight": [], "records": []}
    assert house.device("stranger").status("GET", PARTY["face"]) == 404
    assert [device.status("DELETE", GAME) for device in reversed(guests)] == [403, 403, 200]


def test_a_game_whose_table_is_gone_goes_to_its_host_and_to_those_whose_faces_it_has(data, open_house):
    with closing(sqlite3.connect(data / "tablehub.sqlite")) as db, db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM tables")
    house = open_house(data)
    devices = (phone(house, PARTY["host"]), phone(house, PARTY["member"]), house.device("stranger"))
    assert [sees_the_game(device) for device in devices] == [True, True, False]


def finish_in_format_1(data, saved, scratch):
    """The fixture's game is played out in another folder, and its last moves are stored as format 1 stored them."""
    with closing(House(shutil.copytree(data, scratch))) as house:
        devices = [phone(house, cookie) for cookie in saved["cookies"]]
        lines = [each.line(saved["code"], each.get(f"/api/tables/{saved['code']}")["mine"][0]) for each in devices]
        for _ in range(200):
            if lines[0].sync().table["status"] == "over":
                break
            for line in lines:
                line.ask("auto")
            house.wait(10)
    with closing(sqlite3.connect(data / "tablehub.sqlite")) as db, db:
        db.execute("ATTACH ? AS played", (str(scratch / "tablehub.sqlite"),))
        db.execute("INSERT OR IGNORE INTO journal SELECT * FROM played.journal WHERE move NOT NULL")
        db.execute("REPLACE INTO plays SELECT * FROM played.plays WHERE status = 'over'")
        db.execute(
            "UPDATE plays SET play = CAST(json_remove(CAST(play AS TEXT), '$.moved', '$.changed_by') AS BLOB)"
            " WHERE status = 'over'"
        )


@pytest.mark.parametrize("has_a_clock", [True, False])
def test_a_game_that_ended_in_format_1_is_its_players_and_not_tonights(tmp_path, open_house, has_a_clock):
    data = shutil.copytree(FIXTURES / "format-1/data", tmp_path / "data")
    saved, _ = json.loads((FIXTURES / "format-1/tables.json").read_text())
    finish_in_format_1(data, saved, tmp_path / "played")
    house = open_house(data, has_a_clock=has_a_clock)
    for player in (phone(house, cookie) for cookie in saved["cookies"]):
        player.tell_the_time()
        assert [game["date"] for game in player.get("/api/history")["games"]] == [None]
        for path in ("/api/standings", f"/api/standings?table={saved['code']}"):
            assert player.get(path)["tonight"] == []
    assert not sees_the_game(house.device("stranger"))


def test_the_host_keeps_the_role_though_another_is_back_first(data, open_house):
    rewrite(data, "tables", "seating", with_bo_and_a_latecomer)
    house = open_house(data)
    bo = phone(house, BO).line(PARTY["code"], 2)
    house.wait(46)
    assert bo.sync().table["host"] == 1
    assert bo.table["lent"]["by"] == "Ada"
    assert bo.device.status("GET", f"{TABLE}/party/cards?all") == 403
    ada = phone(house, PARTY["host"]).line(PARTY["code"], 1)
    assert bo.sync().table["host"] == 0
    assert len(ada.device.get(f"{TABLE}/party/cards?all")["cards"]) == 12


def test_each_guest_still_reads_their_own_cards(data, open_house):
    house = open_house(data)
    ada = phone(house, PARTY["host"]).line(PARTY["code"], 1)
    ada.do("lobby")
    dee = phone(house, PARTY["member"]).line(PARTY["code"], PARTY["player"])
    for line, author in ((ada, 0), (dee, 3)):
        assert [task["text"] for task in line.state["writing"]] == [f"Secret {author}-{task}!" for task in range(3)]


@pytest.mark.parametrize(
    ("people", "records"),
    [
        (
            ["Ada", "Bo", "Cy"],
            ["Most wins: Ada, Bo and Cy, with 1.", "Most matches in So typisch!: 4 of 4, by Ada, Bo and Cy."],
        ),
        (["Ada", "Bo"], ["Most wins: Ada and Bo, with 1."]),
    ],
    ids=["Cy is a person", "Cy is a bot"],
)
def test_a_bot_holds_no_record(data, open_house, people, records):
    rewrite(data, "history", "summary", lambda summary: summary.update(people=people))
    assert phone(open_house(data), PARTY["host"]).get("/api/standings")["records"] == records


def shown_of_the_game(device):
    paths = [f"{GAME}/paper?lang={code}" for code in ("en", "de", "sv")]
    paths += [f"{GAME}/replay/{number}" for number in range(9)]
    answers = [device.ask("GET", path) for path in (*paths, f"{GAME}/paper.pdf", f"{GAME}/album.pdf")]
    assert {answer.status_code for answer in answers} == {200}
    return "".join(map(text_of, answers))


def unpacked_history(folder):
    with folder.reading() as db:
        parts = db.execute("SELECT data FROM history_parts WHERE part != 'cards'").fetchall()
    return "".join(zlib.decompress(data).decode() for (data,) in parts)


def named_in(text, cards):
    return [card for card in cards if squeezed(card["text"]).casefold() in squeezed(text).casefold()]


def test_a_strike_reaches_a_game_that_format_2_has_put_in_the_history(data, open_house):
    house = open_house(data)
    ada = phone(house, PARTY["host"]).line(PARTY["code"], 1)
    cards = ada.device.get(f"{TABLE}/party/cards?all")["cards"]
    spared, *struck = named_in(shown_of_the_game(ada.device), cards)
    assert {card["kind"] for card in struck} == {"person", "object"}
    assert named_in(unpacked_history(house.folder), struck)
    for card in struck:
        ada.do("strike", card=card["id"])
    assert named_in(shown_of_the_game(ada.device), cards) == [spared]
    assert named_in(unpacked_history(house.folder), struck) == []
    house.restart()
    assert [path for card in struck for path in house.files_with(card["text"].encode())] == []


@pytest.mark.parametrize("is_still_in_use", [True, False], ids=["in both stores", "only in the old one"])
def test_a_selfie_that_is_taken_away_leaves_a_folder_of_format_2_that_was_set_aside(
    data, tmp_path, open_house, is_still_in_use
):
    folder = data if is_still_in_use else tmp_path / "new"
    aside = shutil.copytree(FIXTURES / "format-2/data", folder / "replaced-1")
    name, photos = Path(PARTY["face"]).name, set((aside / "photos").iterdir())
    selfie = (aside / "photos" / name).read_bytes()
    house = open_house(folder)
    assert phone(house, PARTY["host"]).status("DELETE", f"/api/faces/{name}") == 404
    assert len(house.files_with(selfie)) == (2 if is_still_in_use else 1)
    phone(house, PARTY["member"]).ok("DELETE", f"/api/faces/{name}")
    assert house.files_with(selfie) == []
    assert set((aside / "photos").iterdir()) == photos - {aside / "photos" / name}
