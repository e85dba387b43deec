"""A finished game is written beside its table, which waits only with a change that would wipe the game out."""

import random

import gevent
import pytest
from gevent.event import Event

from engine.language import words
from hub.history import replay_frames
from hub.photos import selfie_owners
from hub.table import people
from hub.whose.asker import Asker
from tests.support.hub import ST
from tests.support.stored import photos_in_use

SELFIE = "a" * 24 + ".jpg"
ADA = Asker("Ada")
OWNER = Asker("owner", is_owner=True)


@pytest.fixture
def half_written(evening, monkeypatch):
    """The phones of a finished game in which Ada wears a selfie, and the event that lets its writing go on."""
    has_begun, may_go_on, parts = Event(), Event(), replay_frames.parts

    def held(*args):
        has_begun.set()
        may_go_on.wait()
        return parts(*args)

    monkeypatch.setattr(replay_frames, "parts", held)
    phones = evening.start(ST, ["Ada", "Bo", "Cy"], rounds=1)
    with evening.hub._store.writing() as db:
        selfie_owners.add(db, SELFIE, "Ada", evening.live.row_id, 1)
    evening.live.change(lambda table: people.with_face(table, table.seats[0], SELFIE))
    evening.finish(phones)
    has_begun.wait()
    yield phones, may_go_on
    may_go_on.set()


def test_screens_come_and_changes_are_made_while_it_is_written(evening, half_written):
    (ada, *_), _ = half_written
    assert evening.connect().state["table"]["status"] == "over"
    ada.do("token")
    evening.queue("Dee")
    assert [each["name"] for each in ada.state["table"]["next_up"]] == ["Dee"]
    assert evening.hub.history.count() == 0


@pytest.mark.parametrize("request_type", ["lobby", "rematch", "leave"])
def test_a_change_that_would_wipe_it_out_waits_without_the_lock(evening, half_written, request_type):
    (ada, bo, _), may_go_on = half_written
    asking = gevent.spawn(ada.do, request_type)
    gevent.idle()
    bo.do("token")
    assert not asking.ready()
    may_go_on.set()
    asking.get()
    assert [past.summary.people for past in evening.hub.history.listed(ADA)] == [["Ada", "Bo", "Cy"]]


@pytest.mark.parametrize("seed", range(8))
def test_a_game_is_listed_as_the_last_tick_says_whenever_that_comes(evening, half_written, seed):
    (ada, *_), may_go_on = half_written
    dice = random.Random(seed)
    steps = [may_go_on.set, *[lambda: gevent.spawn(evening.hub.history.listed, OWNER)] * 2]
    steps += [lambda: ada.do("remember", on=not evening.table.remember)] * (1 + seed % 4)
    for step in dice.sample(steps, len(steps)):
        step()
        gevent.sleep(dice.choice([0, 0.03]))
    ada.do("rematch")
    is_ticked = seed % 2 == 1
    assert len(evening.hub.history.listed(OWNER)) == is_ticked
    assert bool(evening.hub.history.standings(ADA, None, words("en")).tonight) == is_ticked
    ada.do("remember", on=not is_ticked)
    assert len(evening.hub.history.listed(OWNER)) == is_ticked


@pytest.mark.parametrize("is_taken_away", [False, True])
def test_a_selfie_enters_the_history_unless_it_is_taken_away_meanwhile(evening, half_written, is_taken_away):
    _, may_go_on = half_written
    if is_taken_away:
        evening.hub.selfie_remover.take_away(SELFIE, ADA)
    may_go_on.set()
    (past,) = evening.hub.history.listed(OWNER)
    assert evening.hub.history.find(past.id, ADA).cast.pictures() == (set() if is_taken_away else {SELFIE})
    assert photos_in_use(evening.folder) == (set() if is_taken_away else {SELFIE})
