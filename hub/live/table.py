"""A table in use. Its changes come one at a time, under its lock: save first, tell second."""

from collections.abc import Callable, Collection, Container, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from gevent.lock import Semaphore
from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.clock import Clock
from hub.errors import Forbidden, NotFound, NotSaved
from hub.live import chosen_decks, requests
from hub.live.audience_feed import AudienceFeed
from hub.live.bots import Bots
from hub.live.broadcast import Broadcast
from hub.live.catch_up import Recent
from hub.live.presence import Presence
from hub.live.reactions import Reactions
from hub.live.replay import replay
from hub.live.saved import Listener, Saved
from hub.live.screen import Screen
from hub.live.store import Receipt, TableStore
from hub.party.subjects import with_subjects
from hub.table import audience, card_edits, claims, hosting, next_game, play, seating, teaching, votes
from hub.table.audience import AudienceMove
from hub.table.changes import Arranged, Began, Change, Erased, Moved, Undone
from hub.table.messages import Remove, Request, Strike
from hub.table.record import Table, When
from hub.table.roles import Role
from hub.whose import tables as whose

_T = TypeVar("_T")
_RELOAD_SECONDS = 5
"""A voter who is away for less may only be reloading the page."""


class GameKeeper(Listener, Protocol):
    """Keeps a table's finished games. One must be safe with it before a change can wipe it out."""

    def must_keep_first(self, before: Table, after: Table) -> bool: ...

    def keep(self, table: Table) -> None:
        """Raises `NotSaved` if the disk won't take a game that is to be kept."""


class Dates(Protocol):
    def when(self, phones: Sequence[str]) -> When: ...

    def tonight(self, phones: Sequence[str]) -> Container[str]: ...


class Surroundings(NamedTuple):
    """What all of a hub's tables share."""

    store: TableStore
    decks: chosen_decks.DeckSource
    clock: Clock
    bot_pace: float
    keeper_for: Callable[[int], GameKeeper]
    """Takes a table's row id."""
    dates: Dates
    finish_erasing: Callable[[], None]
    """Returns once what has been erased at a table is nowhere else either."""


class _KeeperFirst(Exception):
    pass


class LiveTable:
    def __init__(self, row_id: int, table: Table, presence: Presence, around: Surroundings) -> None:
        self.row_id = row_id
        self.table = table
        self.presence = presence
        self._store = around.store
        self._decks = around.decks
        self._dates = around.dates
        self._finish_erasing = around.finish_erasing
        self._decks_seen: object = None
        self._is_ended = False
        self._lock = Semaphore()
        self._reactions = Reactions(around.clock)
        self._recent = Recent()
        self._audience = AudienceFeed(row_id, table, presence, around.store, around.clock)
        self._tell = Broadcast(table, presence, self._audience, around.clock)
        self._bots = Bots(around.clock, around.bot_pace, self._move_a_bot)
        self._keeper = around.keeper_for(row_id)
        self._listeners: tuple[Listener, ...] = (
            self._recent,
            presence,
            self._audience,
            self._tell,
            self._keeper,
            self._bots,
        )

    def attach(self, screen: Screen, since: int | None = None) -> None:
        """With `since`, the screen first gets what came after that rev. Someone who is back takes over from a stand-in."""
        with suppress(Refusal):
            self._in_turn(self._follow_decks)
        with self._lock:
            if self._is_ended or not screen.belongs_at(self.table):
                screen.unseat()
                return
            self._welcome(screen, since)
        with suppress(Refusal):
            self._in_turn(partial(self._hand_back, screen))
        self._bots.wake(self.table)

    def _welcome(self, screen: Screen, since: int | None) -> None:
        table, seat = self.table, screen.seat_at(self.table)
        self._audience.admit(screen, in_audience=seat is None and screen.player is not None)
        missed = []
        if since is not None and since < table.rev and table.play:
            if not self._recent:
                self._recent.restore(table, table.play, self._store.journal(self.row_id, table))
            missed = self._recent.since(since, table, seat)
        has_arrived = self.presence.add(screen)
        self._tell.to_one(screen, missed)
        if self._is_news(screen, has_arrived):
            self._tell.to_all(but=screen)

    def _is_news(self, screen: Screen, is_only_screen: bool) -> bool:
        """Whether the others can see that it has come or gone: at a seat, or in the list for the rematch."""
        table = self.table
        if is_only_screen and not screen.in_audience:
            return True
        device = screen.asker.device
        is_listed = any(each.device == device for each in table.in_line)
        gets_a_seat = is_only_screen and whose.is_organiser(table, device)
        return (is_listed or gets_a_seat) and table.status == "over"

    def _hand_back(self, screen: Screen) -> None:
        guest = screen.guest_at(self.table)
        if guest and guest.role is Role.AWAY:
            self._arrange(seating.hand_back(self.table, guest))
        self._follow_the_line()
        self._follow_the_host()

    def _follow_the_line(self) -> None:
        if self.table.in_line:
            self._arrange(next_game.with_line_followed(self.table, *self.presence.here_and_gone(self.table)))

    def _follow_the_host(self) -> None:
        present = self.presence.players
        table = hosting.with_newcomers_met(audience.with_organiser_seated(self.table, present), present)
        self._arrange(hosting.with_host_here(table, present, self._away(limits.AWAY_SECONDS)))

    def _away(self, seconds: float) -> frozenset[int]:
        return self.presence.away(self.table, seconds)

    def detach(self, screen: Screen) -> None:
        self.presence.saw_in_line(self.table, screen.asker.device)
        if self._is_news(screen, self.presence.remove(screen)):
            self._tell.to_all()

    def request(self, screen: Screen, request: Request) -> int:
        """Apply a guest's message once, and return the rev to acknowledge."""
        done = self._in_turn(partial(self._carry_out, screen, request))
        if isinstance(request, Strike | Remove):
            self._finish_erasing()
        if not isinstance(done, AudienceMove):
            return done
        # It makes no new rev, and only its sender gets a state. The table does not wait while it is saved.
        rev = self.table.rev
        self._audience.save(done)
        self._tell.to_one(screen)
        return rev

    def _carry_out(self, screen: Screen, request: Request) -> int | AudienceMove:
        if (guest := screen.guest_at(self.table)) is None:
            raise Forbidden(N_("You are only watching. Take a seat to play."))
        receipt = Receipt(guest.id, str(request.id))
        if (rev := self._store.rev_of(self.row_id, receipt)) is not None:
            return rev
        room = requests.Room(
            self.presence.players,
            self._bots.is_stalled,
            self._decks,
            partial(self.presence.away, self.table, limits.ABANDONED_SECONDS, with_audience=True),
            partial(self._store.home_made, self.row_id),
            self._audience.moves_on,
            screen.language,
            screen.asker,
            partial(self._store.has_sent, self.row_id, guest),
            lambda: replay(self.table.rules, self._store.journal(self.row_id, self.table)) or {},
        )
        done = requests.carry_out(self.table, guest, request, room)
        return done if isinstance(done, AudienceMove) else self._apply(done, receipt, screen).rev

    def react(self, screen: Screen, reaction: str) -> int:
        self._reactions.send(self.table, screen, reaction, self.presence.screens)
        return self.table.rev

    def change(self, step: Callable[[Table], Table], is_quiet: bool = False) -> Table:
        """Make a change that no line has sent."""
        return self._in_turn(lambda: self._arrange(step(self.table), is_quiet))

    def take_away(self, pictures: Collection[str]) -> None:
        """Raises `NotSaved` if the disk won't take it. The screens lose the pictures all the same."""

        def erased() -> Erased:
            return card_edits.without_photos(self.table, pictures, self._store.home_made(self.row_id))

        try:
            self._in_turn(lambda: self._apply(erased()))
        except NotSaved:
            with self._lock:
                if card_edits.shows_any(self.table, pictures):
                    self._tell_listeners(Saved(self.table, erased(), None, is_quiet=False))
            raise

    def clear_game(self, number: int) -> None:
        """That game is being deleted, so the table goes to its lobby if it still shows it."""

        def clear() -> None:
            is_shown = self.table.play is not None and self.table.games_begun == number
            self._apply(
                card_edits.erased(
                    play.to_lobby(self.table) if is_shown else self.table, self._store.home_made(self.row_id), {}
                )
            )

        self._in_turn(clear)

    def keep_game(self) -> None:
        """If it is over, and not kept yet. Raises `NotSaved` if the disk won't take it."""
        self._keeper.keep(self.table)

    def end(self) -> None:
        """Delete it. Its screens find that out when they try to come back."""
        self._in_turn(self._delete)

    def _delete(self) -> None:
        if self._keeper.must_keep_first(self.table, replace(self.table, play=None)):
            raise _KeeperFirst
        self._store.delete([self.table.code])
        self._is_ended = True
        for screen in list(self.presence.screens):
            screen.carrier.close()

    def tend(self) -> None:
        """What time alone brings about. A table that is being saved can wait for the next time."""
        if not self._lock.locked():
            with suppress(Refusal):
                self._in_turn(self._follow_the_time)

    def _follow_the_time(self) -> None:
        if self.table.claims and whose.may_be_claimed_unasked(self.table, self._dates.tonight(self.table.phones)):
            gone = self._away(limits.AWAY_SECONDS)
            long_gone = self._away(limits.ABANDONED_SECONDS)
            self._arrange(claims.grant_unanswerable(self.table, self.presence.players, gone, long_gone))
        self._follow_the_line()
        self._follow_the_host()
        if settled := votes.settle(self.table, self._away(_RELOAD_SECONDS)):
            self._apply(settled)
        self._follow_decks()

    def _follow_decks(self) -> None:
        """A lobby promises only what its decks hold now. A running game follows only a gift's title."""
        is_playing = self.table.status == "playing"
        version = (self._decks.version, is_playing)
        if self.table.decks and version != self._decks_seen:
            follow = chosen_decks.with_titles_as_now if is_playing else chosen_decks.as_now
            self._arrange(follow(self.table, self._decks))
            self._decks_seen = version

    def _move_a_bot(self) -> bool:
        """Bots wait while nobody is looking."""
        with self._lock:
            if not self.presence.screens or self._is_ended:
                return False
            change = teaching.next_step(self.table) or play.bot_move(self.table, self._audience.moves_on)
            if change is not None:
                self._apply(change)
        return change is not None

    def _in_turn(self, action: Callable[[], _T]) -> _T:
        """Under the lock. If a finished game has to be kept first, the lock is free for that, and `action` runs again."""
        while True:
            try:
                with self._lock:
                    return action()
            except _KeeperFirst:
                self.keep_game()

    def _arrange(self, table: Table, is_quiet: bool = False) -> Table:
        return table if table is self.table else self._apply(Arranged(table), is_quiet=is_quiet)

    def _apply(
        self, change: Change, receipt: Receipt | None = None, sender: Screen | None = None, is_quiet: bool = False
    ) -> Table:
        if self._is_ended:
            raise NotFound(N_("The hub's owner has ended this table."))
        if self._keeper.must_keep_first(self.table, change.table):
            raise _KeeperFirst
        table = with_subjects(replace(change.table, rev=self.table.rev + 1))
        table = hosting.with_newcomers_met(table, self.presence.players)
        if table.play and isinstance(change, Began | Moved | Undone):
            table = replace(table, play=replace(table.play, moved=self._dates.when(self.table.phones)))
        self._commit(Saved(self.table, replace(change, table=table), sender, is_quiet), receipt)
        return table

    def _commit(self, saved: Saved, receipt: Receipt | None) -> None:
        self._store.save(self.row_id, saved.change, receipt)
        self._tell_listeners(saved)

    def _tell_listeners(self, saved: Saved) -> None:
        self.table = saved.table
        for listener in self._listeners:
            listener.hear(saved)
