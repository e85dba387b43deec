"""Keeping the box reachable: on a known Wi-Fi if there is one, else on its hotspot, and never switching under a game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from engine.language import N_
from engine.refusal import Illegal, Malformed, Refusal
from hub.box.bus import BoxRefused
from hub.box.network_manager import Failure, Link, NetworkManager
from hub.clock import Clock
from hub.settings import Hotspot

_ALONE_SECONDS, _JOINING_SECONDS = 30, 45
_QUIET_SECONDS = 600
"""A hotspot can't look round. One that nobody has used for this long closes for a moment, to do so."""
_NEWS_SECONDS = 180
_GOODBYE_SECONDS = 1.5
"""The phone that asked gets its answer before its network goes."""
_FAILURES: dict[Failure, str] = {
    "password": N_("The Wi-Fi “{name}” did not let the box in. Check the password, and try again."),
    "absent": N_("The box found no Wi-Fi “{name}”. Check the name, or move closer to the router."),
    "address": N_("The Wi-Fi “{name}” let the box in, but gave it no address. Restart the router."),
}
_NO_HOTSPOT = N_("The box could not open its own Wi-Fi. Plug in a cable, and set its Wi-Fi country.")


class Tables(Protocol):
    def is_playing(self) -> bool:
        """Whether a game is running."""

    def has_players(self) -> bool:
        """Whether anyone is at a table, in a lobby too."""


class WifiPolicy:
    def __init__(self, manager: NetworkManager, hotspot: Hotspot, clock: Clock, tables: Tables) -> None:
        self.manager = manager
        self._hotspot = hotspot
        self._clock = clock
        self._tables = tables
        self.link = Link("none")
        self.problem: Refusal | None = None
        """Why the last change failed."""
        self.has_radio = False
        self._is_changing = self._is_chosen = False
        self._linked_at = self._used_at = self._failed_at = clock.now()

    def note_visit(self) -> None:
        self._used_at = self._clock.now()

    def news(self, seconds: float = _NEWS_SECONDS) -> Refusal | None:
        """The problem, for that long after it came."""
        return self.problem if self._clock.now() - self._failed_at < seconds else None

    def news_for_a_tv(self, is_reachable: bool) -> Refusal | None:
        """On a cable, guests need not hear all evening that the hotspot won't open."""
        news = self.news()
        return None if news and news.message == _NO_HOTSPOT and is_reachable else news

    def state(self) -> str:
        """The link's kind, or with none `waiting` for a game's network to return, or `searching`."""
        if self.link.kind != "none" or self._hotspot == "no":
            return self.link.kind
        return "waiting" if not self._is_changing and self._tables.is_playing() else "searching"

    def tend(self) -> None:
        with suppress(BoxRefused):
            self.has_radio = self.has_radio or self.manager.is_usable()
            link = self.manager.link() if self.has_radio else None
            if link is None or self._is_changing:
                return
            self.link = link
            now = self._clock.now()
            if link.kind in ("wifi", "hotspot"):
                self._linked_at = now
            if (is_playing := self._tables.is_playing()) or self._tables.has_players():
                self.note_visit()
            if self._hotspot == "no" or is_playing:
                return
            if now - self._linked_at >= (_JOINING_SECONDS if link.kind == "joining" else _ALONE_SECONDS):
                self._begin(Link("none"), self._open_hotspot, 0)
            elif link.kind == "hotspot" and now - self._used_at >= _QUIET_SECONDS:
                self.note_visit()
                if self._hotspot == "auto" and not self._is_chosen and self.manager.known():
                    self.manager.leave()

    def join(self, name: str, password: str) -> None:
        if not 1 <= len(name.encode()) <= 32 or not name.isprintable():
            raise Malformed(N_("A Wi-Fi's name has 1 to 32 letters."))
        if password and not (8 <= len(password.encode()) <= 64 and password.isprintable()):
            raise Malformed(N_("A Wi-Fi's password has 8 to 63 letters. Leave it empty for an open or a known Wi-Fi."))
        self._asked(Link("joining", name), partial(self._join, name, password, self.link))

    def choose_hotspot(self) -> None:
        """Until the box is restarted, or told to join a Wi-Fi."""
        if self._hotspot == "no":
            raise Illegal(N_("This box has no hotspot. Install it again with HOTSPOT=auto."))
        if self.link.kind != "hotspot":
            self._asked(Link("none"), self._open_hotspot)
        self._is_chosen = True

    def _asked(self, meanwhile: Link, change: Callable[[], None]) -> None:
        if self._is_changing:
            raise Illegal(N_("The box is changing its network just now. Wait a minute."))
        self.problem = None
        self._begin(meanwhile, change, _GOODBYE_SECONDS)

    def _begin(self, meanwhile: Link, change: Callable[[], None], after: float) -> None:
        def carry_out() -> None:
            try:
                change()
                self.link = self.manager.link()
            except BoxRefused as refusal:
                self.problem = refusal
            finally:
                self._is_changing = False
                self._linked_at = self._used_at = self._clock.now()

        self.link = meanwhile
        self._is_changing = True
        self._clock.after(after, carry_out)

    def _fail(self, problem: Refusal) -> None:
        self.problem = problem
        self._failed_at = self._clock.now()

    def _open_hotspot(self) -> None:
        is_open = False
        with suppress(BoxRefused):
            is_open = self.manager.open_hotspot()
        if not is_open:
            self._fail(Refusal(_NO_HOTSPOT))
        elif self.problem and self.problem.message == _NO_HOTSPOT:
            self.problem = None

    def _join(self, name: str, password: str, before: Link) -> None:
        try:
            if (failure := self.manager.join(name, password)) is None:
                self._is_chosen = False
                return
            self._fail(Refusal(_FAILURES[failure], name=name))
        except BoxRefused as refusal:
            self._fail(refusal)
        self.link = Link("none")
        if not (before.profile and self.manager.use(before.profile) is None) and self._hotspot != "no":
            self._open_hotspot()
