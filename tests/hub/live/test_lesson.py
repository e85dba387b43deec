"""A lesson at a table: the tale, the practice, and that it leaves nothing behind."""

import json
import random

import pytest

from engine.games import GAMES
from engine.language import languages, words
from hub.table import seating
from hub.whose.asker import Asker
from tests.support.hub import MIK, ST

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
TABLES = [
    (game, players) for game in (ST, MIK) for players in range(GAMES[game].min_players, GAMES[game].max_players + 1)
]


def in_the_lobby(evening, game, people, bots=0):
    evening.open(game)
    for name in NAMES[:people]:
        evening.live.change(lambda table, name=name: seating.join(table, name, name))
    phones = [evening.connect(seat) for seat in range(people)]
    for _ in range(bots):
        phones[0].do("add_bot")
    return phones


def events_of(phone):
    return [event for message in phone.received for event in message.get("events", ())]


def part_of(phone):
    return phone.state.get("lesson", {}).get("part")


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_tale_takes_at_most_90_s_names_the_guests_and_lets_nobody_move(evening, game, players):
    host, *_ = in_the_lobby(evening, game, players)
    tv, seconds = evening.connect(), 0
    host.do("teach")
    while part_of(tv) == "tale":
        assert tv.state["waiting"] == []
        assert host.state["view"] == tv.state["view"]
        assert host.ask("auto")["code"] == "illegal"
        evening.clock.advance(0.5)
        seconds += 0.5
    assert 60 < seconds <= 90
    assert part_of(tv) == "practice"
    told = " ".join(message["lesson"]["text"] for message in tv.received if "lesson" in message)
    assert "Ada" in told
    assert "Bo" in told
    wanted = (
        {"clue", "guess", "agree", "revealed"} if game == ST else {"planted", "swapped", "tipped", "shown", "fired"}
    )
    assert {event["type"] for event in events_of(tv)} >= wanted


@pytest.mark.parametrize("game", [ST, MIK])
@pytest.mark.parametrize("language", languages())
def test_each_of_its_sentences_stays_long_enough_to_be_said(game, language):
    """At 14 letters a second."""
    seconds = {}
    for passage in GAMES[game].lesson.tale(3, 0):
        text = words(language).gettext(passage.saying.text, name="Karin", other="Oskar")
        seconds[text] = seconds.get(text, 0) + passage.seconds
    assert [text for text in seconds if len(text) / 14 > seconds[text]] == []


def any_offered_move(view, chance):
    offer = chance.choice(view["legal"])
    post = chance.choice(offer["posts"] or [0])
    parts = {
        "post": post,
        "card": chance.choice(offer["cards"] or [0]),
        "county": chance.choice(offer["counties"] or [""]),
    }
    if offer["places"]:
        parts["place"] = chance.randrange(offer["places"][post])
    if offer["needs_a_claim"]:
        parts["statement"] = "r130"
    return {"type": offer["type"], **parts}


@pytest.mark.parametrize(("people", "bots"), [(1, 2), (2, 0), (3, 1), (4, 0)])
def test_whatever_is_tapped_the_practice_has_a_plant_and_a_lie_from_everyone_the_press_and_a_sacking(
    evening, people, bots
):
    chance = random.Random(people)
    phones = in_the_lobby(evening, MIK, people, bots)
    for _ in range(5):
        tv = evening.connect()
        phones[0].do("teach", part="practice")
        while evening.table.status != "lobby":
            evening.clock.advance(1)
            for phone in phones:
                if phone.state["you"] in phone.state["waiting"]:
                    phone.move(**any_offered_move(phone.state["view"], chance))
        events = events_of(tv)
        everyone = set(range(people + bots))
        assert {event["leak"]["seat"] for event in events if event.get("truthful") is False} == everyone
        assert {event["seat"] for event in events if event["type"] == "shown"} == everyone
        assert [event["seat"] for event in events if event["type"] == "fired"] == [0]
        assert "laid" not in {event["type"] for event in events}


def test_a_move_that_would_spoil_the_practice_is_refused_and_so_is_the_truth(evening):
    host, _ = in_the_lobby(evening, MIK, 2)
    host.do("teach", part="practice")
    dirt = host.state["view"]["hand"][0]

    def answer_to(**move):
        return host.ask("move", rev=host.state["rev"], move={"type": "plant", "card": 0, "place": 0, "post": 7, **move})

    for spoiler in ({"post": 6, "text": "Nice"}, {"card": 1, "text": "Nice"}, {"type": "swap", "post": 0}):
        assert "do as the editor says" in answer_to(**spoiler)["message"]
    for honest in ({}, {"statement": dirt["id"]}, {"text": dirt["text"]}):
        assert "Too honest" in answer_to(**honest)["message"]
    assert answer_to(text="Is kind to ducks")["type"] == "ack"
    assert host.state["table"]["take_back"] is None


@pytest.mark.parametrize("game", [ST, MIK])
def test_it_ends_in_the_lobby_and_leaves_nothing_in_the_history_and_deals_no_card_of_the_guests(evening, game):
    phones = host, *_ = in_the_lobby(evening, game, 3)
    host.do("party", on=True)
    kind = host.state["writing"][0]["kind"]
    prompt = next(at for at, each in enumerate(GAMES[game].party.all_prompts()) if each.kind == kind)
    host.do("write", task=0, prompt=prompt, text="Our own joke")
    before, tv = evening.table, evening.connect()
    assert tv.state["table"]["is_new_to_the_game"]
    host.do("teach")
    while evening.table.status != "lobby":
        assert evening.table.status == "playing"
        evening.clock.advance(3)
        for phone in phones:
            phone.ask("auto")
    assert "Our own joke" not in json.dumps(tv.received)
    assert "is_new_to_the_game" not in tv.state["table"]
    assert not evening.hub.history.has_any()
    after = evening.table
    assert (after.people, after.party, after.seen, after.options) == (before.people, before.party, (), before.options)
    host.do("start")
    assert "lesson" not in tv.state
    assert len(tv.state["remarks"]) == 5


@pytest.mark.parametrize("game", [ST, MIK])
@pytest.mark.parametrize("seed", range(6))
def test_it_comes_to_its_end_through_restarts_leavers_and_skipping(evening, game, seed):
    chance = random.Random(seed)
    phones = in_the_lobby(evening, game, 4)
    phones[0].do("teach")
    for _ in range(400):
        if evening.table.status == "lobby":
            break
        mishap = chance.randrange(25)
        if mishap == 0:
            evening.restart()
            phones = [evening.connect(seat) for seat, each in enumerate(evening.table.seats) if each.device]
        elif mishap == 1 and len(phones) > 2:
            phones.pop(chance.randrange(len(phones))).do("leave")
        elif mishap == 2 and evening.table.is_told_a_tale:
            assert [phone.ask("teach", part="practice")["type"] for phone in phones].count("ack") == 1
        evening.clock.advance(chance.uniform(0, 6))
        answer = chance.choice(phones).ask("auto")
        assert answer.get("code") in (None, "illegal")
    assert evening.table.status == "lobby"
    assert evening.hub.history.standings(Asker("Ada"), None, words("en")).tonight == []


@pytest.mark.parametrize("part", ["tale", "practice"])
def test_one_that_is_broken_off_is_no_unfinished_game(evening, part):
    host, *_ = in_the_lobby(evening, ST, 3)
    host.do("teach", part=part)
    assert evening.connect().state["table"]["is_a_lesson"]
    evening.restart()
    assert [each.status for each in evening.hub.tables.newest(5)] == ["lobby"]
    assert evening.hub.tables.listed_for(Asker("Stranger"), 5) == ([], False)
    host = evening.connect(0)
    host.do("lobby")
    host.do("start")
    assert "is_a_lesson" not in host.state["table"]
    assert [each.status for each in evening.hub.tables.newest(5)] == ["playing"]


def test_alone_with_bots_a_player_gives_a_clue_and_guesses_one_with_no_hunch_and_no_long_wait(evening):
    (host,) = in_the_lobby(evening, ST, 1, bots=2)
    host.do("teach", part="practice")
    offered, waits = set(), [0]
    while evening.table.status != "lobby":
        offered |= {*host.state["view"]["legal"]["moves"]}
        if 0 in host.state["waiting"]:
            assert "bots" not in host.state["lesson"]["text"]
            host.do("auto")
        elif host.state["waiting"]:
            assert "Just watch" in host.state["lesson"]["text"]
            rev = host.state["rev"]
            evening.clock.advance(1)
            waits.append(waits[-1] + 1 if host.state["rev"] == rev else 0)
        else:
            evening.clock.advance(1)
    assert offered >= {"clue", "reveal", "chip", "agree"}
    assert "hunch" not in offered
    assert max(waits) <= 7


def test_players_who_have_only_been_taught_a_game_are_still_introduced_in_it(evening):
    phones = host, *_ = in_the_lobby(evening, ST, 3)
    host.do("start")
    while evening.table.status != "over":
        phones[evening.table.to_move[0]].do("auto")
    host.do("lobby")
    host.do("configure", game=MIK)
    host.do("teach")
    host.do("lobby")
    host.do("start")
    assert len(host.state["remarks"]) == 5


def test_it_is_the_hosts_to_ask_for_in_a_lobby_with_enough_players(evening):
    host, guest = in_the_lobby(evening, ST, 2)
    assert "3 to 8 players" in host.ask("teach")["message"]
    host.do("add_bot")
    assert guest.ask("teach")["code"] == "forbidden"
    host.do("start")
    assert host.ask("teach")["code"] == "under_way"
