"""A deck's look as a gift: who may see and change it, where it travels, and how it goes."""

import io
import json
import random
import zipfile
from contextlib import closing

import pytest
from PIL import Image, ImageStat
from pypdfium2 import raw

from tests.support.decks import as_zip
from tests.support.house import House, Party, run_jobs_here, text_of
from tests.support.hub import ST, run
from tests.support.pdf import MM, pages, squeezed
from tests.support.photos import figure, hat_in

LOOK = {"title": "Greta turns 70 🎂", "dedication": "=With love", "theme": "elegant"}
NO_LOOK = {"title": "", "dedication": "", "theme": "none", "cover": None}


@pytest.fixture
def house(tmp_path, monkeypatch):
    run_jobs_here(monkeypatch)
    with closing(House(tmp_path / "data")) as opened:
        yield opened


def new_deck(phone, name="Family", **wish):
    deck = f"/api/decks/{phone.ok('POST', '/api/decks', {'name': name, **wish})['id']}"
    phone.ok("POST", f"{deck}/cards", {"kind": "person", "text": "Greta"})
    return deck


def sent(phone, deck, size=(900, 900), x=0.5):
    return phone.ok("POST", f"{deck}/photos", figure(size, x, 0.1, 2))["photo"]


def look_of(phone, deck):
    found = phone.get(deck)
    return {name: found[name] for name in NO_LOOK}


def order(phone, deck, part="cards", **more):
    wish = {"order": {"what": ST, "part": part, **more.pop("order", {})}, "deck": int(deck.rpartition("/")[2]), **more}
    job = f"/api/prints/{phone.ok('POST', '/api/prints', wish)['id']}"
    while phone.get(job)["status"] in ("queued", "working"):
        phone.house.wait(0)
    return job


def printed(phone, deck, **more):
    return phone.ask("GET", f"{order(phone, deck, **more)}/file.pdf")


def test_the_look_is_kept_and_printed_and_the_title_is_the_decks_name_until_one_is_given(house):
    me = house.device("maker")
    deck = new_deck(me)
    assert look_of(me, deck) == NO_LOOK
    assert "Family" not in text_of(printed(me, deck))
    me.ok("PATCH", deck, {"theme": "plain"})
    me.ok("PATCH", deck, {"name": "The Bergs"})
    assert "TheBergsPersons" in squeezed(text_of(printed(me, deck)))
    me.ok("PATCH", deck, {"title": " Hip \n hooray "})
    house.restart()
    assert look_of(me, deck) == {**NO_LOOK, "title": "Hip hooray", "theme": "plain"}
    assert "HiphoorayPersons" in squeezed(text_of(printed(me, deck)))
    assert "typisch!" in text_of(printed(me, deck, gift=None))
    assert "Other" in text_of(printed(me, deck, gift={"title": "Other"}))
    assert me.get(deck)["title"] == "Hip hooray"


@pytest.mark.parametrize(
    ("wrong", "way_out"),
    [
        ({"title": "x" * 81}, "80 letters"),
        ({"dedication": "x" * 201}, "200 letters"),
        ({"theme": "gaudy"}, "festive, elegant, playful, plain"),
        ({"cover": {"whole": "0" * 24 + ".jpg"}}, ""),
        ({"cover": {"whole": "../tablehub.sqlite"}}, "whole"),
    ],
)
def test_a_wrong_look_is_refused_whole(house, wrong, way_out):
    me = house.device("maker")
    deck = new_deck(me)
    me.ok("PATCH", deck, LOOK)
    assert way_out in me.ask("PATCH", deck, {"title": "New", "name": "New", **wrong}).json["error"]["message"]
    assert me.status("POST", "/api/prints", {"order": {"what": ST}, "deck": 1, "gift": wrong}) in (400, 404)
    assert look_of(me, deck) == {**LOOK, "cover": None}
    assert me.status("PATCH", deck, {"title": "New", "name": ""}) == 400
    assert (me.get(deck)["name"], me.get(deck)["title"]) == ("Family", LOOK["title"])


@pytest.mark.parametrize("seed", range(2))
def test_a_look_is_seen_by_the_decks_readers_and_replaced_only_by_its_author_or_the_maker(house, seed):
    dice = random.Random(seed)
    maker, friend, stranger = phones = [house.device(name) for name in ("maker", "friend", "stranger")]
    deck = new_deck(maker)
    friend.get(f"{deck}?{maker.get(deck)['links']['adder'].partition('?')[2]}")
    readers, look, author = phones, NO_LOOK, None
    for step in range(25):
        phone, doing = dice.choice(phones), dice.choice(("title", "title", "cover", "no cover", "none", "share"))
        if doing == "share":
            sharing, readers = dice.choice(
                (((False, False), phones), ((True, False), phones[:2]), ((True, True), [maker]))
            )
            maker.ok("PATCH", deck, dict(zip(("private", "hidden"), sharing, strict=True)))
        else:
            changes = {"title": {"title": f"Secret{step}"}, "no cover": {"cover": None}, "none": {"theme": "none"}}.get(
                doing
            )
            changes = changes or {"cover": sent(phone if phone in readers else maker, deck, (40 + step, 40))}
            may = phone is maker or (phone in readers and author in (None, phone))
            assert phone.status("PATCH", deck, changes) == (200 if may else 403)
            if may:
                old = look["cover"]
                look, author = (NO_LOOK, None) if doing == "none" else ({**look, "theme": "festive", **changes}, phone)
                assert not old or old == look["cover"] or not list(house.folder.path.rglob(old["whole"]))
        assert look_of(maker, deck) == look
        for phone in (friend, stranger):
            said = "".join(
                text_of(phone.ask("GET", path)) for path in (deck, "/api/decks", f"{deck[4:]}/gift", "/print")
            )
            assert ("Secret" in said) == (phone in readers and bool(look["title"]))
        if look["cover"]:
            other = house.device("newcomer")
            assert other.status("GET", f"/photos/{look['cover']['whole']}") == (200 if stranger in readers else 404)


def test_nobody_puts_a_photo_on_a_cover_that_they_may_not_see(house):
    me, other = house.device("maker"), house.device("other")
    secret = sent(me, new_deck(me, private=True))
    theirs = new_deck(other, "Theirs")
    assert other.status("PATCH", theirs, {"cover": secret}) == 404
    assert other.status("POST", "/api/prints", {"order": {"what": ST}, "deck": 2, "gift": {"cover": secret}}) == 404


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_face_that_is_taken_away_leaves_the_cover_its_previews_and_its_files(house, is_kept):
    guests = Party(house).write()
    host, bo = (line.device for line in guests.lines[:2])
    face = guests.wear(guests.lines[1], figure((700, 700), 0.5, 0.1, 2)).rpartition("/")[2]
    guests.play()
    deck = guests.keep()
    look = {"cover": {"whole": face}}
    if is_kept:
        host.ok("PATCH", deck, look)
    preview = order(host, deck, "all", gift=look, preview=True)
    pictures = order(host, deck, gift=look, order={"layout": "mpc"})
    assert hat_in(host.ask("GET", f"{preview}/2.png").data)

    bo.ok("DELETE", f"/api/faces/{face}")
    assert host.get(deck)["cover"] is None
    assert [host.status("GET", path) for path in (f"{preview}/2.png", f"{pictures}/file.zip", f"/photos/{face}")] == [
        404
    ] * 3
    assert not [path for path in house.folder.path.rglob("*.*") if path.suffix in (".jpg", ".png", ".pdf", ".zip")]


def test_a_deck_that_is_deleted_for_good_takes_its_cover_along_and_a_backup_has_it_until_then(house):
    me = house.device("maker")
    deck = new_deck(me)
    me.ok("PATCH", deck, {**LOOK, "cover": (cover := sent(me, deck))})
    for _ in range(3):
        house.hub.sweep()
    backup = zipfile.ZipFile(io.BytesIO(house.owner().ask("GET", "/api/owner/backup.zip").data))
    assert f"photos/{cover['whole']}" in backup.namelist()
    me.ok("DELETE", deck)
    me.ok("POST", f"{deck}/restore")
    assert look_of(me, deck) == {**LOOK, "cover": cover}
    me.ok("DELETE", deck)
    me.ok("DELETE", "/api/bin/1")
    assert not list(house.folder.path.rglob(cover["whole"]))


def test_the_look_travels_in_an_export_with_only_the_covers_square_and_replaces_no_other(house, tmp_path):
    me = house.device("maker")
    deck, copy, dressed = (new_deck(me, name) for name in ("One", "Two", "Three"))
    me.ok("PATCH", deck, {**LOOK, "cover": sent(me, deck, (2000, 1000), x=0.2)})
    me.ok("PATCH", dressed, {"title": "Mine"})
    export = me.ask("GET", f"{deck}/export.zip").data
    for each in (copy, dressed):
        added = me.ok("POST", f"{each}/import", export)
        assert added["added"] == 1
        assert any("a gift's look" in warning for warning in added["warnings"]) == (each == copy)
    brought = look_of(me, copy)
    cover = me.ask("GET", f"/photos/{brought.pop('cover')['whole']}").data
    assert brought == LOOK
    assert Image.open(io.BytesIO(cover)).size == (1000, 1000)
    assert hat_in(cover)
    assert me.get(dressed)["title"] == "Mine"

    (tmp_path / "one.zip").write_bytes(export)
    data = ("--data", tmp_path / "other")
    run("deck", "import", tmp_path / "one.zip", "--dedication", "Anew", *data, check=True)
    for source in (tmp_path / "one.zip", "one"):
        done = run("print", ST, "--deck", source, "--part", "tuck-box", "-o", tmp_path / "a.pdf", *data, check=True)
        (page,) = pages((tmp_path / "a.pdf").read_bytes())
        assert not done.stderr
        assert "Gretaturns70" in squeezed(page.text())
        assert hat_in(page.picture())
    assert "Only a zip" in run("deck", "export", "one", "-o", tmp_path / "a.csv", *data, check=True).stderr
    run("deck", "export", "one", "-o", tmp_path / "a.zip", *data, check=True)
    assert json.loads(zipfile.ZipFile(tmp_path / "a.zip").read("gift.json")) == {**LOOK, "dedication": "Anew"}


@pytest.mark.parametrize("broken", [b"", b"[1]", b'{"theme": "gaudy"}', b"\xff\xfe", b'{"a":' + b"[" * 90_000])
def test_a_look_that_can_not_be_read_costs_no_card(house, broken):
    me = house.device("maker")
    deck = new_deck(me)
    added = me.ok("POST", f"{deck}/import", as_zip({"deck.csv": "kind,text\nperson,Bea", "gift.json": broken}))
    assert added["added"] == 1
    assert "gift.json" in added["warnings"][0]
    assert look_of(me, deck) == NO_LOOK


def test_a_table_has_the_title_of_the_gift_that_it_plays(house):
    me = house.device("maker")
    deck = new_deck(me)
    code = me.ok("POST", "/api/tables", {"game": ST, "decks": [1]})["code"]
    line = me.line(code, me.ok("POST", f"/api/tables/{code}/seats", {"name": "Ada"})["player"])
    assert "gift_title" not in line.table
    for changes, title in (({"theme": "plain"}, "Family"), (LOOK, LOOK["title"]), ({"theme": "none"}, None)):
        me.ok("PATCH", deck, changes)
        assert line.sync().table.get("gift_title") == title


def test_a_surprises_title_is_told_when_it_is_dealt_and_a_deleted_one_leaves_a_running_game(house):
    guests = Party(house)
    host, *_, last = guests.lines
    deck = new_deck(host.device, hidden=True)
    host.device.ok("PATCH", deck, {"title": "Off to Paris"})
    host.do("configure", decks=[1], options={"cards": "mixed"})
    assert "Paris" not in json.dumps(last.sync().received)
    host.do("start")
    assert last.sync().table["gift_title"] == "Off to Paris"
    host.device.ok("PATCH", deck, {"theme": "none"})
    assert "gift_title" not in last.sync().table
    assert last.table["status"] == "playing"


def stripes(size):
    """Two pixels black and two white: they are grey in a copy of less than half the size."""
    row = bytes(255 * (x % 4 < 2) for x in range(size[0]))
    Image.frombytes("L", size, row * size[1]).convert("RGB").save(file := io.BytesIO(), "JPEG", quality=90)
    return file.getvalue()


def test_a_close_crop_of_a_large_photo_has_300_dpi_and_one_that_is_too_small_is_named_first(house):
    me = house.device("maker")
    deck = new_deck(me)
    large = me.ok("POST", f"{deck}/photos", stripes((3200, 2400)))["photo"]
    me.ok("POST", f"{deck}/cards", {"kind": "person", "text": "Sharp", "photo": {**large, "frame": {"zoom": 4}}})
    (image,) = pages(printed(me, deck).data)[0].page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    left, _, right, _ = image.get_bounds()
    assert (right - left) / MM == pytest.approx(48)
    assert image.get_px_size()[0] / ((right - left) / 72) >= 300
    assert ImageStat.Stat(image.get_bitmap().to_pil().convert("L")).stddev[0] > 80

    me.ok("POST", f"{deck}/cards", {"kind": "person", "text": "Tiny", "photo": sent(me, deck, (200, 200))})
    me.ok(
        "POST", f"{deck}/cards", {"kind": "person", "text": "Close", "photo": {**sent(me, deck), "frame": {"zoom": 5}}}
    )
    preview = me.get(order(me, deck, "all", gift={"cover": sent(me, deck, (300, 300))}, preview=True))
    assert preview["warnings"][0].startswith("The cover photo is too small")
    assert preview["warnings"][1].startswith("Too small to print well: the photo of Tiny, Close.")
    assert preview["sheets"] == me.get(order(me, deck, "all", gift={}))["sheets"]
