"""Where a TV gets its table: through its place. A place never leaves a table that has people at it."""

from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from engine.games import GAMES
from engine.language import N_
from engine.refusal import Illegal
from hub import limits
from hub.live.registry import Registry
from hub.live.table import LiveTable
from hub.places.place import MAIN, Place
from hub.places.places import Places
from hub.places.tvs import Tvs, at
from hub.table.record import Status, Table

_NEWEST = 20


def is_in_use(tvs: Tvs, tables: Registry, place: Place) -> bool:
    """Whether a TV shows it, or its table or the one that it last left has guests."""
    if at(place.name, tvs.in_the_room()):
        return True
    found = (tables.find_if_any(code) for code in (place.code, place.previous))
    return any(live.table.guests for live in found if live)


class TableForTv:
    def __init__(self, places: Places, tvs: Tvs, tables: Registry) -> None:
        self._places = places
        self._tvs = tvs
        self._tables = tables
        self._held: dict[str, LiveTable] = {}
        """By code. A screen asks every other second, which should not read its last table from the disk each time."""

    def current(self, name: str, make: bool = True) -> Place:
        """The place, brought up to date. With `make`, it is sure to have a table."""
        with self._places.lock:
            place = self._followed(self._places.find(name))
            if place.code is None and make:
                place = replace(place, code=self._tables.create(next(iter(GAMES)), {}, []).code)
            self._keep(place)
            return place

    def place_of(self, code: str) -> Place | None:
        """One that a TV is at, if there is any."""
        places = [place for place in self._places.all() if place.code == code]
        return min(places, key=lambda place: not at(place.name, self._tvs.on()), default=None)

    def unfinished(self, place: Place) -> Table | None:
        """The game that the place offers a way back to."""
        live = self._tables.find_if_any(place.previous)
        return live.table if live and live.table.status == "playing" and live.table.players else None

    def way_back(self, place: Place) -> dict[str, object] | None:
        table = self.unfinished(place)
        return {"code": table.code, "names": [person.name for person in table.players]} if table else None

    def is_idle(self, place: Place) -> bool:
        live = self._tables.find_if_any(place.code)
        return live is None or not self._is_busy(live)

    def is_free(self, place: Place) -> bool:
        """For a new table of someone who stands there."""
        return self.is_idle(place) or (self._is_only_a_tent(place) and self._is_deserted_between_games(place))

    def _is_only_a_tent(self, place: Place) -> bool:
        """No TV changes table with it, so it need not wait until its table is out of use."""
        return not place.is_a_tvs_own and not at(place.name, self._tvs.in_the_room())

    def _is_deserted_between_games(self, place: Place) -> bool:
        live = self._tables.find_if_any(place.code)
        if live is None or not live.table.players or live.table.status == "playing":
            return False
        has_company = live.presence.has_company(limits.AWAY_SECONDS)
        return not has_company and live.presence.all_away(live.table, limits.AWAY_SECONDS)

    def is_empty(self, place: Place) -> bool:
        """Nobody has joined its table, though someone may have scanned it."""
        live = self._tables.find_if_any(place.code)
        return live is None or not live.table.guests

    def show(self, name: str, code: str, may_give_way: Callable[[Place], bool]) -> None:
        with self._places.lock:
            place = self._places.find(name)
            if place.code != code:
                if not may_give_way(place):
                    raise Illegal(N_("Another table is using that screen. Choose an idle one."))
                self._keep(self._moved(place, code))

    def show_new(self, name: str, code: str) -> None:
        self.show(name or self.main(), code, self.is_free)

    def take_off(self, name: str, code: str) -> None:
        with self._places.lock:
            if (place := self._places.find(name)).code == code:
                self._keep(replace(place, code=None))
                main = self._places.find(MAIN)
                self._keep(replace(main, declined=(*main.declined, code)[-_NEWEST:]))

    def main(self) -> str:
        """The place of `/j`: that of the only TV that has one of its own, unless the first TV's table has company."""
        own = [tv.place for tv in self._tvs.in_the_room() if self._places.find(tv.place).is_a_tvs_own]
        has_company = self._tables.has_company(self._places.find(MAIN).code)
        return own[0] if len(own) == 1 and not has_company else MAIN

    def _takes_up_new_tables(self, place: Place) -> bool:
        """The hub's only TV does. With none at the main place, that follows them for the sake of `/j`."""
        tvs = self._tvs.in_the_room()
        if at(place.name, tvs):
            return place.is_a_tvs_own and len(tvs) == 1
        return place.name == MAIN and not any(self._places.find(tv.place).is_a_tvs_own for tv in tvs)

    def _holds_its_table(self, place: Place) -> bool:
        """A TV that has long been off leaves its table to the one that is on."""
        may_be_on = not self._tvs.are_all_known() or at(place.name, self._tvs.in_the_room())
        return not place.is_a_tvs_own or bool(may_be_on)

    def _followed(self, place: Place) -> Place:
        live = self._tables.find_if_any(place.code)
        if self._goes_back(place, live):
            return self._moved(place, place.previous)
        if live and not live.table.guests and self._is_on_another_tv(place):
            return self._moved(place, None)
        if live and self._is_busy(live):
            return place
        if self._takes_up_new_tables(place) and (code := self._placeless(place)):
            return self._moved(place, code)
        return place if live and self._is_ready_for_anyone(live.table) else self._moved(place, None)

    def _is_on_another_tv(self, place: Place) -> bool:
        """Two groups would meet at one table."""
        others = (self._places.find(tv.place) for tv in self._tvs.in_the_room())
        return any(other.code == place.code and other.name != place.name for other in others)

    def _goes_back(self, place: Place, live: LiveTable | None) -> bool:
        """Whether someone has returned to the table that it last left, and its present one gives way."""
        previous = self._tables.find_if_any(place.previous)
        if previous is None or not previous.presence.players:
            return False
        if live is None or not self._is_busy(live):
            return True
        # Those who come back to a game may well scan the new, empty table on their way to their own.
        return not live.table.seats and self.unfinished(place) is not None

    def _moved(self, place: Place, code: str | None) -> Place:
        """An unfinished game stays on offer until another one takes its place."""
        old = self._tables.find_if_any(place.code)
        is_worth_keeping = old and old.table.players and (old.table.status == "playing" or not self.unfinished(place))
        previous = place.code if is_worth_keeping else place.previous
        return replace(place, code=code, previous=None if previous == code else previous)

    def _placeless(self, taker: Place) -> str | None:
        """A table with people at it, or else one that is newer than the place's own."""
        others = [place for place in self._places.all() if place.name != taker.name and self._holds_its_table(place)]
        taken = {
            *self._places.find(MAIN).declined,
            *(place.code for place in others),
            *(place.previous for place in others),
        }
        with_people = [live.table.code for live in self._tables.in_memory() if live.presence.players]
        newer = takewhile(lambda listed: listed.table.code != taker.code, self._tables.newest(_NEWEST))
        waiting = [
            table.code
            for table, status in newer
            if self._is_ready_for_anyone(table) or not self._is_abandoned(table, status)
        ]
        free = (code for code in with_people + waiting if code not in taken)
        return next((code for code in free if self._tables.find_if_any(code)), None)

    def _is_ready_for_anyone(self, table: Table) -> bool:
        """One that is empty and still has an organiser holds what its last guests left there."""
        return not table.seats and table.organiser is None and self._tables.is_in_use(table.code)

    def _is_busy(self, live: LiveTable) -> bool:
        if live.table.guests and self._tables.has_company(live.table.code):
            return True
        if not live.table.seats:
            return self._is_ready_for_anyone(live.table) and live.presence.was_scanned(limits.AWAY_SECONDS)
        return not self._is_abandoned(live.table, live.table.status)

    def _is_abandoned(self, table: Table, status: Status) -> bool:
        """Phones get locked, so it takes minutes. Last week's lobby or paper gives way soon after the hub starts."""
        presence = self._tables.presence(table.code)
        is_stale = status != "playing" and not presence.has_seen_anyone
        return presence.all_away(table, limits.AWAY_SECONDS if is_stale else limits.ABANDONED_SECONDS)

    def _keep(self, place: Place) -> None:
        self._places.keep(place)
        on_offer = {each.previous for each in self._places.all()}
        self._held = {code: live for code, live in self._held.items() if code in on_offer}
        if live := self._tables.find_if_any(place.previous):
            self._held[live.table.code] = live
