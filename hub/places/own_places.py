"""A TV that names no place has one of its own, which it finds again by its id."""

from collections.abc import Callable
from itertools import chain, count

from msgspec.structs import replace

from engine.language import languages, words
from hub.places.place import MAIN, Place
from hub.places.places import Places
from hub.places.tvs import Tvs, at


class OwnPlaces:
    def __init__(self, places: Places, tvs: Tvs, has_company: Callable[[str | None], bool]) -> None:
        self._places = places
        self._tvs = tvs
        self._has_company = has_company
        """Takes a table's code."""

    def of(self, tv_id: str, language: str) -> str:
        """A TV that is new to the hub gets the first name that is free."""
        with self._places.lock:
            if known := next((place for place in self._places.all() if place.tv == tv_id), None):
                return known.name
            numbered = (self._numbered(number, language) for number in count(2))
            place, *_ = next(each for each in chain([[self._places.find(MAIN)]], numbered) if self._are_free(each))
            self._places.keep(replace(place, tv=tv_id))
            return place.name

    def _numbered(self, number: int, language: str) -> list[Place]:
        """The places that have that number, in whichever language, or else a new one."""
        spelt = {code: words(code).gettext("Screen {number}", number=number) for code in languages()}
        found = [place for place in map(self._places.find, spelt.values()) if place.name in self._places.names()]
        return found or [self._places.find(spelt[language])]

    def _are_free(self, places: list[Place]) -> bool:
        return all(map(self._is_free, places))

    def _is_free(self, place: Place) -> bool:
        """A browser that has forgotten its id, or has got a new address, comes as a new TV. So an old TV's place is given again."""
        tvs = self._tvs.in_the_room()
        if at(place.name, tvs) or place.tv in [tv.id for tv in tvs]:
            return False
        if place.tv is None:
            return place.name == MAIN or place.name not in self._places.names()
        return self._tvs.are_all_known() and not self._has_company(place.code)
