"""Drafts, undoing, the bin and hidden decks, through the API."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.decks import SAMPLES, id_of, link_to, listed, new_deck
from tests.support.hub import MIK, ST, autoplay, run, settle, until
from tests.support.photos import figure, hat_in, sideways

FORM = (SAMPLES / "guessed/form-answers.csv").read_bytes()


def test_a_draft_stores_nothing_until_it_is_added_as_it_was_shown(hub):
    me = hub.device()
    deck = new_deck(me, kind="rumour")
    me.post(f"{deck}/cards", {"kind": "rumour", "text": "minister of soup EATS with a fork"})
    status, draft = me.post(f"{deck}/drafts?name=form.csv", FORM)
    assert status == 201 and "Which column" in draft["faults"][0] and draft["entries"] == []
    assert [column["title"] for column in draft["parts"][0]["columns"]] == [
        "Timestamp",
        "Who are you?",
        "Tell us a rumour",
    ]
    choice = {"parts": {"": {"meanings": ["skip", "skip", "text"]}}}
    draft = me.request("PUT", f"{deck}/drafts/{draft['id']}", choice)[1]
    assert [entry["is_known"] for entry in draft["entries"]] == [False, False, True] and len(listed(me, deck)) == 1
    assert me.get(f"{deck}/drafts/{draft['id']}")[1] == draft
    for _ in range(2):
        answer = me.post(f"{deck}/imports?id=one", {"drafts": [{"id": draft["id"], "skip": [0, 2]}]})
        assert answer == (201, {"added": 1, "warnings": []})
    stored = me.get(deck)[1]["cards"]
    assert len(stored) == 2 and stored[0].items() >= draft["entries"][1]["card"].items()
    assert me.get(f"{deck}/drafts/{draft['id']}")[0] == 404


def test_the_pages_kind_is_only_the_last_resort(hub):
    me = hub.device()
    draft = me.post(f"{new_deck(me, kind='person')}/drafts", b"Text;Wert\nAte it all;-2")[1]
    assert [(entry["card"]["kind"], entry["card"]["value"]) for entry in draft["entries"]] == [("rumour", -2)]


def test_a_repeated_upload_adds_nothing_and_gets_the_first_answer_even_after_a_restart(own_hub):
    me = own_hub.device()
    deck = new_deck(me)
    with ThreadPoolExecutor(3) as pool:
        answers = list(
            pool.map(lambda _: own_hub.device().post(f"{deck}/import?id=a&kind=rumour", b"One\nTwo"), range(3))
        )
    own_hub.restart()
    assert answers == [me.post(f"{deck}/import?id=a&kind=rumour", b"Other")] * 3 and answers[0][1]["warnings"]
    for _ in range(2):
        me.post(f"{deck}/cards?id=b", {"kind": "object", "text": "Comb"})
    assert listed(me, deck) == ["One", "Two", "Comb"]
    assert "had already" in me.post(f"{deck}/import?id=c&kind=object", b"comb")[1]["warnings"][0]


def test_an_import_is_undone_and_redone_and_a_removed_card_comes_back_under_its_number(hub):
    me = hub.device()
    deck = new_deck(me)
    me.post(f"{deck}/import?id=a&kind=object", b"Comb\nKite")
    me.post(f"{deck}/import?id=b&kind=object", b"Drum")
    comb = me.get(deck)[1]["cards"][-1]["id"]
    me.request("DELETE", f"{deck}/cards/{comb}")
    assert [card["id"] for card in me.get(f"{deck}/cards")[1]["cards"]] == ["h2", "h3"]
    me.request("DELETE", f"{deck}/imports/a")
    assert listed(me, deck) == ["Drum"] and [each["is_undone"] for each in me.get(deck)[1]["imports"]] == [False, True]
    for _ in range(2):
        me.request("PUT", f"{deck}/imports/a")
    assert listed(me, deck) == ["Kite", "Drum"]
    assert me.request("PUT", f"{deck}/cards/{comb}", {"kind": "person", "text": "Bea"})[0] == 404
    me.post(f"{deck}/cards/{comb}/restore")
    assert listed(me, deck) == ["Comb", "Kite", "Drum"]


def test_the_bin_keeps_a_deck_until_its_maker_empties_it_and_then_frees_its_photos(own_hub):
    me, guest = own_hub.device(), own_hub.device()
    deck = new_deck(me)
    me.post(f"{deck}/import?kind=person&name=Bea.jpg", sideways())
    assert (
        guest.request("DELETE", deck)[0] == 200 and guest.get(deck)[0] == 404 and me.get("/api/decks")[1]["decks"] == []
    )
    assert guest.request("DELETE", f"/api/bin/{id_of(deck)}")[0] == 403
    other = new_deck(me)
    me.post(f"{other}/import?kind=person&name=Osk.png", figure((90, 160), 0.5))
    assert (
        guest.post(f"{deck}/restore")[0] == 200
        and listed(me, deck) == ["Bea"]
        and me.get(deck)[1]["name"] == "Family 2"
    )
    assert me.request("DELETE", f"/api/bin/{id_of(deck)}")[0] == 404
    me.request("DELETE", deck)
    assert me.request("DELETE", f"/api/bin/{id_of(deck)}")[0] == 200 and me.post(f"{deck}/restore")[0] == 404
    (osk,) = me.get(other)[1]["cards"]
    assert {path.name for path in (own_hub.data / "photos").iterdir()} == {osk["picture"], osk["photo"]["whole"]}


def test_a_photo_is_cut_again_from_the_whole_and_changes_only_when_the_card_is_saved(hub):
    me = hub.device()
    deck = new_deck(me)
    me.post(f"{deck}/import?kind=person&name=IMG_4421.jpg", figure((1600, 800), 0.1, 0.1, 1.5))
    (card,) = me.get(deck)[1]["unnamed"]["cards"]
    assert me.post(f"{deck}/photos", sideways())[0] == 201 and me.get(deck)[1]["cards"] == [card]

    def hat_after(**frame):
        wish = {"kind": "person", "text": "Bea", "photo": {"whole": card["photo"]["whole"], "frame": frame}}
        assert me.request("PUT", f"{deck}/cards/{card['id']}", wish)[0] == 200
        return hat_in(me.get(me.get(deck)[1]["cards"][0]["face"]["picture"])[1])

    assert hat_after(x=1) is None and me.get(deck)[1]["unnamed"]["rows"] == 0
    assert hat_after(x=0)[:2] == pytest.approx((0.115, 0.1), abs=0.01)
    assert hat_after(x=0, y=0, zoom=2)[:2] == pytest.approx((0.23, 0.2), abs=0.01)
    assert hat_after(y=0, turn=1)[2] == pytest.approx(0.9, abs=0.01)
    assert hat_after(zoom=0.5)[1] == pytest.approx(0.3, abs=0.01)
    wish = {"kind": "person", "text": "Bea", "photo": {"whole": "../tablehub.sqlite"}}
    assert me.request("PUT", f"{deck}/cards/{card['id']}", wish)[0] == 400


def surprise(hub):
    """A hidden deck with a photo and a secret, its maker, and someone who has its link."""
    maker, friend = hub.device(), hub.device()
    deck = new_deck(maker, "Party", hidden=True)
    maker.post(f"{deck}/import?id=a&kind=person&name=Secret%20aunt.jpg", figure((120, 90), id_of(deck) % 100 / 100))
    link = maker.get(deck)[1]["links"]["adder"]
    assert friend.get(link[link.index("/decks") :])[0] == 200
    return deck, maker, friend


def choose_with_its_link(host, deck, maker):
    host.device.get(link_to(deck, maker))
    host.do("configure", decks=[id_of(deck)])


def test_no_byte_of_a_hidden_deck_reaches_a_guest_or_someone_with_its_link(hub):
    deck, maker, friend = surprise(hub)
    guest, (card,), lines = hub.device(), maker.get(deck)[1]["cards"], hub.seated()
    choose_with_its_link(lines[0], deck, maker)
    assert friend.post(f"{deck}/cards", {"kind": "object", "text": "Comb"})[0] == 201 and listed(friend, deck) == [
        "Comb"
    ]
    assert not friend.post(f"{deck}/drafts?usual=person", b"Secret aunt")[1]["entries"][0]["is_known"]
    mine, typed = f"{deck}/cards/{card['id']}", {"kind": "person", "text": "x"}
    refused = [
        *(("GET", path, None) for path in (f"{deck}/cards", f"{deck}/export.zip", f"{deck}/link.svg")),
        *(("GET", f"/photos/{name}", None) for name in (card["picture"], card["photo"]["whole"])),
        *(("DELETE", path, None) for path in (deck, mine, f"{mine}/picture", f"{deck}/imports/a")),
        ("PUT", mine, typed),
        ("PATCH", deck, {"hidden": False}),
        ("POST", f"{deck}/cards", {**typed, "photo": card["photo"]}),
        ("POST", "/api/prints", {"order": {"what": ST}, "deck": id_of(deck)}),
    ]
    heard = [*lines[0].sync().received]
    for device in (guest, friend):
        assert {device.request(*each)[0] for each in refused} == {403, 404}
        heard += [
            str(device.get(path)[1]) for path in ("/print", "/decks", "/api/decks", deck, deck.removeprefix("/api"))
        ]
    key = maker.get(deck)[1]["links"]["maker"].rpartition("=")[2]
    assert not [text for text in heard for secret in ("Secret", card["picture"], key) if secret in text]
    assert guest.get(f"{deck}?key=wrong")[0] == guest.post(f"{deck}/cards", typed)[0] == 403
    assert listed(maker, deck) == ["Secret aunt", "Comb"] and maker.get(card["face"]["picture"])[0] == 200

    lines[0].do("start")
    autoplay(lines)
    assert "Secret aunt" in "".join(lines[1].received) and guest.get(card["face"]["picture"])[0] == 200
    assert guest.get(f"/photos/{card['photo']['whole']}")[0] == 404
    maker.request("DELETE", deck)
    assert "Party" not in str(guest.get("/api/bin")[1]) and guest.post(f"{deck}/restore")[0] == 403


def test_hidden_rumours_cannot_be_read_or_quoted_before_they_are_dealt(hub):
    deck, maker, _ = surprise(hub)
    maker.post(f"{deck}/import?kind=rumour", "\n".join(f"Secret {n}" for n in range(150)).encode())
    lines = hub.seated(MIK, 2, first=0)
    choose_with_its_link(lines[0], deck, maker)
    lines[0].do("start")
    for line in lines:
        line.do("auto")
    settle(lines)
    assert hub.device().get(f"/api/tables/{lines[0].code}/statements")[1] == {"cards": []}
    plant = {"card": 0, "post": 5, "place": 0}
    assert lines[0].move("plant", **plant, statement=lines[1].view["hand"][0]["id"])["type"] == "error"
    assert lines[0].move("plant", **plant, statement=lines[0].view["hand"][1]["id"])["type"] == "ack"
    autoplay(lines, moves=40)


def test_only_a_maker_hides_a_deck_and_the_command_line_can_name_one(own_hub):
    run("deck", "import", SAMPLES / "rumours.csv", "--data", own_hub.data)
    me = own_hub.device()
    assert me.request("PATCH", "/api/decks/1", {"hidden": True})[0] == 403
    me.get(run("deck", "link", "rumours", "--data", own_hub.data).stdout.strip())
    assert (
        me.request("PATCH", "/api/decks/1", {"hidden": True})[0] == 200
        and own_hub.device().get("/api/decks/1")[0] == 403
    )


def test_a_lobby_follows_its_decks_also_if_nobody_was_looking(own_hub):
    me = own_hub.device()
    deck, other = new_deck(me), new_deck(me, "Other")
    for each in (deck, other):
        me.post(f"{each}/import?kind=person", b"Bea\nOsk")
    (line,) = own_hub.seated(players=1)
    line.do("configure", decks=[id_of(deck), id_of(other)])
    me.post(f"{deck}/cards", {"kind": "object", "text": "Comb"})
    me.request("PATCH", deck, {"name": "Ours"})
    me.request("DELETE", other)
    until(
        lambda: (
            line.sync().table["decks"] == [{"id": id_of(deck), "name": "Ours", "counts": {"person": 2, "object": 1}}]
        )
    )
    own_hub.restart()
    me.request("DELETE", deck)
    assert line.again().table["decks"] == []


def test_a_game_draws_from_all_of_its_large_decks(own_hub):
    me = own_hub.device()
    decks = [new_deck(me, name) for name in "AB"]
    for name, deck in zip("AB", decks, strict=True):
        me.post(f"{deck}/import?kind=rumour", "\n".join(f"{name} {n}" for n in range(3000)).encode())
    lines = own_hub.seated(MIK, 2)
    lines[0].do("configure", decks=[*map(id_of, decks)])
    lines[0].do("start")
    cards = me.get(f"/api/tables/{lines[0].code}/statements")[1]["cards"]
    assert len(cards) == 150 and {card["text"][:2] for card in cards} == {"A ", "B "}
