"""Whose a line to a table is, and how many lines there may be."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.language import N_
from hub import limits
from hub.errors import ANOTHER_PHONES, Forbidden, Limit
from hub.live.line import Line
from hub.live.registry import Registry
from hub.live.screen import Carrier, Screen
from hub.live.table import LiveTable
from hub.table.record import Table
from hub.table.roles import PLAYERS, Person
from hub.whose.asker import Asker


class Admitted(NamedTuple):
    live: LiveTable
    guest: Person | None
    """None for a watcher."""
    asker: Asker


class Admission:
    def __init__(self, tables: Registry) -> None:
        self._tables = tables
        self._open = 0

    def admit(self, code: str, seat: str | None, person: str | None, asker: Asker) -> Admitted:
        """The guest is named by their seat or their id. With neither it is a watcher."""
        live = self._tables.find(code)
        guest = None if seat is None and person is None else _guest(live.table, seat, person, asker.device)
        # Watchers and audiences get half the lines at most, so that they can't keep players out.
        most = limits.SOCKETS if guest and guest.role in PLAYERS else limits.SOCKETS // 2
        watchers = sum(screen.player is None for screen in live.presence.screens)
        if self._open >= most or (guest is None and watchers >= limits.WATCHERS):
            raise Limit(N_("Too many screens are connected. Close one, and try again."))
        return Admitted(live, guest, asker)

    @contextmanager
    def line(self, admitted: Admitted, carrier: Carrier, language: str, since: int | None) -> Iterator[Line]:
        line = Line(admitted.live, Screen(carrier, admitted.guest, language, admitted.asker))
        self._open += 1
        try:
            line.open(since)
            yield line
        finally:
            self._open -= 1
            line.close()


def _guest(table: Table, seat: str | None, person: str | None, device: str) -> Person:
    in_that_seat = [each for at, each in enumerate(table.seats) if str(at) == seat]
    for guest in table.guests:
        if guest.device == device and (str(guest.id) == person or guest in in_that_seat):
            return guest
    raise Forbidden(ANOTHER_PHONES)
