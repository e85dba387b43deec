"""Seeing to it that a table's finished game is in the history before anything can wipe it out."""

import logging
from contextlib import suppress

from engine.language import N_
from engine.refusal import Refusal
from hub.errors import NotFound
from hub.live import chronicle
from hub.live.calendar import Calendar
from hub.store.history import Past
from hub.store.tables import TableStore
from hub.table.record import Table

_log = logging.getLogger(__name__)


class Scribe:
    """Its caller holds the table's lock."""

    def __init__(self, store: TableStore, row_id: int, calendar: Calendar) -> None:
        self._store, self._row_id, self._calendar = store, row_id, calendar

    def _written(self, table: Table) -> Past | None:
        return self._store.history.of_table(self._row_id, table.games_begun)

    def past(self, table: Table) -> Past:
        if self._written(table) is None:
            chronicle.write(self._store, self._row_id, table, self._calendar)
        if (past := self._written(table)) is None:
            raise NotFound(N_("That game is not in the history any more."))
        return past

    def try_to_write(self, table: Table) -> None:
        try:
            if table.status == "over" and self._store.is_open:
                with suppress(Refusal):
                    self.past(table)
        except Exception:  # A plug-in's paper must not keep its table from the next game.
            _log.exception("The game at table %s could not be written into the history", table.code)

    def before_a_change(self, before: Table, after: Table) -> None:
        if before.status != "over":
            return
        if after.status != "over" or after.seats != before.seats:
            self.try_to_write(before)
        if (past := self._written(before)) and past.is_listed != after.remember:
            self._store.history.set_listed(past.id, after.remember)
