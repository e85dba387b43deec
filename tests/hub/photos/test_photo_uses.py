"""The table of uses says just what the decks' cards say, whatever is done to them."""

import random
from contextlib import suppress

from engine.refusal import Refusal
from hub.decks.card_rows import Row
from hub.decks.store.decks import DeckStore
from hub.photos import uses
from hub.store.folder import DataFolder
from tests.support.stored import photos_in_use


def test_a_photo_is_in_use_for_just_as_long_as_a_card_has_it(tmp_path):
    folder, dice, ended = DataFolder(tmp_path), random.Random(1), 0
    store = DeckStore(folder)
    pictures = [None, *(f"{number}.jpg" for number in range(12))]

    def rows():
        return [Row("person", "Bea", picture=dice.choice(pictures)) for _ in range(2)]

    def end_all(*_):
        with folder.writing() as db:
            uses.end_all(db, dice.choice(pictures[1:]))

    steps = [
        lambda *_: decks.append(store.create("Family", None, rows(), numbered=True)),
        lambda deck, _: store.add(deck, rows()),
        lambda deck, card: store.set_picture(deck, card, dice.choice(pictures)),
        lambda deck, card: store.remove(deck, card),
        lambda deck, _: (store.delete(deck), store.purge(deck)),
        end_all,
    ]
    decks, before = [0], set()
    for _ in range(120):
        deck = dice.choice(decks[-3:])
        with suppress(Refusal):
            dice.choice(steps)(deck, dice.choice([*store.cards(deck)] or [0]))
        with folder.reading() as db:
            on_cards = {name for (name,) in db.execute("SELECT picture FROM deck_cards WHERE picture NOT NULL")}
        assert photos_in_use(folder) == on_cards
        ended += len(before - on_cards)
        before = on_cards
    assert ended > 10
