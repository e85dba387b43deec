"""A table's own rules, with no socket and no waiting. The times are those in the manual."""

import pytest
from msgspec.structs import replace

from engine.game import Step
from engine.minister_i_klister.moves import Tip
from engine.refusal import Illegal
from engine.testing import newly_seen, whole_games
from hub.table import play, votes
from hub.table.record import Play, Table
from hub.table.roles import Person, Role
from tests.support.games import MINISTER, TYPISCH, before_a_tip_that_draws
from tests.support.hub import MIK, ST

CLUE = [[1], [2], [3], [4]]


def test_a_stranger_never_gets_the_only_persons_seat_while_that_person_is_connected(evening):
    (ada,) = evening.start(MIK, ["Ada"], bots=1)
    evening.connect()
    evening.claim(0, "stranger")
    evening.wait(3600)
    assert evening.table.seats[0].device == "Ada" and not ada.ended
    ada.go_away()
    evening.wait(29)
    assert evening.table.seats[0].device == "Ada"
    evening.wait(1)
    assert evening.table.seats[0].device == "stranger"


def test_coming_back_starts_the_wait_for_a_claim_afresh(evening):
    (ada,) = evening.start(MIK, ["Ada"], bots=1)
    evening.connect()
    evening.claim(0, "stranger")
    ada.go_away()
    evening.wait(20)
    evening.connect(0).go_away()
    evening.wait(29)
    assert evening.table.seats[0].device == "Ada"


def test_a_phone_whose_seat_has_gone_to_another_gets_no_view_and_no_move(evening):
    _, bo = evening.start(MIK, ["Ada", "Bo"])
    asked = evening.claim(1, "new phone")
    bo.received.clear()
    bo.do("answer_claim", claim=asked, approve=True)
    assert [message["type"] for message in bo.received] == ["ack", "unseated"] and bo.ended == "closed"
    assert bo.ask("auto")["code"] == "forbidden"
    evening.connect(1).do("auto")
    assert "state" not in [message["type"] for message in bo.received]


def test_the_host_is_replaced_after_30_seconds_away_by_someone_who_is_here(evening):
    ada, bo, cy = evening.start(ST, ["Ada", "Bo", "Cy"])
    for phone in (ada, bo):
        phone.go_away()
    evening.wait(29)
    assert cy.state["table"]["host"] == 0
    evening.wait(1)
    assert cy.state["table"]["host"] == 2


def test_a_bot_may_stand_in_for_someone_who_is_here_only_after_90_seconds_without_a_move(evening):
    _, bo, _ = evening.start(ST, ["Ada", "Bo", "Cy"])
    evening.wait(89)
    assert bo.ask("stand_in", seat=0)["code"] == "illegal"
    evening.wait(1)
    assert bo.ask("stand_in", seat=2)["code"] == "illegal"
    bo.do("stand_in", seat=0)


def test_a_bot_moves_only_after_people_have_had_time_to_look(evening):
    (ada,) = evening.start(ST, ["Ada"], bots=2, first=1)
    evening.wait(14.9)
    assert ada.state["view"]["phase"] == "clue"
    evening.wait(0.2)
    assert ada.state["view"]["phase"] == "guess"


def test_bots_wait_while_no_screen_is_connected(evening):
    (ada,) = evening.start(ST, ["Ada"], bots=2, first=1)
    ada.go_away()
    evening.wait(600)
    kiosk = evening.connect()
    assert kiosk.state["view"]["phase"] == "clue"
    evening.wait(5)
    assert kiosk.state["view"]["phase"] == "guess"


def test_bots_wait_while_the_table_votes(evening):
    ada, bo = evening.start(ST, ["Ada", "Bo"], bots=1)
    ada.move("clue", chips=CLUE)
    ada.do("take_back")
    evening.wait(600)
    assert not bo.state["view"]["suggestions"]
    bo.do("answer_take_back", agree=False)
    evening.wait(5)
    assert bo.state["view"]["suggestions"]


@pytest.mark.parametrize(("cy_is_here", "phase"), [(True, "guess"), (False, "clue")])
def test_those_who_are_here_must_vote_and_those_who_are_away_need_not(evening, cy_is_here, phase):
    ada, bo, cy = evening.start(ST, ["Ada", "Bo", "Cy"])
    if not cy_is_here:
        cy.go_away()
    ada.move("clue", chips=CLUE)
    ada.do("take_back")
    bo.do("answer_take_back", agree=True)
    assert ada.state["view"]["phase"] == phase


def test_a_take_back_needs_one_yes_even_if_all_the_others_are_away(evening):
    ada, bo = evening.start(ST, ["Ada", "Bo"], bots=1)
    bo.go_away()
    ada.move("clue", chips=CLUE)
    ada.do("take_back")
    assert ada.state["view"]["phase"] == "guess"


def test_a_take_back_makes_the_bots_forget_the_move(evening):
    (ada,) = evening.start(MIK, ["Ada"], bots=1, first=0)
    ada.do("auto")
    evening.wait(5)
    before = evening.table.play.memories
    ada.move("plant", card=0, post=5, place=0)
    assert evening.table.play.memories != before
    ada.do("take_back")
    assert evening.table.play.memories == before


@pytest.mark.parametrize(("bots", "names"), [(3, ["Ada", "Clank", "Bitsy", "Late"]), (1, ["Ada", "Clank", "Late"])])
def test_a_bot_gives_its_seat_to_a_latecomer_if_there_is_no_other(evening, bots, names):
    (ada,) = evening.start(MIK, ["Ada"], bots=bots)
    evening.queue("Late")
    ada.do("lobby")
    assert [seat["name"] for seat in ada.state["table"]["seats"]] == names


@pytest.mark.parametrize(("beats", "seconds"), [(True, 15), (False, 120)])
def test_a_silent_screen_is_pinged_and_then_cut_off(evening, beats, seconds):
    ada, _ = evening.start(MIK, ["Ada", "Bo"])
    if beats:
        ada.ask("ping")
    for ada.silent_for, ended in ((seconds, None), (seconds + 1, "cut")):
        evening.wait(2)
        assert (ada.pings, ada.ended) == (1, ended)


def can_be_taken_back(game, step, players):
    seats = tuple(Person(seat + 1, "Name", Role.PLAYER, "device") for seat in range(players))
    table = Table("TEST", game.id, {}, people=seats, play=Play(step.before, {}, (None,) * players))
    try:
        votes.ask_take_back(play.move(table, step.seat, step.move, chosen_by="player").table, step.seat, None, (), dict)
    except Illegal:
        return False
    return True


@pytest.mark.parametrize("game", [TYPISCH, MINISTER], ids=lambda game: game.id)
def test_no_move_that_shows_anyone_a_card_can_be_taken_back(game):
    found = set()
    for steps in whole_games(game, 4):
        players = 1 + max(step.seat for step in steps)
        for step in steps:
            shows = any(newly_seen(game, step, seat) for seat in range(players))
            found.add((shows, can_be_taken_back(game, step, players)))
    assert (True, True) not in found and found >= {(True, False), (False, True)}


def test_a_tip_can_be_taken_back_unless_it_made_the_next_player_draw():
    drawing = before_a_tip_that_draws()
    plain = replace(drawing, hands=(drawing.hands[0], drawing.hands[2], ()))
    for state, allowed in ((drawing, False), (plain, True)):
        step = Step(state, 0, Tip(10), MINISTER.apply(state, 0, Tip(10)))
        assert len(step.outcome.state.hands[1]) == 5 and can_be_taken_back(MINISTER, step, 3) == allowed
