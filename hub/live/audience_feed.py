"""A table's audience. It hears of each change a moment after the players, and its own moves are stored apart."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Any

import gevent
from gevent.event import AsyncResult

from hub.clock import Clock
from hub.errors import NotSaved
from hub.live.presence import Presence
from hub.live.saved import Saved
from hub.live.screen import Screen
from hub.live.state_message import Moment
from hub.live.store import TableStore
from hub.table.audience import AudienceMove, by_name
from hub.table.changes import Began
from hub.table.record import Table

_LAG_SECONDS = 0.15
_GATHER_SECONDS = 0.1
_MOST_PENDING = 12
_AT_A_TIME = 3


class AudienceFeed:
    def __init__(self, row_id: int, table: Table, presence: Presence, store: TableStore, clock: Clock) -> None:
        self._row_id = row_id
        self._presence = presence
        self._store = store
        self._clock = clock
        stored = store.audience_moves(row_id, table) if table.play else ()
        self._moves = {(each.topic, each.player): each for each in stored}
        self._unsaved: dict[tuple[str, int], AudienceMove] = {}
        self._saved: AsyncResult[NotSaved | None] = AsyncResult()
        self._pending: deque[tuple[int, Moment]] = deque(maxlen=_MOST_PENDING)
        """Each with its number."""
        self._latest = 0
        self._is_due = False

    def moves_on(self, topic: str) -> Mapping[str, Any]:
        return by_name(self._moves.values(), topic)

    def hear(self, saved: Saved) -> None:
        if isinstance(saved.change, Began):
            self._moves = {}
            self._unsaved = {}
        if saved.table.people is not saved.before.people:
            members = {member.id for member in saved.table.audience}
            for screen in self._presence.screens:
                if screen.in_audience != (screen.player in members):
                    self.admit(screen, screen.player in members)

    def save(self, made: AudienceMove) -> None:
        """It counts at once. This returns when it is on disk, with all that were made at about the same time."""
        if not self._unsaved:
            self._saved = AsyncResult()
            gevent.spawn_later(_GATHER_SECONDS, self._save_together, self._unsaved, self._saved)
        self._moves[made.topic, made.player] = self._unsaved[made.topic, made.player] = made
        if refusal := self._saved.get():
            raise refusal

    def _save_together(self, batch: dict[tuple[str, int], AudienceMove], saved: AsyncResult[NotSaved | None]) -> None:
        # A batch from the game before has no place to go.
        is_current = batch is self._unsaved
        try:
            if is_current:
                self._unsaved = {}
                self._store.save_audience_moves(self._row_id, list(batch.values()))
            saved.set(None)
        except NotSaved as refusal:
            self._moves = {key: each for key, each in self._moves.items() if batch.get(key) is not each}
            saved.set(refusal)

    def message(self, moment: Moment, screen: Screen) -> bytes:
        def own_move(topic: str | None) -> object:
            made = self._moves.get((topic or "", screen.player or 0))
            return made and made.move

        return moment.message(screen, own_move)

    def admit(self, screen: Screen, in_audience: bool) -> None:
        """It has been told all that has happened so far."""
        screen.in_audience = in_audience
        screen.told = self._latest

    def forget(self) -> None:
        """What they have not been told yet shows something that has been erased."""
        self._pending.clear()

    def post(self, moment: Moment) -> None:
        """A state with no events gives way to the next."""
        if self._pending and not self._pending[-1][1].has_events:
            self._pending.pop()
        self._latest += 1
        self._pending.append((self._latest, moment))
        if not self._is_due:
            self._is_due = True
            self._clock.after(_LAG_SECONDS, self._tell_all)

    def catch_up(self, screen: Screen) -> None:
        for number, moment in self._pending:
            if number > screen.told:
                screen.carrier.send(self.message(moment, screen))
        screen.told = self._latest

    def _tell_all(self) -> None:
        """A few at a time, so that a player's move can come between."""
        latest = self._latest
        try:
            for count, screen in enumerate([each for each in self._presence.screens if each.in_audience], 1):
                if screen.in_audience:
                    self.catch_up(screen)
                if count % _AT_A_TIME == 0:
                    gevent.sleep(0.001)
        finally:
            while self._pending and self._pending[0][0] <= latest:
                self._pending.popleft()
            self._is_due = bool(self._pending)
            if self._is_due:
                self._clock.after(_LAG_SECONDS, self._tell_all)
