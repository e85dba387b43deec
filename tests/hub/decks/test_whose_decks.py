"""A deck is its maker's: who sees it, who can play it, and who can destroy any of it."""

import pytest

from tests.support.decks import SAMPLES, id_of, link_to, listed, new_deck, update
from tests.support.hub import ST, Hub, autoplay, refused, run, until
from tests.support.owner import become_owner
from tests.support.photos import figure, sideways


def person(text):
    return {"kind": "person", "text": text}


def add(device, deck, text):
    """The card's address."""
    assert device.post(f"{deck}/cards", person(text))[0] == 201
    return f"{deck}/cards/{device.get(deck)[1]['cards'][0]['id']}"


def texts_under(which, device, deck):
    return [card["text"] for card in device.get(deck)[1][which]["cards"]]


def every_byte(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def chosen(line):
    return [deck["id"] for deck in line.sync().table["decks"]]


def test_a_stranger_learns_only_that_there_are_decks_that_they_cannot_see(own_hub):
    maker, stranger = own_hub.device(), own_hub.device()
    assert stranger.get("/api/decks")[1] == {"decks": [], "has_unseen": False}
    deck, binned = (new_deck(maker, name, private=True) for name in ("Secret", "Secret too"))
    add(maker, deck, "Secret aunt")
    maker.request("DELETE", binned)
    assert stranger.get("/api/decks")[1] == {"decks": [], "has_unseen": True}
    assert not maker.get("/api/decks")[1]["has_unseen"]
    for path in ("/decks", "/print", "/api/bin", deck, binned, deck.removeprefix("/api")):
        assert "Secret" not in str(stranger.get(path)[1])
    for request in (
        ("GET", deck),
        ("GET", f"{deck}/export.zip"),
        ("POST", f"{binned}/restore"),
        ("POST", "/api/prints", {"order": {"what": ST}, "deck": id_of(deck)}),
        ("POST", "/api/tables", {"game": ST, "decks": [id_of(deck)]}),
    ):
        status, answer = stranger.request(*request)
        assert status == 403
        assert "its maker or the hub's owner" in answer["error"]["message"]


def test_a_name_collides_only_with_those_that_one_can_see(own_hub):
    maker, stranger = own_hub.device(), own_hub.device()
    for name in ("Secret", "Other"):
        new_deck(maker, name, private=True)
    deck = new_deck(stranger, "Secret", private=True)
    assert stranger.get(deck)[1]["name"] == "Secret"
    assert maker.get(new_deck(maker, "Secret", private=True))[1]["name"] == "Secret 2"
    assert "“#3”, “#1”" in refused("deck", "link", "secret", "--data", own_hub.data)
    assert run("deck", "link", "#3", "--data", own_hub.data).stdout.startswith("/decks/3?key=")
    assert stranger.request("PATCH", deck, {"name": "Other"})[0] == 200


def test_a_preview_is_not_served_once_its_deck_is_private(own_hub):
    maker, stranger = own_hub.device(), own_hub.device()
    deck = new_deck(maker)
    add(maker, deck, "Bea")
    key = stranger.post("/api/prints", {"order": {"what": ST, "part": "cards"}, "deck": id_of(deck)})[1]["id"]
    (page, *_) = until(lambda: stranger.get(f"/api/prints/{key}")[1].get("previews"))
    assert stranger.get(f"/api/prints/{key}/{page}.png")[0] == 200
    maker.request("PATCH", deck, {"private": True})
    assert stranger.get(f"/api/prints/{key}/{page}.png")[0] == 404
    assert stranger.get(f"/api/prints/{key}/file.pdf")[0] in (403, 404)


def test_the_command_line_shares_a_deck_unless_it_is_asked_not_to(own_hub):
    me, data = own_hub.device(), ("--data", own_hub.data)
    run("deck", "import", SAMPLES / "rumours.csv", "--name", "Open", *data)
    said = run("deck", "import", SAMPLES / "rumours.csv", "--name", "Mine", "--private", *data).stdout
    assert [deck["name"] for deck in me.get("/api/decks")[1]["decks"]] == ["Open"]
    assert me.get(said.split()[-1])[0] == 200
    assert [deck["role"] for deck in me.get("/api/decks")[1]["decks"]] == ["maker", None]


def test_a_deck_with_no_maker_is_destroyed_only_by_the_owner(own_hub):
    run("deck", "import", SAMPLES / "rumours.csv", "--data", own_hub.data)
    stranger = own_hub.device()
    assert stranger.request("DELETE", "/api/decks/1")[0] == 200
    assert stranger.request("DELETE", "/api/bin/1")[0] == 403
    assert become_owner(own_hub).request("DELETE", "/api/bin/1")[0] == 200


def test_a_key_lets_a_table_have_a_deck_and_no_state_tells_who_chose_it(own_hub):
    maker, friend = own_hub.device(), own_hub.device()
    deck = new_deck(maker, private=True)
    add(maker, deck, "Bea")
    key = link_to(deck, maker).partition("?")[2]
    status, table = friend.post(f"/api/tables?{key}", {"game": ST, "decks": [id_of(deck)]})
    assert status == 201
    line = own_hub.device().sit(table["code"], "Ada")
    assert line.table["decks"] == [{"id": id_of(deck), "name": "Family", "counts": {"person": 1}}]


def test_a_deck_leaves_the_lobby_when_its_chooser_is_shut_out(own_hub):
    maker, owner = own_hub.device(), become_owner(own_hub)
    deck = new_deck(maker)
    add(maker, deck, "Great-aunt Bea")
    (host,) = own_hub.seated(players=1)
    host.do("configure", decks=[id_of(deck)])
    maker.request("PATCH", deck, {"private": True})
    until(lambda: not chosen(host))
    assert host.send("configure", decks=[id_of(deck)])["code"] == "forbidden"
    owner.request("PUT", "/api/owner/settings", {"is_a_home": True})
    host.do("configure", decks=[id_of(deck)])
    owner.request("PUT", "/api/owner/settings", {"is_a_home": False})
    for _ in range(2):
        host.do("add_bot", level="easy")
    host.do("start")
    assert not chosen(host)
    assert "Great-aunt Bea" not in [card["text"] for card in host.view["persons"]]


def at_a_table_with_a_surprise(hub, maker, host):
    deck = new_deck(maker, hidden=True, private=True)
    maker.post(f"{deck}/import?kind=person", "\n".join(f"Secret {n}" for n in range(40)).encode())
    code = maker.post("/api/tables", {"game": ST, "options": {"rounds": 1}, "decks": [id_of(deck)]})[1]["code"]
    line = host.sit(code, "Ada")
    for _ in range(2):
        line.do("add_bot", level="easy")
    line.do("start")
    assert "Secret" in line.view["persons"][0]["text"]
    return line


def test_a_surprise_leaves_with_a_game_that_a_stranger_cuts_short(own_hub):
    maker = own_hub.device()
    for host, stays in ((maker, True), (own_hub.device(), False)):
        line = at_a_table_with_a_surprise(own_hub, maker, host)
        line.do("lobby")
        assert bool(chosen(line)) == stays


def test_so_it_does_if_they_leave_and_sit_down_again_from_the_audience(own_hub):
    stranger = own_hub.device()
    line = at_a_table_with_a_surprise(own_hub, own_hub.device(), stranger)
    member = stranger.post(f"/api/tables/{line.code}/audience", {"name": "Bo"})[1]["player"]
    second = stranger.line(line.code, query=f"player={member}")
    line.send("leave")
    second.do("sit")
    assert second.sync().table["status"] == "lobby"
    assert not chosen(second)


def test_a_surprise_stays_for_the_next_game_of_those_it_was_made_for(own_hub):
    maker = own_hub.device()
    deck = new_deck(maker, hidden=True, private=True)
    add(maker, deck, "Bea")
    code = maker.post("/api/tables", {"game": ST, "options": {"rounds": 1}, "decks": [id_of(deck)]})[1]["code"]
    lines = [own_hub.device().sit(code, name) for name in ("Ada", "Bo", "Cy")]
    lines[0].do("start")
    autoplay(lines)
    lines[0].do("lobby")
    assert chosen(lines[0]) == [id_of(deck)]


def test_an_edit_and_a_rename_are_undone_with_the_photo(own_hub):
    maker, stranger = own_hub.device(), own_hub.device()
    deck = new_deck(maker)
    maker.post(f"{deck}/import?kind=person&name=Bea.jpg", sideways())
    (bea,) = maker.get(deck)[1]["cards"]
    card = f"{deck}/cards/{bea['id']}"
    stranger.request("PUT", f"{card}/picture", figure((90, 160), 0.5))
    stranger.request("PUT", card, {**person("Nobody"), "photo": None})
    stranger.request("PATCH", deck, {"name": "Rubbish"})
    now = maker.get(deck)[1]
    assert now["earlier_names"] == ["Family"]
    first = now["earlier"]["cards"][-1]
    assert (first["face"], first["now"]["text"]) == (bea["face"], "Nobody")
    assert maker.post(f"{deck}/earlier/{first['id']}/restore")[0] == 200
    (back,) = maker.get(deck)[1]["cards"]
    assert (back["face"], back["photo"]) == (bea["face"], bea["photo"])
    assert texts_under("earlier", maker, deck) == ["Nobody", "Bea"]


def test_what_the_maker_has_changed_is_not_for_others_to_read(own_hub):
    maker, stranger = own_hub.device(), own_hub.device()
    deck = new_deck(maker, "Unkind name")
    maker.request("PUT", add(maker, deck, "Unkind words"), person("Bea"))
    maker.request("PATCH", deck, {"name": "Family"})
    (version,) = maker.get(deck)[1]["earlier"]["cards"]
    assert "Unkind" not in str(stranger.get(deck))
    assert stranger.post(f"{deck}/earlier/{version['id']}/restore")[0] == 404


def test_what_the_maker_erases_leaves_the_data_folder_and_the_numbers_stay(own_hub):
    maker, stranger = own_hub.device(), own_hub.device()
    deck = new_deck(maker, "Regretted name")
    maker.post(f"{deck}/import?kind=person&name=Regretted%20aunt.jpg", sideways())
    update(maker, deck, ("list.txt", b"Bea | Regretted line\nOsk"))
    update(maker, deck, ("list.txt", b"Bea | Regretted again\nOsk"))
    _, bea, aunt = (f"{deck}/cards/{card['id']}" for card in maker.get(deck)[1]["cards"])
    maker.request("PUT", bea, person("Bea"))
    maker.request("DELETE", aunt)
    maker.request("PATCH", deck, {"name": "Family"})
    for path in (f"{bea}/earlier", f"{deck}/earlier", aunt.replace("/cards/", "/removed/"), f"{deck}/removed"):
        assert stranger.request("DELETE", path)[0] == 403
        assert maker.request("DELETE", path)[0] == 200
    assert not list((own_hub.data / "photos").iterdir())
    assert [card["id"] for card in maker.get(f"{deck}/cards")[1]["cards"]] == ["h2", "h3"]
    assert b"Regretted" not in every_byte(own_hub.data / "copies")
    own_hub.stop()
    assert b"Regretted" not in every_byte(own_hub.data)


@pytest.fixture
def small_hub(tmp_path):
    limits = {f"TABLEHUB_LIMIT_{name}": "2" for name in ("BINNED_DECKS", "DECK_CARDS", "DECK_NAMES")}
    with Hub(tmp_path / "data", env=limits) as hub:
        yield hub


def test_a_full_bin_pushes_out_only_what_its_maker_put_there(small_hub):
    maker, stranger = small_hub.device(), small_hub.device()
    stranger.request("DELETE", new_deck(maker, "Precious"))
    for number in range(4):
        assert stranger.request("DELETE", new_deck(stranger, f"Empty {number}"))[0] == 200
    assert [deck["name"] for deck in maker.get("/api/bin")[1]["decks"]] == ["Empty 3", "Precious"]
    status, answer = maker.request("DELETE", new_deck(maker, "Other"))
    assert status == 429
    assert "owner" in answer["error"]["message"]


def test_full_lists_push_out_only_ones_own_words(small_hub):
    maker, stranger = small_hub.device(), small_hub.device()
    deck = new_deck(maker)
    bea, osk = (add(maker, deck, name) for name in ("Bea", "Osk"))
    stranger.request("DELETE", osk)
    for number in range(6):
        assert stranger.request("PUT", bea, person(f"Edit {number}"))[0] == 200
        assert stranger.request("DELETE", add(stranger, deck, f"Own {number}"))[0] == 200
        assert stranger.request("PATCH", deck, {"name": f"Name {number}"})[0] == 200
    assert texts_under("earlier", maker, deck) == ["Edit 4", "Edit 3", "Edit 2", "Bea"]
    assert texts_under("removed", maker, deck) == ["Own 5", "Osk"]
    assert maker.get(deck)[1]["earlier_names"] == ["Name 4", "Family"]
    other = small_hub.device()
    for request in (("PUT", bea, person("More")), ("DELETE", bea), ("PATCH", deck, {"name": "More"})):
        assert other.request(*request)[0] == 429
    first = maker.get(deck)[1]["earlier"]["cards"][-1]
    assert maker.post(f"{deck}/earlier/{first['id']}/restore")[0] == 200
    assert listed(maker, deck) == ["Bea"]
