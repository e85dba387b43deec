"""A shared phone with two tabs, through locks, reloads, dropped lines, votes and a leaver. `SEEDS=20` plays more evenings."""

import os
import random
import time
from contextlib import closing

import pytest

from tests.support import witness
from tests.support.browser import Room, do, set_hidden
from tests.support.hub import MIK, PATIENCE, ST, settle
from tests.support.players import Players, by_click
from tests.support.proxy import Proxy

_MISHAPS = ("lock", "reload", "drop_the_line", "change_tab", "read_the_rules", "peek", "put_down", "vote")
_ROUNDS = 3
_IS_CAUGHT_UP = """rev => document.querySelector("[data-do=go-on]")?.click()
    ?? (document.querySelector("main:not([aria-busy=true])")?.dataset.rev >= rev && !document.querySelector("[data-scene]"))"""


class Evening:
    def __init__(self, room, hub, wifi, game, seed):
        self.wifi, self.dice = wifi, random.Random(seed)
        options = {"memory": ("classic", "assisted")[seed % 2], "counties": 21} if game == MIK else {"rounds": 8}
        code, phone = hub.new_table(game, first=seed % 4, **options), hub.device()
        seats = {name: phone if name in ("Mum", "Kid") else hub.device() for name in ("Ada", "Mum", "Kid", "Bo")}
        lines = {name: device.sit(code, name) for name, device in seats.items()}
        self.others = [lines.pop("Ada"), lines.pop("Bo")]
        self.watcher = hub.device().line(code)
        self.witness = witness.Witness(self.watcher, lines)
        self.page = room.open_as(phone, f"/j/{code}", prefs={"pace": 0.03, "confirm": True}, script=witness.SCRIPT)
        self.other_tab = self.page.context.new_page()
        self.other_tab.on("pageerror", lambda error: room.errors.append(error.stack))
        self.other_tab.goto(self.page.url)
        for tab in (self.page, self.other_tab):
            tab.wait_for_selector(".seats")
        set_hidden(self.other_tab, True)
        self.others[0].do("start")
        self.players = Players([], self.tap)
        self.players.commit = self.commit
        self.step = self.players.minister if game == MIK else self.players.so_typisch

    @property
    def state(self):
        return self.watcher.sync().state

    @property
    def own_lines(self):
        return [self.witness.own_lines[name] for name in self.witness.seats]

    def tap(self, page, selector):
        page.evaluate("rev => (window.hubsRev = rev)", self.state["rev"])
        by_click(page, selector)

    def commit(self, page, selector):
        before = self.state["rev"]
        self.tap(page, selector)
        self.watcher.wait_until(lambda line: line.state["rev"] > before)

    def catch_up(self):
        self.page.wait_for_function(_IS_CAUGHT_UP, arg=self.state["rev"])

    def has(self, name):
        return self.page.locator(do(name)).count() > 0

    def others_move(self, most):
        """Whether any of them could."""
        moves = 0
        while moves < most and (due := [each for each in self.others if each.seat in self.state["waiting"]]):
            due[0].send("auto")
            moves += 1
        return moves > 0

    def move(self):
        """The next one, by whoever is due. The phone's are made with its buttons, and nobody waits for the scene."""
        before, deadline = self.state["rev"], time.monotonic() + PATIENCE
        while self.state["rev"] == before and self.state["waiting"]:
            assert time.monotonic() < deadline, f"nobody can move: {self.players.offers(self.page)}"
            is_the_phones = set(self.state["waiting"]) & {1, 2}
            if (not is_the_phones or self.dice.random() < 0.3) and self.others_move(1):
                return
            self.catch_up()
            if not self.step(self.page, self.players.offers(self.page)) and self.has("put-down"):
                self.put_down()

    def lock(self):
        set_hidden(self.page, True)
        self.others_move(self.dice.randrange(6))
        set_hidden(self.page, False)

    def reload(self):
        self.others_move(self.dice.randrange(3))
        self.page.reload()
        self.page.wait_for_selector("main[data-rev]")

    def drop_the_line(self):
        """If it is the phone's turn, its move reaches the hub and the answer is lost."""
        self.catch_up()
        self.wifi.drop()
        for line in [line for line in self.own_lines if line.seat in self.state["waiting"]][:1]:
            line.send("auto")
        self.others_move(1 + self.dice.randrange(4))
        self.wifi.down = False

    def change_tab(self):
        set_hidden(self.page, True)
        self.witness.hear(self.page)
        self.others_move(self.dice.randrange(3))
        self.page, self.other_tab = self.other_tab, self.page
        set_hidden(self.page, False)

    def read_the_rules(self):
        self.tap(self.page, do("rules"))
        self.page.wait_for_selector(".rule")
        self.others_move(self.dice.randrange(4))
        self.tap(self.page, do("close"))
        self.page.wait_for_selector(do("rules"))

    def peek(self):
        self.put_down()
        self.catch_up()
        self.page.evaluate(
            """([seat, rev]) => {
                window.hubsRev = rev;
                document.querySelectorAll("[data-do=seat]")[seat]?.click();
                for (const name of ["uncover", "hide", "my-hunch"]) document.querySelector(`[data-do=${name}]`)?.click();
            }""",
            [self.dice.randrange(2), self.state["rev"]],
        )

    def put_down(self):
        self.page.evaluate("document.querySelector('[data-do=put-down]')?.click()")

    def vote(self):
        """On the next move that can be taken back. Whoever is looking at their secrets goes on looking."""
        while not self.state["table"]["take_back"] and self.state["waiting"]:
            self.move()
        self.peek()
        if not (offered := self.state["table"]["take_back"]):
            return
        for line in (*self.others, *self.own_lines):
            if line.seat == offered["seat"]:
                line.do("take_back")
        is_granted = self.dice.random() < 0.7
        for line in self.others:
            if line.seat != offered["seat"]:
                line.send("answer_take_back", agree=is_granted)
        while self.state["table"]["take_back"]:
            self.catch_up()
            self.commit(self.page, do("vote-yes"))

    def leave(self):
        """The one who goes has the phone, or may have."""
        self.peek()
        self.witness.hear(self.page)
        name = self.dice.choice(sorted(self.witness.seats))
        self.tap(self.page, do("menu"))
        self.commit(self.page, f"{do('leave')}:has-text('{name}')")
        self.witness.has_left(name)
        self.page.wait_for_selector(do("rules"))
        for mishap in self.dice.sample(("lock", "reload", "change_tab"), 3):
            getattr(self, mishap)()
        self.tap(self.page, f".pass:not(:has-text('{name}')) {do('uncover')}")

    def hear(self):
        settle(self.others)
        for tab in (self.other_tab, self.page):
            self.witness.hear(tab)


@pytest.mark.long
@pytest.mark.parametrize("game", [ST, MIK])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "2"))))
def test_secrets_are_drawn_for_their_holder_alone_and_each_move_is_seen_once(browser, own_hub, game, seed):
    with closing(Proxy(own_hub.port)) as wifi, closing(Room(browser, wifi.port)) as room:
        evening = Evening(room, own_hub, wifi, game, seed)
        mishaps = [each for _ in range(_ROUNDS) for each in evening.dice.sample(_MISHAPS, len(_MISHAPS))]
        for mishap in (*mishaps, "leave", "lock", "change_tab", "reload"):
            for _ in range(evening.dice.randrange(4)):
                evening.move()
            getattr(evening, mishap)()
            evening.hear()
        due = evening.witness.moves_with_a_scene()
        evening.catch_up()
        evening.hear()
    assert evening.witness.seen[: len(due)] == due
    assert len(due) >= 8
    assert evening.witness.secrets_drawn == {"Mum", "Kid"}
