"""Which cards of an upload are new, the same or changed."""

import random
from collections import Counter

import pytest

from hub.decks.card_rows import Row
from hub.decks.store.cards import Stored
from hub.decks.uploads.comparing import Offered, compare
from hub.photos.framing import Framing

NO_COPIES = frozenset({"count"})


def person(text, picture=None, count=1):
    return Row("person", text, picture=picture, count=count)


def rumour(text, value):
    return Row("rumour", text, value, "take")


def deck_of(rows):
    return [Stored(number, row) for number, row in enumerate(rows)]


def judged(deck, *offered):
    """A bare row comes from a list with no column of copies."""
    cards = [each if isinstance(each, Offered) else Offered(each, unsaid=NO_COPIES) for each in offered]
    return [" ".join((each.state, *each.changes)) for each in compare(cards, deck_of(deck))]


@pytest.mark.parametrize(
    ("held", "offered", "verdict"),
    [
        (person("Mia | sings"), person("Mia | sings"), "same"),
        (person("Mia | sigs"), person("Mia | sings"), "changed detail"),
        (person("Mia"), person("Mia | sings"), "changed detail"),
        (person("mia"), person("Mia"), "changed text"),
        (person("Mia", "a"), person("Mia", "b"), "changed picture"),
        (person("Mya", "a"), person("Mia", "a"), "changed text"),
        (person("Mya"), person("Mia"), "new"),
        (person("Mia"), Row("object", "Mia"), "new"),
        (person("Mia | sings", "a", 3), person("Mia"), "same"),
        (person("Mia", count=3), Offered(person("Mia", count=2)), "changed count"),
        (rumour("Soup", -1), rumour("Soup", 0), "changed value"),
        (rumour("Soup", -1), Offered(rumour("Soup", 0), unsaid=frozenset({"value"})), "same"),
        (person("Aunt Bea", "a"), Offered(person("Bea", "a"), is_photo=True), "same"),
        (person("Bea | bakes"), Offered(person("bea", "a"), is_photo=True), "changed picture"),
        (person("IMG 1", "a"), Offered(person("IMG 1", "b"), unsaid=frozenset({"text"}), is_photo=True), "new"),
    ],
)
def test_a_card_changes_in_what_the_file_says_and_in_nothing_else(held, offered, verdict):
    assert judged([held], offered) == [verdict]


def test_a_change_keeps_what_the_file_leaves_empty():
    (verdict,) = compare([Offered(person("Mia", "b"), unsaid=NO_COPIES)], deck_of([person("MIA | sings", "a", 3)]))
    assert verdict.row == person("Mia | sings", "b", 3)


def test_two_cards_with_one_name_stay_two_and_each_finds_its_own():
    annas = [person("Anna | aunt", "a"), person("Anna | boss", "b")]
    assert judged([], *annas) == ["new", "new"]
    assert judged(annas[:1], *reversed(annas)) == ["new", "same"]
    assert judged([], rumour("Soup", 0), rumour("Soup", -1)) == ["new", "new"]
    mended = [Offered(person("Anna | chief", "b")), Offered(person("Anna | aunt", "c"))]
    assert [each.match.id for each in compare(mended, deck_of(annas))] == [1, 0]


def test_a_shared_photo_renames_no_card():
    assert judged([person("Ada", "logo"), person("Bo", "logo")], person("Cy", "logo")) == ["new"]


def test_a_photo_that_was_cropped_anew_is_still_the_same():
    whole = "0" * 24 + ".jpg"
    deck = [Stored(1, person("Bea", "moved"), Framing(whole))]
    assert compare([Offered(person("Bea", "first"), photo_names=(whole,))], deck)[0].state == "same"


def test_a_repeat_is_left_out_unless_its_file_gives_the_copies():
    assert judged([], person("Mia"), person("mia")) == ["new", "repeated"]
    two_files = [Offered(person("Mia"), file) for file in (0, 0, 1, 1, 1)]
    assert judged([], *two_files) == ["new", "new", "repeated", "repeated", "new"]


@pytest.mark.parametrize("seed", range(5))
def test_after_any_update_the_deck_has_all_of_the_file_and_the_same_file_changes_nothing(seed):
    dice = random.Random(seed)

    def some_rows():
        names = [dice.choice(["Ada", "ada", "Bo", "Cy"]) for _ in range(dice.randrange(9))]
        texts = [name + dice.choice(["", " | tall", " | short"]) for name in names]
        return [person(text, dice.choice([None, "a", "b", "c"]), dice.randint(1, 2)) for text in texts]

    for _ in range(200):
        deck, rows = some_rows(), some_rows()
        offered = [Offered(row) for row in rows]
        verdicts = compare(offered, deck_of(deck))
        assert max(Counter(each.match.id for each in verdicts if each.match).values(), default=1) == 1
        for row, verdict in zip(rows, verdicts, strict=True):
            assert verdict.row.text.startswith(row.text)
            assert verdict.row.count == row.count
            assert row.picture in (None, verdict.row.picture)
            if verdict.match:
                deck[verdict.match.id] = verdict.row
            else:
                deck.append(verdict.row)
        assert {each.state for each in compare(offered, deck_of(deck))} <= {"same"}, (deck, rows)
