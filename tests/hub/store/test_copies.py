"""When the store is copied, and what a copy may hold."""

import errno
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import gevent
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from hub import files
from hub.decks.card_rows import Row
from hub.decks.store.decks import DeckStore
from hub.errors import NotSaved
from hub.owner.record import OwnerFiles
from hub.owner.sign_in import Choices, SignIn
from hub.store import loss
from hub.store.folder import DataFolder
from hub.store.layout import at_rest, log_of
from hub.store.upkeep import Upkeep
from hub.whose.asker import Asker
from tests.support.decks import id_of, new_deck
from tests.support.hub import MIK, ST, run, until
from tests.support.party import party, write_all
from tests.support.stored import sweeper
from tests.support.table import SetClock

FIVE_MINUTES = 300


@pytest.fixture
def box(tmp_path):
    folder, clock = DataFolder(tmp_path), SetClock()
    upkeep = Upkeep(folder, clock.now, on_damage=pytest.fail)

    def wait(seconds):
        for _ in range(seconds):
            clock.advance(1)
            upkeep.tend()

    wait(1)
    yield SimpleNamespace(folder=folder, decks=DeckStore(folder), upkeep=upkeep, wait=wait)
    upkeep.close(with_a_copy=False)


def copied_decks(folder):
    """Their names, in each copy."""
    found = []
    for copy in folder.copies.listed():
        with at_rest(copy.path) as db:
            found.append([name for (name,) in db.execute("SELECT name FROM decks")])
    return found


def every_byte(data):
    return b"".join(path.read_bytes() for path in (data / "copies").glob("*.sqlite"))


def test_steady_changes_are_copied_within_five_minutes_and_not_each_by_itself(box):
    made = {}
    for minute in range(12):
        box.decks.create(f"Deck {minute}", "person")
        box.wait(60)
        assert len(copied_decks(box.folder)[0]) >= minute + 1 - 4
        made |= dict.fromkeys(box.folder.copies.listed())
    assert len(made) <= 4
    assert len(box.folder.copies.listed()) == 2


def test_nothing_is_written_while_nothing_changes(box):
    box.decks.create("Family", "person")
    box.wait(FIVE_MINUTES)

    def written():
        return {path: path.stat().st_mtime_ns for path in box.folder.path.rglob("*") if "-shm" not in path.name}

    before = written()
    sweeper(box.folder)()
    box.decks.summaries()
    box.wait(2 * FIVE_MINUTES)
    box.folder.copies.bring_up_to_date()
    assert written() == before


def test_the_log_is_emptied_after_a_few_quiet_seconds_and_not_between_moves(box):
    for number in range(10):
        box.decks.create(f"Deck {number}", "person")
        box.wait(2)
        assert log_of(box.folder.store).stat().st_size > 0
    box.wait(6)
    assert log_of(box.folder.store).stat().st_size == 0


def test_a_move_is_saved_while_a_copy_is_being_made(evening, tmp_path, monkeypatch):
    ada, _ = evening.start(MIK, ["Ada", "Bo"])
    folder, begun, go_on = DataFolder(tmp_path), threading.Event(), threading.Event()
    monkeypatch.setattr("hub.store.copies.system", SimpleNamespace(sync=lambda _: (begun.set(), go_on.wait())))
    upkeep = Upkeep(folder, evening.clock.now, on_damage=pytest.fail)
    copying = gevent.spawn(upkeep.tend)
    while not begun.is_set():
        gevent.sleep(0.001)
    rev = evening.table.rev
    ada.do("auto")
    go_on.set()
    copying.get()
    with at_rest(folder.copies.newest_good().path) as db:
        assert db.execute("SELECT rev FROM plays").fetchall() == [(rev,)]
    upkeep.close(with_a_copy=True)
    with at_rest(folder.copies.newest_good().path) as db:
        assert db.execute("SELECT rev FROM plays").fetchall() == [(rev + 1,)]


def test_a_clean_stop_and_a_command_each_leave_a_copy(own_hub, tmp_path):
    new_deck(own_hub.device(), "Typed")
    own_hub.stop()
    assert copied_decks(DataFolder(own_hub.data))[0] == ["Typed"]
    (tmp_path / "Listed.txt").write_text("Bea\nCal\n")
    run("deck", "import", tmp_path / "Listed.txt", "--kind", "person", "--data", own_hub.data, check=True)
    assert sorted(copied_decks(DataFolder(own_hub.data))[0]) == ["Listed", "Typed"]


def test_what_is_deleted_for_good_or_struck_leaves_every_copy(own_hub):
    me, lines = own_hub.device(), party(own_hub, ST, watching=0)
    write_all(lines)
    deck = new_deck(me, "Regretted")
    own_hub.stop()
    own_hub.start()
    host = lines[0].again()
    card = host.device.get(f"/api/tables/{host.code}/party/cards")[1]["cards"][0]
    assert b"Regretted" in every_byte(own_hub.data)
    me.request("DELETE", deck)
    assert me.request("DELETE", f"/api/bin/{id_of(deck)}")[0] == 200
    assert b"Regretted" not in every_byte(own_hub.data)
    assert card["text"].encode() in every_byte(own_hub.data)
    host.do("strike", card=card["id"])
    until(lambda: len(list((own_hub.data / "copies").glob("*.sqlite"))) == 1 and is_gone(card["text"], own_hub.data))


def is_gone(text, data):
    try:
        return text.encode() not in every_byte(data)
    except FileNotFoundError:
        return False


def test_no_photo_is_swept_while_a_copy_names_it(box):
    box.folder.photos.mkdir()
    (photo := box.folder.photos / "bea.jpg").touch()
    deck = box.decks.create("Family", "person", [Row("person", "Bea")])
    box.decks.set_picture(deck, 1, photo.name)
    box.wait(FIVE_MINUTES)
    box.decks.set_picture(deck, 1, None)
    box.wait(FIVE_MINUTES)
    # Only its earlier version names it now. It goes as from a full list, which erases nothing from the copies.
    with box.folder.writing() as db:
        db.execute("DELETE FROM deck_cards WHERE version_of = 1")
    box.wait(FIVE_MINUTES)
    assert b"bea.jpg" in every_byte(box.folder.path)
    sweep = sweeper(box.folder, box.upkeep.erase_from_the_copies)
    for _ in range(2):
        sweep()
    assert not photo.exists()
    assert b"bea.jpg" not in every_byte(box.folder.path)


def test_a_full_disk_keeps_the_last_copy_unless_that_holds_something_deleted(box, monkeypatch, caplog):
    deck = box.decks.create("Regretted", "person")
    box.wait(FIVE_MINUTES)
    box.decks.delete(deck)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10_000))
        box.wait(FIVE_MINUTES)
        assert copied_decks(box.folder) == [["Regretted"]]
        assert caplog.text.count("too full") == 1
        box.decks.purge(deck)
        box.upkeep.erase_from_the_copies()
        assert copied_decks(box.folder) == []
    box.wait(FIVE_MINUTES)
    assert copied_decks(box.folder) == [[]]


def test_a_file_that_cannot_be_deleted_is_said_and_logged(tmp_path, monkeypatch, caplog):
    def refuse(winerror):
        error = PermissionError(errno.EACCES, "Permission denied")
        error.winerror = winerror
        monkeypatch.setattr(Path, "unlink", lambda *_, **__: (_ for _ in ()).throw(error))

    files.discard(tmp_path / "never there")
    assert not caplog.text
    refuse(winerror=32)
    files.discard(tmp_path / "open on Windows")
    refuse(winerror=None)
    with pytest.raises(NotSaved, match="Permission denied"):
        files.discard(tmp_path / "locked")
    assert "open on Windows" in caplog.text
    assert "locked" in caplog.text


def test_the_tables_go_on_while_the_owners_record_waits_for_its_file(tmp_path, monkeypatch):
    others_ran, move = threading.Event(), Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: others_ran.wait(30) and move(*paths))
    door = SignIn(OwnerFiles(tmp_path), SetClock())
    gevent.spawn(others_ran.set)
    door.choose(Choices(guests_change_decks=False))
    assert not OwnerFiles(tmp_path).load().guests_change_decks


def test_whatever_is_done_and_however_the_store_is_damaged_the_old_is_back_and_the_erased_is_not(tmp_path_factory):
    class Box(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.clock, self.made_at, self.hidden, self.purged, self.count = SetClock(), {}, set(), set(), 0
            self.start(tmp_path_factory.mktemp("box"))

        def start(self, data):
            self.folder = DataFolder(data)
            aside = self.folder.claim()
            self.decks = DeckStore(self.folder)
            self.upkeep = Upkeep(self.folder, self.clock.now, on_damage=pytest.fail)
            self.upkeep.tend()
            return aside

        def teardown(self):
            self.upkeep.close(with_a_copy=False)

        @rule()
        def make(self):
            self.count += 1
            self.decks.create(name := f"Deck {self.count}", "person", [Row("person", f"Card {self.count}")])
            self.made_at[name] = self.clock.now()

        @precondition(lambda self: self.made_at)
        @rule(data=st.data(), for_good=st.booleans())
        def erase(self, data, for_good):
            name = data.draw(st.sampled_from(sorted(self.made_at)))
            deck = self.decks.named(name).id
            if for_good:
                self.decks.delete(deck)
                self.decks.purge(deck)
                self.purged.add(name)
                del self.made_at[name]
            else:
                self.decks.share(deck, is_hidden=True)
                self.hidden.add(name)
            self.upkeep.erase_from_the_copies()

        @rule(seconds=st.sampled_from([1, 10, 100, 300]))
        def wait(self, seconds):
            for _ in range(0, seconds, 10):
                self.upkeep.tend()
                self.clock.advance(min(seconds, 10))
            self.upkeep.tend()

        @rule(is_clean=st.booleans(), hit=st.sampled_from([None, "store", "log"]), where=st.floats(0, 0.999))
        def start_again(self, is_clean, hit, where):
            if is_clean:
                self.upkeep.close(with_a_copy=True)
            after = DataFolder(shutil.copytree(self.folder.path, tmp_path_factory.mktemp("box") / "data"))
            if not is_clean:
                self.teardown()
            file = log_of(after.store) if hit == "log" else after.store
            if hit and file.exists() and (size := file.stat().st_size):
                with file.open("r+b") as damaged:
                    damaged.seek(int(where * size) // 4096 * 4096)
                    damaged.write(b"\x55" * 4096)
            aside = self.start(after.path)
            lost = set(self.made_at) - {deck.name for deck in self.decks.summaries()}
            assert hit or not aside
            assert not (lost and is_clean)
            assert all(self.clock.now() - self.made_at.pop(name) < FIVE_MINUTES for name in lost)
            assert len(lost) == (loss.kept_in(aside).missing.decks if aside else 0)
            self.hidden -= lost

        @invariant()
        def the_erased_is_gone(self):
            decks = self.decks.summaries()
            assert {deck.name for deck in decks} == set(self.made_at)
            assert {deck.name for deck in decks if deck.hidden} == self.hidden - self.purged
            assert not self.purged & {name for names in copied_decks(self.folder) for name in names}

    run_state_machine_as_test(Box, settings=settings(max_examples=25, stateful_step_count=20))


def test_a_finished_game_is_not_given_up_until_the_history_has_taken_it(evening, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tablehub.sqlite", isolation_level=None)) as db:
        db.execute("CREATE TRIGGER full BEFORE INSERT ON history_parts BEGIN SELECT raise(FAIL, 'disk is full'); END")
        phones = evening.start(ST, ["Ada", "Bo", "Cy"], rounds=1)
        evening.finish(phones)
        for phone, request in ((phones[0], "lobby"), (phones[0], "rematch"), (phones[1], "leave")):
            answer = phone.ask(request)
            assert answer["code"] == "storage"
            assert "Make room" in answer["message"]
        with pytest.raises(NotSaved):
            evening.tables.end(evening.table.code)
        db.execute("DROP TRIGGER full")
    phones[0].do("lobby")
    assert [past.summary.names for past in evening.hub.history.listed(Asker("Bo"))] == [["Ada", "Bo", "Cy"]]


def test_a_game_that_is_not_to_be_kept_holds_up_nothing_and_an_idle_table_keeps_one_that_is(
    evening, tmp_path, monkeypatch
):
    monkeypatch.setattr("hub.live.registry.KEEP_OTHERS", -1)
    with closing(sqlite3.connect(tmp_path / "tablehub.sqlite", isolation_level=None)) as db:
        db.execute("CREATE TRIGGER full BEFORE INSERT ON history_parts BEGIN SELECT raise(FAIL, 'disk is full'); END")
        evening.finish(evening.start(ST, ["Ada", "Bo", "Cy"], rounds=1))
        kept = evening.table.code
        evening.finish(phones := evening.start(ST, ["Dee", "Eve", "Fay"], rounds=1))
        phones[0].do("remember", on=False)
        phones[0].do("lobby")
        gevent.idle()
        evening.restart()
        evening.tables.clear_old()
        assert evening.store.has(kept)
        db.execute("DROP TRIGGER full")
    evening.tables.clear_old()
    everything = evening.hub.history.listed(Asker("owner", is_owner=True))
    assert [past.summary.names for past in everything] == [["Ada", "Bo", "Cy"]]
