"""Looking games up in the history, and deleting them from it. Each call is for someone, and gives only what is theirs."""

import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import datetime

from engine.games import GAMES
from engine.language import N_, Words
from hub import limits
from hub.errors import HOST_ONLY, Forbidden, NotFound, NotSaved
from hub.history import standings
from hub.history.calendar import Calendar
from hub.history.finished_game import FinishedGame
from hub.history.records import Past
from hub.history.writing import GONE, HistoryWriter
from hub.live.registry import Registry
from hub.whose import games as whose
from hub.whose.asker import Asker

_MOST_GAMES_AN_EVENING = 12
_NOT_YOURS = N_("That game belongs to its guests. One of them can show you its code, and so can the hub's owner.")


class History:
    def __init__(
        self,
        writer: HistoryWriter,
        tables: Registry,
        calendar: Calendar,
        delete_if_unused: Callable[[Collection[str]], None],
    ) -> None:
        self._writer = writer
        self._store = writer.store
        self._tables = tables
        self._calendar = calendar
        self._delete_if_unused = delete_if_unused

    def bring_up_to_date(self) -> None:
        """With the games that have only just ended."""
        for live in self._tables.in_memory():
            with suppress(NotSaved):
                live.keep_game()
        self._writer.wait()

    def complete(self) -> None:
        """With the games that ended as the hub was stopped, or on a full disk."""
        for code in self._store.unwritten():
            if live := self._tables.find_if_any(code):
                with suppress(NotSaved):
                    live.keep_game()

    def tidy(self) -> None:
        self.complete()
        with suppress(NotSaved):
            self._store.clear_unlisted()

    def listed(self, asker: Asker) -> list[Past]:
        """Newest first."""
        self.bring_up_to_date()
        return self._seen_by([asker], self._store.listed())

    def _seen_by(self, askers: Sequence[Asker], games: Sequence[Past]) -> list[Past]:
        """Those that any of them may see. They differ in nothing but their devices."""
        admitted = self._store.admitted([asker.device for asker in askers])
        return [past for past in games if askers and whose.may_see(askers[0], past.facts(past.id in admitted))]

    def may_see(self, past: Past, asker: Asker) -> bool:
        return bool(self._seen_by([asker], [past]))

    def has_any(self) -> bool:
        return self._store.has_any()

    def count(self) -> int:
        return self._store.count()

    def is_full(self) -> bool:
        return self._store.count() >= limits.HISTORY_ALL_GAMES

    def dropped(self) -> int:
        return self._store.dropped()

    def standings(self, asker: Asker, code: str | None, words: Words) -> standings.Standings:
        """Of the asker's games, or of those that the people at that table may see."""
        self.bring_up_to_date()
        if code is None:
            games = self._seen_by([asker], self._store.listed())
            phones = [asker.device, *(self._store.devices(games[0].id) if games else ())]
        else:
            table = self._tables.visit(code, asker).table
            people = [Asker(guest.device or "", is_at_home=asker.is_at_home) for guest in table.guests]
            games = self._seen_by(people, self._store.listed())
            phones = table.phones
        return standings.of(games, self._calendar.tonight(phones), words)

    def find(self, number: int, asker: Asker) -> FinishedGame:
        return FinishedGame(self._store, self._past(number, asker))

    def _past(self, number: int, asker: Asker) -> Past:
        """Its album's key admits the device for good."""
        if self._store.find(number) is None:
            self.bring_up_to_date()
        if (past := self._store.find(number)) is None:
            raise NotFound(GONE)
        if secrets.compare_digest(asker.key.encode(), past.key.encode()):
            with suppress(NotSaved):
                self._store.admit(past.id, asker.device)
        elif not self.may_see(past, asker):
            raise Forbidden(_NOT_YOURS)
        return past

    def on_the_table(self, code: str) -> FinishedGame:
        """What its TV shows, for whoever may see the table. Also a game that is not to be remembered."""
        live = self._tables.find(code)
        if live.table.status != "over":
            raise Forbidden(N_("The paper and the replay come out when the game is over."))
        return FinishedGame(self._store, self._writer.written(live.row_id, live.table))

    def for_its_album(self, code: str, asker: Asker) -> FinishedGame:
        game = self.on_the_table(code)
        if not self.may_see(game.past, asker):
            raise Forbidden(_NOT_YOURS)
        return game

    def evening_of(self, game: FinishedGame, asker: Asker) -> list[FinishedGame]:
        """That evening's games at the same table, or with mostly the same players, oldest first."""
        own = game.past
        names = set(own.summary.people)

        def belongs(past: Past) -> bool:
            shared = len(names.intersection(past.summary.people))
            has_mostly_the_same = 2 * shared > max(len(names), len(past.summary.people))
            return past.evening == own.evening and (past.row_id == own.row_id or has_mostly_the_same)

        seen = self._seen_by([asker], self._store.listed())
        others = [past for past in seen if past.id != own.id and past.summary.game in GAMES and belongs(past)]
        games = [game, *(FinishedGame(self._store, past) for past in others[: _MOST_GAMES_AN_EVENING - 1])]
        return sorted(games, key=lambda each: each.past.id)

    def hear_the_time(self, device: str, now: datetime) -> None:
        """It also dates that device's games of the last hours, if they were played with no word of it."""
        self._calendar.hear(device, now)
        self.bring_up_to_date()
        self._store.date(device, self._calendar.undated, self._calendar.when([device]))

    def delete(self, number: int, asker: Asker) -> None:
        past = self._past(number, asker)
        if not whose.may_delete(asker, past.host):
            raise Forbidden(HOST_ONLY)
        self._delete([past.id])

    def delete_all(self) -> None:
        self.complete()
        self.bring_up_to_date()
        self._delete(self._store.all())
        self._store.forget_the_dropped()

    def _delete(self, games: Sequence[int]) -> None:
        """The tables go first, so that none can write its game again."""
        pictures = self._store.pictures(games)
        for code, number in self._store.still_on_tables(games):
            self._tables.clear_game(code, number)
        self._store.delete(games)
        self._delete_if_unused(pictures)
