"""Damage to the store costs only what it hits."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPException

import pytest

from hub.decks.library import Library
from hub.store import loss
from hub.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.store.salvage import salvage
from hub.store.tables import TableStore
from tests.support.hub import ROOT, Device, Hub, autoplay, until
from tests.support.owner import become_owner, furnish, rows_of

PAGE = 4096
STORE = "tablehub.sqlite"


@pytest.fixture(scope="module")
def furnished(tmp_path_factory):
    """The folder of a hub that has stopped, that of one which was killed, and the lines of their games."""
    with Hub(tmp_path_factory.mktemp("whole") / "data") as hub:
        tables = furnish(hub)
        hub.stop(signal.SIGKILL)
        killed = shutil.copytree(hub.data, hub.data.with_name("killed"))
        hub.start()
    return hub.data, killed, tables


def pages_of(store, table):
    with closing(sqlite3.connect(store)) as db:
        return [
            page for (page,) in db.execute("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf'", (table,))
        ]


def spoiled(data, folder, at, filling):
    shutil.copytree(data, folder)
    with (folder / STORE).open("r+b") as file:
        file.seek(at)
        file.write(filling)
    return folder


def resumed(hub, lines):
    return [Device(hub.port, line.device.cookie).line(line.code, line.seat, "since=1") for line in lines]


@pytest.mark.parametrize("source", ["stopped", "killed", "format-1", "format-2"])
def test_a_store_that_is_whole_is_salvaged_row_for_row(furnished, tmp_path, source):
    data = dict(zip(("stopped", "killed"), furnished, strict=False)).get(source, ROOT / f"tests/fixtures/{source}/data")
    copy = DataFolder(shutil.copytree(data, tmp_path / "copy"))
    assert salvage(copy.store, DataFolder(tmp_path / "new")) == loss.Loss()
    copy.connect().close()
    assert rows_of(tmp_path / "new" / STORE) == rows_of(copy.store)


def test_damage_to_each_page_in_turn_never_costs_a_deck_whose_own_pages_are_whole(furnished, tmp_path):
    data, dice = furnished[0], random.Random(18)
    whole, store = (data / STORE).read_bytes(), DeckStore(DataFolder(data))
    decks = {deck.name: store.rows(deck.id) for deck in store.summaries()}
    (names_page,), spared = pages_of(data / STORE, "decks"), 0
    for number in range(1, len(whole) // PAGE + 1):
        start = (number - 1) * PAGE
        filling = (bytes(PAGE), dice.randbytes(PAGE), bytes(512))[number % 3 if number > 1 else 0]
        folder = DataFolder(spoiled(data, tmp_path / "data", start, filling))
        aside = folder.claim()
        store = DeckStore(folder)
        found = {deck.name: store.rows(deck.id) for deck in store.summaries()}
        is_cards_page = number in pages_of(data / STORE, "deck_cards")
        for name, rows in decks.items():
            hit = [row for row in rows if is_cards_page and row.text.encode() in whole[start : start + PAGE]]
            kept = found[name] if number != names_page else [row for each in found.values() for row in each]
            assert set(rows) - set(hit) <= set(kept), (number, name)
            assert all((folder.photos / row.picture).exists() for row in kept if row.picture)
            spared += is_cards_page and not hit
        if aside:
            told = loss.kept_in(aside)
            assert told.cards == sum(map(len, decks.values())) - sum(map(len, found.values())), number
            assert set(told.decks) == {name for name in found if name in decks and found[name] != decks[name]}
            assert told.renamed == 3 * (number == names_page)
        shutil.rmtree(folder.path)
    assert spared > 3


@pytest.mark.parametrize("table", ["journal", "plays", "openings"])
def test_games_go_on_after_a_zeroed_sector_and_the_pages_say_what_happened(furnished, tmp_path, table):
    data, _, tables = furnished
    with Hub(spoiled(data, tmp_path / "data", (pages_of(data / STORE, table)[-1] - 1) * PAGE, bytes(512))) as hub:
        for lines in tables:
            again = resumed(hub, lines)
            assert again[0].sync().view == lines[0].view
            autoplay(again, moves=5)
        lost = hub.device().get("/api/kiosk")[1]["lost"]
        assert ("may have gone back" if table == "plays" else "Every deck and table is back") in lost
        assert lost in hub.log.read_text() and len(hub.device().get("/api/decks")[1]["decks"]) == 3
        assert len(list((hub.data / "photos").iterdir())) == len(list((data / "photos").iterdir()))


def test_the_photos_of_lost_cards_are_kept_with_the_damaged_store(furnished, tmp_path):
    data = furnished[0]
    with Hub(
        spoiled(data, tmp_path / "data", (pages_of(data / STORE, "deck_cards")[-1] - 1) * PAGE, bytes(PAGE))
    ) as hub:
        assert "Check these decks: Choir." in hub.device().get("/api/kiosk")[1]["lost"]
        assert len(list((hub.data / "damaged-1/photos").iterdir())) == 2


def test_a_salvage_that_finds_no_room_says_so_and_can_be_tried_again(furnished, tmp_path):
    data = spoiled(
        furnished[0], tmp_path / "data", (pages_of(furnished[0] / STORE, "journal")[-1] - 1) * PAGE, bytes(512)
    )
    claim = (
        f"from pathlib import Path; from hub.store.folder import DataFolder; DataFolder(Path({str(data)!r})).claim()"
    )
    subprocess.run(
        ["prlimit", "--fsize=40000", sys.executable, "-Bc", claim], cwd=ROOT, check=True, capture_output=True
    )
    with Hub(data) as hub:
        owner = become_owner(hub)
        (aside,) = owner.get("/api/owner/state")[1]["set_aside"]
        assert "Make room" in aside["lost"] and owner.get("/api/decks")[1]["decks"] == []
        assert owner.post("/api/owner/set-aside/damaged-1")[0] == 202

        def decks():
            with suppress(OSError, HTTPException):
                return owner.get("/api/decks")[1]["decks"]

        assert len(until(decks)) == 3 and sorted(os.listdir(data / "photos")) == sorted(
            os.listdir(furnished[0] / "photos")
        )


def test_damage_to_a_large_stores_replays_is_found_once_the_hub_is_up(furnished, tmp_path):
    data = shutil.copytree(furnished[0], tmp_path / "large")
    with closing(sqlite3.connect(data / STORE)) as db, db:
        db.execute("INSERT INTO history_parts VALUES (1, 'more', zeroblob(3000000))")
    with Hub(
        spoiled(data, tmp_path / "data", (pages_of(data / STORE, "history_parts")[-1] - 1) * PAGE, bytes(512))
    ) as hub:

        def set_aside():
            with suppress(OSError, HTTPException):
                return hub.device().get("/api/kiosk")[1]["set_aside"]

        assert until(set_aside) == "damaged-1"
        autoplay(resumed(hub, furnished[2][0]), moves=3)


@pytest.mark.parametrize("byte", [b"\xff", b"\0"])
def test_a_bad_byte_in_one_row_of_every_table_stops_no_page_no_other_game_and_no_sweep(furnished, tmp_path, byte):
    data, _, tables = furnished
    folder = DataFolder(shutil.copytree(data, tmp_path / "data"))
    columns = {
        "decks": ("id = 1", "name"),
        "deck_cards": ("id = 1", "text kind"),
        "deck_imports": ("id = 1", "name answer"),
        "framings": ("1", "frame"),
        "history": ("1", "summary"),
        "history_parts": ("1", "data"),
        "tables": ("born = 1", "seating"),
        "openings": ("born < 3", "state cards"),
        "journal": ("born = 3 AND move NOT NULL", "move"),
    }
    with closing(folder.connect()) as db:
        db.execute("UPDATE openings SET cards = CAST('{\"h1\":' AS BLOB) WHERE born = 1")
        for table, (which, names) in columns.items():
            for name in names.split():
                kind = "TEXT" if name in ("name", "text", "kind") else "BLOB"
                db.execute(f"UPDATE {table} SET {name} = CAST(? || {name} AS {kind}) WHERE {which}", (byte,))
    with Hub(folder.path) as hub:
        pages = (
            "/ /decks /decks/1 /print /history /kiosk /api/decks/1 /api/decks/2/export.zip /api/standings /api/tables"
        )
        assert {path: hub.device().get(path)[0] for path in pages.split()} == dict.fromkeys(pages.split(), 200)
        for lines in tables:
            autoplay(resumed(hub, lines), moves=3)
    (stray := folder.photos / "stray.jpg").touch()
    library = Library(folder)
    with closing(TableStore(folder)) as store:
        for _ in range(2):
            library.sweep_photos(store.photos_in_play())
    assert not stray.exists() and sorted(os.listdir(folder.photos)) == sorted(os.listdir(data / "photos"))
