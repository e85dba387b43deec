"""A table in use: its lock, its screens and its bots. Every change goes save first, tell second."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import gevent
from gevent.lock import Semaphore
from msgspec.structs import replace

from engine.game import Report
from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.decks.library import Library
from hub.errors import Forbidden, NotSaved
from hub.store.tables import TableStore
from hub.table import play, requests, seating
from hub.table.messages import Request
from hub.table.record import Change, Player, Table
from hub.table.screens import StateMessage
from hub.wire import Wire

_RETRY_SECONDS = 2


class Line:
    """One screen's connection. With no player it gets the public view."""

    __slots__ = ("beats", "device", "language", "player", "wire")

    def __init__(self, wire: Wire, player: Player | None, language: str) -> None:
        self.wire, self.language = wire, language
        self.player = player.id if player else None
        self.device = player.device if player else None
        self.beats = False
        """Whether it sends heartbeats of its own, so that its silence means more."""


class LiveTable:
    def __init__(self, born: int, table: Table, store: TableStore, library: Library, bot_pace: float) -> None:
        self.born, self.table = born, table
        self.lines: list[Line] = []
        self._store, self._library, self._bot_pace = store, library, bot_pace
        self._lock = Semaphore()
        self._present: dict[int, int] = {}
        self._left_at: dict[int, float] = {}
        self._opened_at = self._moved_at = time.monotonic()
        self._bots_due = self._opened_at + bot_pace
        self._bots_running = False

    @property
    def present(self) -> frozenset[int]:
        return frozenset(self._present)

    def attach(self, line: Line) -> None:
        self.lines.append(line)
        if line.player is not None:
            self._present[line.player] = self._present.get(line.player, 0) + 1
            for old in [each for each in self.lines if each.player == line.player][: -limits.SOCKETS_PER_SEAT]:
                old.wire.cut()
        arrived = line.player is not None and self._present[line.player] == 1
        self._tell(self.lines if arrived else [line])
        seat = self._seat_of(line)
        if seat is not None and self.table.seats[seat].level:
            with suppress(Refusal):
                self.change(lambda table: seating.hand_back(table, self._own_seat(line)))
        self._wake_bots()

    def detach(self, line: Line) -> None:
        self.lines.remove(line)
        if line.player is not None:
            self._present[line.player] -= 1
            if not self._present[line.player]:
                del self._present[line.player]
                if self.table.seat_of(line.player) is not None:
                    self._left_at[line.player] = time.monotonic()
                    self._tell(self.lines)

    def _seat_of(self, line: Line) -> int | None:
        seat = self.table.seat_of(line.player)
        return seat if seat is not None and self.table.seats[seat].device == line.device else None

    def _own_seat(self, line: Line) -> int:
        if (seat := self._seat_of(line)) is None:
            raise Forbidden(N_("You are only watching. Take a seat to play."))
        return seat

    def request(self, line: Line, request: Request) -> int:
        """Apply a seat's message once, and return the rev to acknowledge."""
        with self._lock:
            seat = self._own_seat(line)
            receipt = (self.table.seats[seat].id, str(request.id))
            if (rev := self._store.receipt(self.born, *receipt)) is not None:
                return rev
            stalled = time.monotonic() - self._moved_at >= limits.IDLE_SECONDS
            change = requests.carry_out(self.table, seat, request, requests.Room(self._present, stalled, self._library))
            change = self._save(change, receipt)
        self._announce(change, sender=line)
        return change.table.rev

    def change(self, step: Callable[[Table], Table]) -> Table:
        """Make a change that comes from outside the sockets."""
        with self._lock:
            change = self._save(Change(step(self.table)))
        self._announce(change)
        return change.table

    def _save(self, change: Change, receipt: tuple[int, str] | None = None) -> Change:
        change = replace(change, table=replace(change.table, rev=self.table.rev + 1))
        self._store.save(self.born, change, receipt)
        self.table = change.table
        return change

    def _announce(self, change: Change, sender: Line | None = None) -> None:
        """Nothing yields between leaving the lock and here, so screens get the states in order."""
        if change.reports or change.home_made is not None:
            self._moved_at = time.monotonic()
            self._bots_due = self._moved_at + change.pause * self._bot_pace
        self._tell(self.lines, change.reports, sender)
        self._wake_bots()

    def _tell(self, lines: list[Line], reports: tuple[Report, ...] = (), sender: Line | None = None) -> None:
        if not lines:
            return
        message = StateMessage(self.table, self._present, reports)
        seats = {(player.id, player.device): seat for seat, player in enumerate(self.table.seats)}
        for line in lines:
            seat = None if line.player is None else seats.get((line.player, line.device))
            if seat is not None or line.player is None:
                line.wire.send_text(message.for_screen(seat, line.language))
            elif line is not sender:
                unseat(line)

    def has_lost_seat(self, line: Line) -> bool:
        return line.player is not None and self._seat_of(line) is None

    def _wake_bots(self) -> None:
        if not self._bots_running and self._awaited_bots():
            self._bots_running = True
            gevent.spawn(self._run_bots)

    def _awaited_bots(self) -> list[int]:
        """Bots wait while nobody is looking, and while the table votes on a take-back."""
        table = self.table
        if not self.lines or table.play is None or (table.play.undo and table.play.undo.agreed is not None):
            return []
        return [seat for seat in table.waiting if table.seats[seat].level]

    def _run_bots(self) -> None:
        try:
            while self._awaited_bots():
                # Even at full speed, sleep for real: other tables' sockets get their turn.
                gevent.sleep(max(0.001, min(0.5, self._bots_due - time.monotonic())))
                try:
                    if time.monotonic() >= self._bots_due and not self._move_a_bot():
                        return
                except NotSaved:
                    gevent.sleep(_RETRY_SECONDS)
        finally:
            self._bots_running = False

    def _move_a_bot(self) -> bool:
        with self._lock:
            table = self.table
            people = frozenset(seat for seat, player in enumerate(table.seats) if not player.level)
            for seat in self._awaited_bots():
                move = play.bot_choice(table, seat, table.seats[seat].level or seating.STAND_IN, people)
                if move is not None:
                    change = self._save(play.move(table, seat, move, by_person=False))
                    break
            else:
                return False
        self._announce(change)
        return True

    def _is_gone(self, player: int | None) -> bool:
        away_since = self._left_at.get(player or 0, self._opened_at)
        return player not in self._present and time.monotonic() - away_since >= limits.AWAY_SECONDS

    def tend(self) -> None:
        """What time alone brings about: a new host, and a claim that nobody is left to approve."""
        table = self.table
        people = [player.id for player in table.seats if player.device]
        with suppress(Refusal):
            if self._is_gone(table.host) and (heir := next((each for each in people if each in self._present), None)):
                self.change(lambda now: seating.with_seats(replace(now, host=heir), now.seats))
            for claim in table.claims:
                if not people or (people == [claim.player] and self._is_gone(claim.player)):
                    self.change(partial(seating.answer_claim, claim_id=claim.id, approve=True, by=None))
                    break


def unseat(line: Line) -> None:
    line.wire.send_text(b'{"type":"unseated"}')
    line.wire.say_goodbye()
