"""Looking games up in the history, and deleting them from it."""

from contextlib import suppress
from datetime import datetime

from engine.games import GAMES
from engine.language import N_, Words
from hub.errors import HOST_ONLY, Forbidden, NotFound, NotSaved
from hub.history.calendar import Calendar
from hub.history.finished_game import FinishedGame
from hub.history.records import Past
from hub.history.standings import Standings
from hub.history.writing import GONE, HistoryWriter
from hub.jobs.pdf_queue import Prints
from hub.live.registry import Registry
from hub.whose.asker import Asker

_MOST_GAMES_AN_EVENING = 12


def may_delete(past: Past, asker: Asker) -> bool:
    return past.summary.host == asker.device or asker.is_owner


class History:
    def __init__(self, writer: HistoryWriter, tables: Registry, calendar: Calendar, papers: Prints) -> None:
        self._writer = writer
        self._store = writer.store
        self._tables = tables
        self._calendar = calendar
        self._papers = papers
        self._standings = Standings(self._store, calendar)

    def bring_up_to_date(self) -> None:
        """With the games that have only just ended."""
        for live in self._tables.in_use():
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

    def listed(self) -> list[Past]:
        self.bring_up_to_date()
        return self._store.listed()

    def has_any(self) -> bool:
        return self._store.has_any()

    def count(self) -> int:
        return self._store.count()

    def dropped(self) -> int:
        return self._store.dropped()

    def standings(self, words: Words) -> dict[str, object]:
        self.bring_up_to_date()
        return self._standings.now(words)

    def find(self, key: int) -> FinishedGame:
        if self._store.find(key) is None:
            self.bring_up_to_date()
        if (past := self._store.find(key)) is None:
            raise NotFound(GONE)
        return FinishedGame(self._store, past)

    def of_table(self, code: str) -> FinishedGame:
        """Also one that is not to be remembered."""
        live = self._tables.find(code)
        if live.table.status != "over":
            raise Forbidden(N_("The paper and the replay come out when the game is over."))
        return FinishedGame(self._store, self._writer.written(live.row_id, live.table))

    def evening_of(self, game: FinishedGame) -> list[FinishedGame]:
        """That evening's games at the same table, or with mostly the same people, oldest first."""
        own = game.past
        names = {guest.name for guest in game.cast.guests}

        def belongs(past: Past) -> bool:
            has_mostly_the_same = 2 * len(names.intersection(past.summary.people)) > len(past.summary.people)
            return past.evening == own.evening and (past.summary.code == own.summary.code or has_mostly_the_same)

        others = [
            past for past in self._store.listed() if past.id != own.id and past.summary.game in GAMES and belongs(past)
        ]
        games = [game, *(FinishedGame(self._store, past) for past in others[: _MOST_GAMES_AN_EVENING - 1])]
        return sorted(games, key=lambda each: each.past.id)

    def hear_the_time(self, device: str, now: datetime) -> None:
        """The first word of it also dates the games that have been played without."""
        is_first = self._calendar.now() is None
        self._calendar.hear(device, now)
        if is_first:
            self.bring_up_to_date()
            self._store.date(self._calendar.undated, self._calendar.evening(), now.isoformat()[:16])

    def delete(self, key: int, asker: Asker) -> None:
        if not may_delete(self.find(key).past, asker):
            raise Forbidden(HOST_ONLY)
        self._store.unlist(key)
        self._clear_away()

    def delete_all(self) -> None:
        self.bring_up_to_date()
        self._store.unlist_all()
        self._clear_away()

    def _clear_away(self) -> None:
        self._store.clear_unlisted()
        self._papers.drop_finished()
