"""A table in use. Its changes come one at a time, under its lock: save first, tell second."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import gevent
from gevent.lock import Semaphore
from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Illegal, Refusal
from hub import limits
from hub.errors import Forbidden, NotFound, NotSaved
from hub.live.bots import BotTimer
from hub.live.broadcast import Broadcast
from hub.history.calendar import Calendar
from hub.clock import Clock
from hub.live.audience_feed import AudienceFeed
from hub.live.catch_up import Recent
from hub.live.presence import Presence
from hub.live.reactions import Reactions
from hub.live.screen import Screen
from hub.history.writing import Scribe
from hub.history.store import Past
from hub.live.store import AudienceMove, TableStore
from hub.table import absence, audience, claims, messages, play, card_edits, seating, votes
from hub.party import asking
from hub.live import requests
from hub.table.changes import Arranged, Began, Change, Moved, Reworded, Undone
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
        calendar: Calendar,
    ) -> None:
        self.row_id, self.table, self.presence = row_id, table, presence
        self._store, self._decks, self._clock = store, decks, clock
        self._lock = Semaphore()
        self._bots = BotTimer(clock, bot_pace)
        self._recent = Recent()
        self._reactions = Reactions(clock)
        self._moved_at = clock.now()
        self._decks_seen = -1
        self._is_ended = False
        self._scribe = Scribe(store, row_id, calendar)
        self._gallery = AudienceFeed(row_id, table, presence, store, clock)
        self._tell = Broadcast(table, presence, self._gallery, clock)

    def attach(self, screen: Screen, since: int | None = None) -> None:
        """With `since`, the screen first gets what came after that rev. Someone who is back takes over from a stand-in."""
        with self._lock:
            with suppress(Refusal):
                self._follow_decks()
            table, seat = self.table, screen.seat_at(self.table)
            if self._is_ended or not screen.belongs_at(table):
                screen.unseat()
                return
            screen.in_audience = seat is None and screen.player is not None
            self._gallery.admit(screen)
            missed = []
            if since is not None and since < table.rev and table.play:
                if not self._recent:
                    self._recent.restore(table, self._store.journal(self.row_id, table))
                missed = self._recent.since(since, table, seat)
            arrived = self.presence.add(screen)
            self._tell.to_one(screen, missed)
            if arrived and not screen.in_audience:
                self._tell.to_all(but=screen)
            if seat is not None and table.seats[seat].level:
                with suppress(Refusal):
                    self._commit(Arranged(seating.hand_back(table, seat)))
            self._wake_bots()

    def detach(self, screen: Screen) -> None:
        if self.presence.remove(screen) and not screen.in_audience:
            self._tell.to_all()

    def request(self, screen: Screen, request: Request) -> int:
        """Apply a player's message once, and return the rev to acknowledge."""
        if screen.in_audience and isinstance(request, messages.MakeMove):
            return self._audience_move(screen, request)
        with self._lock:
            table, seat = self.table, screen.seat_at(self.table)
            if (player := table.guest(screen.player, screen.device)) is None:
                raise Forbidden(N_("You are only watching. Take a seat to play."))
            receipt = (player.id, str(request.id))
            if (rev := self._store.receipt(self.row_id, *receipt)) is not None:
                return rev
            if seat is None:
                return self._commit(
                    requests.carry_out_for_audience(table, player, request, self._room(screen)), receipt, screen
                ).rev
            return self._commit(requests.carry_out(table, seat, request, self._room(screen)), receipt, screen).rev

    def _room(self, screen: Screen) -> requests.Room:
        return requests.Room(
            self.presence.players,
            self._clock.now() - self._moved_at >= limits.IDLE_SECONDS,
            self._decks,
            partial(self.presence.away, self.table, limits.ABANDONED_SECONDS, with_audience=True),
            partial(self._store.home_made, self.row_id),
            screen.language,
        )

    def _audience_move(self, screen: Screen, request: messages.MakeMove) -> int:
        """It makes no new rev, and only its sender gets a state. The lock is not held while it is saved."""
        with self._lock:
            table = self.table
            game, now = table.rules, play.running(table)
            move = game.audience_move(now.state, messages.decode(request.move, requests.move_decoder(table.game)))
            play.must_be_fresh(table, -1, move, request.rev)
            member, topic = table.guest(screen.player, screen.device), game.audience_topic(now.state)
            if member is None or topic is None:
                raise Illegal(N_("The audience has no such move."))
            saved = self._gallery.note(AudienceMove(topic, member.id, member.name, move))
        if refusal := saved.get():
            raise refusal
        self._tell.to_one(screen)
        return table.rev

    def past(self) -> Past:
        """The finished game in the history, once it is written."""
        with self._lock:
            if self.table.status != "over":
                raise Forbidden(N_("The paper and the replay come out when the game is over."))
            return self._scribe.past(self.table)

    def write_history_or_refuse(self) -> None:
        if self._scribe.has_work(self.table):
            with self._lock:
                self._scribe.write(self.table)

    def write_history(self) -> None:
        """If the disk won't take it, it is tried again, at the latest before the table goes on."""
        with suppress(NotSaved):
            self.write_history_or_refuse()

    def end(self) -> None:
        """Delete it. Its screens find that out when they try to come back."""
        with self._lock:
            self._scribe.write(self.table)
            self._store.delete([self.table.code])
            self._is_ended = True
            for screen in list(self.presence.screens):
                screen.carrier.close()

    def take_away(self, picture: str) -> None:
        with self._lock:
            self._commit(card_edits.without_photo(self.table, picture, self._store.home_made(self.row_id)))

    def react(self, screen: Screen, reaction: str) -> int:
        self._reactions.send(self.table, screen, reaction, self.presence.screens)
        return self.table.rev

    def change(self, step: Callable[[Table], Table], is_quiet: bool = False) -> Table:
        """Make a change that no seat has sent. The screens hear of a quiet one a little later, with others like it."""
        with self._lock:
            table = step(self.table)
            return table if table is self.table else self._commit(Arranged(table), is_quiet=is_quiet)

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

    def _commit(
        self,
        change: Change,
        receipt: tuple[int, str] | None = None,
        sender: Screen | None = None,
        is_quiet: bool = False,
    ) -> Table:
        """The caller holds the lock."""
        if self._is_ended:
            raise NotFound(N_("The box's owner has ended this table."))
        before, change = self.table, self._completed(change)
        if before.play and not isinstance(change, Moved | Undone):
            self._scribe.before_a_change(before, change.table)
        self._store.save(self.row_id, change, receipt)
        self.table = self._tell.table = change.table
        self._recent.add(change, by_person=sender is not None)
        if isinstance(change, Began):
            self._gallery.begin_game()
        if self.table.seats is not before.seats or self.table.audience is not before.audience:
            self._follow_seats(before, sender)
        is_aside = isinstance(change, Moved) and self.table.rules.is_aside(change.move)
        if not isinstance(change, Arranged | Reworded) and not is_aside:
            self._moved_at = self._clock.now()
            fresh_start = self.table.rules.opening_pause if isinstance(change, Began) else _AFTER_A_TAKE_BACK
            self._bots.pause(change.pause if isinstance(change, Moved) else fresh_start)
        if is_quiet or (sender and sender.in_audience):
            self._tell.soon(sender)
        else:
            self._tell.to_all(change.reports if isinstance(change, Moved | Undone) else ())
        if isinstance(change, Moved) and self.table.status == "over":
            gevent.spawn(self.write_history)
        self._wake_bots()
        return self.table

    def _completed(self, change: Change) -> Change:
        """With its rev, the audience's moves on a topic that it closes, and a subject for each writer who needs one."""
        table, before = asking.with_subjects(replace(change.table, rev=self.table.rev + 1)), self.table.play
        if isinstance(change, Moved) and before and table.play:
            state = audience.heard(table.rules, before.state, table.play.state, self._gallery.moves_on)
            table = table if state is table.play.state else replace(table, play=replace(table.play, state=state))
        return replace(change, table=table)

    def _follow_seats(self, before: Table, sender: Screen | None) -> None:
        """A screen whose player is gone is sent away, the `sender` after its answer. Whoever has just come is not away."""
        here = {(player.id, player.device) for player in self.table.guests}
        watching = {player.id for player in self.table.audience}
        for screen in list(self.presence.screens):
            if screen.player is not None and (screen.player, screen.device) not in here:
                self.presence.remove(screen)
                screen.in_audience = False
                if screen is not sender:
                    screen.unseat()
            elif screen.in_audience != (screen.player in watching):
                screen.in_audience = not screen.in_audience
                self._gallery.admit(screen)
        for player, _ in here - {(player.id, player.device) for player in before.guests}:
            self.presence.saw(player)

    def _wake_bots(self) -> None:
        if play.awaited_bots(self.table):
            self._bots.set(self._move_a_bot)

    def _move_a_bot(self) -> bool:
        """Bots wait while nobody is looking."""
        with self._lock:
            moved = play.bot_move(self.table) if self.presence.screens and not self._is_ended else None
            if moved is not None:
                self._commit(moved)
        return moved is not None
