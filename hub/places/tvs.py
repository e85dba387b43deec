"""The TVs that are on now. Each says so every other second, and none is stored."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from engine.text import likeness
from hub import limits
from hub.clock import Clock
from hub.places.place import MAIN

TvId = Annotated[str, Meta(pattern=r"^[\w-]{1,40}$")]
_OFF_SECONDS = 10


@dataclass
class Tv:
    id: str
    place: str
    language: str
    sound: bool
    voice: bool | None
    """None if it has no voice to read aloud with."""
    seen_at: float
    is_local: bool
    """It is plugged into the hub itself."""
    sent_to: str | None = None
    """The place of its own that it has been given, until it gets there."""


class Tvs:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tvs: dict[str, Tv] = {}

    def on(self) -> list[Tv]:
        """In the order in which they came on."""
        self._tvs = {key: tv for key, tv in self._tvs.items() if self._clock.now() - tv.seen_at < _OFF_SECONDS}
        return list(self._tvs.values())

    def find(self, tv_id: str) -> Tv | None:
        return next((tv for tv in self.on() if tv.id == tv_id), None)

    def check_in(self, tv_id: str, place: str, language: str, sound: bool, voice: bool | None, is_local: bool) -> Tv:
        old = self.find(tv_id)
        sent_to = old.sent_to if old and place == MAIN else None
        tv = Tv(tv_id, sent_to or place, language, sound, voice, self._clock.now(), is_local, sent_to)
        if old or len(self._tvs) < limits.PLACES:
            self._tvs[tv_id] = tv
        return tv

    def spare(self) -> list[Tv]:
        """Those that only repeat the main screen, which is the hub's own or else the first."""
        return sorted((tv for tv in self.on() if tv.place == MAIN), key=lambda tv: not tv.is_local)[1:]

    def is_at(self, place: str) -> bool:
        return any(likeness(tv.place) == likeness(place) for tv in self.on())

    def send(self, tv_id: str, place: str) -> None:
        if tv := self.find(tv_id):
            tv.place = tv.sent_to = place

    def expect(self, tv_id: str, language: str | None, sound: bool | None, voice: bool | None) -> None:
        """Settings that have been chosen for it. The TV itself tells of them only after its next check."""
        if tv := self.find(tv_id):
            tv.language = language or tv.language
            if sound is not None:
                tv.sound = sound
            if voice is not None and tv.voice is not None:
                tv.voice = voice
