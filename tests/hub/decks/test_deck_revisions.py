"""A card's rev, undoing imports, and the lobby's ticks, on a store in this process."""

import random
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from hub.decks.card_rows import Row
from hub.decks.store.cards import Edit, Receipt
from hub.decks.store.decks import DeckStore
from hub.decks.store.editing import Editor
from hub.decks.store.imports import Batch
from hub.errors import NotFound, Stale
from hub.photos.framing import Framing
from hub.photos.showing import Photos
from hub.store import schema
from hub.store.folder import DataFolder
from hub.store.open_store import OpenStore
from hub.table import seating
from hub.whose.asker import Asker
from tests.support.hub import MIK, ST
from tests.support.stored import photos_in_use


def person(text, picture=None):
    return Row("person", text, picture=picture)


@pytest.fixture
def store(tmp_path):
    return DeckStore(DataFolder(tmp_path))


def bring_in(store, deck, token, rows=(), changes=None, device="ada", **more):
    store.add_batch(
        deck, Batch(rows, changes=changes or {}, **more), Editor(device), Receipt(token, device, b"{}", "list")
    )


@pytest.mark.parametrize("seed", range(3))
def test_an_edit_is_stale_exactly_if_its_card_has_changed_since_in_whatever_way(store, tmp_path, seed):
    dice = random.Random(seed)
    deck = store.create("Family", None, [person("Bea", "first"), person("Osk", "first")])
    cards, tokens = list(store.cards(deck)), []

    def take_the_picture_away(card, _):
        with closing(DataFolder(tmp_path).connect()) as db:
            db.execute("UPDATE deck_cards SET picture = NULL WHERE id = ?", (card,))

    def by_an_import(card, word):
        bring_in(store, deck, word, changes={card: person(word)})
        tokens.append(word)

    ways = [
        lambda card, word: store.edit(deck, card, Edit(person(word))),
        lambda card, word: store.set_picture(deck, card, word),
        lambda card, _: (store.remove(deck, card), store.bring_back(deck, card)),
        lambda *_: tokens and store.undo_import(deck, dice.choice(tokens)),
        lambda *_: tokens and store.redo_import(deck, dice.choice(tokens)),
        take_the_picture_away,
        by_an_import,
    ]
    for step in range(30):
        looked = store.card(deck, cards[0], None)
        way, card = dice.choice(ways), dice.choice(cards)
        way(card, f"theirs {step}")
        now = store.card(deck, cards[0], None)
        mine = Edit(person(f"mine {step}"), rev=looked.rev)
        if now.row != looked.row or (way is ways[2] and card == cards[0]):
            with pytest.raises(Stale):
                store.edit(deck, cards[0], mine)
            assert store.card(deck, cards[0], None) == now
        else:
            store.edit(deck, cards[0], mine)


@pytest.mark.parametrize("seed", range(3))
def test_bringing_an_import_back_returns_all_that_its_undoing_took(store, seed):
    dice = random.Random(seed)
    deck = store.create("Family", None)
    for token in "ab":
        bring_in(store, deck, token, [person(f"{token}{n}") for n in range(3)])
    imports = {card: row.text[0] for card, row in store.cards(deck).items()}
    states = dict.fromkeys(imports, "in")
    for _ in range(50):
        card = dice.choice(list(imports))
        action = dice.choice(["undo", "redo", "alone"])
        if action == "alone":
            (store.remove if states[card] == "in" else store.bring_back)(deck, card)
            states[card] = "removed" if states[card] == "in" else "in"
        else:
            (store.undo_import if action == "undo" else store.redo_import)(deck, imports[card])
            before, after = ("in", "undone") if action == "undo" else ("undone", "in")
            states |= {each: after for each in imports if imports[each] == imports[card] and states[each] == before}
        assert list(store.cards(deck)) == [each for each in imports if states[each] == "in"]
        undone = {imports[each] for each in imports if states[each] == "undone"}
        assert {each.id for each in store.imports(deck, 20, None, "ada")[1] if each.is_undone} == undone


def test_undoing_reverts_an_imports_changes_but_for_what_was_edited_since(store):
    deck = store.create("Family", None, [person("Bea", "old"), person("Osk")])
    bea, osk = store.cards(deck)
    bring_in(store, deck, "a", [person("Cy")], {bea: person("Bea | bakes", "new"), osk: person("Osk | rows")})
    store.edit(deck, bea, Edit(person("Bea | typed by hand")))
    assert store.undo_import(deck, "a") == 1
    assert store.rows(deck) == [person("Bea | typed by hand", "old"), person("Osk")]
    assert store.undo_import(deck, "a") == 0
    store.redo_import(deck, "a")
    assert store.rows(deck) == [person("Bea | typed by hand", "new"), person("Osk | rows"), person("Cy")]


def test_a_replaced_photo_is_kept_for_undoing_and_stays_a_surprise_and_its_version_is_no_card(store, tmp_path):
    deck = store.create("Surprise", None, [person("Bea", "old")], maker="ada")
    store.share(deck, is_hidden=True)
    (bea,) = store.cards(deck)
    bring_in(store, deck, "a", changes={bea: person("Bea", "new")})
    store.add(deck, [person("Osk")])
    folder = DataFolder(tmp_path)
    assert photos_in_use(folder) == {"old", "new"}
    with closing(OpenStore(folder)) as opened, pytest.raises(NotFound):
        Photos(opened, folder.photos, lambda *_: False).folder_with("old", Asker("stranger"))
    assert list(store.numbered(deck)) == [1, 2]
    assert store.page(deck, "removed", 0, 48, None, "ada") == (0, [])


def test_a_batch_is_refused_if_the_deck_is_no_longer_the_one_it_was_compared_with(store):
    deck = store.create("Family", None)
    rev = store.summary(deck).rev
    bring_in(store, deck, "a", [person("Bea")], deck_rev=rev)
    with pytest.raises(Stale):
        bring_in(store, deck, "b", [person("Bea")], deck_rev=rev)
    assert store.rows(deck) == [person("Bea")]


def test_a_crop_that_cannot_be_read_is_logged(store, tmp_path, caplog):
    framing = Framing("0" * 24 + ".jpg")
    deck = store.create("Family", None, [person("Bea", "square")], framings={"square": framing})
    with closing(DataFolder(tmp_path).connect()) as db:
        db.execute("UPDATE framings SET frame = CAST('{\"zoom\": 0}' AS BLOB)")
    assert store.to_compare(deck, None)[0].framing == framing
    assert "crop of card 1" in caplog.text


def test_what_was_undone_in_format_2_can_be_brought_back():
    removed_at = {1: [None, 5, 5, 3], 2: [6, 7], 3: [None, 8], None: [9, 9]}
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.bring_up(db, 2)
        sql = "INSERT INTO deck_cards (deck, kind, text, count, import, removed) VALUES (1, 'person', 'Bea', 1, ?, ?)"
        db.executemany(sql, [(number, rev) for number, revs in removed_at.items() for rev in revs])
        schema.bring_up(db)
        assert db.execute("SELECT removed FROM deck_cards WHERE undone ORDER BY id").fetchall() == [(5,), (5,), (7,)]


def test_a_deck_stays_ticked_until_the_host_unticks_it_or_it_is_gone_for_good(evening, store):
    family, other = (store.create(name, None) for name in ("Family", "Other"))
    bring_in(store, family, "a", [person("Bea")])
    store.add(other, [replace(person("Comb"), kind="object")])
    evening.open(ST)
    evening.live.change(lambda table: seating.join(table, "Ada", "ada"))
    evening.connect(0).do("configure", decks=[family])

    def ticked():
        evening.restart()
        table = evening.connect(0).state["table"]
        return [deck["id"] for deck in table["decks"]], [deck["id"] for deck in table.get("idle_decks", ())]

    for away, back in (
        (lambda: store.delete(family), lambda: store.restore(family)),
        (lambda: store.undo_import(family, "a"), lambda: store.redo_import(family, "a")),
        (lambda: evening.connect(0).do("configure", game=MIK), lambda: evening.connect(0).do("configure", game=ST)),
    ):
        away()
        assert ticked() == ([], [family])
        back()
        assert ticked() == ([family], [])
    store.delete(family)
    evening.connect(0).do("configure", decks=[family, other])
    assert ticked() == ([other], [family])
    store.purge(family)
    assert ticked() == ([other], [])
    evening.connect(0).do("configure", decks=[])
    assert ticked() == ([], [])


def test_an_import_is_undone_though_a_strike_has_erased_what_one_card_was(store):
    deck = store.create("Party", None, [person("Struck"), person("Osk")])
    struck, osk = store.cards(deck)
    bring_in(store, deck, "a", changes={struck: person("Bea"), osk: person("Oskar")})
    with store._folder.writing() as db:
        db.execute("DELETE FROM deck_cards WHERE text = 'Struck'")
    store.undo_import(deck, "a")
    assert store.rows(deck) == [person("Bea"), person("Osk")]
