"""Anything, in any order. Afterwards those who are there can finish the game, and no seat ever had two owners."""

import random
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from itertools import product

import pytest

from engine.refusal import Refusal
from hub.table import audience, claims, next_game, seating
from hub.table.roles import BOTS, Role
from tests.support.hub import MIK, PRINTED, ST
from tests.support.table import Evening, Phone

NAMES = ["Ada", "Bo", "Cy", "Dee", "Eve", "Fay"]
ANYTHING = ["join"] * 3 + ["claim"] * 2 + ["phone"] * 2 + ["wait"] * 2 + ["rare"] + ["say"] * 14 + ["audience"] * 2
BETWEEN_GAMES = ["join", "phone", "phone", "wait", "wait", "audience", "audience", "audience"]


class Room:
    """Six phones, each with a cookie that it can lose, and a line for each of its seats while it is on."""

    def __init__(self, evening, game, seed):
        self.evening, self.dice, self.done = evening, random.Random(seed), Counter()
        self.cookies, self.on = {phone: f"{phone}/0" for phone in range(6)}, {0, 1, 2}
        self.lines, self.seen_at = {}, {}
        self.started_at = evening.clock.now()
        evening.open(game, **({} if game == ST else {"counties": 5}))

    @property
    def table(self):
        return self.evening.table

    def reconnect(self):
        """As the page does: a line for each own seat or place in the audience, or else one to watch."""
        wanted = set()
        for cookie in (self.cookies[phone] for phone in self.on):
            wanted |= {(cookie, each.id) for each in self.table.guests_with_phones if each.device == cookie} or {
                (cookie, None)
            }
        for key in [key for key, line in self.lines.items() if key not in wanted or line.ended]:
            self.lines.pop(key).go_away()
            self.seen_at[key[0]] = self.evening.clock.now()
        for cookie, player in sorted(wanted - set(self.lines), key=str):
            since = self.dice.choice([None, 0, max(0, self.table.rev - 3)])
            self.lines[cookie, player] = Phone(self.evening.live, self.table.guest(player, cookie), since, cookie)
            self.seen_at[cookie] = self.evening.clock.now()

    def seated(self):
        return [line for (_, player), line in self.lines.items() if self.table.seat_of(player) is not None]

    def members(self):
        return [line for (_, player), line in self.lines.items() if player in {each.id for each in self.table.audience}]

    def change(self, name, step):
        with suppress(Refusal):
            self.evening.live.change(step)
            self.done[name] += 1

    def ask(self, line, type, **fields):
        if type in ("rematch", "lobby"):
            # What the audience does is told a moment later.
            self.evening.wait(0.5)
        shown, before = line.state["table"].get("rematch"), self.table
        answer = line.ask(type, **fields)
        assert answer.get("code") != "refused"
        self.done[type] += answer["type"] == "ack"
        if answer["type"] == "ack" and type == "rematch":
            assert [each["name"] for each in shown] == [each.name for each in self.table.seats], "the list was wrong"
        if answer["type"] == "ack" and type in ("rematch", "lobby") and before.play:
            self.check_who_got_a_seat(before)

    def is_connected(self, cookie):
        return any(other == cookie for other, _ in self.lines)

    def check_who_got_a_seat(self, before):
        for person in before.in_line:
            away = self.evening.clock.now() - self.seen_at.get(person.device, self.started_at)
            has_gone = not self.is_connected(person.device) and away >= 300
            has_a_place = self.table.guest(person.id, person.device) is not None
            if has_gone:
                assert self.table.seat_of(person.id) is None, "someone who has gone home was dealt in"
                assert has_a_place or person.id in {each.id for each in self.table.queue}
                self.done["passed over"] += 1
            elif person.device in self.seen_at:
                if self.table.seat_of(person.id) is None:
                    # A host who is back from the audience takes the seat of whoever came last.
                    assert before.organiser.device in {each.device for each in before.audience}, "someone was left out"
                    assert len(self.table.seats) == self.table.rules.max_players, "someone was left out"
                    assert has_a_place
                self.done[f"seated from {person.role}"] += 1

    def anything(self, kinds):
        dice, table = self.dice, self.table
        phone, name, seat = dice.randrange(6), dice.choice(NAMES), dice.randrange(len(table.seats) or 1)
        cookie = self.cookies[phone]
        match dice.choice(kinds):
            case "join":
                self.on.add(phone)
                self.change("join", lambda now: (next_game.queue if now.play else seating.join)(now, name, cookie))
                assert seating.has_a_seat(table) or self.table.last_id == table.last_id, "a full table took someone"
            case "audience" if self.members() and dice.random() < 0.8:
                self.ask(dice.choice(self.members()), dice.choice(["sit", "sit", "sit", "stay_in_audience", "leave"]))
            case "audience":
                self.on.add(phone)
                self.change("audience", lambda now: audience.join(now, name, cookie))
            case "claim":
                self.on.add(phone)
                self.change("claim", lambda now: claims.claim(now, seat, name, cookie))
            case "phone":
                self.on ^= {phone}
            case "wait":
                self.evening.wait(dice.choice([1, 6, 31, 100, 300]))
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
            self.seen_at.clear()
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
                *[("add_guest", {"name": dice.choice(NAMES)})] * (3 if table.play is None else 0),
                ("resume", {}),
                dice.choice([("leave", {}), ("lobby", {}), ("remove", {"player": player})]),
            ]
        )
        self.ask(line, type, **fields)
        if type == "auto" and dice.random() < 0.3:
            self.ask(line, "take_back")

    def check(self, before, lines_before):
        table = self.table
        owners = {player.id: player.device for player in table.players}
        for (cookie, player), line in lines_before.items():
            if line.state["rev"] == table.rev and line.state["you"] is not None:
                assert table.guest(player, cookie) in table.seats, "a phone was shown a seat that is not its own"
            elif player is not None and table.guest(player, cookie) is None:
                assert line.ended, "a phone keeps a line to a seat that it has lost"
                # Taken by another phone while connected: only with this phone's own yes.
                gave = any(each.answered_claim for (other, _), each in lines_before.items() if other == cookie)
                assert owners.get(player) is None or gave
        assert len({person.id for person in table.people}) == len(table.people)
        assert len({person.token for person in table.seats}) == len(table.seats)
        for person in table.people:
            if person.role is Role.NO_PHONE:
                assert person.device in (table.phones or [None]), "nobody at the table can write their cards"
            else:
                assert (person.device is None) == (person.role in {*BOTS, Role.FORMER}), person
            assert (person.level is not None) == (person.role in {*BOTS, Role.AWAY}), person
        assert len(table.seats) <= table.rules.max_players
        coming = [each for each in table.seats + table.in_line if each.role not in BOTS and not each.has_gone]
        assert sum(not each.is_last_game for each in coming) <= table.rules.max_players
        assert not any(each.wants_a_seat or each.has_gone for each in table.seats)
        assert table.play or all(each.has_gone for each in table.in_line), "someone waits in a lobby"
        self.check_those_with_no_phone()
        assert table.rev >= before.rev and (table.host in owners or not table.players)

    def check_those_with_no_phone(self):
        table = self.table
        none = {seat for seat, each in enumerate(table.seats) if each.role is Role.NO_PHONE}
        assert table.rules.has_bots or not any(each.level for each in table.seats)
        assert not none or not table.rules.needs_a_phone_each
        for state in (line.state for line in self.lines.values() if line.state["rev"] == table.rev):
            assert none.isdisjoint([*state["waiting"], state["table"]["host"]])
            assert state["waiting"] or table.status != "playing" or not table.players
            if "taps_for" in state:
                assert state["taps_for"] in none
                assert state["you"] in state["waiting"]
                assert not state["view"].get("clue")
                self.done["tapped for"] += 1

    def step(self, kinds=ANYTHING):
        self.reconnect()
        before, lines = self.table, dict(self.lines)
        for line in lines.values():
            line.answered_claim = False
        self.anything(kinds)
        self.check(before, lines if self.lines else {})

    def go_on(self):
        """People come and go after a game, and then its host sets up the next."""
        self.reconnect()
        self.evening.wait(31)
        for line, person in product(self.seated(), (*self.table.seats[2:], *self.table.queue)):
            if person.id != self.table.host and self.table.status == "over":
                self.ask(line, "remove", player=person.id)
        self.cookies[6] = "member"
        self.on.add(6)
        self.change("audience", lambda now: audience.join(now, "Gus", "member"))
        self.change("join", lambda now: next_game.queue(now, "Hal", "never seen again"))
        self.seen_at["never seen again"] = self.evening.clock.now()
        self.reconnect()
        for line in self.members():
            self.ask(line, "sit")
        for _ in range(20):
            self.step(BETWEEN_GAMES)
        self.on |= set(self.dice.sample(range(6), 3))
        self.reconnect()
        self.evening.wait(31)
        for line in self.members()[-1:]:
            self.ask(line, "sit")
        for line in self.seated():
            self.ask(line, self.dice.choice(["rematch", "lobby"]))
        self.step()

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
                    self.fill_up(line) if len(table.seats) < table.rules.min_players else self.ask(line, "start")
            else:
                self.keep_playing(lines)
            self.evening.wait(7)
        raise AssertionError(f"the table is stuck: {self.table}")

    def fill_up(self, line):
        rules = self.table.rules
        if rules.needs_a_phone_each or (rules.has_bots and self.dice.random() < 0.5):
            self.ask(line, "add_bot")
        else:
            self.ask(line, "add_guest", name=f"Guest {self.table.last_id}")

    def get_a_seat(self, cookie):
        if self.table.play is None:
            self.change("join", lambda now: seating.join(now, "Last", cookie))
        if not any(each.device == cookie for each in (*self.table.players, *self.table.claims)):
            for seat in range(len(self.table.seats)):
                self.change("claim", lambda now, seat=seat: claims.claim(now, seat, "Last", cookie))
        if self.table.play is None:
            # In a lobby no timer gives a seat away, so the owner says yes.
            for asked in self.table.claims:
                is_ours = asked.device == cookie
                self.change("owner", partial(claims.answer_as_owner, claim_id=asked.id, approve=is_ours))

    def keep_playing(self, lines):
        for line in lines:
            if (line.state["table"]["take_back"] or {}).get("asked"):
                self.ask(line, "answer_take_back", agree=False)
            if line.state["you"] in line.state["waiting"]:
                self.ask(line, "auto")
        if not self.table.rules.has_bots:
            self.enter_for_anyone(lines[0])
        for seat in lines[0].state["waiting"]:
            if not lines[0].state["table"]["seats"][seat]["connected"] and not self.table.seats[seat].level:
                self.ask(lines[0], "stand_in", seat=seat)

    def enter_for_anyone(self, line):
        for offer in line.state["view"]["legal"]:
            choices = {"post": offer["posts"], "county": offer["counties"], "value": [-2, -1, 0]}
            move = {"type": offer["type"]} | {key: self.dice.choice(each) for key, each in choices.items() if each}
            line.do("move", rev=line.state["rev"], move=move)


@pytest.mark.parametrize("game", [ST, MIK, PRINTED])
@pytest.mark.long
def test_whatever_came_before_those_who_are_there_can_finish_and_no_seat_has_two_owners(tmp_path, game):
    done = Counter()
    for seed in range(25):
        with closing(Evening(tmp_path / str(seed))) as evening:
            room = Room(evening, game, seed)
            for _ in range(40 + 8 * seed):
                room.step()
            room.finish()
            room.go_on()
            done += room.done
    wanted = {"join", "leave", "cookie", "claim", "answer_claim", "answer_take_back", "rematch", "restart", "stand_in"}
    wanted |= {"passed over", "seated from queued", "seated from audience"}
    if game == PRINTED:
        wanted = wanted - {"stand_in", "answer_take_back"} | {"take_back"}
        assert done["stand_in"] == done["add_bot"] == 0
    if game != MIK:
        wanted |= {"add_guest", "tapped for"}
    assert wanted <= set(done), wanted - set(done)
    assert game == MIK or done["add_guest"] > 10
