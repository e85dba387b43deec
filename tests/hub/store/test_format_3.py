"""What format 2 kept in lists, flags and ids is kept by roles and fields."""

import json
import shutil
import sqlite3
from contextlib import closing

import msgspec

from engine.art.emblems import TOKENS
from hub.store import schema
from hub.table.record import Table
from hub.table.roles import Person, Role
from tests.support.hub import ROOT, ST
from tests.support.table import Evening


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
        in_the_history = evening.hub.history.find(1).cast.home_made.values()
        for cards in (in_play, in_the_history):
            assert {card.is_surprise for card in cards} == {True}
            assert saved["face"].removeprefix("/photos/") in {card.picture for card in cards}
        view = evening.hub.history.find(1).frame(8).view
        assert [card.kind for card in view["persons"]] == ["person"] * 4
