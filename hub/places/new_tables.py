"""Which place takes up a table that has none, and which table that is."""

from itertools import takewhile

from hub.live.registry import Registry
from hub.places.idleness import holds_its_place, is_ready_for_anyone
from hub.places.place import MAIN, Place
from hub.places.places import Places
from hub.places.tvs import Tvs, at

NEWEST = 20


class NewTables:
    def __init__(self, places: Places, tvs: Tvs, tables: Registry) -> None:
        self._places = places
        self._tvs = tvs
        self._tables = tables

    def one_for(self, taker: Place) -> str | None:
        """A table with people at it, or else one that is newer than the place's own."""
        if not self._takes_them_up(taker):
            return None
        taken = self._taken_from(taker)
        with_people = [live.table.code for live in self._tables.in_memory() if live.presence.players]
        newer = takewhile(lambda listed: listed.table.code != taker.code, self._tables.newest(NEWEST))
        waiting = [
            table.code
            for table, status in newer
            if is_ready_for_anyone(self._tables, table) or holds_its_place(self._tables, table, status)
        ]
        free = (code for code in with_people + waiting if code not in taken)
        return next((code for code in free if self._tables.find_if_any(code)), None)

    def _takes_them_up(self, place: Place) -> bool:
        """The hub's only TV does, but not at a named place. With none at the main place, that does for the sake of `/j`."""
        tvs = self._tvs.in_the_room()
        if at(place.name, tvs):
            return place.is_a_tvs_own and len(tvs) == 1
        return place.name == MAIN and not any(self._places.find(tv.place).is_a_tvs_own for tv in tvs)

    def _taken_from(self, taker: Place) -> set[str | None]:
        """The other places' tables, and those taken off a TV. A TV that has gone leaves a table with company to the taker."""
        taken: set[str | None] = {*self._places.find(MAIN).declined}
        for place in self._places.all():
            if place.name != taker.name:
                has_gone = self._has_lost_its_tv(place)
                codes = (place.code, place.previous)
                taken.update(code for code in codes if not (has_gone and self._tables.has_company(code)))
        return taken

    def _has_lost_its_tv(self, place: Place) -> bool:
        return place.is_a_tvs_own and self._tvs.are_all_known() and not at(place.name, self._tvs.in_the_room())
