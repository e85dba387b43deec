"""TVs that check in through the routes, and hold the hub to its rule for them each time."""

from datetime import timedelta

IN_THE_ROOM = timedelta(minutes=5)


class Tv:
    def __init__(self, house, number, place="", language="en"):
        """The first is plugged into the hub."""
        self.place, self.language = place, language
        self.id, self.is_on = f"tv-{number}", False
        self.device = house.device(self.id, f"192.0.2.{number}" if number else "127.0.0.1")
        self.name = self.code = self.seen_at = None
        self.has_shown, self.was_asked_for = set(), set()

    def __repr__(self):
        return self.id

    def check_in(self):
        info = self.device.ok("POST", f"/api/kiosk?lang={self.language}", {"screen": self.id, "place": self.place})
        return info["place"], info["code"]

    def sign_off(self):
        self.device.ok("DELETE", "/api/kiosk", {"screen": self.id})


class Tvs:
    """`has_company` takes a table's code, and says whether a guest is connected or was in the last five minutes."""

    def __init__(self, house, count, has_company):
        self.house, self._has_company = house, has_company
        self.all = [Tv(house, number) for number in range(count)]
        self._were_left = set()

    def on(self):
        return [tv for tv in self.all if tv.is_on]

    def in_the_room(self):
        return [tv for tv in self.all if tv.seen_at and self.house.now - tv.seen_at < IN_THE_ROOM]

    def close(self, tv):
        """Its page signs off, and ten seconds later it has left the room."""
        tv.sign_off()
        tv.is_on, tv.seen_at = False, None
        self.house.wait(10)

    def forget_the_run(self):
        for tv in self.all:
            tv.seen_at = None

    def check(self):
        for tv in self.all:
            if tv.code and not self._has_company(tv.code):
                self._were_left.add(tv)
        for tv in self.on():
            was_in_the_room = tv in self.in_the_room()
            tv.seen_at = self.house.now
            name, code = tv.check_in()
            if name != tv.name and tv.name is not None:
                assert not was_in_the_room, (tv, "has changed its name")
                assert tv in self._were_left, (tv, "has lost its place at a table in use")
            if name == tv.name and code != tv.code:
                self._may_change(tv, code, was_in_the_room)
            tv.name, tv.code = name, code
            tv.has_shown.add(code)
            tv.was_asked_for.clear()
            self._were_left.discard(tv)
        on = self.on()
        assert len({tv.name.rpartition(" ")[2] for tv in on}) == len(on), "two TVs have one number"
        idle = [
            tv.code for tv in on if not tv.device.get(f"/api/kiosk?place={tv.name}")["is_closed"] and self._is_empty(tv)
        ]
        assert len(set(idle)) == len(idle), "two idle TVs have one code"

    def _is_empty(self, tv):
        return not tv.device.get(f"/api/tables/{tv.code}")["table"]["seats"]

    def _may_change(self, tv, code, was_in_the_room):
        if tv.was_asked_for:
            return
        assert tv in self._were_left, (tv, "has left a table in use")
        is_a_way_back = code in tv.has_shown
        if self._has_company(code) and was_in_the_room and not is_a_way_back:
            assert self.in_the_room() == [tv], (tv, "has taken up a table beside another TV")
