"""All the hub's tables. One is in memory only while a socket or a request holds it."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from weakref import WeakValueDictionary

import msgspec

from engine.games import BROKEN, GAMES, find_game
from engine.language import N_
from engine.plugins import LEFT_OUT
from engine.refusal import Refusal
from hub import limits
from hub.errors import Limit, NotFound, NotSaved
from hub.history.calendar import Calendar
from hub.clock import Clock
from hub.live.presence import Presence
from hub.live.table import LiveTable
from hub.history.store import HistoryStore
from hub.live.store import KEEP_OTHERS, KEEP_PLAYING, TableStore
from hub.table import play
from hub.table.record import Status, Table
from hub.live.requests import Decks

# No I, L, O or Q (1 and 0), no U beside V, no B, S, Z or G (8, 5, 2 and 6), and no vowels to spell words with.
CODE_LETTERS = "CDFHJKMNPRTVWX"
_ABANDONED = 600


class Registry:
    def __init__(self, store: TableStore, decks: Decks, clock: Clock, bot_pace: float) -> None:
        self.store = store
        self.sockets = 0
        self.calendar = Calendar(clock)
        self._decks, self._clock, self._bot_pace = decks, clock, bot_pace
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._presences: dict[str, Presence] = {}
        self._started_at = clock.now()
        self._reserved: set[str] = set()
        """Codes whose rows are being written or deleted."""
        self._stranded = {code: game for code, game in store.unfinished().items() if game not in GAMES}

    def find(self, typed: str) -> LiveTable:
        code = typed.strip().upper()
        if (live := self._live.get(code)) is not None:
            return live
        found = self.store.load(code) if code.isascii() and code not in self._reserved else None
        if found is None:
            raise NotFound(
                N_("There is no table with the code {code}. Check the letters, or scan again."), code=code[:8]
            )
        live = self._live[code] = LiveTable(
            *found, self.presence(code), self.store, self._decks, self._clock, self._bot_pace, self.calendar
        )
        return live

    def create(self, game_id: str, options: Mapping[str, object], decks: list[int]) -> Table:
        game = find_game(game_id)
        table = play.configure(Table("", game.id, {}), None, options, self._decks.choices(decks))
        if self.store.count() >= limits.TABLES:
            self._delete(self.store.older_than(KEEP_PLAYING, _ABANDONED))
        if self.store.count() + len(self._reserved) >= min(limits.TABLES, len(CODE_LETTERS) ** 4 // 2):
            raise Limit(N_("The hub has as many tables as it can hold. Join one of them, or try again in ten minutes."))
        code = ""
        while not code or code in self._reserved or self.store.has(code):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(4))
        table = msgspec.structs.replace(table, code=code)
        self._reserved.add(code)
        try:
            self.store.create(table)
        finally:
            self._reserved.discard(code)
        return table

    def newest(self, most: int) -> list[tuple[Table, Status, float]]:
        """As the store lists them, but only those whose game the hub has."""
        return [listed for listed in self.store.newest(most) if listed[0].game in GAMES]

    def missing_games(self) -> list[Refusal]:
        """What to say about plug-ins that are broken, and about unfinished games that wait for one."""
        waiting = N_(
            "Unfinished games wait for “{name}”, which the hub does not have now. Install it, and they go on: {codes}"
        )
        codes: dict[str, list[str]] = {}
        for code, game in self._stranded.items():
            codes.setdefault(game, []).append(code)
        return [
            *(Refusal(LEFT_OUT, name=name, why=why) for name, why in BROKEN.items()),
            *(Refusal(waiting, name=game, codes=", ".join(each)) for game, each in codes.items()),
        ]

    def presence(self, code: str) -> Presence:
        if code not in self._presences:
            self._presences[code] = Presence(self._clock, self._started_at)
        return self._presences[code]

    def in_use(self) -> list[LiveTable]:
        return list(self._live.values())

    def is_playing(self) -> bool:
        """Whether anyone is at an unfinished game, or was a few minutes ago."""
        codes = [code for code, presence in self._presences.items() if presence.has_company(limits.ABANDONED_SECONDS)]
        return bool(codes) and self.store.any_playing(codes)

    def has_players(self) -> bool:
        return any(presence.players for presence in self._presences.values())

    def end(self, typed: str) -> None:
        """Also one that can't be opened. A finished game stays in the history."""
        code = typed.strip().upper()
        if not (code.isascii() and self.store.has(code)):
            self.find(code)
        live = None
        with suppress(NotFound):
            live = self.find(code)
        if live:
            live.end()
            self._live.pop(code, None)
        else:
            self._delete([code])
        self._presences.pop(code, None)

    def tend(self) -> None:
        """Check each screen's pulse, and let each table do what time brings about."""
        for live in self.in_use():
            for screen in live.presence.screens:
                screen.check_pulse()
            if live.presence.screens:
                live.tend()
        self._presences = {
            code: presence
            for code, presence in self._presences.items()
            if code in self._live or not presence.is_spent()
        }

    def history(self) -> HistoryStore:
        """With the games that have only just ended."""
        for live in self.in_use():
            live.write_history()
        return self.store.history

    def complete_the_history(self) -> None:
        for code in self.store.history.unwritten():
            with suppress(Refusal):
                self.find(code).write_history()

    def clear_old(self) -> None:
        with suppress(NotSaved):
            self.complete_the_history()
            self.store.history.clear_unlisted()
            self._delete(self.store.older_than(KEEP_PLAYING, KEEP_OTHERS))

    def _delete(self, codes: list[str]) -> None:
        waiting = set(self.store.history.unwritten())
        unused = [code for code in codes if code not in self._live and (code not in waiting or self._is_written(code))]
        del unused[200:]
        if unused:
            self._reserved.update(unused)
            try:
                self.store.delete(unused)
                self._stranded = {code: game for code, game in self._stranded.items() if code not in unused}
            finally:
                self._reserved.difference_update(unused)

    def _is_written(self, code: str) -> bool:
        """Whether its finished game is in the history by now, or never can be."""
        try:
            self.find(code).write_history_or_refuse()
        except NotSaved:
            return False
        except NotFound:
            return True
        return True

    def close_lines(self) -> None:
        for live in self.in_use():
            for screen in live.presence.screens:
                screen.carrier.close()
