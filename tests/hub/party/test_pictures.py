"""Pictures on the guests' cards and in decks: found, drawn or photographed."""

import io
import json
import random
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest

from engine import drawing as drawings
from hub import limits
from tests.support.drawings import drawing
from tests.support.house import House, Party, run_jobs_here
from tests.support.hub import ROOT
from tests.support.pdf import pages
from tests.support.photos import figure

BICYCLE = "emoji-1F6B2.svg"


@pytest.fixture
def house(tmp_path, monkeypatch):
    run_jobs_here(monkeypatch)
    with closing(House(tmp_path / "data")) as opened:
        yield opened


def has_the_green_ring(pdf):
    def is_on(page):
        colours = page.picture(2).getcolors(2**24)
        return sum(count for count, colour in colours if colour == (0x2F, 0x9E, 0x57)) > 100

    return any(map(is_on, pages(pdf)))


@pytest.mark.parametrize(
    ("what", "data"), [("drawings", drawing()), ("photos", figure((300, 300), 0.5))], ids=["drawn", "photo"]
)
@pytest.mark.parametrize("how", ["struck", "taken away", "removed with its author"])
def test_a_cards_picture_leaves_the_table_the_album_and_a_kept_deck(house, what, data, how):
    guests = Party(house).write()
    host, bo = guests.lines[:2]
    face = guests.wear(bo, figure((200, 200), 0.5))
    picture, other = (guests.send(bo, what, data) for _ in range(2))
    guests.write_as(bo, 0, "Secret cat", picture)
    guests.write_as(bo, 1, "Secret dog", other)
    game, deck = guests.play(), guests.keep()
    host.do("rematch")
    assert host.device.status("GET", f"/photos/{picture}") == 200

    if how == "struck":
        (card,) = (each for each in host.device.get(f"{guests.path}/party/cards?all")["cards"] if "cat" in each["text"])
        assert card["picture"] == f"/photos/{picture}"
        host.do("strike", card=card["id"])
    elif how == "taken away":
        assert host.device.status("DELETE", f"/api/faces/{picture}") == 404
        bo.device.ok("DELETE", f"/api/faces/{picture}")
    else:
        host.do("remove", player=bo.player, with_cards=True)

    assert not list(house.folder.path.rglob(picture))
    assert host.device.status("GET", f"/photos/{picture}") == 404
    said = [host.sync().state, host.device.get(deck), *(host.device.get(f"{game}/replay/{n}") for n in range(16))]
    assert picture not in json.dumps([*said, host.device.get(f"{guests.path}/party/cards?all")])
    for kept in (face, f"/photos/{other}"):
        assert (host.device.status("GET", kept) == 200) == (how != "removed with its author")


def test_nothing_tells_who_drew_a_card_and_nobody_else_can_use_the_drawing(house):
    guests = Party(house).write()
    ada, bo, *_ = guests.lines
    picture = guests.send(bo, "drawings", drawing())
    assert not ada.can("write", task=0, prompt=guests.prompt_for("object"), text="Mine", picture=picture)
    assert ada.device.status("POST", f"{guests.path}/party/drawings/{bo.player}", drawing()) == 403
    guests.write_as(bo, 0, "A ring", picture)
    assert picture not in json.dumps(ada.sync().received)
    assert [line.device.status("GET", f"/photos/{picture}") for line in guests.lines] == [200, 200, 404, 404]
    assert house.owner().get("/api/owner/faces")["faces"] == [
        {"url": f"/photos/{picture}", "name": None, "table": None}
    ]
    assert bo.device.get("/api/faces") == {
        "faces": [],
        "for_cards": [{"url": f"/photos/{picture}", "player": bo.player, "is_shared": False}],
    }
    for name in ("../tablehub.sqlite", "emoji-0.svg", "o1.svg", Path(guests.wear(bo, figure((90, 90), 0.5))).name):
        assert not bo.can("write", task=0, prompt=guests.prompt_for("object"), text="Mine", picture=name)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>',
        b'{"strokes": []}',
        b'{"strokes": [{"colour": "red\\"/><script", "points": [[1, 1]]}]}',
        b'{"strokes": [{"colour": 6, "points": [[1, 1]]}]}',
        b'{"strokes": [{"colour": 0, "points": [[1, 401]]}]}',
        b'{"strokes": [{"colour": 0, "points": []}]}',
        json.dumps({"strokes": [{"colour": 0, "points": [[1, 1]]}] * 151}).encode(),
        json.dumps({"strokes": [{"colour": 0, "points": [[1, 1]] * 3001}]}).encode(),
        b'{"a": ' + b"[" * 50_000,
        figure((90, 90), 0.5),
    ],
    ids=range(11),
)
def test_what_is_no_drawing_or_too_large_a_one_is_refused(house, data):
    guests = Party(house).write()
    response = guests.lines[0].device.ask("POST", f"{guests.path}/party/drawings/{guests.lines[0].player}", data)
    assert "Draw it again" in response.json["error"]["message"]
    assert guests.lines[0].device.get("/api/faces")["for_cards"] == []


def test_a_drawing_that_was_dealt_can_be_struck_after_its_card_is_rewritten(house):
    guests = Party(house).write()
    host, bo, *_ = guests.lines
    guests.write_as(bo, 0, "Rude", picture := guests.send(bo, "drawings", drawing()))
    guests.play()
    host.do("lobby")
    guests.write_as(bo, 0, "Polite")
    host.do(
        "strike",
        card=next(each["id"] for each in host.device.get(f"{guests.path}/party/cards")["cards"] if each["picture"]),
    )
    assert not list(house.folder.path.rglob(picture))
    assert bo.sync().state["writing"][0]["text"] == "Polite"


def test_the_host_sees_a_rewritten_cards_drawing_until_its_author_takes_it_away(house):
    guests = Party(house).write()
    host, bo, *_ = guests.lines
    guests.write_as(bo, 0, "Rude", picture := guests.send(bo, "drawings", drawing()))
    guests.lines[0].do("start")
    host.do("lobby")
    guests.write_as(bo, 0, "Polite")

    def to_strike():
        return {each["text"]: each["picture"] for each in host.device.get(f"{guests.path}/party/cards")["cards"]}

    assert to_strike()["Rude"] == f"/photos/{picture}"
    assert host.device.status("GET", f"/photos/{picture}") == 200
    bo.device.ok("DELETE", f"/api/faces/{picture}")
    assert to_strike()["Rude"] is None


def test_drawings_with_the_same_words_are_all_dealt(house):
    guests = Party(house).write()
    guests.lines[0].do("configure", options={"cards": "fresh"})
    for line in guests.lines:
        for task in (0, 1):
            guests.write_as(line, task, "Dog", guests.send(line, "drawings", drawing()))
    guests.lines[0].do("start")
    assert [card["text"] for card in guests.lines[0].state["view"]["objects"]] == ["Dog"] * 4


def test_a_guest_has_only_so_many_pictures_and_can_make_room(house, monkeypatch):
    monkeypatch.setattr(limits, "CARD_PICTURES", 2)
    guests = Party(house).write()
    ada, bo, *_ = guests.lines
    path = f"{guests.path}/party/drawings/{ada.player}"
    assert ada.device.status("POST", path, b"nonsense") == 400
    first, _ = (guests.send(ada, "drawings", drawing()) for _ in range(2))
    assert "Take one away" in ada.device.ask("POST", path, drawing()).json["error"]["message"]
    assert guests.send(bo, "drawings", drawing())
    ada.device.ok("DELETE", f"/api/faces/{first}")
    assert guests.send(ada, "drawings", drawing())


def test_any_drawing_that_a_phone_can_make_is_taken_and_shown_as_strokes_alone():
    dice = random.Random(29)
    for strokes, each in ((1, 1), (1, 3000), (150, 20), (7, 40)):
        sent = [
            {"colour": dice.randrange(6), "points": [[dice.randint(0, 400), 400] for _ in range(each)], "x": "<script>"}
            for _ in range(strokes)
        ]
        read = drawings.read(json.dumps({"strokes": sent}).encode())
        for is_dealt in (False, True):
            tags = [part.tag.partition("}")[2] for part in ElementTree.fromstring(drawings.svg(read, is_dealt)).iter()]
            assert tags.count("path") == strokes
            assert set(tags) <= {"svg", "rect", "g", "path", "set", "animate"}


def test_the_pad_and_the_hub_agree_on_the_format():
    pad = (ROOT / "web/pictures/sketchpad.js").read_text()
    for name in ("SIDE", "PEN", "COLOURS", "MOST_STROKES", "MOST_POINTS"):
        assert f"const {name} = {json.dumps(getattr(drawings, name))};" in pad


def test_a_decks_drawing_and_emoji_are_printed_backed_up_and_come_back_from_its_export(house):
    phone, owner = house.device("maker"), house.owner()
    deck, copy = (f"/api/decks/{phone.ok('POST', '/api/decks', {'name': name})['id']}" for name in ("One", "Two"))
    drawn = phone.ok("POST", f"{deck}/photos", drawing())["photo"]
    phone.ok("POST", f"{deck}/cards", {"kind": "object", "text": "Ring", "photo": drawn})
    phone.ok("POST", f"{deck}/cards", {"kind": "object", "text": "Bike", "photo": {"whole": BICYCLE}})
    phone.ok("POST", f"{deck}/cards", {"kind": "object", "text": "An old umbrella"})
    assert (
        phone.status("POST", f"{deck}/cards", {"kind": "object", "text": "X", "photo": {"whole": "emoji-0000.svg"}})
        == 404
    )
    assert [(each["text"], each["found"]) for each in phone.get(f"{deck}/pictures")["cards"]] == [
        ("An old umbrella", "emoji-2602.svg")
    ]

    phone.ok("POST", f"{copy}/import", phone.ask("GET", f"{deck}/export.zip").data)
    for each in (deck, copy):
        cards = {card["text"]: (card["picture"], card["is_missing"]) for card in phone.get(each)["cards"]}
        assert cards == {"Ring": (drawn["whole"], False), "Bike": (BICYCLE, False), "An old umbrella": (None, False)}
    backup = zipfile.ZipFile(io.BytesIO(owner.ask("GET", "/api/owner/backup.zip").data))
    assert f"photos/{drawn['whole']}" in backup.namelist()

    guests = Party(house).write()
    for line in guests.lines:
        guests.write_as(line, 0, f"Ring {line.player}", guests.send(line, "drawings", drawing()))
    assert has_the_green_ring(guests.lines[0].device.ask("GET", f"{guests.play()}/album.pdf").data)


def test_a_hub_that_never_uses_the_search_or_the_prompts_does_not_load_them():
    script = (
        "import sys, hub.serve, engine.party, engine.art.emoji as emoji;"
        "print('engine.art.finding' in sys.modules, engine.party._read_prompts.cache_info().misses,"
        " emoji._archive.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "False 0 0\n"
