"""A table in this process, on a real store, with a clock that the test sets and screens that are lists."""

import heapq
import itertools
import json
from datetime import timedelta

import gevent

from hub.live.line import Line
from hub.live.screen import Screen
from hub.running_hub import Hub
from hub.settings import Settings
from hub.store.folder import DataFolder
from hub.table import audience, claims, next_game, seating
from hub.whose.asker import Asker

_ids = itertools.count()


class SetClock:
    def __init__(self):
        self._now, self._due = 1000.0, []
        self.set_to = None

    def local_time(self):
        return self.set_to and self.set_to + timedelta(seconds=self._now)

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

    def __init__(self, live, player, since=None, device=""):
        self.player, self.received, self.ended = player, [], None
        self.silent_for, self.pings = 0, 0
        self._line = Line(live, Screen(self, player, "en", Asker(player.device if player else device)))
        self._line.open(since)

    def send(self, message):
        self.received.append(json.loads(message))

    def replace_waiting_states(self, message):
        pass

    def make_room(self, size):
        pass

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
        self.answered_claim = type == "answer_claim" and fields["approve"]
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
        self.clock, self.folder = SetClock(), DataFolder(folder)
        self._start_hub()

    def _start_hub(self):
        self.hub = Hub(Settings("127.0.0.1", 0, self.folder.path, "", False), self.folder, None, self.clock)
        self.tables, self.store = self.hub.tables, self.hub.tables._store

    def restart(self):
        self.close()
        self.clock = SetClock()
        self._start_hub()
        self.live = self.tables.find(self.table.code)

    def close(self):
        self.hub.close(with_a_copy=False)

    @property
    def table(self):
        return self.live.table

    def open(self, game, **options):
        self.live = self.tables.find(self.tables.create(game, options, []).code)

    def start(self, game, names, bots=0, devices=None, **options):
        """A game under way, and each person's phone. A device is named after its owner."""
        self.open(game, **options)
        for name, device in zip(names, devices or names, strict=True):
            self.live.change(lambda table, name=name, device=device: seating.join(table, name, device))
        host, *others = (self.connect(seat) for seat in range(len(names)))
        for _ in range(bots):
            host.do("add_bot", level="hard")
        host.do("start")
        return host, *others

    def connect(self, seat=None):
        return Phone(self.live, None if seat is None else self.table.seats[seat])

    def watch(self, device):
        return Phone(self.live, None, device=device)

    def in_audience(self, name):
        table = self.live.change(lambda table: audience.join(table, name, name))
        return Phone(self.live, table.audience[-1])

    def claim(self, seat, device, name=None):
        return self.live.change(lambda table: claims.claim(table, seat, name, device)).last_id

    def queue(self, name):
        self.live.change(lambda table: next_game.queue(table, name, name))

    def finish(self, phones):
        while self.table.status != "over":
            for phone in phones:
                phone.ask("auto")
            self.clock.advance(10)

    def during_the_next_save(self, action):
        store = self.store

        def save(*change):
            del store.save
            self._other = gevent.spawn(action)
            gevent.sleep(0)
            store.save(*change)

        store.save = save

    def let_others_run(self):
        self._other.get()

    def wait(self, seconds):
        self.clock.advance(seconds)
        self.tables.tend()
