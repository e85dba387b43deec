"""Opening addresses can't use up the hub's places."""

from tests.support.hub import Hub
from tests.support.owner import become_owner


def test_only_a_place_that_nobody_has_set_up_or_is_using_gives_way(tmp_path):
    with Hub(tmp_path / "data", env={"TABLEHUB_LIMIT_PLACES": "4"}) as hub:
        owner, phone = become_owner(hub), hub.device()

        def scan(name):
            return phone.get(f"/api/kiosk?place={name}")

        def names():
            return [place["name"] for place in owner.get("/api/owner/state")[1]["places"] if place["name"]]

        owner.request("PUT", "/api/owner/places", {"name": "Added"})
        phone.sit(scan("Busy")[1]["code"], "Ada")
        hub.restart()
        for number in range(6):
            phone.post("/api/kiosk", {"screen": "tv", "place": "Shown"})
            assert scan(f"Spam{number}")[0] == 200
        assert names() == ["Added", "Busy", "Shown", "Spam5"]
        assert owner.request("PUT", "/api/owner/places", {"name": "Last"})[0] == 200
        phone.post("/api/kiosk", {"screen": "tv", "place": "Shown"})
        assert scan("More")[0] == 429
        hub.restart()
        assert names() == ["Added", "Busy", "Last", "Shown"]
