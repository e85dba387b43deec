"""A damaged store goes back to its last good copy, and says what that has cost."""

import os
import random
import shutil
import signal
import sqlite3
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.language import words
from hub.decks.store.decks import DeckStore
from hub.store import loss
from hub.store.folder import DataFolder
from hub.store.layout import at_rest
from tests.support.decks import id_of, new_deck
from tests.support.hub import MIK, ROOT, Device, Hub, autoplay, refused, run, until
from tests.support.owner import become_owner, furnish, rows_of
from tests.support.party import party, wear, write_all
from tests.support.stored import photos_in_use, sweeper

pytestmark = pytest.mark.xdist_group("damage")
PAGE = 4096
FRAME = 24 + PAGE
STORE = "tablehub.sqlite"
LOG = "tablehub.sqlite-wal"


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """Three folders of one hub. All have what is `old`, and the last two also what came after the newest copy.

    `stopped` was shut down. `unplugged` had been quiet for a while, and `busy` still has the new in its log.
    """
    root = tmp_path_factory.mktemp("full")
    with Hub(root / "data", env={"TABLEHUB_LIMIT_QUIET_SECONDS": "100000"}) as hub:
        tables, maker = furnish(hub, cards=150), hub.device()
        owner = become_owner(hub)
        guests = party(hub, watching=0)
        faces = [wear(line, number) for number, line in enumerate(guests)]
        write_all(guests)
        surprise, doomed = (new_deck(maker, name, kind="person") for name in ("Surprise", "Doomed"))
        maker.post(f"{doomed}/cards", {"kind": "person", "text": "Never again"})
        autoplay(hub.playing(rounds=1))
        until(lambda: len(owner.get("/api/history")[1]["games"]) == 2)
        host, *others = hub.playing(rounds=1)
        autoplay([host, *others])
        until(lambda: len(owner.get("/api/history")[1]["games"]) == 3)
        # From here on there is a copy that has all these, to be tempted by.
        hub.stop()
        hub.start()
        assert maker.request("PATCH", surprise, {"hidden": True})[0] == 200
        assert maker.request("DELETE", doomed)[0] == 200
        assert maker.request("DELETE", f"/api/bin/{id_of(doomed)}")[0] == 200
        assert guests[0].device.request("DELETE", f"/api/faces/{faces[0].rpartition('/')[2]}")[0] == 200
        assert host.device.request("DELETE", "/api/history/3")[0] == 200
        hub.stop()
        old = rows_of(shutil.copytree(hub.data, root / "read") / STORE)
        shutil.copytree(hub.data, root / "stopped")
        hub.start()
        deck = new_deck(maker, "New", kind="person")
        for number in range(5):
            maker.post(f"{deck}/cards", {"kind": "person", "text": f"Newcomer {number}"})
        autoplay(resumed(hub, tables[1]), moves=6)
        hub.stop(signal.SIGKILL)
    new = rows_of(shutil.copytree(hub.data, root / "unplugged") / STORE)
    assert "Never again" not in str(old) and faces[0][8:] not in str(old) and len(old["selfies"]) == 2
    assert [(game, listed) for game, _, _, listed, *_ in old["history"]] == [(1, 1), (2, 1)]
    return SimpleNamespace(
        stopped=root / "stopped",
        unplugged=root / "unplugged",
        busy=hub.data,
        old=old,
        new=new,
        tables=tables,
        owner=owner.cookie,
    )


def resumed(hub, lines):
    return [Device(hub.port, line.device.cookie).line(line.code, line.seat, "since=1") for line in lines]


def spoiled(data, folder, at, filling=None, file=STORE):
    """With no `filling`, one bit is flipped."""
    shutil.copytree(data, folder)
    with (folder / file).open("r+b") as damaged:
        damaged.seek(at)
        filling = filling or bytes([damaged.read(1)[0] ^ 4])
        damaged.seek(at)
        damaged.write(filling)
    return DataFolder(folder)


def first_page_of(store, table):
    with at_rest(store) as db:
        return PAGE * (db.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", (table,)).fetchone()[0] - 1)


def told(aside):
    return loss.kept_in(aside).text(words("en"))


def has_its_photos(folder):
    named = photos_in_use(folder)
    return len(named) > 6 and named <= set(os.listdir(folder.photos))


def test_after_a_clean_stop_any_damage_to_any_page_is_found_and_costs_nothing(full, tmp_path):
    dice, whole = random.Random(23), (full.stopped / STORE).read_bytes()
    for start in range(0, len(whole), PAGE):
        at, filling = dice.choice([(start, dice.randbytes(PAGE)), (start + dice.randrange(100, PAGE), None)])
        folder = spoiled(full.stopped, tmp_path / "data", at, filling)
        damaged = folder.store.read_bytes()
        aside = folder.claim()
        assert told(aside) == "The hub has gone back to its last good copy. Nothing seems to be missing.", at
        assert (aside / STORE).read_bytes() == damaged
        assert rows_of(folder.store) == full.old
        assert has_its_photos(folder)
        shutil.rmtree(folder.path)


def test_after_a_pulled_plug_damage_to_any_page_costs_only_what_is_newer_than_the_copy_and_says_so(full, tmp_path):
    dice, went_back = random.Random(23), 0
    pages = range(0, (full.unplugged / STORE).stat().st_size, PAGE)
    for start in pages:
        folder = spoiled(full.unplugged, tmp_path / "data", start, dice.choice([bytes(PAGE), dice.randbytes(PAGE)]))
        if aside := folder.claim():
            went_back += 1
            assert told(aside) == (
                "The hub has gone back to its last good copy. The last 12 moves and changes are missing."
                " 1 new deck is lost. 5 home-made cards are lost."
            )
        # A page that holds nothing can't be damaged.
        assert rows_of(folder.store) == (full.old if aside else full.new), start
        assert has_its_photos(folder)
        shutil.rmtree(folder.path)
    assert went_back > 0.9 * len(pages) > 50


def test_damage_anywhere_in_the_log_costs_only_what_came_after_it_and_says_so(full, tmp_path):
    size = (full.busy / LOG).stat().st_size
    costs = []
    for at in (9, *range(32 + 8, size, size // 9), size - 1):
        folder = spoiled(full.busy, tmp_path / "data", at, file=LOG)
        damaged = (folder.path / LOG).read_bytes()
        aside = folder.claim()
        assert (aside / LOG).read_bytes() == damaged
        rows = rows_of(folder.store)
        assert all(set(full.old[table]) <= set(rows[table]) for table in ("decks", "deck_cards", "history_parts"))
        assert (rows["history"], rows["selfies"]) == (full.old["history"], full.old["selfies"])
        missing = loss.kept_in(aside).missing
        assert missing.decks == len(full.new["decks"]) - len(rows["decks"])
        assert missing.cards == len(full.new["deck_cards"]) - len(rows["deck_cards"])
        moves = len(full.new["journal"]) - len(rows["journal"])
        assert missing.changes == missing.decks + missing.cards + moves > 0
        costs.append(missing.changes)
        shutil.rmtree(folder.path)
    assert len(costs) >= 10
    assert (costs[0], costs[-1]) == (12, 1)


@pytest.mark.parametrize("name", ["stopped", "unplugged", "busy"])
def test_a_store_that_is_whole_is_left_alone(full, tmp_path, name):
    folder = DataFolder(shutil.copytree(getattr(full, name), tmp_path / "data"))
    assert folder.claim() is None
    assert rows_of(folder.store) == (full.old if name == "stopped" else full.new)


def test_what_another_program_has_changed_through_sqlite_is_no_damage(full, tmp_path):
    folder = DataFolder(shutil.copytree(full.stopped, tmp_path / "data"))
    with closing(sqlite3.connect(folder.store)) as db, db:
        db.execute("UPDATE decks SET name = 'By hand' WHERE id = 1")
    run("backup", "-o", tmp_path / "all.zip", "--data", folder.path, check=True)
    assert folder.claim() is None
    assert DeckStore(folder).summary(1).name == "By hand"


def test_a_log_that_has_lost_what_a_copy_has_gives_way_to_the_copy(full, tmp_path):
    data = shutil.copytree(full.busy, tmp_path / "busy")
    DataFolder(data).copies.bring_up_to_date()
    folder = spoiled(data, tmp_path / "data", 32 + FRAME + 99, file=LOG)
    assert "Nothing seems to be missing" in told(folder.claim())
    assert rows_of(folder.store) == full.new


@pytest.mark.parametrize("lose", [Path.unlink, lambda store: store.write_bytes(b"")])
def test_a_store_that_is_gone_comes_back_and_no_command_covers_that_up(full, tmp_path, lose):
    folder = DataFolder(shutil.copytree(full.stopped, tmp_path / "data"))
    lose(folder.store)
    assert "goes back to its last good copy" in refused("deck", "list", "--data", folder.path)
    assert "Nothing seems to be missing" in told(folder.claim())
    assert rows_of(folder.store) == full.old


def test_a_damaged_copy_is_passed_over_for_the_one_before(full, tmp_path):
    folder = DataFolder(shutil.copytree(full.unplugged, tmp_path / "both"))
    folder.copies.bring_up_to_date()
    newest = folder.copies.listed()[0].path.relative_to(folder.path)
    copy_alone = spoiled(folder.path, tmp_path / "copy", 5 * PAGE - 9, file=newest)
    both = spoiled(copy_alone.path, tmp_path / "data", PAGE, bytes(PAGE))
    assert "The last 12 moves" in told(both.claim())
    assert rows_of(both.store) == full.old
    assert copy_alone.claim() is None
    assert rows_of(copy_alone.store) == full.new
    assert not (copy_alone.path / newest).exists()


def test_going_back_that_is_cut_short_at_any_step_is_finished_by_the_next_start(full, tmp_path, monkeypatch):
    def cut_short(*paths):
        if next(left, None) is None:
            raise SystemExit
        move(*paths)

    move = Path.replace
    for steps in range(8):
        folder = spoiled(full.busy, tmp_path / str(steps), first_page_of(full.stopped / STORE, "selfies"), bytes(PAGE))
        left = iter(range(steps))
        with monkeypatch.context() as patch, suppress(SystemExit):
            patch.setattr(Path, "replace", cut_short)
            folder.claim()
        folder.claim()
        assert rows_of(folder.store) == full.old
        assert any("The last 12 moves" in told(aside) for aside in folder.path.glob("damaged-*"))


def test_games_go_on_from_the_copy_and_the_pages_say_what_happened(full, tmp_path):
    start = first_page_of(full.unplugged / STORE, "sqlite_sequence")
    data = spoiled(full.unplugged, tmp_path / "data", start, bytes(PAGE)).path
    (data / "photos" / f"{'0' * 24}.jpg").write_bytes(b"of a card that is lost")
    with Hub(data) as hub:
        for lines in full.tables:
            again = resumed(hub, lines)
            assert again[0].sync().view == lines[0].view
            autoplay(again, moves=5)
        lost = hub.device().get("/api/kiosk")[1]["lost"]
        assert "1 new deck is lost" in lost
        in_short = hub.device().get("/api/kiosk")[1]["lost_in_short"]
        assert in_short == "Lost: 1 deck, 5 cards, the last 12 moves and changes."
        assert lost in hub.log.read_text()
        assert lost.encode() in hub.device().get("/")[1]
        assert os.listdir(data / "damaged-1/photos") == [f"{'0' * 24}.jpg"]
        assert hub.device().get("/api/decks/4")[0] == 403


def test_with_no_good_copy_the_hub_begins_anew_and_keeps_the_old_store_and_its_photos(full, tmp_path):
    data = spoiled(full.stopped, tmp_path / "data", PAGE, bytes(PAGE)).path
    shutil.rmtree(data / "copies")
    with Hub(data) as hub:
        assert "restore it at /owner" in hub.device().get("/api/kiosk")[1]["lost"]
        assert Device(hub.port, full.owner).get("/api/decks")[1]["decks"] == []
    assert sorted(os.listdir(data / "damaged-1/photos")) == sorted(os.listdir(full.stopped / "photos"))


def test_a_deck_outlives_a_kill_two_more_starts_and_a_flipped_bit_in_the_log(own_hub):
    new_deck(own_hub.device())
    own_hub.restart()
    own_hub.restart()
    own_hub.new_table(MIK)
    own_hub.stop(signal.SIGKILL)
    log = bytearray((own_hub.data / LOG).read_bytes())
    log[200] ^= 1
    (own_hub.data / LOG).write_bytes(log)
    own_hub.start()
    assert len(own_hub.device().get("/api/decks")[1]["decks"]) == 1
    assert "1 move or change is missing" in own_hub.device().get("/api/kiosk")[1]["lost"]


def test_damage_that_comes_while_the_hub_runs_is_not_copied_and_the_hub_goes_back(full, tmp_path):
    data = shutil.copytree(full.stopped, tmp_path / "data")
    start = first_page_of(data / STORE, "history_parts")
    with Hub(data, env={"TABLEHUB_LIMIT_COPY_SECONDS": "0"}) as hub:
        with (data / STORE).open("r+b") as file:
            file.seek(start)
            file.write(bytes(512))
        hub.new_table()

        def set_aside():
            with suppress(OSError, HTTPException):
                return hub.device().get("/api/kiosk")[1]["set_aside"]

        assert until(set_aside) == "damaged-1"
        assert Device(hub.port, full.owner).get("/api/history/1/replay/3")[0] == 200
        autoplay(resumed(hub, full.tables[0]), moves=3)


def without_album_keys(store):
    """Each migration draws them anew."""
    with closing(sqlite3.connect(store)) as db:
        keys = {key for (key,) in db.execute("SELECT key FROM history")}
    rows = rows_of(store)
    return rows | {"history": [[value for value in row if value not in keys] for row in rows["history"]]}


def test_an_older_releases_store_is_copied_before_it_is_migrated(tmp_path):
    fixture = ROOT / "tests/fixtures/format-2/data"
    before = rows_of(shutil.copytree(fixture, tmp_path / "before") / STORE)
    folder = DataFolder(shutil.copytree(fixture, tmp_path / "data"))
    folder.connect().close()
    migrated = without_album_keys(folder.store)
    (copy,) = folder.copies.listed()
    assert rows_of(shutil.copy(copy.path, tmp_path / "copy")) == before
    folder.store.write_bytes(b"ruined" * 999)
    assert folder.claim()
    folder.connect().close()
    assert without_album_keys(folder.store) == migrated


def test_what_an_older_release_has_stored_since_is_not_taken_for_a_loss(full, tmp_path):
    folder = DataFolder(shutil.copytree(full.stopped, tmp_path / "data"))
    shutil.copy(ROOT / "tests/fixtures/format-2/data" / STORE, folder.store)
    assert folder.claim() is None
    assert [deck.name for deck in DeckStore(folder).summaries()] == ["Family"]
    assert [copy.changes for copy in folder.copies.listed()] == [0]


@pytest.mark.parametrize("byte", [b"\xff", b"\0"])
def test_bad_rows_that_no_copy_can_mend_stop_no_page_no_other_game_and_no_sweep_and_are_logged(full, tmp_path, byte):
    folder = DataFolder(shutil.copytree(full.stopped, tmp_path / "data"))
    shutil.rmtree(folder.copies.folder)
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
        owner = Device(hub.port, full.owner)
        assert owner.get("/api/owner/state")[0] == 200
        for device in (hub.device(), Device(hub.port, full.tables[0][0].device.cookie), owner):
            assert {path: device.get(path)[0] for path in pages.split()} == dict.fromkeys(pages.split(), 200)
        for lines in full.tables:
            autoplay(resumed(hub, lines), moves=3)
        hub.restart()
        assert hub.device().get("/api/kiosk")[1]["set_aside"] is None
    assert "Damaged in the store: game 1 of the history" in hub.log.read_text()
    (stray := folder.photos / "stray.jpg").touch()
    sweep = sweeper(folder)
    for _ in range(2):
        sweep()
    assert not stray.exists()
    assert sorted(os.listdir(folder.photos)) == sorted(os.listdir(full.stopped / "photos"))


@pytest.mark.parametrize("bug", [TypeError, KeyError])
def test_a_bug_of_ours_is_not_taken_for_damage(evening, monkeypatch, bug):
    def broken(*_):
        raise bug

    evening.start(MIK, ["Ada", "Bo"])
    monkeypatch.setattr("hub.live.store.thaw", broken)
    with pytest.raises(bug):
        evening.store.load(evening.table.code)
    with pytest.raises(bug):
        evening.store.journal(evening.live.row_id, evening.table)


def zero_the_first_page(store, table):
    at = first_page_of(store, table)
    with store.open("r+b") as file:
        file.seek(at)
        file.write(bytes(PAGE))


def test_damage_that_a_running_hub_meets_is_said_and_mended(full, tmp_path):
    data = shutil.copytree(full.stopped, tmp_path / "data")
    with Hub(data) as hub:
        me = hub.device()
        before = me.get("/api/decks/1")[1]["cards"]
        zero_the_first_page(data / STORE, "deck_cards")
        assert "damage" in me.get("/api/decks/1")[1]["error"]["message"]

        def is_back():
            with suppress(OSError, HTTPException):
                return me.get("/api/kiosk")[1]["set_aside"]

        until(is_back)
        assert me.get("/api/decks/1")[1]["cards"] == before


def test_a_loss_is_told_until_a_clean_stop_and_lost_ids_are_not_given_out_again(full, tmp_path):
    data = shutil.copytree(full.busy, tmp_path / "data")
    zero_the_first_page(data / STORE, "selfies")
    with Hub(data) as hub:
        me = hub.device()
        deck = new_deck(me)
        me.post(f"{deck}/cards", {"kind": "person", "text": "Grandma"})
        assert id_of(deck) > max(row[0] for row in full.new["decks"])
        assert me.get(deck)[1]["cards"][0]["id"] > max(row[0] for row in full.new["deck_cards"])
        for how, is_told in ((signal.SIGKILL, True), (signal.SIGTERM, False)):
            hub.stop(how)
            hub.start()
            assert ("1 new deck is lost" in (me.get("/api/kiosk")[1]["lost"] or "")) == is_told


def test_a_struck_card_is_in_no_copy_once_the_strike_is_acknowledged(own_hub):
    host, *_ = lines = party(own_hub, watching=0)
    write_all(lines)
    own_hub.restart()
    host = host.again()

    def copies():
        return b"".join(path.read_bytes() for path in (own_hub.data / "copies").glob("*.sqlite"))

    until(lambda: b"Secret" in copies())
    for card in host.device.get(f"/api/tables/{host.code}/party/cards")[1]["cards"]:
        host.do("strike", card=card["id"])
    own_hub.stop(signal.SIGKILL)
    assert copies()
    assert b"Secret" not in copies()
