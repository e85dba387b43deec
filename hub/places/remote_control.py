"""The TVs as a table's host and the owner see them, and what they may do with them."""

from msgspec import Struct

from engine.language import N_
from engine.refusal import Illegal
from engine.text import likeness
from hub.errors import NotFound
from hub.places.place import MAIN, Place
from hub.places.places import Places, must_be_a_language
from hub.places.table_for_tv import TableForTv
from hub.places.tvs import Tv, TvId, Tvs
from hub.table.record import Table
from hub.whose.tables import must_be_host


class TvWish(Struct):
    screen: TvId
    show: bool | None = None
    language: str | None = None
    sound: bool | None = None
    voice: bool | None = None


class PlaceWish(Struct):
    name: str
    new_name: str | None = None
    language: str | None = None
    sound: bool | None = None


class RemoteControl:
    def __init__(self, places: Places, tvs: Tvs, table_for_tv: TableForTv) -> None:
        self._places = places
        self._tvs = tvs
        self._table_for_tv = table_for_tv

    def tvs(self, code: str) -> list[dict[str, object]]:
        """As that table sees them."""
        return [self._described_tv(tv, code) for tv in self._tvs.on()]

    def _described_tv(self, tv: Tv, code: str) -> dict[str, object]:
        own = self._table_for_tv.own_place(tv)
        place = self._places.find(tv.place)
        is_showing = place.code == code
        return {
            "id": tv.id,
            "place": own or place.name,
            "showing": is_showing,
            "idle": not is_showing and (own is not None or self._table_for_tv.is_free(place)),
            "spare": own is not None,
            "language": tv.language,
            "sound": tv.sound,
            "voice": tv.voice,
        }

    def set_tv(self, table: Table, device: str, wish: TvWish) -> None:
        must_be_host(table, device)
        if (tv := self._tvs.find(wish.screen)) is None:
            raise NotFound(N_("That screen has been turned off. Choose another."))
        must_be_a_language(wish.language)
        name = self._table_for_tv.show_on(tv, table.code) if wish.show else tv.place
        if self._places.find(name).code != table.code:
            raise Illegal(N_("That screen shows another table. Put yours on it first."))
        self._places.set_screen(name, wish.language, wish.sound, wish.voice)
        self._tvs.expect(tv.id, wish.language, wish.sound, wish.voice)
        if wish.show is False:
            self._table_for_tv.take_off(name, table.code)

    def places(self) -> list[dict[str, object]]:
        return [self._described_place(self._places.find(name)) for name in (MAIN, *self._places.names())]

    def _described_place(self, place: Place) -> dict[str, object]:
        tvs = [tv for tv in self._tvs.on() if likeness(self._places.find(tv.place).name) == likeness(place.name)]
        return {
            "name": place.name,
            "screens": len(tvs),
            "language": place.language or next((tv.language for tv in tvs), None),
            "sound": place.sound if place.sound is not None else all(tv.sound for tv in tvs),
        }

    def set_place(self, wish: PlaceWish) -> None:
        must_be_a_language(wish.language)
        name = wish.name if wish.new_name is None else self._places.rename(wish.name, wish.new_name).name
        self._places.set_up(name)
        self._places.set_screen(name, wish.language, wish.sound, None)

    def remove_place(self, typed: str) -> None:
        name = self._places.find(typed).name
        self._places.remove(name, is_on_a_screen=self._tvs.is_at(name))
