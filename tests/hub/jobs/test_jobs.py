"""A job never hurts a game, and a print is what its order says now."""

import io
import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import gevent
import pytest
from PIL import Image

from hub.decks.library import Library
from hub.store.folder import DataFolder
from hub.store.open_store import OpenStore
from tests.support.decks import id_of, listed, new_deck
from tests.support.hub import MIK, ROOT, ST, TABLEHUB, Hub, autoplay, run, until
from tests.support.pdf import pages
from tests.support.photos import figure, sideways

BOX = {"order": {"what": MIK}}


def printed(device, wish):
    key = device.post("/api/prints", wish)[1]["id"]
    return key, until(lambda: (job := device.get(f"/api/prints/{key}")[1])["status"] in ("done", "failed") and job)


def text_of(pdf):
    return "".join(page.text() for page in pages(pdf))


def workers(hub):
    children = Path(f"/proc/{hub.process.pid}/task/{hub.process.pid}/children")
    return [int(pid) for pid in children.read_text().split()]


def working(hub, device):
    """A print that is under way, and its worker."""
    key = device.post("/api/prints", BOX)[1]["id"]
    until(lambda: device.get(f"/api/prints/{key}")[1]["status"] == "working")
    return key, workers(hub)[0]


@pytest.mark.namespace
def test_on_a_small_full_disk_a_print_is_refused_and_a_game_goes_on(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=12m none "$0" && exec "$@"', str(disk), *TABLEHUB]
    # A few quiet seconds would empty the store's log, and so make room.
    env = {"TABLEHUB_LIMIT_FREE_BYTES": str(6 * 2**20), "TABLEHUB_LIMIT_QUIET_SECONDS": "100000"}
    with Hub(disk, command=mounted, env=env) as hub:
        inside, me, lines = Path(f"/proc/{hub.process.pid}/root{disk}"), hub.device(), hub.playing()
        deck = new_deck(me)
        for number in range(4):
            me.post(f"{deck}/import?kind=person&name={number}.jpg", figure((1600, 1200), 0.5, grain=0.3))
        (inside / "ballast").write_bytes(bytes(shutil.disk_usage(inside).free - 6 * 2**20 - 100_000))
        _, job = printed(me, BOX)
        assert job["status"] == "failed" and "disk is nearly full" in job["message"]
        for status, body in (me.post(f"{deck}/import?kind=person", b"x" * 500_000), me.get(f"{deck}/export.zip")):
            assert status == 409 and body["error"]["code"] == "storage"
        assert list((inside / "scratch").iterdir()) == []
        autoplay(lines, moves=3)
        me.request("DELETE", deck)
        me.request("DELETE", f"/api/bin/{id_of(deck)}")
        assert printed(me, BOX)[1]["status"] == "done"
        autoplay(lines)
        assert lines[0].table["status"] == "over"


def test_too_little_memory_is_called_that(tmp_path):
    with Hub(tmp_path / "data", env={"TABLEHUB_LIMIT_WORKER_BYTES": str(110 * 2**20)}) as hub:
        deck = new_deck(me := hub.device())
        for format in ("PNG", "WEBP"):
            Image.new("RGB", (6000, 5000)).save(file := io.BytesIO(), format, method=0, compress_level=1)
            assert (
                "too little memory" in me.post(f"{deck}/import?kind=person", file.getvalue())[1]["error"]["faults"][0]
            )
        assert "can't be read" in me.post(f"{deck}/import?kind=person", sideways("PNG")[:200])[1]["error"]["faults"][0]
        assert me.post(f"{deck}/import?kind=person", sideways())[0] == 201


def test_a_worker_is_capped_goes_first_says_so_and_dies_with_its_hub(own_hub):
    me = own_hub.device()
    key, worker = working(own_hub, me)
    cap = next(line for line in Path(f"/proc/{worker}/limits").read_text().splitlines() if "data size" in line).split()[
        3
    ]
    assert int(cap) < os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    assert Path(f"/proc/{worker}/oom_score_adj").read_text() == "1000\n"
    os.kill(worker, signal.SIGKILL)
    assert "lack of memory" in until(lambda: me.get(f"/api/prints/{key}")[1].get("message"))

    # It waits for ever at a file that is a pipe, and so never finds out by writing that its hub has gone.
    deck = new_deck(me)
    (draft := own_hub.data / f"scratch/draft-{id_of(deck)}-a").mkdir(parents=True)
    os.mkfifo(draft / "findings.json")
    job = {"task": {"type": "Examine", "deck": 1, "name": "", "wishes": {}, "only_by": None}}
    start = [sys.executable, "-c", "from hub.jobs.worker import main; main()"]
    with subprocess.Popen(start, stdin=subprocess.PIPE) as orphan:
        orphan.stdin.write(json.dumps({**job, "data": str(own_hub.data), "path": str(draft)}).encode() + b"\n")
        orphan.stdin.close()
        assert until(lambda: orphan.poll() is not None)


def test_a_stalled_print_and_a_stalled_upload_hold_up_nothing(own_hub):
    me, lines = own_hub.device(), own_hub.playing()
    autoplay(lines)
    deck = new_deck(me)
    key, worker = working(own_hub, me)
    os.kill(worker, signal.SIGSTOP)
    with socket.create_connection(("127.0.0.1", own_hub.port)) as stalled:
        stalled.sendall(f"POST {deck}/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nComb".encode())
        assert me.get(f"/api/tables/{lines[0].code}/paper.pdf")[1].startswith(b"%PDF")
        assert printed(me, {"order": {"what": "calibration"}})[1]["status"] == "done"
        assert me.post(f"{deck}/import?kind=object", b"Kite")[0] == 201
    assert me.get(f"/api/prints/{key}")[1]["status"] == "working"
    me.request("DELETE", f"/api/prints/{key}")
    until(lambda: not list((own_hub.data / "scratch").glob("draft-*")))
    assert listed(me, deck) == ["Kite"]


def test_a_silent_worker_is_stopped(tmp_path):
    with Hub(tmp_path / "data", env={"TABLEHUB_LIMIT_JOB_SILENT_SECONDS": "5"}) as hub:
        key, worker = working(hub, me := hub.device())
        os.kill(worker, signal.SIGSTOP)
        assert "stood still" in until(lambda: me.get(f"/api/prints/{key}")[1].get("message"))
        assert workers(hub) == []


def test_a_whole_album_that_is_sent_together_waits_its_turn(hub):
    deck = new_deck(hub.device())
    with ThreadPoolExecutor(20) as pool:
        sent = pool.map(
            lambda n: hub.device().post(f"{deck}/import?kind=person&name={n}.jpg", figure((40, 30), 0.5)), range(20)
        )
        assert {status for status, _ in sent} == {201}


def test_a_move_gets_the_stores_lock_between_two_writes_to_a_deck(tmp_path):
    folder, order = DataFolder(tmp_path), []
    library, writer = Library(folder), OpenStore(folder)
    deck = library.change(lambda store: store.create("Busy", None))

    def rename(number):
        library.change(lambda store: store.rename(deck, str(number)))
        order.append("deck")

    renames = [gevent.spawn(rename, number) for number in range(60)]
    renames[0].join()
    with writer.writing() as db:
        db.execute("INSERT INTO places VALUES ('', '')")
    assert len(order) < 30
    gevent.joinall(renames)
    writer.close()


def test_a_download_is_of_the_deck_as_it_is_now_also_after_a_restart(own_hub):
    deck = new_deck(me := own_hub.device())
    me.post(f"{deck}/import?kind=object", b"Comb")
    key, job = printed(me, wish := {"order": {"what": ST, "part": "cards"}, "deck": id_of(deck)})
    me.post(f"{deck}/cards", {"kind": "object", "text": "Kite"})
    assert not job["is_old"] and me.get(f"/api/prints/{key}")[1]["is_old"]
    assert "Kite" in text_of(me.get(f"/api/prints/{key}/file.pdf")[1])
    own_hub.restart()
    assert "Kite" in text_of(me.get(f"/api/prints/{key}/file.pdf?inline&wish={quote(json.dumps(wish))}")[1])
    assert me.response.getheader("Content-Disposition").startswith("inline")


def test_a_missing_or_empty_photo_is_named_and_fails_neither_export_nor_print(own_hub, tmp_path):
    deck = new_deck(me := own_hub.device())
    for number, name in enumerate(("Gone", "Empty", "Whole")):
        me.post(f"{deck}/import?kind=person&name={name}.jpg", figure((360, 640), 0.3 + number / 10))
    whole, empty, gone = (own_hub.data / "photos" / card["picture"] for card in me.get(deck)[1]["cards"])
    gone.unlink()
    empty.write_bytes(b"")
    assert [card["is_missing"] for card in me.get(deck)[1]["cards"]] == [False, True, True]
    with zipfile.ZipFile(io.BytesIO(me.get(f"{deck}/export.zip")[1])) as archive:
        assert set(archive.namelist()) == {"deck.csv", whole.name, "README.txt"}
        in_the_zip = archive.read("README.txt").decode()
    _, job = printed(me, {"order": {"what": ST, "part": "cards"}, "deck": id_of(deck)})
    exported = run("deck", "export", "Family", "-o", tmp_path / "out.zip", "--data", own_hub.data)
    for text in (in_the_zip, " ".join(job["warnings"]), exported.stderr):
        assert "Gone" in text and "Empty" in text and "Whole" not in text


def test_a_deck_of_format_1_is_edited_cut_binned_and_brought_back(tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/format-1/data", tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data/tablehub.sqlite")) as db:
        before = db.execute(
            "SELECT kind, text, value, instruction, picture, count FROM deck_cards ORDER BY id DESC"
        ).fetchall()
    with Hub(tmp_path / "data") as hub:
        me = hub.device()
        me.request("DELETE", "/api/decks/1")
        me.post("/api/decks/1/restore")
        cards = me.get("/api/decks/1")[1]["cards"]
        assert [tuple(card.values())[:6] for card in cards] == before
        card = next(card for card in cards if card["picture"])
        wish = {**card, "photo": {**card["photo"], "frame": {"turn": 2}}}
        assert me.request("PUT", f"/api/decks/1/cards/{card['id']}", wish)[0] == 200
