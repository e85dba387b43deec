"""Anything, in any order. Afterwards those who are there can finish the game, and no seat ever had two owners."""

import random
from collections import Counter
from contextlib import closing, suppress

import pytest

from engine.refusal import Refusal
from hub.table import claims, next_game, seating
from hub.table.roles import BOTS, Role
from tests.support.hub import MIK, ST
from tests.support.table import Evening, Phone

NAMES = ["Ada", "Bo", "Cy", "Dee", "Eve", "Fay"]


class Room:
    """Six phones, each with a cookie that it can lose, and a line for each of its seats while it is on."""

    def __init__(self, evening, game, seed):
        self.evening, self.dice, self.done = evening, random.Random(seed), Counter()
        self.cookies, self.on = {phone: f"{phone}/0" for phone in range(6)}, {0, 1, 2}
        self.lines = {}
        evening.open(game, **({"counties": 5} if game == MIK else {}))

    @property
    def table(self):
        return self.evening.table

    def reconnect(self):
        """As the page does: a line for each own seat, or else one to watch."""
        wanted = set()
        for cookie in (self.cookies[phone] for phone in self.on):
            wanted |= {(cookie, each.id) for each in self.table.seats if each.device == cookie} or {(cookie, None)}
        for key in [key for key, line in self.lines.items() if key not in wanted or line.ended]:
            self.lines.pop(key).go_away()
        for cookie, player in sorted(wanted - set(self.lines), key=str):
            seat = self.table.seat_of(player)
            since = self.dice.choice([None, 0, max(0, self.table.rev - 3)])
            self.lines[cookie, player] = Phone(
                self.evening.live, None if seat is None else self.table.seats[seat], since
            )

    def seated(self):
        return [line for (_, player), line in self.lines.items() if player is not None]

    def change(self, name, step):
        with suppress(Refusal):
            self.evening.live.change(step)
            self.done[name] += 1

    def ask(self, line, type, **fields):
        answer = line.ask(type, **fields)
        assert answer.get("code") != "refused"
        self.done[type] += answer["type"] == "ack"

    def anything(self):
        dice, table = self.dice, self.table
        phone, name, seat = dice.randrange(6), dice.choice(NAMES), dice.randrange(len(table.seats) or 1)
        cookie = self.cookies[phone]
        match dice.choice(["join"] * 3 + ["claim"] * 2 + ["phone"] * 2 + ["wait"] * 2 + ["rare"] + ["say"] * 14):
            case "join":
                self.on.add(phone)
                self.change("join", lambda now: (next_game.queue if now.play else seating.join)(now, name, cookie))
            case "claim":
                self.on.add(phone)
                self.change("claim", lambda now: claims.claim(now, seat, name, cookie))
            case "phone":
                self.on ^= {phone}
            case "wait":
                self.evening.wait(dice.choice([1, 6, 31, 100]))
            case "rare":
                self.mishap(phone)
            case "say" if self.seated():
                self.say(dice.choice(self.seated()), seat)

    def mishap(self, phone):
        kind = self.dice.choice(["cookie", "all cookies", "restart", "play on"])
        self.done[kind] += 1
        for each in {"cookie": [phone], "all cookies": list(self.cookies)}.get(kind, ()):
            self.cookies[each] = f"{each}/{self.dice.random()}"
        if kind == "restart":
            self.evening.restart()
            self.lines.clear()
        if kind == "play on" and self.table.status == "playing":
            self.finish()

    def say(self, line, seat):
        dice, table = self.dice, self.table
        claim = dice.choice(table.claims).id if table.claims else 0
        player = dice.choice([0, *(each.id for each in table.seats + table.queue)])
        type, fields = dice.choice(
            [
                *[("auto", {}), ("take_back", {}), ("start", {}), ("rematch", {})] * 3,
                *[("answer_take_back", {"agree": dice.random() < 0.7})] * 2,
                *[("answer_claim", {"claim": claim, "approve": dice.random() < 0.8})] * 3,
                ("stand_in", {"seat": seat}),
                ("add_bot", {"level": "random"}),
                ("resume", {}),
                dice.choice([("leave", {}), ("lobby", {}), ("remove", {"player": player})]),
            ]
        )
        self.ask(line, type, **fields)
        if type == "auto" and dice.random() < 0.3:
            self.ask(line, "take_back")

    def check(self, before, lines_before):
        table = self.table
        owners = {player.id: player.device for player in table.seats}
        for (cookie, player), line in lines_before.items():
            if line.state["rev"] == table.rev and line.state["you"] is not None:
                assert owners.get(player) == cookie, "a phone was shown a seat that is not its own"
            elif player is not None and owners.get(player) != cookie:
                assert line.ended, "a phone keeps a line to a seat that it has lost"
                # Taken by another phone while connected: only with this phone's own yes.
                gave = any(each.answered_claim for (other, _), each in lines_before.items() if other == cookie)
                assert owners.get(player) is None or gave
        assert len({person.id for person in table.people}) == len(table.people)
        assert len({person.token for person in table.seats}) == len(table.seats)
        for person in table.people:
            assert (person.device is None) == (person.role in {*BOTS, Role.FORMER}), person
            assert (person.level is not None) == (person.role in {*BOTS, Role.AWAY}), person
        assert len(table.seats) <= table.rules.max_players
        assert (
            sum(bool(each.device) and not each.is_last_game for each in table.seats + table.queue)
            <= table.rules.max_players
        )
        assert table.rev >= before.rev and (table.host in owners or not table.players)

    def step(self):
        self.reconnect()
        before, lines = self.table, dict(self.lines)
        for line in lines.values():
            line.answered_claim = False
        self.anything()
        self.check(before, lines if self.lines else {})

    def finish(self):
        """With only what the pages offer to the phones that are on."""
        self.on = self.on or {0}
        cookie = self.cookies[min(self.on)]
        for _ in range(2000):
            self.reconnect()
            table, lines = self.table, self.seated()
            if table.status == "over":
                return
            if not lines:
                self.get_a_seat(cookie)
            elif table.status == "lobby":
                for line in lines:
                    self.ask(line, "add_bot" if len(table.seats) < table.rules.min_players else "start")
            else:
                self.keep_playing(lines)
            self.evening.wait(7)
        raise AssertionError(f"the table is stuck: {self.table}")

    def get_a_seat(self, cookie):
        if self.table.play is None:
            self.change("join", lambda now: seating.join(now, "Last", cookie))
        if not any(each.device == cookie for each in (*self.table.seats, *self.table.claims)):
            for seat in range(len(self.table.seats)):
                self.change("claim", lambda now, seat=seat: claims.claim(now, seat, "Last", cookie))
        if self.table.play is None:
            # In a lobby no timer gives a seat away, so the owner says yes.
            for asked in (each for each in self.table.claims if each.device == cookie):
                self.change("owner", lambda now, asked=asked: claims.answer_as_owner(now, asked.id, True))

    def keep_playing(self, lines):
        for line in lines:
            if (line.state["table"]["take_back"] or {}).get("asked"):
                self.ask(line, "answer_take_back", agree=False)
            if line.state["you"] in line.state["waiting"]:
                self.ask(line, "auto")
        for seat in self.table.waiting:
            if not lines[0].state["table"]["seats"][seat]["connected"] and not self.table.seats[seat].level:
                self.ask(lines[0], "stand_in", seat=seat)


@pytest.mark.parametrize("game", [ST, MIK])
@pytest.mark.long
def test_whatever_came_before_those_who_are_there_can_finish_and_no_seat_has_two_owners(tmp_path, game):
    done = Counter()
    for seed in range(25):
        with closing(Evening(tmp_path / str(seed))) as evening:
            room = Room(evening, game, seed)
            for _ in range(40 + 8 * seed):
                room.step()
            room.finish()
            done += room.done
    wanted = {"join", "leave", "cookie", "claim", "answer_claim", "answer_take_back", "rematch", "restart", "stand_in"}
    assert wanted <= set(done), wanted - set(done)
