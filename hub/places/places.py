"""Which table each place shows. A place never leaves a table that has people at it."""

from contextlib import suppress
from itertools import takewhile

from gevent.lock import Semaphore
from msgspec.structs import replace

from engine.games import GAMES
from engine.language import N_
from engine.refusal import Illegal
from engine.text import likeness
from hub import limits
from hub.errors import Limit, NameTaken, NotFound, NotSaved
from hub.live.registry import Registry
from hub.live.table import LiveTable
from hub.places.store import Place
from hub.table.names import place_name
from hub.table.record import Status, Table

MAIN = ""
"""The place of `/kiosk` and `/j`. While it is idle, it takes up tables that have no place."""
_NEWEST = 20
_FULL = N_("The hub has as many places as it can hold. Use one of those.")


class Places:
    def __init__(self, tables: Registry) -> None:
        self._tables, self._store = tables, tables.store.places
        self._places = {likeness(place.name): place for place in self._store.load()}
        self._lock = Semaphore()
        self._held: dict[str, LiveTable] = {}
        """A screen asks every other second, which should not read its tables from the disk each time."""

    def names(self) -> list[str]:
        return sorted((place.name for place in self._places.values() if place.name), key=likeness)

    def find(self, typed: str) -> Place:
        """As it stands, or a new one that is not yet stored."""
        name = place_name(typed)
        renamed = (place for place in self._places.values() if likeness(name) in map(likeness, place.formerly))
        if known := self._places.get(likeness(name)) or next(renamed, None):
            return known
        if name and len(self._places) >= limits.PLACES:
            raise Limit(_FULL)
        return Place(name)

    def add(self, typed: str) -> None:
        """Also under a name that another place has given up."""
        with self._lock:
            name = place_name(typed)
            if likeness(name) not in self._places:
                if name and len(self._places) >= limits.PLACES:
                    raise Limit(_FULL)
                self._store.save(place := Place(name))
                self._places[likeness(name)] = place

    def rename(self, name: str, typed: str) -> Place:
        with self._lock:
            place, new = self.find(name), place_name(typed)
            if MAIN in (place.name, new):
                raise Illegal(N_("Only the main screen has no name, and it can't be given one. Add a place instead."))
            if self._places.get(likeness(new), place) != place:
                raise NameTaken(N_("There is a place called “{name}” already. Choose another name."), name=new)
            renamed = replace(place, name=new, formerly=(*place.formerly, place.name)[-_NEWEST:])
            self._store.rename(place.name, renamed)
            self._forget(place.name)
            self._places[likeness(new)] = renamed
            return renamed

    def remove(self, name: str, is_on_a_screen: bool) -> None:
        with self._lock:
            if name == MAIN or is_on_a_screen:
                raise Illegal(N_("A TV shows that place. Turn it off first."))
            self._store.delete(name)
            self._forget(name)

    def _forget(self, name: str) -> None:
        self._places.pop(likeness(name), None)
        self._held.pop(likeness(name), None)

    def showing(self, code: str) -> list[Place]:
        return [place for place in self._places.values() if place.code == code]

    def current(self, name: str, make: bool = True) -> Place:
        """The place, brought up to date. With `make`, it is sure to have a table."""
        with self._lock:
            place = self._followed(self.find(name))
            if place.code is None and make:
                place = replace(place, code=self._tables.create(next(iter(GAMES)), {}, []).code)
            return self._keep(place)

    def unfinished(self, place: Place) -> Table | None:
        """The game that the place offers a way back to."""
        live = self._table(place.previous)
        return live.table if live and live.table.status == "playing" and live.table.people else None

    def is_free(self, place: Place) -> bool:
        """Whether another group may ask for it. Between games, that is so soon after everyone has gone."""
        live = self._table(place.code)
        if live is None or not self._is_busy(live):
            return True
        table = live.table
        return bool(table.people) and table.status != "playing" and live.presence.all_away(table, limits.AWAY_SECONDS)

    def show(self, name: str, code: str) -> None:
        with self._lock:
            place = self.find(name)
            if place.code != code:
                if not self.is_free(place):
                    raise Illegal(N_("Another table is using that screen. Choose an idle one."))
                self._keep(self._moved(place, code))

    def take_off(self, name: str, code: str) -> None:
        with self._lock:
            if (place := self.find(name)).code == code:
                self._keep(replace(place, code=None))
                main = self.find(MAIN)
                self._keep(replace(main, declined=(*main.declined, code)[-_NEWEST:]))

    def set_screen(self, name: str, language: str | None, sound: bool | None, voice: bool | None) -> None:
        with self._lock:
            place = self.find(name)
            sound, voice = place.sound if sound is None else sound, place.voice if voice is None else voice
            self._keep(replace(place, language=language or place.language, sound=sound, voice=voice))

    def _followed(self, place: Place) -> Place:
        live, previous = self._table(place.code), self._table(place.previous)
        is_busy = live is not None and self._is_busy(live)
        # Those who come back to a game may well scan the new, empty table on their way to their own.
        gives_way = not is_busy or (live and not live.table.seats and self.unfinished(place))
        if previous and previous.presence.players and gives_way:
            return self._moved(place, place.previous)
        if is_busy:
            return place
        if place.name == MAIN and (code := self._placeless(place)):
            return self._moved(place, code)
        return place if live and not live.table.seats else self._moved(place, None)

    def _moved(self, place: Place, code: str | None) -> Place:
        """An unfinished game stays on offer until another one takes its place."""
        old, previous = self._table(place.code), place.previous
        if old and old.table.people and (old.table.status == "playing" or not self.unfinished(place)):
            previous = place.code
        return replace(place, code=code, previous=None if previous == code else previous)

    def _placeless(self, main: Place) -> str | None:
        """A table with people at it, or else one that is newer than the main screen's own."""
        taken = {
            *main.declined,
            *(code for place in self._places.values() if place.name for code in (place.code, place.previous)),
        }
        newer = takewhile(lambda listed: listed[0].code != main.code, self._tables.newest(_NEWEST))
        codes = [
            *(live.table.code for live in self._tables.in_use() if live.presence.players),
            *(table.code for table, status, _ in newer if not table.seats or not self._is_abandoned(table, status)),
        ]
        return next((code for code in codes if code not in taken and self._table(code)), None)

    def _is_busy(self, live: LiveTable) -> bool:
        if not live.table.seats:
            return live.presence.was_scanned(limits.AWAY_SECONDS)
        return not self._is_abandoned(live.table, live.table.status)

    def _is_abandoned(self, table: Table, status: Status) -> bool:
        """Phones get locked, so it takes minutes. Last week's lobby or paper gives way soon after the hub starts."""
        presence = self._tables.presence(table.code)
        is_stale = status != "playing" and not presence.has_seen_anyone
        return presence.all_away(table, limits.AWAY_SECONDS if is_stale else limits.ABANDONED_SECONDS)

    def _table(self, code: str | None) -> LiveTable | None:
        with suppress(NotFound):
            return self._tables.find(code) if code else None
        return None

    def _keep(self, place: Place) -> Place:
        """A full disk must not take the game off the screen, so the place then lasts only until a restart."""
        if place != self._places.get(likeness(place.name), Place(place.name)):
            self._places[likeness(place.name)] = place
            with suppress(NotSaved):
                self._store.save(place)
        if live := self._table(place.previous):
            self._held[likeness(place.name)] = live
        return place
