"""Seeing to it that a table's finished game is in the history before anything can wipe it out."""

import logging

from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Refusal
from hub.errors import NotFound, NotSaved
from hub.history import reading
from hub.history.calendar import Calendar
from hub.history.store import Past
from hub.live.store import TableStore
from hub.table.record import Table

_NO_ROOM = N_("The hub could not save this game in the history, so the table keeps it for now. Make room on its disk.")
_log = logging.getLogger(__name__)


class Scribe:
    """Its caller holds the table's lock."""

    def __init__(self, store: TableStore, row_id: int, calendar: Calendar) -> None:
        self._store, self._row_id, self._calendar = store, row_id, calendar
        self._tried = 0
        """The number of the last game that it has tried to write by itself."""

    def _written(self, table: Table) -> Past | None:
        return self._store.history.of_table(self._row_id, table.games_begun)

    def past(self, table: Table) -> Past:
        if self._written(table) is None:
            reading.write(self._store, self._row_id, table, self._calendar)
        if (past := self._written(table)) is None:
            raise NotFound(N_("That game is not in the history any more."))
        return past

    def has_work(self, table: Table) -> bool:
        return self._tried != table.games_begun and table.status == "over" and self._store.is_open

    def write(self, table: Table) -> None:
        """Raises `NotSaved` if the disk won't take a game that is to be kept."""
        if not self.has_work(table):
            return
        try:
            self.past(table)
        except NotSaved:
            if table.remember:
                raise NotSaved(_NO_ROOM) from None
            return
        except Refusal as refusal:
            _log.warning("The game at table %s is not in the history: %s", table.code, refusal)
        except Exception:  # A plug-in's paper must not keep its table from the next game.
            _log.exception("The game at table %s could not be written into the history", table.code)
        self._tried = table.games_begun

    def before_a_change(self, before: Table, after: Table) -> None:
        if before.status != "over":
            return
        if after.status != "over" or after.seats != before.seats:
            self.write(replace(before, remember=after.remember))
        if before.remember != after.remember and (past := self._written(before)):
            self._store.history.set_listed(past.id, after.remember)
