"""A table in use. Its changes come one at a time, under its lock: save first, tell second."""

from collections.abc import Callable
from contextlib import suppress

from gevent.lock import Semaphore
from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.errors import Forbidden
from hub.live import broadcast
from hub.live.bots import BotTimer
from hub.live.clock import Clock
from hub.live.presence import Presence
from hub.live.screen import Screen
from hub.store.tables import TableStore
from hub.table import absence, play, requests, seating
from hub.table.changes import Arranged, Change, Moved, Undone
from hub.table.messages import Request
from hub.table.record import Table

_FRESH_START_PAUSE = 2


class LiveTable:
    def __init__(
        self, row_id: int, table: Table, store: TableStore, decks: requests.Decks, clock: Clock, bot_pace: float
    ) -> None:
        self.row_id, self.table = row_id, table
        self.presence = Presence(clock)
        self._store, self._decks, self._clock = store, decks, clock
        self._lock = Semaphore()
        self._bots = BotTimer(clock, bot_pace)
        self._moved_at = clock.now()

    def attach(self, screen: Screen) -> None:
        arrived = self.presence.add(screen)
        broadcast.tell(self.presence.screens if arrived else [screen], self.table, self.presence.players)
        seat = screen.seat_at(self.table)
        if seat is not None and self.table.seats[seat].level:
            with suppress(Refusal):
                self.change(lambda table: seating.hand_back(table, self._own_seat(screen)))
        self._wake_bots()

    def detach(self, screen: Screen) -> None:
        if self.presence.remove(screen, self.table):
            broadcast.tell(self.presence.screens, self.table, self.presence.players)

    def request(self, screen: Screen, request: Request) -> int:
        """Apply a seat's message once, and return the rev to acknowledge."""
        with self._lock:
            seat = self._own_seat(screen)
            receipt = (self.table.seats[seat].id, str(request.id))
            if (rev := self._store.receipt(self.row_id, *receipt)) is not None:
                return rev
            stalled = self._clock.now() - self._moved_at >= limits.IDLE_SECONDS
            room = requests.Room(self.presence.players, stalled, self._decks)
            return self._commit(requests.carry_out(self.table, seat, request, room), receipt, screen).rev

    def change(self, step: Callable[[Table], Table]) -> Table:
        """Make a change that no seat has sent."""
        with self._lock:
            table = step(self.table)
            return table if table is self.table else self._commit(Arranged(table))

    def tend(self) -> None:
        """What time alone brings about."""
        presence = self.presence
        with suppress(Refusal):
            self.change(lambda table: absence.with_host_here(table, presence.players, presence.gone(table)))
            self.change(lambda table: absence.with_lone_claim_granted(table, presence.gone(table)))

    def _own_seat(self, screen: Screen) -> int:
        if (seat := screen.seat_at(self.table)) is None:
            raise Forbidden(N_("You are only watching. Take a seat to play."))
        return seat

    def _commit(self, change: Change, receipt: tuple[int, str] | None = None, sender: Screen | None = None) -> Table:
        """The caller holds the lock."""
        change = replace(change, table=replace(change.table, rev=self.table.rev + 1))
        self._store.save(self.row_id, change, receipt)
        self.table = change.table
        if not isinstance(change, Arranged):
            self._moved_at = self._clock.now()
            self._bots.pause(change.pause if isinstance(change, Moved) else _FRESH_START_PAUSE)
        reports = change.reports if isinstance(change, Moved | Undone) else ()
        broadcast.tell(self.presence.screens, self.table, self.presence.players, reports, sender)
        self._wake_bots()
        return self.table

    def _wake_bots(self) -> None:
        if play.awaited_bots(self.table):
            self._bots.set(self._move_a_bot)

    def _move_a_bot(self) -> bool:
        """Bots wait while nobody is looking."""
        with self._lock:
            moved = play.bot_move(self.table) if self.presence.screens else None
            if moved is not None:
                self._commit(moved)
        return moved is not None
