"""Two phones at one deck, mended files and exports, through the API."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.games import KINDS
from engine.text import plain
from hub.decks.card_rows import Row
from hub.decks.store.decks import DeckStore
from hub.photos import preparing
from hub.store.folder import DataFolder
from tests.support.decks import as_csv, as_xlsx, as_zip, compared, id_of, listed, new_deck, update
from tests.support.photos import SKINS, figure

PHOTOS = [figure((120, 90), 0.5, skin=skin) for skin in SKINS]


def cards_of(device, deck):
    """Oldest first."""
    return device.get(deck)[1]["cards"][::-1]


def test_an_edit_with_an_older_rev_is_stale_and_its_own_repeat_is_not(hub):
    ada, bo = hub.device(), hub.device()
    deck = new_deck(ada)
    ada.post(f"{deck}/cards", {"kind": "rumour", "text": "Soup"})
    (card,) = cards_of(ada, deck)

    def put(device, text, token="", **rev):
        return device.request("PUT", f"{deck}/cards/{card['id']}?id={token}", {"kind": "person", "text": text, **rev})

    first = put(ada, "Bea", "a", rev=card["rev"])
    status, refusal = put(bo, "Berit", "b", rev=card["rev"])
    assert (first[0], status, refusal["error"]["code"]) == (200, 409, "stale")
    assert put(ada, "Bea", rev=card["rev"])[0] == 200
    now = bo.get(f"{deck}/cards/{card['id']}")[1]
    assert now["text"] == "Bea"
    assert put(bo, "Berit", "b", rev=now["rev"])[0] == 200
    assert put(ada, "Bea", "a", rev=card["rev"]) == first
    assert listed(ada, deck) == ["Berit"]
    assert put(ada, "With no rev")[0] == 200
    assert listed(ada, deck) == ["With no rev"]


def test_each_phone_is_asked_about_its_own_photos_first(hub):
    ada, bo = hub.device(), hub.device()
    deck = new_deck(ada)
    update(ada, deck, ("IMG_001.jpg", PHOTOS[0]), ("IMG_002.jpg", PHOTOS[1]))
    update(bo, deck, ("IMG_001.jpg", PHOTOS[2]))
    unnamed = bo.get(deck)[1]["unnamed"]
    assert (unnamed["rows"], unnamed["mine"]) == (3, 1)
    in_order = [(card["text"], card["is_mine"]) for card in unnamed["cards"]]
    assert in_order == [("IMG 001", True), ("IMG 002", False), ("IMG 001", False)]


def test_phones_that_add_one_list_together_add_it_once_and_each_has_its_own_import(hub):
    phones = [hub.device() for _ in range(3)]
    deck = new_deck(phones[0])
    bodies = [compared(phone, deck, ("list", f"Bea\nOsk\nOwn {at}".encode()))[0] for at, phone in enumerate(phones)]
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda phone, body: phone.post(f"{deck}/imports", body)[1], phones, bodies))
    assert sorted(listed(phones[0], deck)) == ["Bea", "Osk", "Own 0", "Own 1", "Own 2"]
    assert sorted((each["added"], each["left_out"].get("same", 0)) for each in answers) == [(1, 2), (1, 2), (3, 0)]
    for phone in phones:
        assert [each["is_mine"] for each in phone.get(f"{deck}?imports=1")[1]["imports"]].count(True) == 1


def test_an_update_changes_no_card_that_its_sender_has_not_seen(hub):
    ada, bo = hub.device(), hub.device()
    deck = new_deck(ada)
    body, _ = compared(ada, deck, ("list", b"Mia | sings"))
    bo.post(f"{deck}/cards", {"kind": "person", "text": "Mia | dances"})
    assert ada.post(f"{deck}/imports?id=a", body)[1]["error"]["code"] == "stale"
    body["drafts"][0]["as_new"] = [0]
    assert ada.post(f"{deck}/imports?id=a", body)[1]["added"] == 1
    assert listed(ada, deck) == ["Mia | dances", "Mia | sings"]


def test_a_mended_file_updates_its_cards_and_is_undone_whole(hub):
    me = hub.device()
    deck = new_deck(me)

    def file(detail, photo, value, *more):
        header = ["kind", "text", "detail", "picture", "value", "instruction"]
        rows = [["person", "Mia", detail], ["person", "Osk", "", "osk.jpg"], ["rumour", "Soup", "", "", value, "take"]]
        return "deck.zip", as_zip({"deck.csv": as_csv([header, *rows, ["person", "Cy"], *more]), "osk.jpg": photo})

    update(me, deck, file("sigs", PHOTOS[0], -1))
    before = cards_of(me, deck)
    mended = file("sings", PHOTOS[1], -2, ["person", "Dee"], ["person", "Dee"], ["rumour", "Bad", "", "", 9])
    body, (verdicts,) = compared(me, deck, mended)
    assert [each.get("changes") for each in verdicts[:3]] == [["detail"], ["picture"], ["value"]]
    assert [each["state"] for each in verdicts] == [*["changed"] * 3, "same", "new", "repeated", "faulty"]
    answer = me.post(f"{deck}/imports?id=mended", body)[1]
    assert answer == {"added": 1, "changed": 3, "left_out": {"same": 1, "repeated": 1, "faulty": 1}, "warnings": []}
    mia, osk, soup, *_ = after = cards_of(me, deck)
    assert (len(after), mia["text"], soup["value"]) == (5, "Mia | sings", -2)
    assert osk["picture"] != before[1]["picture"]
    assert me.get(osk["face"]["picture"])[0] == 200
    for method, cards in (("DELETE", before), ("PUT", after)):
        me.request(method, f"{deck}/imports/mended")
        assert [(card["face"], card["photo"]) for card in cards_of(me, deck)] == [
            (card["face"], card["photo"]) for card in cards
        ]


def edit(device, deck, card, **changes):
    typed = {name: card[name] for name in ("kind", "text", "value", "instruction", "count")}
    assert device.request("PUT", f"{deck}/cards/{card['id']}", typed | changes)[0] == 200


def test_a_row_that_is_unchanged_in_the_file_undoes_nothing_that_was_done_on_the_page(hub):
    me = hub.device()
    deck = new_deck(me)
    rows = "Mia | sigs\nJon | late\nEx-husband\nBo | naps\nCy | hums"
    update(me, deck, ("list", rows.encode()))
    _, jon, ex, bo, cy = cards_of(me, deck)
    me.request("DELETE", f"{deck}/cards/{ex['id']}")
    for card, text in ((jon, "Jon | early"), (bo, "Bosse | naps"), (cy, "Cyril | hums")):
        edit(me, deck, card, text=text)
    on_the_page = listed(me, deck)
    mended = "list", rows.replace("sigs", "sings").replace("hums", "yodels").encode()
    wanted = ["Mia | sings", "Jon | early", "Bosse | naps", "Cyril | yodels"]

    assert update(me, deck, mended, token="a")["left_out"] == {"edited": 2, "removed": 1}
    assert listed(me, deck) == wanted
    me.request("DELETE", f"{deck}/imports/a")
    assert listed(me, deck) == on_the_page
    body, (verdicts,) = compared(me, deck, mended)
    assert [each["state"] for each in verdicts] == ["changed", "edited", "removed", "edited", "changed"]

    body["drafts"][0] |= {"overwrite": [1], "as_new": [2]}
    body["revs"][jon["id"]] = verdicts[1]["was"]["rev"]
    me.post(f"{deck}/imports", body)
    assert listed(me, deck) == ["Mia | sings", "Jon | late", "Bosse | naps", "Cyril | yodels", "Ex-husband"]


def test_a_photo_that_was_removed_on_the_page_does_not_return_with_its_album(hub):
    me = hub.device()
    deck = new_deck(me)
    album = "album.zip", as_zip({"IMG_001.jpg": PHOTOS[0], "IMG_002.jpg": PHOTOS[1]})
    update(me, deck, album)
    first, second = cards_of(me, deck)
    edit(me, deck, first, text="Mia")
    me.request("DELETE", f"{deck}/cards/{second['id']}")
    assert update(me, deck, album)["left_out"] == {"same": 1, "removed": 1}


def test_only_a_change_that_replaces_another_devices_detail_is_marked_as_theirs(hub):
    ada, bo = hub.device(), hub.device()
    deck = new_deck(ada)
    update(ada, deck, ("list", b"Anna | my aunt\nJon"))
    for device, marks in ((ada, [False, False]), (bo, [True, False])):
        _, (verdicts,) = compared(device, deck, ("list", b"Anna | meine Chefin\nJon | singt"))
        assert [each["is_theirs"] for each in verdicts] == marks


@pytest.mark.parametrize("seed", range(2))
def test_a_deck_has_once_each_card_that_a_standing_import_has_brought(hub, seed):
    dice = random.Random(seed)
    phones = [hub.device(), hub.device()]
    deck = new_deck(phones[0])
    phones[0].post(f"{deck}/cards", {"kind": "person", "text": "Typed"})
    lists, standing = {}, set()
    for step in range(60):
        phone = dice.choice(phones)
        if step % 10 == 0:
            token = str(step)
            lists[token] = dice.sample(["Ada", "Bo", "Cy", "Dee | hums", "Typed"], 3)
            update(phone, deck, ("list", "\n".join(lists[token]).encode()), token=token)
            standing.add(token)
        else:
            token = dice.choice(list(lists))
            assert phone.request("DELETE" if token in standing else "PUT", f"{deck}/imports/{token}")[0] == 200
            standing ^= {token}
        assert sorted(listed(phone, deck)) == sorted({"Typed"}.union(*(lists[each] for each in standing)))
        assert {each["id"] for each in phone.get(deck)[1]["imports"] if not each["is_undone"]} == standing


def test_an_import_says_what_its_undoing_has_taken_and_what_stays(hub):
    ada, bo = hub.device(), hub.device()
    deck = new_deck(ada)
    update(ada, deck, ("list", b"Ada\nBo\nCy"), token="a")
    update(bo, deck, ("list", b"Ada\nBo\nDee"), token="b")
    ada.request("DELETE", f"{deck}/imports/a")
    assert listed(ada, deck) == ["Ada", "Bo", "Dee"]
    counts = [(each["id"], each["cards"], each["shared"]) for each in ada.get(deck)[1]["imports"]]
    assert counts == [("b", 3, 0), ("a", 1, 2)]


@pytest.mark.parametrize("header", [["Text"], ["Text", "Value", "Instruction"]])
def test_a_value_that_the_hub_dealt_is_no_change(hub, header):
    me = hub.device()
    deck = new_deck(me)
    book = (
        "rumours.xlsx",
        as_xlsx([header, *([f"Ate {n} pies", 0 if n == 3 else None][: len(header)] for n in range(20))]),
    )
    update(me, deck, book)
    assert update(me, deck, book)["left_out"] == {"same": 20}


def test_a_deck_that_is_more_than_half_full_is_updated_and_a_full_one_takes_no_more(hub):
    me = hub.device()
    deck = new_deck(me)
    update(me, deck, ("list.csv", b"text,count\nMia,6000"))
    assert update(me, deck, ("list.csv", b"text,count\nMia,6000\nOsk,1"))["added"] == 1
    status, refusal = me.post(f"{deck}/import?name=list.csv&kind=person", b"text,count\nBo,4000")
    assert status >= 400
    assert "at most 10000" in refusal["error"]["message"]
    assert listed(me, deck) == ["Mia", "Osk"]


def test_a_draft_names_the_files_of_a_zip_that_give_no_card(hub):
    me = hub.device()
    upload = as_zip({"Mia.jpg": PHOTOS[0], "song.mp3": bytes(range(256))})
    assert me.post(f"{new_deck(me)}/drafts?usual=person&name=party.zip", upload)[1]["skipped"] == ["song.mp3"]


def test_without_update_a_draft_is_added_as_it_is(hub):
    me = hub.device()
    deck = new_deck(me)
    update(me, deck, ("list", b"Mia | sigs\nOsk"))
    drafts = compared(me, deck, ("list", b"Mia | sings\nOsk\nOsk"))[0]["drafts"]
    assert me.post(f"{deck}/imports", {"drafts": drafts}) == (201, {"added": 3, "warnings": []})
    assert listed(me, deck) == ["Mia | sigs", "Osk", "Mia | sings", "Osk", "Osk"]


def test_an_upload_neither_tells_of_nor_changes_a_surprise_that_its_sender_may_not_see(hub):
    maker, friend = hub.device(), hub.device()
    deck = new_deck(maker, hidden=True)
    update(maker, deck, ("list", b"Bea | secret\nOsk"))
    friend.get(f"{deck}?{maker.get(deck)[1]['links']['adder'].partition('?')[2]}")
    body, verdicts = compared(friend, deck, ("list", b"Bea | guessed\nOsk"))
    assert verdicts == [[{"state": "new"}] * 2]
    assert hub.device().post(f"{deck}/comparison", body)[0] == 403
    assert friend.get(f"{deck}/cards/{cards_of(maker, deck)[0]['id']}")[0] == 404
    assert friend.post(f"{deck}/imports", body)[1]["added"] == 2
    assert listed(maker, deck) == ["Bea | secret", "Osk", "Bea | guessed", "Osk"]


def test_no_list_of_a_deck_has_an_end(hub):
    me = hub.device()
    deck = new_deck(me)
    update(me, deck, ("list", "\n".join(f"Guest {n}" for n in range(60)).encode()), token="a")
    me.request("DELETE", f"{deck}/imports/a")
    removed = me.get(f"{deck}?removed=96")[1]["removed"]
    assert len(removed["cards"]) == removed["rows"] == 60
    me.post(f"{deck}/cards/{removed['cards'][59]['id']}/restore")
    assert [(each["cards"], each["is_undone"]) for each in me.get(deck)[1]["imports"]] == [(59, True)]
    me.request("PUT", f"{deck}/imports/a")
    assert me.get(deck)[1]["rows"] == 60


AWKWARD = [
    "Anna",
    "anna",
    "Anna | aunt",
    "Anna|aunt",
    "=1+1",
    "'quoted'",
    "- dash",
    "1. FC",
    "text",
    "a, b; c",
    "12",
    "🦊",
]
TEXTS = st.sampled_from(AWKWARD) | st.text(max_size=20).map(plain).filter(bool)


@st.composite
def any_row(draw):
    """Its picture is a place in `stored_photos`."""
    kind = KINDS[draw(st.sampled_from(sorted(KINDS)))]
    marks = {field.column: draw(st.sampled_from(field.marks)).value for field in kind.fields}
    return Row(
        kind.id, draw(TEXTS), picture=draw(st.none() | st.integers(0, 3)), count=draw(st.integers(1, 3)), **marks
    )


@pytest.fixture(scope="module")
def stored_photos(hub):
    """Three with their uncropped photos, and one that is named as a selfie is."""
    folder = DataFolder(hub.data).photos
    framings = dict(preparing.keep_whole(preparing.prepare_photo(photo), folder) for photo in PHOTOS)
    return [
        *framings,
        preparing.keep(preparing.prepare_square(figure((90, 120), 0.3)), folder, "5e1f1e" * 4 + ".jpg"),
    ], framings


# Each deck starts the worker four times, so there are few, and they are large.
@settings(max_examples=4)
@given(rows=st.lists(any_row(), min_size=20, max_size=44), twice=st.integers(0, 3))
@example(rows=[Row("person", "Anna", picture=at) for at in (0, 1, 3, None)], twice=4)
def test_any_deck_is_exported_and_imported_to_an_equal_one(hub, stored_photos, rows, twice):
    names, framings = stored_photos
    rows = [
        Row(
            row.kind,
            row.text,
            row.value,
            row.instruction,
            None if row.picture is None else names[row.picture],
            row.count,
        )
        for row in (*rows, *rows[:twice])
    ]
    me, store = hub.device(), DeckStore(DataFolder(hub.data))
    first = f"/api/decks/{store.create('Exported', None, rows, numbered=True, framings=framings)}"
    second = new_deck(me, "Imported")

    def as_seen(deck):
        fields = ("kind", "text", "value", "instruction", "count")
        return [
            (*(card[name] for name in fields), card["picture"] and me.get(card["face"]["picture"])[1])
            for card in cards_of(me, deck)
        ]

    exported = "Family.zip", me.get(f"{first}/export.zip")[1]
    assert update(me, second, exported)["left_out"] == {}
    assert as_seen(second) == as_seen(first)
    for deck in (first, second):
        before = cards_of(me, deck)
        assert update(me, deck, exported)["left_out"] == {"same": len(rows)}
        assert cards_of(me, deck) == before
        store.delete(id_of(deck))
        store.purge(id_of(deck))
