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
from hub.live.history import Recent
from hub.live.presence import Presence
from hub.live.reactions import Reactions
from hub.live.screen import Screen
from hub.store.tables import TableStore
from hub.table import absence, claims, play, requests, seating, votes
from hub.table.changes import Arranged, Began, Change, Moved, Undone
from hub.table.messages import Request
from hub.table.record import Table

_AFTER_A_TAKE_BACK = 2
_RELOAD_SECONDS = 5
"""A voter who is away for less may only be reloading the page."""


class LiveTable:
    def __init__(
        self,
        row_id: int,
        table: Table,
        presence: Presence,
        store: TableStore,
        decks: requests.Decks,
        clock: Clock,
        bot_pace: float,
    ) -> None:
        self.row_id, self.table, self.presence = row_id, table, presence
        self._store, self._decks, self._clock = store, decks, clock
        self._lock = Semaphore()
        self._bots = BotTimer(clock, bot_pace)
        self._recent = Recent()
        self._reactions = Reactions(clock)
        self._moved_at = clock.now()
        self._decks_seen = -1

    def attach(self, screen: Screen, since: int | None = None) -> None:
        """With `since`, the screen first gets what came after that rev. Someone who is back takes over from a stand-in."""
        with self._lock:
            with suppress(Refusal):
                self._follow_decks()
            table, seat = self.table, screen.seat_at(self.table)
            if seat is None and screen.player is not None:
                screen.unseat()
                return
            missed = []
            if since is not None and since < table.rev and table.play:
                if not self._recent:
                    self._recent.restore(table, self._store.journal(self.row_id, table))
                missed = self._recent.since(since, table, seat)
            others = list(self.presence.screens)
            arrived = self.presence.add(screen)
            broadcast.catch_up(screen, missed or [(table, ())], self.presence.players)
            broadcast.tell(others if arrived else [], table, self.presence.players)
            if seat is not None and table.seats[seat].level:
                with suppress(Refusal):
                    self._commit(Arranged(seating.hand_back(table, seat)))
            self._wake_bots()

    def detach(self, screen: Screen) -> None:
        if self.presence.remove(screen):
            broadcast.tell(self.presence.screens, self.table, self.presence.players)

    def request(self, screen: Screen, request: Request) -> int:
        """Apply a seat's message once, and return the rev to acknowledge."""
        with self._lock:
            if (seat := screen.seat_at(self.table)) is None:
                raise Forbidden(N_("You are only watching. Take a seat to play."))
            receipt = (self.table.seats[seat].id, str(request.id))
            if (rev := self._store.receipt(self.row_id, *receipt)) is not None:
                return rev
            stalled = self._clock.now() - self._moved_at >= limits.IDLE_SECONDS
            room = requests.Room(self.presence.players, stalled, self._decks)
            return self._commit(requests.carry_out(self.table, seat, request, room), receipt, screen).rev

    def react(self, screen: Screen, reaction: str) -> int:
        self._reactions.send(self.table, screen, reaction, self.presence.screens)
        return self.table.rev

    def change(self, step: Callable[[Table], Table]) -> Table:
        """Make a change that no seat has sent."""
        with self._lock:
            return self._arrange(step(self.table))

    def tend(self) -> None:
        """What time alone brings about. A table that is being saved can wait for the next time."""
        if self._lock.locked():
            return
        presence = self.presence
        with self._lock, suppress(Refusal):
            gone = presence.away(self.table, limits.AWAY_SECONDS)
            self._arrange(absence.with_host_here(self.table, presence.players, gone))
            gone, long_gone = (
                presence.away(self.table, each) for each in (limits.AWAY_SECONDS, limits.ABANDONED_SECONDS)
            )
            self._arrange(claims.grant_unanswerable(self.table, presence.players, gone, long_gone))
            if settled := votes.settle(self.table, presence.away(self.table, _RELOAD_SECONDS)):
                self._commit(settled)
            self._follow_decks()

    def _follow_decks(self) -> None:
        """A lobby promises only what its decks hold now."""
        changes = self._decks.changes
        if self.table.decks and self.table.status != "playing" and changes != self._decks_seen:
            self._arrange(play.with_decks(self.table, self._decks.as_now(self.table.decks)))
            self._decks_seen = changes

    def _arrange(self, table: Table) -> Table:
        return table if table is self.table else self._commit(Arranged(table))

    def _commit(self, change: Change, receipt: tuple[int, str] | None = None, sender: Screen | None = None) -> Table:
        """The caller holds the lock."""
        change = replace(change, table=replace(change.table, rev=self.table.rev + 1))
        self._store.save(self.row_id, change, receipt)
        before, self.table = self.table, change.table
        self._recent.add(change, by_person=sender is not None)
        if self.table.seats is not before.seats:
            self._follow_seats(before, sender)
        is_aside = isinstance(change, Moved) and self.table.rules.is_aside(change.move)
        if not isinstance(change, Arranged) and not is_aside:
            self._moved_at = self._clock.now()
            fresh_start = self.table.rules.opening_pause if isinstance(change, Began) else _AFTER_A_TAKE_BACK
            self._bots.pause(change.pause if isinstance(change, Moved) else fresh_start)
        reports = change.reports if isinstance(change, Moved | Undone) else ()
        broadcast.tell(self.presence.screens, self.table, self.presence.players, reports)
        self._wake_bots()
        return self.table

    def _follow_seats(self, before: Table, sender: Screen | None) -> None:
        """A screen whose seat is gone is sent away, the `sender` after its answer. Whoever has just sat down is not away."""
        for screen in list(self.presence.screens):
            if screen.player is not None and screen.seat_at(self.table) is None:
                self.presence.remove(screen)
                if screen is not sender:
                    screen.unseat()
        sat = {(player.id, player.device) for player in before.seats}
        for player in self.table.people:
            if (player.id, player.device) not in sat:
                self.presence.saw(player.id)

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
