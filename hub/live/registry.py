"""All the hub's tables. One is in memory only while a socket or a request holds it."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import suppress
from weakref import WeakValueDictionary

import gevent
import msgspec

from engine.games import BROKEN, GAMES, find_game
from engine.language import N_
from engine.plugins import LEFT_OUT
from engine.refusal import Refusal
from hub import limits
from hub.errors import Limit, NotFound, NotSaved
from hub.live.presence import Presence
from hub.live.store import Listed
from hub.live.table import LiveTable, Surroundings
from hub.table import play
from hub.table.record import Table
from hub.whose import tables as whose
from hub.whose.asker import NOBODY, Asker

# No I, L, O or Q (1 and 0), no U beside V, no B, S, Z or G (8, 5, 2 and 6), and no vowels to spell words with.
CODE_LETTERS = "CDFHJKMNPRTVWX"
_DAY = 24 * 3600
KEEP_PLAYING = 30 * _DAY
KEEP_OTHERS = _DAY
_KEEP_WHEN_FULL = 600
_DELETED_AT_ONCE = 200
_OWN_TABLES = 20


class Registry:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._store = around.store
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._presences: dict[str, Presence] = {}
        self._started_at = around.clock.now()
        self._reserved: set[str] = set()
        """Codes whose rows are being written or deleted."""
        self._stranded = {code: game for code, game in self._store.unfinished().items() if game not in GAMES}

    def find(self, typed: str) -> LiveTable:
        code = typed.strip().upper()
        if (live := self._live.get(code)) is not None:
            return live
        found = self._store.load(code) if code.isascii() and code not in self._reserved else None
        if found is None:
            raise NotFound(
                N_("There is no table with the code {code}. Check the letters, or scan again."), code=code[:8]
            )
        live = self._live[code] = LiveTable(*found, self.presence(code), self._around)
        return live

    def visit(self, typed: str, asker: Asker) -> LiveTable:
        """As `find`, for someone who may see it."""
        live = self.find(typed)
        live.presence.saw_in_line(live.table, asker.device)
        if any(each.device == asker.device for each in live.table.claims + live.table.in_line):
            # A table with no screen is not tended. A claim may wait for nothing but time, and a latecomer may be back.
            live.tend()
        if not self.may_see(live.table.code, asker):
            raise whose.Closed(live.table, asker.device)
        return live

    def may_see_undealt(self, code: str, asker: Asker, picture: str) -> bool:
        """A picture for a guest's card, which no game has."""
        live = self.find_if_any(code)
        return live is not None and self.may_see(code, asker) and whose.may_see_undealt(live.table, asker, picture)

    def is_shared(self, code: str, device: str) -> bool:
        """Whether the device has several guests there."""
        live = self.find_if_any(code)
        return live is not None and sum(each.device == device for each in live.table.guests_with_phones) > 1

    def may_see(self, code: str, asker: Asker) -> bool:
        return whose.may_see(asker, self._facts(code, asker))

    def has_company(self, code: str | None) -> bool:
        """A guest is connected, or was a few minutes ago."""
        presence = self._presences.get(code or "")
        return bool(presence and presence.has_company(limits.ABANDONED_SECONDS))

    def is_in_use(self, code: str) -> bool:
        return self.has_company(code) or not self._store.has_guest(code)

    def _facts(self, code: str, asker: Asker) -> whose.TableFacts:
        return whose.TableFacts(self.is_in_use(code), self._store.has_guest(code, asker.device))

    def listed_for(self, asker: Asker, most: int) -> tuple[list[Listed], bool]:
        """The newest that the first page shows, and whether it leaves out one that is in use or unfinished."""
        found = {each.table.code: each for each in (*self.newest(most), *self._store.newest(most, asker.device))}
        shown, has_unseen = [], False
        for table, status in (each for each in found.values() if each.table.game in GAMES):
            facts = self._facts(table.code, asker)
            if whose.is_listed(asker, facts, table, status):
                shown.append(Listed(table, status))
            elif facts.is_in_use or status == "playing":
                has_unseen = True
        return shown, has_unseen

    def seated_at(self, device: str) -> Iterator[Table]:
        """Where that device has a seat, at a table with company or in an unfinished game. The newest comes first."""
        for table, status in self._store.newest(_OWN_TABLES, device):
            is_open = status == "playing" or self.has_company(table.code)
            if is_open and device in table.phones and (live := self.find_if_any(table.code)):
                yield live.table

    def create(self, game_id: str, options: Mapping[str, object], decks: list[int], asker: Asker = NOBODY) -> Table:
        game = find_game(game_id)
        table = play.configure(Table("", game.id, {}), None, options, self._around.decks.choices(decks, asker))
        if self._store.count() >= limits.TABLES:
            others = self._store.with_other_guests(asker.device)
            self._delete([code for code in self._store.older_than(KEEP_PLAYING, _KEEP_WHEN_FULL) if code not in others])
        if self._store.count() + len(self._reserved) >= min(limits.TABLES, len(CODE_LETTERS) ** 4 // 2):
            raise Limit(N_("The hub has as many tables as it can hold. Join one of them, or try again in ten minutes."))
        code = ""
        while not code or code in self._reserved or self._store.has(code):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(4))
        table = msgspec.structs.replace(table, code=code)
        self._reserved.add(code)
        try:
            self._store.create(table)
        finally:
            self._reserved.discard(code)
        return table

    def find_if_any(self, code: str | None) -> LiveTable | None:
        """None also for one that can't be opened."""
        with suppress(NotFound):
            return self.find(code) if code else None
        return None

    def newest(self, most: int, with_missing_games: bool = False) -> list[Listed]:
        return [each for each in self._store.newest(most) if with_missing_games or each.table.game in GAMES]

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
            self._presences[code] = Presence(self._around.clock, self._started_at)
        return self._presences[code]

    def in_memory(self) -> list[LiveTable]:
        return list(self._live.values())

    def is_playing(self) -> bool:
        """Whether anyone is at an unfinished game, or was a few minutes ago."""
        codes = [code for code, presence in self._presences.items() if presence.has_company(limits.ABANDONED_SECONDS)]
        return any(self._store.status_of(code) == "playing" for code in codes)

    def has_players(self) -> bool:
        return any(presence.players for presence in self._presences.values())

    def end(self, typed: str) -> None:
        """Also one that can't be opened. A finished game stays in the history."""
        code = typed.strip().upper()
        if not (code.isascii() and self._store.has(code)):
            self.find(code)
        if live := self.find_if_any(code):
            live.end()
            self._live.pop(code, None)
        else:
            self._delete([code])
        self._presences.pop(code, None)

    def clear_game(self, code: str, number: int) -> None:
        """The finished game on it is being deleted. A table that is not in use goes with it."""
        if self.is_in_use(code) and (live := self.find_if_any(code)):
            live.clear_game(number)
        else:
            self.end(code)

    def tend(self) -> None:
        """Check each screen's pulse, and let each table do what time brings about."""
        for live in self.in_memory():
            for screen in live.presence.screens:
                screen.check_pulse()
            self._send_outsiders_away(live)
            if live.presence.screens:
                live.tend()
        self._presences = {
            code: presence
            for code, presence in self._presences.items()
            if code in self._live or not presence.is_spent()
        }

    def _send_outsiders_away(self, live: LiveTable) -> None:
        if not live.presence.players:
            for screen in list(live.presence.screens):
                if not self.may_see(live.table.code, screen.asker):
                    screen.carrier.close()

    def follow_deck(self, deck: int) -> None:
        """It has changed, and lobbies may have chosen it."""
        for live in self.in_memory():
            if any(chosen.id == deck for chosen in live.table.decks):
                live.tend()

    def leave_out(self, seconds: float) -> None:
        self._store.leave_out(seconds)

    def clear_old(self) -> None:
        with suppress(NotSaved):
            self._delete(self._store.older_than(KEEP_PLAYING, KEEP_OTHERS))

    def _delete(self, codes: list[str]) -> None:
        idle = [code for code in codes if code not in self._live][:_DELETED_AT_ONCE]
        safe = [code for code in idle if self._store.status_of(code) != "over" or self._is_kept(code)]
        # Someone may have come to one while another's game was written.
        if unused := [code for code in safe if code not in self._live]:
            self._reserved.update(unused)
            try:
                self._store.delete(unused)
                self._stranded = {code: game for code, game in self._stranded.items() if code not in unused}
            finally:
                self._reserved.difference_update(unused)

    def _is_kept(self, code: str) -> bool:
        """Whether its finished game is in the history by now, or never can be."""
        # Many tables are opened in a row, and the others go on in between.
        gevent.sleep(0.001)
        try:
            if live := self.find_if_any(code):
                live.keep_game()
        except NotSaved:
            return False
        return True

    def close_lines(self) -> None:
        for live in self.in_memory():
            for screen in live.presence.screens:
                screen.carrier.close()
