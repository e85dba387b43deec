"""Stored decks: on the command line, through the API, and in a game."""

import json
from concurrent.futures import ThreadPoolExecutor

from hub.store.folder import DataFolder
from tests.support.hub import MIK, ROOT, autoplay, refused, run, settle
from tests.support.pdf import pages
from tests.support.photos import sideways
from tests.support.stored import sweeper

OFFICE = ROOT / "tests/fixtures/decks/office-party.csv"


def test_import_list_export_and_print_beside_a_running_hub(own_hub, tmp_path):
    data = ("--data", own_hub.data)
    assert run("deck", "import", OFFICE, "--name", "Büro", *data).returncode == 0
    assert "already" in refused("deck", "import", OFFICE, "--name", "BÜRO", *data)
    assert run("deck", "list", *data).stdout == "Büro\t4 × person, 5 × object\n"
    assert own_hub.device().get("/api/decks")[1]["decks"][0]["name"] == "Büro"
    assert "Büro" in refused("deck", "export", "other", "-o", tmp_path / "x.csv", *data)
    run("deck", "export", "büro", "-o", tmp_path / "out.xlsx", *data)
    assert run("deck", "check", tmp_path / "out.xlsx").stdout == run("deck", "check", OFFICE).stdout
    run("print", "so-typisch", "--deck", "Büro", "--part", "cards", "-o", tmp_path / "out.pdf", *data)
    text = "".join(page.text() for page in pages((tmp_path / "out.pdf").read_bytes()))
    assert "Łukasz" in text and "Şule" in text and text.count("brûlée") == 2


def test_several_phones_add_to_one_deck_at_once(hub):
    deck = hub.device().post("/api/decks", {"name": "Together"})[1]["id"]

    def add(number):
        if number % 5:
            return hub.device().post(f"/api/decks/{deck}/cards", {"kind": "object", "text": f"Thing {number}"})[0]
        return hub.device().post(f"/api/decks/{deck}/import?kind=object", f"Pasted {number}".encode())[0]

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(add, range(20))) == {201}
    assert hub.device().get(f"/api/decks/{deck}")[1]["counts"] == {"object": 20}


def test_an_upload_gets_its_faults_in_the_visitors_language_and_the_template_reads_back(hub):
    device = hub.device()
    deck = device.post("/api/decks", {"name": "Faults"})[1]["id"]
    status, body = device.post(
        f"/api/decks/{deck}/import?lang=de", OFFICE.with_name("rumours-bad-value.csv").read_bytes()
    )
    assert status == 400 and [fault[:7] for fault in body["error"]["faults"]] == ["Zeile 3", "Zeile 4"]
    assert device.post(f"/api/decks/{deck}/import", device.get("/decks/template.csv?lang=sv")[1]) == (
        201,
        {"added": 4, "warnings": []},
    )
    exported = device.get(f"/api/decks/{deck}/export.zip")[1]
    assert device.post(f"/api/decks/{deck}/import?name=again.zip", exported)[1]["added"] == 4


def test_a_game_keeps_its_cards_and_their_photos_whatever_happens_to_the_deck(own_hub):
    device = own_hub.device()
    deck = device.post("/api/decks", {"name": "Family"})[1]["id"]
    device.post(f"/api/decks/{deck}/import?kind=person&name=Aunt%20Bea.jpg", sideways())
    lines = own_hub.seated()
    lines[0].do("configure", decks=[deck])
    assert lines[0].table["decks"][0]["counts"] == {"person": 1} and lines[0].table["cards_used"]["person"] == 24
    lines[0].do("start")
    device.request("DELETE", f"/api/decks/{deck}")
    device.request("DELETE", f"/api/bin/{deck}")
    own_hub.stop()
    folder = DataFolder(own_hub.data)
    (folder.photos / "unused.jpg").touch()
    sweep = sweeper(folder)
    for left in (2, 1):
        sweep()
        assert len(list(folder.photos.iterdir())) == left
    own_hub.start()
    lines = [line.again() for line in lines]
    autoplay(lines)
    persons = (card for raw in lines[1].received for card in (json.loads(raw).get("view") or {}).get("persons", ()))
    assert device.get(next(card["picture"] for card in persons if card["text"] == "Aunt Bea"))[0] == 200
    lines[0].do("rematch")


def test_nothing_gives_a_home_made_rumour_away_from_behind(hub):
    device = hub.device()
    deck = device.post("/api/decks", {"name": "Office"})[1]["id"]
    device.post(f"/api/decks/{deck}/import?kind=rumour", "\n".join(f"Ours {n}" for n in range(100)).encode())
    lines = hub.seated(MIK, 2)
    lines[0].do("configure", decks=[deck])
    kiosk = device.line(lines[0].code)
    lines[0].do("start")
    for line in lines:
        line.do("auto")
    settle([*lines, kiosk])
    assert "Ours " in "".join(lines[0].received)
    assert "Ours " not in "".join(kiosk.received) and '"h1' not in "".join(kiosk.received)
    assert (
        sum("Ours " in card["text"] for card in device.get(f"/api/tables/{kiosk.code}/statements")[1]["cards"]) == 100
    )
