"""A recorded game of each, played by the first release. Stored games are replayed by the rules, so these must not drift."""

import json

import msgspec
import pytest

from engine.game import Setup
from engine.storage import freeze
from tests.support.games import MINISTER, TYPISCH
from tests.support.hub import ROOT

ADDED_SINCE = ("leak", "truthful", "room")


def as_json(value):
    return json.loads(
        freeze(value), object_hook=lambda fields: {k: v for k, v in fields.items() if k not in ADDED_SINCE}
    )


@pytest.mark.parametrize("game", [TYPISCH, MINISTER], ids=lambda game: game.id)
def test_the_recorded_moves_give_the_recorded_events_and_end(game):
    recording = (ROOT / f"tests/fixtures/playthroughs/{game.id}.jsonl").read_text()
    setup, *steps, end = map(json.loads, recording.splitlines())
    state = game.start(Setup(**setup))
    for step in steps:
        outcome = game.apply(state, step["seat"], msgspec.convert(step["move"], game.move_type))
        events = as_json([report.seen_by(step["seat"]) for report in outcome.reports])
        assert (events, outcome.unveils) == (step["events"], step["unveils"]), step
        state = outcome.state
    assert game.result(state) is not None and as_json(game.public(state)).items() >= end["view"].items()
