"""Ids, staleness, take-backs, and the paper."""

import pypdfium2
import pytest

from tests.support.hub import MIK, ST, autoplay, settle

STRAIGHT, CROSSED = [[1], [2], [3], [4]], [[2], [1], [3], [4]]
OPENING = [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]


def guessing(hub, players=4):
    lines = hub.playing(players=players)
    lines[0].move("clue", chips=STRAIGHT)
    lines[1].sync().move("guess", chips=STRAIGHT)
    settle(lines)
    return lines


def test_the_same_id_is_acknowledged_again_but_applied_once_across_reconnects_and_restarts(own_hub):
    ada, bo = own_hub.seated(players=2)
    first = ada.do("add_bot", id="twice")
    assert ada.do("add_bot", id="twice") == first
    assert ada.again().do("add_bot", id="twice") == first
    own_hub.restart()
    ada = ada.again()
    assert ada.do("add_bot", id="twice") == first and len(ada.table["seats"]) == 3
    assert bo.again().do("leave", id="twice")["rev"] == first["rev"] + 1


def test_players_who_act_together_all_succeed(hub):
    _, *guessers = guessing(hub)
    rev = guessers[0].state["rev"]
    assert [line.move("agree", rev)["type"] for line in guessers] == ["ack"] * 3
    lines = hub.playing(MIK, 4)
    rev = lines[0].state["rev"]
    assert [line.move("lay", rev, piles=OPENING)["type"] for line in lines] == ["ack"] * 4


def test_a_move_whose_meaning_has_changed_is_stale(hub):
    ada, bo, cy, _ = guessing(hub)
    rev = bo.state["rev"]
    cy.move("guess", chips=CROSSED)
    assert bo.move("agree", rev)["code"] == bo.move("decide", rev)["code"] == "stale"
    rev = bo.move("decide")["rev"]
    assert [ada.move("reveal", rev).get("code") for _ in range(2)] == [None, "stale"]
    ada, bo = hub.playing(MIK, 2, first=0)
    rev = [line.move("lay", piles=OPENING) for line in (ada, bo)][-1]["rev"]
    assert [ada.move("plant", rev, card=0, post=5, place=0).get("code") for _ in range(2)] == [None, "stale"]


def test_every_refusal_has_a_code_and_a_sentence_in_the_players_language(hub):
    ada, *_ = hub.playing()
    twice = {"chips": [[1], [1], [2], [3]]}
    assert ada.move("clue", **twice)["message"] == "Each chip can be used only once."
    answer = ada.device.line(ada.code, 0, "lang=de").move("clue", **twice)
    assert (answer["code"], answer["message"]) == ("illegal", "Jeden Chip gibt es nur einmal.")


def test_a_move_is_taken_back_if_the_others_agree_even_across_a_restart(own_hub):
    ada, bo, cy = own_hub.playing()
    before = ada.view
    ada.move("clue", chips=STRAIGHT)
    assert bo.send("take_back")["code"] == "illegal"
    ada.do("take_back")
    rev = bo.do("answer_take_back", agree=True)["rev"]
    assert bo.view["phase"] == "guess"
    own_hub.restart()
    ada, bo, cy = lines = [line.again() for line in (ada, bo, cy)]
    assert cy.do("answer_take_back", agree=True)["rev"] == rev + 1
    assert ada.sync().view == before and ada.move("clue", rev, chips=CROSSED)["code"] == "stale"
    ada.move("clue", chips=CROSSED)
    autoplay(lines)
    assert ada.device.get(f"/api/tables/{ada.code}/replay/1")[1]["view"]["clue"] == CROSSED


def test_one_no_keeps_the_move(hub):
    ada, bo, _ = hub.playing()
    ada.move("clue", chips=STRAIGHT)
    ada.do("take_back")
    ada.do("answer_take_back", agree=True)
    bo.do("answer_take_back", agree=False)
    assert bo.view["phase"] == "guess" and ada.send("take_back")["code"] == "illegal"


def test_no_take_back_is_offered_once_something_hidden_has_been_shown(hub):
    ada, bo, *_ = guessing(hub)
    bo.move("decide")
    assert bo.table["take_back"]["seat"] == 1
    ada.sync().move("reveal")
    assert ada.table["take_back"] is None and bo.send("take_back")["code"] == "illegal"
    for second in (
        {"type": "plant", "post": 5},
        {"type": "swap", "post": 0},
        {"type": "use", "post": 5, "to": 6, "to_place": 0},
    ):
        ada, bo = hub.playing(MIK, 2, first=0)
        for line in (bo, ada):
            line.move("lay", piles=OPENING)
        if second["type"] == "plant":
            ada.move("plant", card=0, post=5, place=0)
            assert ada.table["take_back"]["seat"] == 0
        assert ada.move(**second, card=0, place=0)["type"] == "ack"
        assert ada.table["take_back"] is None


@pytest.mark.parametrize("game", [ST, MIK])
def test_the_paper_and_the_replay_are_refused_until_the_end(hub, game):
    lines = hub.playing(game)
    ada = lines[0]

    def fetch(part):
        return ada.device.get(f"/api/tables/{ada.code}/{part}")

    parts = ("paper", "paper.pdf", "replay/0", "replay/3")
    began = ada.state["rev"]
    autoplay(lines, moves=10)
    assert [fetch(part)[0] for part in parts] == [403] * 4
    autoplay(lines)
    paper = fetch("paper")[1]
    assert paper["moves"] == ada.state["rev"] - began
    assert fetch(f"replay/{paper['moves']}")[1]["view"].items() >= hub.device().line(ada.code).view.items()
    secrets = fetch("replay/3")[1]["view"]
    assert secrets["clue"] if game == ST else [len(pile) for pile in secrets["marks"]] == [2] * 15
    (page,) = pypdfium2.PdfDocument(fetch("paper.pdf")[1])
    printed = "".join(page.get_textpage().get_text_range().split())
    for line in (paper["headline"], *(line for article in paper["articles"] for line in article["lines"])):
        assert "".join(line.split()).replace("-", "") in printed.replace("-", "").replace("\ufffe", "")
    ada.do("rematch")
    assert [fetch(part)[0] for part in parts] == [403] * 4
