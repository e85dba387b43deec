"""Two parties, two strangers and the owner do things at random, and after each step everything is still whose it was.

`WHOSE_EVENINGS=200` runs it for longer.
"""

import os
import re
import tempfile
from collections import Counter
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.hub.whose.model import Deck, Game, Model, Seat, Table, evening_of, words_in
from tests.hub.whose.sweep import addresses, sweep
from tests.support.drawings import drawing
from tests.support.house import House, run_jobs_here, text_of
from tests.support.hub import ST
from tests.support.photos import figure
from tests.support.tvs import Tvs

FOUNDERS = 3
STEPS = []
A_WEEK = 7 * 24 * 3600
tables = range(2)
any_of = range(12)
either = (False, True)


def one_of(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


def step(**choices):
    def register(action):
        STEPS.append((action, choices))
        return action

    return register


class Evening(RuleBasedStateMachine):
    @rule()
    def take_the_next_step(self):
        """Each kind comes once before any comes again. With a rule for each, a short run would leave most of them out."""
        self.to_come = self.to_come or self.dice.sample(STEPS, len(STEPS))
        action, choices = self.to_come.pop()
        chosen = {name: self.dice.choice(each) for name, each in choices.items()}
        note(f"{action.__name__} {chosen}")
        action(self, **chosen)

    @initialize(has_a_clock=st.booleans(), dice=st.randoms(use_true_random=True))
    def two_parties(self, has_a_clock, dice):
        """The first has played a game with its own cards and faces. The second is writing."""
        self.dice, self.to_come = dice, []
        self.folder = tempfile.TemporaryDirectory()
        self.house = house = House(Path(self.folder.name), has_a_clock)
        self.model = Model(house, house.owner())
        self.nosy, self.crasher, self.tv = map(house.device, ("nosy", "crasher", "tv"))
        self.tvs = Tvs(house, 2, self._has_company)
        self.tvs.all[1].is_on = True
        self.devices, self.steps, self.arrivals = [self.crasher], 0, FOUNDERS
        self.prompts = [each["kind"] for each in self.tv.get(f"/api/games/{ST}/prompts")["prompts"]]
        for party in "ab":
            options = {"rounds": 1, "cards": "own"} if party == "a" else {"rounds": 2, "cards": "mixed"}
            table = Table(self.tv.ok("POST", "/api/tables", {"game": ST, "options": options})["code"])
            self.model.tables.append(table)
            for number in range(1, FOUNDERS + 1):
                self.devices.append(house.device(f"{party}{number}"))
                self._sit(self.devices[-1], table, since=number)
            table.seats[0].line.do("party", on=True)
            for seat in table.seats:
                self._write(table, seat)
            self._wear(table, table.seats[1])
        self.seat_someone_with_no_phone(self.dice.choice(tables))
        self.make_a_deck(1, "surprise")
        self.play(0, to_the_end=True)

    def teardown(self):
        if hasattr(self, "house"):
            with self.folder, closing(self.house):
                sweep(self.model, self.devices[1], with_pdfs=True)

    def _has_company(self, code):
        return any(self.model.is_in_use(table) for table in self.model.tables if table.code == code)

    def _table(self, at):
        return self.model.tables[at % len(self.model.tables)]

    def _sit(self, device, table, since):
        name = self.model.word()
        response = device.ask("POST", f"/api/tables/{table.code}/seats", {"name": name})
        if not self.model.sees_table(device, table):
            assert response.status_code == 403
        elif response.status_code == 201:
            table.seats.append(seat := Seat(response.json["player"], name, device, since))
            table.names.add(name)
            table.guests.add(device)
            table.organiser = table.organiser or device
            self._unlock(table, seat)

    def _unlock(self, table, seat):
        if seat.line is None:
            seat.device.tell_the_time()
            seat.line = seat.device.line(table.code, seat.player)
        if any(each.line and each.device is table.organiser for each in table.seats):
            table.met = self.arrivals
        return seat.line.sync()

    def _lock(self, table, seat):
        if seat.line:
            seat.line.close()
            seat.line = None
            seat.seen_at = table.seen_at = self.house.now

    def _host(self, table):
        """Someone's phone is unlocked for it, if all are locked."""
        state = (table.lines[0].sync() if table.lines else self._unlock(table, table.seats[-1])).table
        seat = next(seat for seat in table.seats if seat.player == state["seats"][state["host"]]["id"])
        self._unlock(table, seat)
        return seat if seat.line.table["host"] == seat.line.state["you"] else self._host(table)

    def _write(self, table, seat):
        for task, wanted in enumerate(self._unlock(table, seat).state.get("writing", ())):
            word = self.model.word()
            if wanted["text"] is not None:
                continue
            picture = self._draw(table, seat) if task == 0 and self.dice.random() < 0.5 else None
            if seat.line.can("write", task=task, prompt=self.prompts.index(wanted["kind"]), text=word, picture=picture):
                table.cards[word] = seat.device
                table.authors[word] = seat.player
                table.drawings |= {word: picture} if picture else {}
                if table.is_running:
                    table.game.words |= table.made

    def _draw(self, table, seat):
        path = f"/api/tables/{table.code}/party/drawings/{seat.player}"
        picture = seat.device.ok("POST", path, drawing(len(self.model.faces)))["picture"]
        self.model.faces[picture] = seat.device, (self.house.folder.photos / picture).read_bytes()
        return picture

    def _faces_of(self, device):
        own = device.get("/api/faces")
        return {Path(url).name for url in (*own["faces"], *(each["url"] for each in own["for_cards"]))}

    def _all_faces(self):
        return {Path(face["url"]).name for face in self.model.owner.get("/api/owner/faces")["faces"]}

    def _wear(self, table, seat):
        photo = figure((60, 60 + len(self.model.faces)), 0.5)
        face = Path(seat.device.ok("PUT", f"/api/tables/{table.code}/faces/{seat.player}", photo)["face"]).name
        self.model.faces[face] = seat.device, (self.house.folder.photos / face).read_bytes()
        table.faces.add(face)
        if table.game:
            table.game.words.add(face)

    @step(at=tables)
    def a_stranger_sits_down(self, at):
        if all(seat.device is not self.crasher for seat in self._table(at).seats):
            self.arrivals += 1
            self._sit(self.crasher, self._table(at), since=self.arrivals)

    @step(at=tables)
    def seat_someone_with_no_phone(self, at):
        """The host's phone takes their picture and writes their cards, and no other can."""
        table, name = self._table(at), self.model.word()
        if self._is_over(at):
            self.go_to_the_lobby(at)
        host = self._host(table)
        assert host.line.can("add_guest", name=name) == (table.game is None)
        if table.game is None:
            table.names.add(name)
            table.no_phone.append(seat := Seat(host.line.table["seats"][-1]["id"], name, host.device, self.arrivals))
            path = f"/api/tables/{table.code}/lines?player={seat.player}"
            assert all(
                each.device.status("POST", path) == 403 for each in table.seats if each.device is not host.device
            )
            self._write(table, seat)
            self._wear(table, seat)
            self._lock(table, seat)

    @step(at=tables, who=any_of)
    def unlock_a_phone(self, at, who):
        self._unlock(self._table(at), one_of(self._table(at).seats, who))

    @step(at=tables, how_many=[1, 3, 9], seconds=[46, 400, A_WEEK])
    def lock_phones(self, at, how_many, seconds):
        for seat in self._table(at).seats[:how_many]:
            self._lock(self._table(at), seat)
        self.house.wait(seconds)

    @step()
    def restart(self):
        for table in self.model.tables:
            for seat in table.seats:
                self._lock(table, seat)
            table.seen_at = None
        self.house.restart()
        self.tvs.forget_the_run()

    @step(which=range(2))
    def switch_a_tv(self, which):
        self.tvs.all[which].is_on ^= True

    @step(at=tables, who=any_of)
    def write_and_take_a_selfie(self, at, who):
        seat = one_of(self._table(at).seats, who)
        self._write(self._table(at), seat)
        self._wear(self._table(at), seat)

    @step(at=tables, to_the_end=either)
    def play(self, at, to_the_end):
        table = self._table(at)
        if not table.is_running:
            dealer = self._host(table)
            if not (host := dealer.line).can("rematch" if table.game else "start"):
                return
            assert dealer.device is table.organiser or any(
                seat.line and seat.since <= table.met for seat in table.seats
            )
            chosen = [deck for deck in self.model.decks if deck.id in [each["id"] for each in host.table["decks"]]]
            words = table.made.union(*(deck.words for deck in chosen))
            has_a_surprise = any(deck.sharing == "surprise" for deck in chosen)
            table.game = Game(table, {seat.device for seat in table.seats}, words, has_a_surprise, self.house.now)
        if to_the_end:
            self._finish(table, table.game)

    def _finish(self, table, game):
        lines = [self._unlock(table, seat) for seat in table.seats]
        while lines[0].sync().table["status"] == "playing":
            awaited = [line for line in lines if line.sync().state["you"] in line.state["waiting"]]
            awaited[0].do("auto") if awaited else self.house.wait(1)
        game.is_over, game.moved_at, game.host = True, self.house.now, table.organiser
        game.people = {seat.name for seat in (*table.seats, *table.no_phone)}
        game.id = lines[0].device.get(f"/api/tables/{table.code}/paper")["history"]
        assert (game.id is not None) == table.is_kept
        if game.id:
            self.model.games.append(game)

    @step(at=tables)
    def a_stranger_deals_when_all_have_gone(self, at):
        self.lock_phones(at, len(self._table(at).seats), 46)
        self.a_stranger_sits_down(at)
        if self._table(at).lines:
            self.play(at, to_the_end=False)

    @step(at=tables)
    def go_to_the_lobby(self, at):
        self._host(self._table(at)).line.do("lobby")
        self._table(at).game = None

    @step(at=tables, keep=either)
    def tick_keep(self, at, keep):
        table = self._table(at)
        host = self._host(table)
        assert host.line.can("remember", on=keep) == (host.device is table.organiser)
        if host.device is table.organiser:
            table.is_kept = keep
            if table.game and table.game.is_over:
                table.game.id = host.device.get(f"/api/tables/{table.code}/paper")["history"]
                self.model.games = [game for game in self.model.games if game is not table.game] + [table.game] * keep

    @step(at=tables, who=any_of)
    def hand_the_role_on(self, at, who):
        table = self._table(at)
        host, heir = self._host(table), one_of(table.seats, who)
        assert host.line.can("hand_on", player=heir.player) == (host.device is table.organiser)
        if host.device is table.organiser:
            table.organiser = heir.device
            self._unlock(table, heir)

    @step(at=tables, who=any_of, with_cards=either)
    def remove_someone(self, at, who, with_cards):
        table = self._table(at)
        host = self._host(table)
        seat = one_of((seat for seat in table.seats if seat.device is not host.device), who)
        may = seat and (
            host.device is table.organiser or (seat.since > host.since and seat.device is not table.organiser)
        )
        if seat is None or (may and len(table.seats) <= FOUNDERS):
            return
        own = words_in(self._unlock(table, seat).state.get("writing", "")) - table.names - table.faces if may else set()
        faces = self._all_faces()
        (face,) = (
            Path(each.get("face", "")).name for each in host.line.sync().table["seats"] if each["id"] == seat.player
        )
        assert host.line.can("remove", player=seat.player, with_cards=with_cards) == may
        if may:
            self._lock(table, seat)
            table.seats.remove(seat)
            if with_cards:
                self.model.erased |= own | (faces - self._all_faces())
                assert face in self.model.erased or not face
                self.model.erased |= {word for word, player in table.authors.items() if player == seat.player}
                self._forget_votes_for_the_erased(table)

    @step(at=tables, which=any_of)
    def strike(self, at, which):
        table = self._table(at)
        host = self._host(table)
        listed = host.device.ask("GET", f"/api/tables/{table.code}/party/cards?all")
        assert (listed.status_code == 200) == (host.device is table.organiser)
        if card := one_of(listed.json.get("cards", ()), which):
            ticks = host.line.sync().table["party"].get("done")
            host.line.do("strike", card=card["id"])
            assert host.line.table["party"].get("done") == ticks
            self.model.erased |= {card["text"], *filter(None, [table.drawings.get(card["text"])])}
            self._forget_votes_for_the_erased(table)

    def _forget_votes_for_the_erased(self, table):
        if (game := table.game) and (game.winner is None or game.winner in self.model.erased):
            game.votes = {player: card for player, card in game.votes.items() if card not in self.model.erased}
            game.winner, game.has_stood_up = None, False

    @step(at=tables, voters=[1, 2, 9], is_closed=either)
    def vote(self, at, voters, is_closed):
        if not self._is_over(at):
            self.play(at, to_the_end=True)
        table = self._table(at)
        for seat in table.seats[:voters] if self._is_over(at) else ():
            line = self._unlock(table, seat)
            cards = seat.device.get(f"/api/tables/{table.code}/party/ballot")["cards"]
            if cards:
                card = self.dice.choice(cards)
                may = table.game.winner is None and seat.player not in table.game.votes
                assert line.can("vote", card=card["id"]) == may
                table.game.votes |= {seat.player: card["text"]} if may else {}
                self._note_the_winner(table, line)
        if is_closed and self._is_over(at):
            host = self._host(table).line
            assert host.can("close_vote") == bool(table.game.votes)
            self._note_the_winner(table, host)

    def _is_over(self, at):
        return bool(self._table(at).game and self._table(at).game.is_over)

    def _note_the_winner(self, table, line):
        if winner := line.sync().table["party"].get("ballot", {}).get("winner"):
            counts = Counter(table.game.votes.values())
            assert counts[winner["text"]] == max(counts.values())
            table.game.winner = winner["text"]

    @step(at=tables)
    def all_try_to_stand_up(self, at):
        self.vote(at, voters=9, is_closed=True)
        table = self._table(at)
        for seat in table.seats:
            card = table.game and table.game.winner
            is_theirs = (table.cards.get(card), table.authors.get(card)) == (seat.device, seat.player)
            assert self._unlock(table, seat).can("stand_up") == is_theirs
            if is_theirs:
                table.game.has_stood_up = True

    @step(at=tables)
    def ask_for_new_cards(self, at):
        table = self._table(at)
        assert self._host(table).line.can("new_cards") == (not table.is_running)
        if not table.is_running:
            table.game = None
            for seat in table.seats[1:]:
                self._write(table, seat)

    @step(at=tables)
    def keep_the_cards(self, at):
        table = self._table(at)
        host = self._host(table)
        response = host.device.ask("POST", f"/api/tables/{table.code}/party/deck")
        assert (response.status_code == 201) == (host.device is table.organiser)
        if response.status_code == 201 and all(deck.id != response.json["id"] for deck in self.model.decks):
            self.model.decks.append(Deck(response.json["id"], host.device, set(), table.made | table.names, "private"))
            kept = [
                card["text"]
                for card in host.device.get(f"/api/decks/{response.json['id']}/cards")["cards"]
                if card["kind"] == "object"
            ]
            by_lot = sorted(
                host.device.get(f"/api/tables/{table.code}/party/cards?all")["cards"], key=lambda card: card["id"]
            )
            assert kept == [card["text"] for card in by_lot if card["kind"] == "object"]

    @step(which=any_of, who=["sender", "owner", "other"])
    def take_a_picture_away(self, which, who):
        if face := one_of((face for face in self.model.faces if face not in self.model.erased), which):
            sender = self.model.faces[face][0]
            others = (device for device in self.devices if device is not sender)
            device = {"sender": sender, "owner": self.model.owner, "other": one_of(others, which)}[who]
            had = self._faces_of(sender)
            assert device.status("DELETE", f"/api/faces/{face}") == (404 if who == "other" else 200)
            gone = had - self._faces_of(sender)
            assert (face in gone) == (who != "other")
            self.model.erased |= gone

    @step(at=tables, who=any_of, answer=[None, "founder", "founder", "owner"])
    def claim_a_seat(self, at, who, answer):
        table = self._table(at)
        seat, device = one_of(table.seats, who), self.house.device("new phone")
        self._lock(table, seat)
        claim = device.ok("POST", f"/api/tables/{table.code}/claims", {"player": seat.player})["claim"]
        founder = next((each for each in table.seats if each is not seat and each.since <= FOUNDERS), None)
        since = None
        if not self._has_a_seat(device, table) and answer == "owner":
            self.model.owner.ok("POST", f"/api/owner/tables/{table.code}/claims/{claim}", {"approve": True})
            since = seat.since
        elif not self._has_a_seat(device, table) and answer == "founder" and founder:
            self._unlock(table, founder).do("answer_claim", claim=claim, approve=True)
            since = max(seat.since, founder.since)
        else:
            self.house.wait(46)
        if self._has_a_seat(device, table):
            if since is not None and answer == "owner" and seat.device is table.organiser:
                table.organiser = device
            self._change_phones(table, seat, device, since, was_answered=since is not None)
        else:
            assert since is None
            device.ok("DELETE", f"/api/tables/{table.code}/claims")

    @step(at=tables, who=any_of, seconds=[46, A_WEEK])
    def claim_a_seat_when_all_have_gone(self, at, who, seconds):
        self.lock_phones(at, len(self._table(at).seats), seconds)
        self.claim_a_seat(at, who, answer=None)

    def _has_a_seat(self, device, table):
        return bool(device.ask("GET", f"/api/tables/{table.code}").json.get("mine"))

    def _change_phones(self, table, seat, device, since, was_answered):
        if not was_answered:
            assert table.is_running
            assert (
                evening_of(table.game.moved_at) == evening_of(self.house.now)
                or not set(table.cards) - self.model.erased
            )
            self.arrivals += 1
        seat.device, seat.since = device, since if was_answered else self.arrivals
        self.devices.append(device)
        table.guests.add(device)
        if table.is_running:
            table.game.guests.add(device)
        self._unlock(table, seat)

    @step(which=any_of)
    def scan_an_albums_code(self, which):
        if game := one_of(self.model.games, which):
            (key,) = (each["key"] for each in self.model.owner.get("/api/history")["games"] if each["id"] == game.id)
            assert self.crasher.status("GET", f"/history/{game.id}?key={key}") == 200
            game.guests.add(self.crasher)

    @step(which=any_of, who=["host", "owner", "guest"])
    def delete_a_game(self, which, who):
        if game := one_of(self.model.games, which):
            guest = next(device for device in self.devices if device in game.guests and device is not game.host)
            device = {"host": game.host, "owner": self.model.owner, "guest": guest}[who]
            if device not in (guest, self.model.owner) and device not in game.guests:
                return
            self._unlock(game.table, game.table.seats[0])
            assert device.status("DELETE", f"/api/history/{game.id}") == (403 if who == "guest" else 200)
            if who != "guest":
                self.model.games.remove(game)
                if game.table.game is game:
                    game.table.game = None
                assert self.model.owner.status("GET", f"/api/history/{game.id}/paper") == 404

    @step(who=any_of, sharing=["open", "private", "surprise"])
    def make_a_deck(self, who, sharing):
        maker, name, text = one_of(self.devices, who), self.model.word(), self.model.word()
        wish = {"name": name, "private": sharing != "open", "hidden": sharing == "surprise"}
        deck = maker.ok("POST", "/api/decks", wish)["id"]
        maker.ok("POST", f"/api/decks/{deck}/cards", {"kind": "object", "text": text})
        self.model.decks.append(Deck(deck, maker, {name}, {text}, sharing))
        return self.model.decks[-1]

    @step(which=any_of, who=any_of)
    def share_a_link(self, which, who):
        deck, device = one_of(self.model.decks, which), one_of(self.devices, who)
        link = deck.maker.get(f"/api/decks/{deck.id}")["links"]["adder"]
        device.get(f"/api/decks/{deck.id}?{link.partition('?')[2]}")
        deck.linked.add(device)

    @step(at=tables, which=any_of)
    def choose_a_deck(self, at, which):
        table, deck = self._table(at), one_of(self.model.decks, which)
        host = self._host(table)
        if table.game is None and deck.id not in [each["id"] for each in host.line.table["decks"]]:
            assert host.line.can("configure", decks=[deck.id]) == self.model.adds_to(host.device, deck)
            table.decks |= {deck} if self.model.adds_to(host.device, deck) else set()

    @step(which=any_of)
    def wreck_a_deck(self, which):
        """By every route that changes one. Its maker can still find every word."""
        others = [deck for deck in self.model.decks if deck.maker is not self.crasher and deck.name]
        deck = one_of((deck for deck in others if self.model.reads(self.crasher, deck)), which)
        deck = deck or self.make_a_deck(1, "open")
        path = f"/api/decks/{deck.id}"
        (card,) = deck.maker.get(path)["cards"]
        own = [
            (method, each)
            for method, each, _ in addresses(self.model, self.crasher)
            if re.match(rf"/api/(decks|bin)/{deck.id}\b", each)
        ]
        for method, each in sorted(own, key=lambda pair: (pair[0] == "DELETE", -len(pair[1]))) * 2:
            if method in ("PUT", "PATCH", "DELETE"):
                self.crasher.ask(
                    method,
                    re.sub(r"(cards|removed)/1\b", rf"\1/{card['id']}", each),
                    {"kind": "object", "text": "Wrecked"},
                )
        deck.maker.ok("POST", f"{path}/restore")
        deck.maker.ok("POST", f"{path}/cards/{card['id']}/restore")
        assert deck.words <= words_in(deck.maker.get(path))
        deck.maker.ok("PUT", f"{path}/cards/{card['id']}", {"kind": "object", "text": card["text"]})

    @step()
    def switch_the_home(self):
        self.model.is_a_home = not self.model.is_a_home
        self.model.owner.ok("PUT", "/api/owner/settings", {"is_a_home": self.model.is_a_home})

    @invariant()
    def everything_is_whose_it_was(self):
        self.steps += 1
        self.nosy.tell_the_time(datetime(2199, 1, 1))
        self.house.wait(1)
        self.tvs.check()
        device = one_of([self.model.owner, *self.devices], self.steps * 3)
        for each in (self.nosy, device):
            sweep(self.model, each)
        for each in (self.nosy, self.model.owner, *self.devices):
            self._sees_its_own(each)
        for table in self.model.tables:
            self._screens_show_what_they_may(table)
            self._has_the_right_host(table)
            self._awaits_nobody_with_no_phone(table)
            self._has_the_right_standings(table)
            self._tells_no_author_and_no_vote(table)
        for face in self.model.owner.get("/api/owner/faces")["faces"]:
            assert face["url"].endswith(".jpg") or (face["name"], face["table"]) == (None, None)
        for face in self.model.erased & self.model.faces.keys():
            assert not self.house.files_with(self.model.faces[face][1])

    def _sees_its_own(self, device):
        model = self.model
        listed = device.get("/api/history")
        seen = [game for game in model.games if model.sees_game(device, game)]
        assert {each["id"]: each["evening"] for each in listed["games"]} == {
            game.id: str(evening_of(game.moved_at)) for game in seen
        }
        assert listed["has_unseen"] == (len(seen) < len(model.games))
        first_page = {each["code"] for each in device.get("/api/tables")["tables"]}
        for table in model.tables:
            path = f"/api/tables/{table.code}"
            assert device.status("GET", path) == (200 if model.sees_table(device, table) else 403)
            is_own = device is model.owner or device in table.guests
            assert (
                table.code in first_page
                if is_own
                else table.code not in first_page or not set(table.cards) - model.erased
            )
            if table.game is None:
                assert device.status("GET", f"{path}/paper") == 403
            elif not model.sees_game(device, table.game):
                assert device.status("GET", f"{path}/album.pdf") == 403

    def _screens_show_what_they_may(self, table):
        for line in table.lines:
            assert words_in(line.sync().state) <= self.model.may_know(line.device)
            if table.game and line.device is not table.organiser:
                in_sight = line.device.ask("GET", f"/api/tables/{table.code}/party/cards")
                in_the_vote = line.device.get(f"/api/tables/{table.code}/party/ballot")
                assert words_in(text_of(in_sight)) <= words_in([line.state, in_the_vote])
        if self.model.is_in_use(table):
            tv = self.tv.line(table.code)
            assert words_in(tv.state) <= self.model.may_know(self.tv)
            tv.close()

    def _tells_no_author_and_no_vote(self, table):
        ballots = [line.table["party"].get("ballot") for line in table.lines]
        assert all(each == ballots[0] for each in ballots)
        if ballots and ballots[0]:
            game = table.game
            assert set(ballots[0]) == {"votes", "voters", "winner", "author"}
            assert (ballots[0]["winner"] or {}).get("text") == game.winner
            assert bool(ballots[0]["author"]) == game.has_stood_up
            assert all(("has_voted" in line.state) == (line.player in game.votes) for line in table.lines)

    def _awaits_nobody_with_no_phone(self, table):
        for line in table.lines:
            seats = line.table["seats"]
            assert [each["name"] for each in seats if "has_no_phone" in each] == [each.name for each in table.no_phone]
            assert not any("has_no_phone" in seats[seat] for seat in line.state["waiting"])
            assert "open" not in line.state

    def _has_the_right_host(self, table):
        if not table.lines:
            return
        shown = table.lines[0].table
        host = next(seat for seat in table.seats if seat.player == shown["seats"][shown["host"]]["id"])
        assert ("lent" in shown) == (host.device is not table.organiser)
        present = [seat for seat in table.seats if seat.line]
        if any(seat.device is table.organiser for seat in present):
            assert host.device is table.organiser
        elif host.device is not table.organiser:
            assert host.since <= min(seat.since for seat in present)

    def _has_the_right_standings(self, table):
        if table.lines:
            tonight = [
                game
                for game in self.model.standings_of(table)
                if evening_of(game.moved_at) == evening_of(self.house.now)
            ]
            rows = self.tv.get(f"/api/standings?table={table.code}")["tonight"]
            assert {row["name"]: row["games"] for row in rows} == Counter(
                name for game in tonight for name in game.people
            )


@pytest.mark.long
def test_everything_stays_whose_it_is(monkeypatch):
    run_jobs_here(monkeypatch)
    evenings = int(os.environ.get("WHOSE_EVENINGS", "4"))
    run_state_machine_as_test(
        Evening, settings=settings(max_examples=evenings, stateful_step_count=len(STEPS), phases=[Phase.generate])
    )
