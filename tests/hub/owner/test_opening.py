"""The code with which `--open` signs a browser in, and the owner's settings."""

import time

from hub.owner.record import OwnerFiles
from tests.support.owner import PASSPHRASE, become_owner, code_for


def opened(hub, code):
    browser = hub.device()
    assert browser.get(f"/open?code={code}")[0] == 303
    return browser


def is_owner(device):
    return device.get("/api/owner/state")[0] == 200


def test_a_wrong_or_late_code_leads_to_the_board_as_a_guest(own_hub, monkeypatch):
    files = OwnerFiles(own_hub.data)
    assert not is_owner(opened(own_hub, ""))
    code = files.new_opening_code()
    assert not is_owner(opened(own_hub, "wrong"))
    assert is_owner(opened(own_hub, code))
    with monkeypatch.context() as earlier:
        then = time.time() - 121
        earlier.setattr(time, "time", lambda: then)
        code = files.new_opening_code()
    assert not is_owner(opened(own_hub, code))


def test_it_leaves_the_owners_code_alone_and_only_a_first_passphrase_needs_no_old_one(own_hub):
    owners_code = code_for(own_hub)
    browser = opened(own_hub, OwnerFiles(own_hub.data).new_opening_code())
    assert not browser.get("/api/owner/state")[1]["has_passphrase"]
    assert browser.request("PUT", "/api/owner/passphrase", {"passphrase": PASSPHRASE})[0] == 200
    assert browser.request("PUT", "/api/owner/passphrase", {"passphrase": "another one"})[0] == 403
    assert own_hub.device().post("/api/sign-in", {"passphrase": PASSPHRASE})[0] == 200
    assert own_hub.device().post("/api/sign-in", {"passphrase": PASSPHRASE, "code": owners_code})[0] == 200


def test_each_setting_leaves_the_other_alone(own_hub):
    owner = become_owner(own_hub)
    owner.request("PUT", "/api/owner/settings", {"is_a_home": True})
    owner.request("PUT", "/api/owner/settings", {"guests_change_decks": False})
    own_hub.restart()
    state = owner.get("/api/owner/state")[1]
    assert (state["is_a_home"], state["guests_change_decks"]) == (True, False)
