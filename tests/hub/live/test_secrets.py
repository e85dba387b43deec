"""Secrets, tested on the bytes that screens receive."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from engine.minister_i_klister.moves import Plant, Show, Use
from engine.simulation import play
from engine.storage import freeze, thaw
from hub.live.screen import Screen
from hub.live.state_message import Moment
from hub.live.table_view import table_view
from hub.table.record import Play, Table
from hub.table.roles import Person, Role
from hub.whose.asker import Asker
from tests.support.games import MINISTER, with_other_secrets
from tests.support.hub import MIK, Device, Hub, settle
from tests.support.tours import OPENING


def in_a_copy(hub, lines, folder, script, edit=lambda db: None):
    """Play a script on a copy of the store. Returns the bytes for each seat and the kiosk."""
    shutil.copytree(hub.data, folder)
    with closing(sqlite3.connect(folder / "tablehub.sqlite")) as db, db:
        edit(db)
    with Hub(folder) as copy:
        screens = [Device(copy.port, line.device.cookie).line(line.code, line.seat) for line in lines]
        screens.append(copy.device().line(lines[0].code))
        for number, (seat, move) in enumerate(script):
            settle(screens)
            screens[seat].do("move", id=str(number), rev=screens[seat].state["rev"], move=move)
        settle(screens)
        return [line.received for line in screens]


def test_two_games_that_differ_only_in_the_clue_send_the_same_bytes_until_the_reveal(own_hub, tmp_path):
    lines = own_hub.playing()
    own_hub.stop()
    rest = [
        (1, {"type": "guess", "chips": [[1], [2], [3], [4]]}),
        (1, {"type": "agree"}),
        (2, {"type": "agree"}),
        (0, {"type": "reveal"}),
    ]
    first, second = (
        in_a_copy(own_hub, lines, tmp_path / name, [(0, {"type": "clue", "chips": clue}), *rest])
        for name, clue in (("a", [[1], [2], [3], [4]]), ("b", [[0], [4], [1], [2]]))
    )
    for screen in (1, 2, 3):
        assert first[screen][:-2] == second[screen][:-2] and '"revealed"' in first[screen][-2]
        assert first[screen][-2] != second[screen][-2]
    assert first[0][:-2] != second[0][:-2]


def test_a_hunch_changes_no_byte_for_anyone_else_until_its_object_is_turned(own_hub, tmp_path):
    lines = own_hub.playing()
    own_hub.stop()
    straight = [[1], [2], [3], [4]]

    def script(early, late):
        return [
            (2, {"type": "hunch", "chips": early}),
            (0, {"type": "clue", "chips": straight}),
            (1, {"type": "guess", "chips": straight}),
            (2, {"type": "hunch", "chips": late}),
            (1, {"type": "decide"}),
            *[(0, {"type": "reveal"})] * 2,
        ]

    first = in_a_copy(own_hub, lines, tmp_path / "a", script(straight, straight))
    second = in_a_copy(own_hub, lines, tmp_path / "b", script([[0], [], [], []], [[1], [4], [], [2]]))
    for screen in (0, 1, 3):
        ((one, other),) = (pair for pair in zip(first[screen], second[screen], strict=True) if len(set(pair)) > 1)
        assert '"room":[0,0,1,0,0]' in one and '"room":[0,0,0,0,1]' in other and '"object":1' in one
    assert '"hunch":[[0],[],[],[]]' in "".join(second[2])


@pytest.mark.parametrize("memory", ["classic", "assisted"])
def test_other_cards_in_the_store_change_no_byte_for_a_seat_or_the_kiosk(own_hub, tmp_path, memory):
    lines = own_hub.playing(MIK, 2, first=1, memory=memory)
    own_hub.stop()

    def deal_anew(db):
        stored = thaw(db.execute("SELECT play FROM plays").fetchone()[0], Play[MINISTER.state_type], MINISTER.cards)
        db.execute(
            "UPDATE plays SET play = ?", (freeze(replace(stored, state=with_other_secrets(stored.state, 0, "b"))),)
        )

    script = [
        *((seat, {"type": "lay", "piles": OPENING}) for seat in (0, 1)),
        (1, {"type": "plant", "card": 0, "post": 2, "place": 1, "statement": "r7"}),
        (1, {"type": "swap", "card": 0, "post": 6, "place": 1}),
        (1, {"type": "tip", "post": 2}),
    ]
    first, second = (
        in_a_copy(own_hub, lines, tmp_path / "a", script),
        in_a_copy(own_hub, lines, tmp_path / "b", script, deal_anew),
    )
    assert first[0] == second[0] and first[2] == second[2] and first[1] != second[1]


def sent(state, seat, reports=()):
    people = tuple(Person(n, "Name", Role.PLAYER, "phone") for n in range(3))
    table = Table("TEST", MIK, MINISTER.settle({}), people=people, play=Play(state, {}, ()))
    screen = Screen(None, None if seat is None else people[seat], "en", Asker("" if seat is None else "phone"))
    return Moment(table, table_view(table, ()), reports).message(screen)


@pytest.mark.parametrize("memory", ["classic", "assisted"])
@pytest.mark.parametrize("seat", [0, None])
def test_through_a_whole_game_unknown_cards_change_nothing_that_a_screen_receives(memory, seat):
    """In classic this deals the seat's own piles anew too, so no reload can bring a face back."""
    compared = set()
    for number, step in enumerate(play(MINISTER, ["random"] * 3, "secrets", {"memory": memory})):
        other = with_other_secrets(step.before, seat, str(number))
        assert sent(other, seat) == sent(step.before, seat)
        kind = step.move.__struct_config__.tag
        if kind == "use":
            # The instruction card is shown to all, so it has to stay the same.
            card = step.before.hands[step.seat][step.move.card]
            kind, other = card.instruction, replace(other, hands=step.before.hands)
        if step.seat != seat and kind not in ("show", "appoint"):
            outcome = MINISTER.apply(other, step.seat, step.move)
            assert sent(outcome.state, seat, outcome.reports) == sent(step.outcome.state, seat, step.outcome.reports)
            compared.add(kind)
    assert compared == {"lay", "plant", "swap", "tip", "put_back", "check", "take", "shuffle", "swap-piles", "move"}


@pytest.mark.parametrize("seat", [0, None])
def test_a_recalled_claim_depends_on_no_secret_and_is_sent_only_with_the_shown_card(seat):
    """The same public moves are made in a game whose shuffles and face-down cards are all different."""
    recalled = 0
    for seed in "abc":
        onlooker = None
        for number, step in enumerate(play(MINISTER, ["random"] * 3, seed)):
            other = with_other_secrets(replace(step.before, leaks=onlooker or ()), None, str(number))
            if isinstance(step.move, Use):
                other = replace(other, hands=step.before.hands)
            if isinstance(step.move, Plant):
                other = replace(other, deck=(*other.deck, *MINISTER.statements(step.before)))
            outcome = MINISTER.apply(other, step.seat, step.move)
            ours, theirs = (json.loads(sent(each.state, seat, each.reports)) for each in (step.outcome, outcome))
            assert ours["events"][0].get("leak") == theirs["events"][0].get("leak")
            assert "leak" not in ours["view"] and b'"leak' not in sent(step.outcome.state, seat)
            recalled += "leak" in ours["events"][0]
            # Another card may have another minister fired, and so the two games go on from the real one.
            onlooker = step.outcome.state.leaks if isinstance(step.move, Show) else outcome.state.leaks
    assert recalled > 20


def test_a_new_socket_gets_no_old_events(hub):
    ada, bo = hub.playing(MIK, 2, first=0)
    for line in (bo, ada):
        line.move("lay", piles=OPENING)
    planted = ada.view["hand"][0]["id"]
    ada.move("plant", card=0, post=5, place=1)
    assert ada.state["events"][0]["place"] == 1
    (raw,) = ada.again().received
    assert f'"{planted}"' not in raw and '"place"' not in raw
