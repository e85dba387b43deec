"""A table in this process, on a real store, with a clock that the test sets and screens that are lists."""

import heapq
import itertools
import json

from hub.decks.library import Library
from hub.live.line import Line
from hub.live.registry import Registry
from hub.live.screen import Screen
from hub.store.folder import DataFolder
from hub.store.tables import TableStore
from hub.table import seating

_ids = itertools.count()


class SetClock:
    def __init__(self):
        self._now, self._due = 1000.0, []

    def now(self):
        return self._now

    def after(self, seconds, action):
        heapq.heappush(self._due, (self._now + seconds, next(_ids), action))

    def advance(self, seconds):
        end = self._now + seconds
        while self._due and self._due[0][0] <= end:
            self._now, _, action = heapq.heappop(self._due)
            action()
        self._now = end


class Phone:
    """A carrier that is no socket, and the person who holds it."""

    def __init__(self, live, player):
        self.player, self.received, self.ended = player, [], None
        self.silent_for, self.pings = 0, 0
        self._line = Line(live, Screen(self, player, "en"))
        self._line.open()

    def send(self, message):
        self.received.append(json.loads(message))

    def close(self):
        self.ended = "closed"

    def cut(self):
        self.ended = "cut"

    def ping(self):
        self.pings += 1

    def silence(self):
        return self.silent_for

    @property
    def state(self):
        return next(message for message in reversed(self.received) if message["type"] == "state")

    def ask(self, type, **fields):
        self._line.receive(json.dumps({"type": type, "id": next(_ids), **fields}))
        return next(message for message in reversed(self.received) if message["type"] in ("ack", "error", "pong"))

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "ack", answer

    def move(self, type, **fields):
        self.do("move", rev=self.state["rev"], move={"type": type, **fields})

    def go_away(self):
        self._line.close()


class Evening:
    def __init__(self, folder):
        self.clock, data = SetClock(), DataFolder(folder)
        self.tables = Registry(TableStore(data), Library(data), self.clock, bot_pace=1)

    def close(self):
        self.tables.store.close()

    @property
    def table(self):
        return self.live.table

    def start(self, game, names, bots=0, **options):
        """A game under way, and each person's phone. A device is named after its owner."""
        self.live = self.tables.find(self.tables.create(game, options, []).code)
        for name in names:
            self.live.change(lambda table, name=name: seating.join(table, name, name))
        host, *others = (self.connect(seat) for seat in range(len(names)))
        for _ in range(bots):
            host.do("add_bot", level="hard")
        host.do("start")
        return host, *others

    def connect(self, seat=None):
        return Phone(self.live, None if seat is None else self.table.seats[seat])

    def claim(self, seat, device):
        return self.live.change(lambda table: seating.claim(table, seat, None, device)).last_id

    def wait(self, seconds):
        self.clock.advance(seconds)
        self.tables.tend()
