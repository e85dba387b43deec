"""Where a TV gets its table: through its place. A place never leaves a table that has people at it."""

from itertools import count, islice, takewhile

from msgspec.structs import replace

from engine.games import GAMES
from engine.language import N_, words
from engine.refusal import Illegal
from hub import limits
from hub.live.registry import Registry
from hub.live.table import LiveTable
from hub.places.place import MAIN, Place
from hub.places.places import Places
from hub.places.tvs import Tv, Tvs
from hub.table.record import Status, Table

_NEWEST = 20


def is_in_use(tvs: Tvs, tables: Registry, place: Place) -> bool:
    """Whether a TV shows it, or its table or the one that it last left has guests."""
    if tvs.is_at(place.name):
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
        return next((place for place in self._places.all() if place.code == code), None)

    def unfinished(self, place: Place) -> Table | None:
        """The game that the place offers a way back to."""
        live = self._tables.find_if_any(place.previous)
        return live.table if live and live.table.status == "playing" and live.table.players else None

    def way_back(self, place: Place) -> dict[str, object] | None:
        table = self.unfinished(place)
        return {"code": table.code, "names": [person.name for person in table.players]} if table else None

    def is_free(self, place: Place) -> bool:
        """Whether another group may ask for it. Between games, that is so soon after everyone has gone."""
        live = self._tables.find_if_any(place.code)
        if live is None or not self._is_busy(live):
            return True
        table = live.table
        return bool(table.players) and table.status != "playing" and live.presence.all_away(table, limits.AWAY_SECONDS)

    def show(self, name: str, code: str) -> None:
        with self._places.lock:
            place = self._places.find(name)
            if place.code != code:
                if not self.is_free(place):
                    raise Illegal(N_("Another table is using that screen. Choose an idle one."))
                self._keep(self._moved(place, code))

    def show_on(self, tv: Tv, code: str) -> str:
        """A spare TV gets a place of its own for it. Returns the place's name."""
        name = self.own_place(tv) or tv.place
        self.show(name, code)
        if name != tv.place:
            self._tvs.send(tv.id, name)
        return name

    def take_off(self, name: str, code: str) -> None:
        with self._places.lock:
            if (place := self._places.find(name)).code == code:
                self._keep(replace(place, code=None))
                main = self._places.find(MAIN)
                self._keep(replace(main, declined=(*main.declined, code)[-_NEWEST:]))

    def own_place(self, tv: Tv) -> str | None:
        """What a spare TV would be called with a place of its own: the first such name that nobody is using."""
        spare = self._tvs.spare()
        if tv not in spare:
            return None
        names = (words(tv.language).gettext("Screen {number}", number=number) for number in count(2))
        unused = (name for name in names if not self._tvs.is_at(name) and self.is_free(self._places.find(name)))
        return next(islice(unused, spare.index(tv), None))

    def scanned(self, name: str, tv_id: str) -> Place:
        """Someone has scanned a place's code. If that was the offer on a spare TV, the place becomes that TV's."""
        place = self.current(name)
        if place.name and self._tvs.find(tv_id) in self._tvs.spare():
            self._tvs.send(tv_id, place.name)
        return place

    def _followed(self, place: Place) -> Place:
        live = self._tables.find_if_any(place.code)
        if self._goes_back(place, live):
            return self._moved(place, place.previous)
        if live and self._is_busy(live):
            return place
        if place.name == MAIN and (code := self._placeless(place)):
            return self._moved(place, code)
        return place if live and self._is_ready_for_anyone(live.table) else self._moved(place, None)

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

    def _placeless(self, main: Place) -> str | None:
        """A table with people at it, or else one that is newer than the main screen's own."""
        named = [place for place in self._places.all() if place.name]
        taken = {*main.declined, *(place.code for place in named), *(place.previous for place in named)}
        with_people = [live.table.code for live in self._tables.in_memory() if live.presence.players]
        newer = takewhile(lambda listed: listed.table.code != main.code, self._tables.newest(_NEWEST))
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
