"""What format 2 kept in lists, flags and ids is kept by roles and fields."""

import json
import shutil
import sqlite3
from contextlib import closing

import msgspec

from engine.art.emblems import TOKENS
from hub.photos import selfie_owners
from hub.places.place import Place
from hub.store import schema
from hub.table.record import Table
from hub.table.roles import Person, Role
from hub.whose.asker import Asker
from tests.support.hub import ROOT, ST
from tests.support.table import Evening

OWNER = Asker("owner", is_owner=True)


def migrated(seating):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.bring_up(db, 2)
        db.execute("INSERT INTO tables VALUES (1, 'CODE', ?)", (seating,))
        schema.bring_up(db)
        return db.execute("SELECT seating FROM tables").fetchone()[0]


def player(key, device, level=None, left=False, kept_for=None):
    return {"id": key, "name": f"N{key}", "device": device, "level": level, "left": left, "kept_for": kept_for}


def test_each_kind_of_player_gets_a_role_and_keeps_their_facts():
    old = {
        "code": "CODE",
        "game": ST,
        "options": {},
        "seats": [
            player(1, "a"),
            player(2, "b", "normal"),
            player(3, "c", "normal", left=True),
            player(4, None, "hard"),
            player(5, None, "normal", left=True, kept_for="e"),
        ],
        "next_up": [player(6, "f"), player(7, None, "easy")],
        "audience": [player(8, "h")],
        "tokens": {"1": TOKENS[3], "2": TOKENS[0]},
        "played": {"1": 2, "8": 1},
        "began_with": {"1": "N1", "9": "Gone"},
        "faces": {"8": "h.jpg", "9": "i.jpg"},
    }
    assert msgspec.json.decode(migrated(json.dumps(old).encode()), type=Table).people == (
        Person(1, "N1", Role.PLAYER, "a", token=TOKENS[3], games_played=2, began_as="N1"),
        Person(2, "N2", Role.AWAY, "b", "normal", token=TOKENS[0]),
        Person(3, "N3", Role.AWAY, "c", "normal", is_last_game=True, token=TOKENS[1]),
        Person(4, "N4", Role.BOT, level="hard", token=TOKENS[2]),
        Person(5, "N5", Role.LEFT, level="normal", kept_for="e", token=TOKENS[4]),
        Person(6, "N6", Role.QUEUED, "f"),
        Person(7, "N7", Role.QUEUED_BOT, level="easy"),
        Person(8, "N8", Role.AUDIENCE, "h", face="h.jpg", games_played=1),
        Person(9, "Gone", Role.FORMER, face="i.jpg", began_as="Gone"),
    )


def test_a_damaged_seating_stops_no_migration():
    for damaged in (b"\xff", b"[]", b'{"seats": 3}'):
        assert migrated(damaged) == damaged


def test_a_released_partys_cards_stay_surprises_and_keep_their_photos(tmp_path):
    fixture = ROOT / "tests/fixtures/format-2"
    saved = json.loads((fixture / "party.json").read_text())
    with closing(Evening(shutil.copytree(fixture / "data", tmp_path / "data"))) as evening:
        in_play = evening.store.home_made(evening.tables.find(saved["code"]).row_id)
        in_the_history = evening.hub.history.find(1, OWNER).cast.home_made.values()
        for cards in (in_play, in_the_history):
            assert {card.is_surprise for card in cards} == {True}
            assert saved["face"].removeprefix("/photos/") in {card.picture for card in cards}
        view = evening.hub.history.find(1, OWNER).frame(8).view
        assert [card.kind for card in view["persons"]] == ["person"] * 4


def test_a_deck_that_was_kept_from_a_party_goes_to_its_guests_and_others_stay_as_they_were():
    decks = {1: "Named by its table", 2: "Holds a selfie", 3: "Vår fest 2026-03-01", 4: "Family", 5: "Surprise"}
    table = {
        "code": "CODE",
        "game": ST,
        "options": {},
        "decks": [{"id": deck, "name": decks[deck], "counts": {}} for deck in (1, 4, 5)],
        "seats": [player(1, "guest"), player(2, None, "hard")],
        "next_up": [],
        "audience": [player(3, "member")],
        "claims": [{"id": 4, "player": 1, "device": "stranger", "name": "N1"}],
        "party": {"deck": 1, "cards": []},
        "host": 1,
        "last_id": 4,
    }
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.bring_up(db, 2)
        db.execute("INSERT INTO tables VALUES (1, 'CODE', ?)", (json.dumps(table).encode(),))
        for deck, name in decks.items():
            db.execute("INSERT INTO decks VALUES (?, ?, ?, NULL, 0, ?, NULL, 'm', 'a')", (deck, name, name, deck == 5))
            db.execute("INSERT INTO deck_roles VALUES (?, 'host', 'maker')", (deck,))
            sql = "INSERT INTO deck_cards (deck, kind, text, picture, count) VALUES (?, 'person', 'Bea', ?, 1)"
            db.execute(sql, (deck, f"{deck}.jpg"))
        db.execute("INSERT INTO faces VALUES ('2.jpg', 'wearer', NULL, '1 1')")
        schema.bring_up(db)
        assert db.execute("SELECT id FROM decks WHERE private").fetchall() == [(1,), (2,), (3,)]
        adders = db.execute("SELECT deck, device FROM deck_roles WHERE role = 'adder'").fetchall()
        assert adders == [(1, "guest"), (1, "member"), (2, "wearer")]
        assert db.execute("SELECT count(*) FROM deck_roles WHERE role = 'maker'").fetchone() == (5,)
        choices = msgspec.json.decode(db.execute("SELECT seating FROM tables").fetchone()[0], type=Table).decks
    assert [(each.is_personal, bool(each.chosen_by)) for each in choices] == [
        (True, True),
        (False, False),
        (True, False),
    ]


def test_a_selfie_keeps_its_table_and_its_wearer_also_when_the_table_is_gone():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.bring_up(db, 2)
        db.execute("INSERT INTO tables VALUES (12, 'CODE', ?)", (b"{}",))
        faces = [("a.jpg", 12, "12 34"), ("b.jpg", 12, "12 34"), ("c.jpg", 12, "12 3"), ("d.jpg", None, "1 34")]
        db.executemany("INSERT INTO faces VALUES (?, 'phone', ?, ?)", faces)
        assert selfie_owners.all_like(db, "a.jpg") == {"a.jpg", "b.jpg"}
        schema.bring_up(db)
        assert selfie_owners.all_like(db, "a.jpg") == {"a.jpg", "b.jpg"}
        assert selfie_owners.wearers(db) == {"a.jpg": ("CODE", 34), "b.jpg": ("CODE", 34), "c.jpg": ("CODE", 3)}
        assert selfie_owners.of_wearer(db, 1, 34) == ["d.jpg"]


def test_a_place_with_a_setting_or_a_game_counts_as_set_up():
    places = {
        "scanned": {"code": "NONE"},
        "added": {},
        "quiet": {"code": "NONE", "sound": False},
        "played at": {"code": "CODE"},
    }
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.bring_up(db, 2)
        db.execute("INSERT INTO tables VALUES (1, 'CODE', ?)", (b'{"code": "CODE", "games_begun": 1}',))
        db.execute("INSERT INTO places VALUES ('damaged', x'ff')")
        for name, place in places.items():
            db.execute("INSERT INTO places VALUES (?, ?)", (name, json.dumps({"name": name, **place}).encode()))
        schema.bring_up(db)
        rows = db.execute("SELECT place FROM places WHERE folded_name != 'damaged'").fetchall()
    found = [msgspec.json.decode(data, type=Place) for (data,) in rows]
    assert {place.name for place in found if place.is_set_up} == {"added", "quiet", "played at"}
