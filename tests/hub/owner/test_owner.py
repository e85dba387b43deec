"""The owner: the way in, and what only they may do."""

import re

import pytest

from engine.refusal import Refusal
from hub.owner.record import OwnerFiles
from hub.owner.sign_in import SignIn
from tests.support import routes
from tests.support.decks import id_of, listed, new_deck
from tests.support.hub import MIK, ST, Hub, autoplay, until
from tests.support.owner import AS_A_BOX, BOX_FLAGS, PASSPHRASE, become_owner, code_for
from tests.support.photos import figure
from tests.support.table import SetClock

ROUTES = [(method, re.sub("<.*>", "x", path)) for method, path in routes.ROUTES if path.startswith("/api/owner")]


def state(owner):
    return owner.get("/api/owner/state")[1]


def test_every_owner_route_refuses_a_guest_and_a_foreign_origin(tmp_path):
    with Hub(tmp_path / "data", *BOX_FLAGS, command=AS_A_BOX) as hub:

        def statuses(device, **headers):
            routes = (*ROUTES, ("GET", "/api/owner/unheard-of"))
            return {device.request(method, path, {}, **headers)[0] for method, path in routes}

        assert len(ROUTES) >= 18 and statuses(hub.device()) == {403}
        owner, forger = become_owner(hub), hub.device()
        forger.cookie = "tablehub_owner=" + (hub.data / "owner.json").read_text().split('"sign_ins":["')[1][:64]
        assert statuses(hub.device()) == statuses(forger) == {403}
        for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
            assert statuses(owner, Origin=origin) == {403}
            assert hub.device().post("/api/sign-in", {"passphrase": PASSPHRASE}, Origin=origin)[0] == 403
        assert owner.get("/api/owner/state", Origin=f"http://127.0.0.1:{hub.port}")[0] == 200


def test_a_code_works_once_and_a_new_one_ends_every_sign_in(own_hub):
    first, second = own_hub.device(), own_hub.device()
    assert first.post("/api/sign-in", {"passphrase": ""})[0] == 403
    code = code_for(own_hub)
    assert first.post("/api/sign-in", {"code": code, "passphrase": "short"})[0] == 400
    assert (
        first.post("/api/sign-in", {"code": f" {code.lower().replace('-', ' ')}", "passphrase": PASSPHRASE})[0] == 200
    )
    assert "HttpOnly; SameSite=Strict" in first.response.getheader("Set-Cookie")
    assert second.post("/api/sign-in", {"code": code, "passphrase": "another one"})[0] == 403
    own_hub.restart()
    assert first.get("/api/owner/state")[0] == 200 and PASSPHRASE not in (own_hub.data / "owner.json").read_text()
    assert second.post("/api/sign-in", {"code": code_for(own_hub), "passphrase": "another one"})[0] == 200
    assert first.get("/api/owner/state")[0] == 403


def test_changing_the_passphrase_ends_the_other_sign_ins(own_hub):
    owner, other = become_owner(own_hub), own_hub.device()
    assert other.post("/api/sign-in", {"passphrase": f"{PASSPHRASE} "})[0] == 200
    assert owner.request("PUT", "/api/owner/passphrase", {"old": "not it", "passphrase": "blåbärssoppa"})[0] == 403
    assert owner.request("PUT", "/api/owner/passphrase", {"old": PASSPHRASE, "passphrase": "blåbärssoppa"})[0] == 200
    assert (owner.get("/api/owner/state")[0], other.get("/api/owner/state")[0]) == (200, 403)
    assert other.post("/api/sign-in", {"passphrase": PASSPHRASE})[0] == 403
    assert other.post("/api/sign-in", {"passphrase": "bla\u030aba\u0308rssoppa"})[0] == 200
    cookie = other.cookie
    other.request("DELETE", "/api/owner/sign-in")
    other.cookie = cookie
    assert (owner.get("/api/owner/state")[0], other.get("/api/owner/state")[0]) == (200, 403)


def test_guesses_are_slowed_without_locking_the_owner_out(tmp_path):
    door = SignIn(files := OwnerFiles(tmp_path), clock := SetClock())
    door.set_up("owner", files.new_code(), PASSPHRASE)

    def guess(passphrase="wrong"):
        with pytest.raises(Refusal) as refusal:
            door.with_passphrase("guest", passphrase)
        return refusal.value.code

    assert [guess() for _ in range(4)] == ["forbidden"] * 3 + ["limit"] and guess(PASSPHRASE) == "limit"
    clock.advance(6)
    assert guess() == "forbidden"
    clock.advance(6)
    assert guess() == "limit" and door.admits(door.with_passphrase("owner", PASSPHRASE))


def test_a_laptop_has_no_wifi_or_power_to_offer_but_has_a_doctor(own_hub):
    owner = become_owner(own_hub)
    assert (state(owner)["network"], state(owner)["power"]) == (None, []) and state(owner)["disk"]["free"] > 0
    for path, wish in (("wifi", {"name": "Ada"}), ("hotspot", {}), ("power", {"action": "shut-down"})):
        assert "its own settings" in owner.post(f"/api/owner/{path}", wish)[1]["error"]["message"]
    findings = owner.get("/api/owner/doctor?lang=de")[1]["findings"]
    assert {"text": f"Der Hub antwortet auf Port {own_hub.port}.", "advice": None} in findings


def test_the_tv_shows_a_hotspots_code_only_while_it_is_up_but_a_routers_always(tmp_path):
    for flags, is_shown in ((["--hotspot", "yes"], False), ([], True)):
        with Hub(tmp_path / "data", "--wifi-name", "Games", *flags) as hub:
            assert bool(hub.device().get("/api/kiosk")[1]["wifi"]) == is_shown
            assert (hub.device().get("/qr/wifi.svg")[0] == 200) == is_shown


def test_ending_a_table_leaves_the_others_and_a_finished_games_history(own_hub):
    owner = become_owner(own_hub)
    ended, other, finished = own_hub.playing(MIK), own_hub.playing(ST), own_hub.playing(ST)
    autoplay(finished)
    assert [(table["names"], table["here"]) for table in state(owner)["tables"]] == [(["Ada", "Bo", "Cy"], 3)] * 3
    for lines in (ended, finished):
        assert owner.request("DELETE", f"/api/owner/tables/{lines[0].code}")[0] == 200
        with pytest.raises(ConnectionError):
            lines[0].wait("nothing")
        assert owner.get(f"/api/tables/{lines[0].code}")[0] == 404
    assert owner.request("DELETE", f"/api/owner/tables/{ended[0].code}")[0] == 404
    autoplay(other, moves=3)
    assert [table["code"] for table in state(owner)["tables"]] == [other[0].code] and state(owner)["history"] == 1
    assert owner.request("DELETE", "/api/owner/history")[0] == 200 and owner.get("/api/history")[1]["games"] == []


def test_the_owner_gives_the_hosts_role_to_a_player_but_not_to_a_bot(own_hub):
    owner, (ada, _) = become_owner(own_hub), own_hub.seated(players=2)
    ada.do("add_bot")
    _, bo, bot = (seat["id"] for seat in ada.sync().table["seats"])
    path = f"/api/owner/tables/{ada.code}/host"
    assert [owner.post(path, {"player": player})[0] for player in (bot, 99, "Bo", bo)] == [409, 409, 400, 200]
    assert ada.sync().table["host"] == 1
    assert state(owner)["tables"][0]["lent"] is None


def test_a_renamed_place_keeps_its_table_its_settings_and_its_old_tent(own_hub):
    owner = become_owner(own_hub)

    def put(**wish):
        return owner.request("PUT", "/api/owner/places", wish)[0]

    code = owner.post("/api/kiosk", {"screen": "tv", "place": "Screen 2"})[1]["code"]
    assert put(name="Screen 2", new_name="Kitchen", language="sv", sound=False) == put(name="Attic") == 200
    assert put(name="Attic", new_name="kitchen") == put(name="", new_name="Den") == 409
    assert put(name="Attic", language="xx") == 400
    own_hub.restart()
    shown = owner.post("/api/kiosk", {"screen": "tv", "place": "Screen 2"})[1]
    assert [shown[key] for key in ("place", "code", "language", "sound")] == ["Kitchen", code, "sv", False]
    assert [owner.request("DELETE", f"/api/owner/places?name={name}")[0] for name in ("Kitchen", "Attic")] == [409, 200]
    assert [(place["name"], place["screens"]) for place in state(owner)["places"]] == [("", 0), ("Kitchen", 1)]
    assert put(name="Screen 2") == 200 and owner.get("/api/kiosk?place=Screen+2")[1]["code"] != code


def test_the_owner_opens_a_hidden_deck_and_empties_the_bin_and_is_a_guest_once_signed_out(own_hub):
    owner, maker = become_owner(own_hub), own_hub.device()
    kept, binned = (new_deck(maker, name, kind="person", hidden=True) for name in ("Kept", "Binned"))
    maker.post(f"{kept}/import?kind=person&name=Bea.jpg", figure((200, 200), 0.5))
    maker.request("DELETE", binned)
    photo = f"/photos/{maker.get(kept)[1]['cards'][0]['picture']}"
    assert listed(owner, kept) == ["Bea"] and owner.get(photo)[0] == 200 and state(owner)["binned"] == 1
    assert owner.request("DELETE", "/api/owner/bin")[0] == 200 and maker.get("/api/bin")[1]["decks"] == []
    owner.request("DELETE", "/api/owner/sign-in")
    assert (owner.get(kept)[0], owner.get(photo)[0]) == (403, 404)


def test_locked_decks_can_be_played_and_printed_but_changed_by_the_owner_alone(own_hub):
    owner, guest = become_owner(own_hub), own_hub.device()
    deck = new_deck(guest, kind="person")
    guest.post(f"{deck}/import?kind=person&name=list.txt", b"Bea\nCal")
    owner.request("PUT", "/api/owner/settings", {"guests_change_decks": False})
    own_hub.restart()
    card = f"{deck}/cards/{guest.get(deck)[1]['cards'][0]['id']}"
    changes = [("POST", "/api/decks"), ("PATCH", deck), ("DELETE", deck), ("POST", f"{deck}/import"), ("DELETE", card)]
    assert {guest.request(method, path, {"name": "X"})[0] for method, path in changes} == {403}
    assert guest.post("/api/tables", {"game": ST, "decks": [id_of(deck)]})[0] == 201 and len(listed(guest, deck)) == 2
    assert guest.post("/api/prints", {"order": {"what": ST}, "deck": id_of(deck)})[0] == 202
    assert owner.request("DELETE", card)[0] == 200


def test_a_wrong_wifi_password_is_told_on_the_page_and_the_tv_but_the_password_never(tmp_path):
    with Hub(tmp_path / "data", *BOX_FLAGS, command=AS_A_BOX) as hub:
        owner = become_owner(hub)
        assert until(lambda: state(owner)["network"])["name"] == "Ada"
        assert owner.post("/api/owner/wifi", {"name": "Bo", "password": "a wrong secret"})[0] == 202
        assert hub.device().get("/api/kiosk")[1]["network"] == {"state": "joining", "name": "Bo", "problem": None}
        until(lambda: state(owner)["network"]["state"] == "wifi")
        told = [state(owner), hub.device().get("/api/kiosk")[1]]
        assert all("Check the password" in each["network"]["problem"] for each in told)
        assert "secret" not in str(told) + hub.log.read_text()
