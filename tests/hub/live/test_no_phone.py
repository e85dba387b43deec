"""Seats with no phone, and entries from a real table: who taps, what they see, and how a slip is undone."""

import random

import pytest

from hub.table import seating
from tests.support.decks import id_of, new_deck
from tests.support.hub import MIK, PRINTED, ST, autoplay, run, settle
from tests.support.party import IN_ORDER, wear
from tests.support.pdf import pages


def seated(evening, game, names, **options):
    """A name in small letters has no phone. Returns the others' phones."""
    evening.open(game, **options)
    phones = []
    for name in names:
        if name.islower():
            phones[0].do("add_guest", name=name)
        else:
            evening.live.change(lambda table, name=name: seating.join(table, name, name))
            phones.append(evening.connect(len(evening.table.seats) - 1))
    return phones


def started(evening, game, names, **options):
    phones = seated(evening, game, names, **options)
    phones[0].do("start")
    return phones


@pytest.mark.parametrize("variant", ["standard", "no-zero", "double"])
def test_a_program_with_one_phone_plays_for_eight_by_auto_and_all_are_in_the_standings(hub, variant):
    (line,) = hub.seated(ST, 1, variant=variant)
    names = [f"Guest {number}" for number in range(7)]
    for name in names:
        line.do("add_guest", name=name)
    assert line.send("add_guest", name="One more")["code"] == "table_full"
    line.do("start")
    autoplay([line])
    assert line.view["plus"] + line.view["minus"] == 32
    assert all('"waiting":[0]' in raw or '"waiting":[]' in raw for raw in line.received if '"state"' in raw)
    line.device.get(f"/api/tables/{line.code}/paper")
    tonight = line.device.get(f"/api/standings?table={line.code}")[1]["tonight"]
    assert {each["name"] for each in tonight} == {"Ada", *names}


def test_the_nearest_phone_taps_and_the_next_one_once_a_bot_stands_in(evening):
    ada, bo = started(evening, ST, ["Ada", "gran", "kim", "Bo", "lou"], first=2)
    assert (bo.state["waiting"], bo.state["taps_for"]) == ([3], 2)
    assert "taps_for" not in ada.state
    assert ada.ask("move", rev=ada.state["rev"], move={"type": "clue_on_paper"})["code"] == "illegal"
    bo.go_away()
    ada.do("stand_in", seat=3)
    evening.wait(60)
    assert (ada.state["waiting"], ada.state["taps_for"], ada.state["view"]["phase"]) == ([0], 2, "clue")


def test_a_clue_that_auto_has_chosen_is_in_no_bytes_before_its_reveal(evening):
    (ada,) = started(evening, ST, ["Ada", "gran", "kim"], first=1)
    grans = evening.connect(1)
    ada.do("auto")
    ada.move("guess", chips=IN_ORDER)
    ada.move("agree")
    assert ada.state["view"]["legal"]["moves"] == ["reveal"]
    for message in (*ada.received, *grans.received):
        assert not (message.get("view") or {}).get("clue")


@pytest.mark.parametrize("how", ["was added", "took over from one with none", "took over a phone", "stands in"])
def test_a_bot_lets_someone_with_no_phone_guess_however_it_came(evening, how):
    other = {"was added": [], "took over from one with none": ["lou"]}.get(how, ["Bo"])
    ada, *bo = seated(evening, ST, ["Ada", *other, "kim"])
    if not other:
        ada.do("add_bot")
    ada.do("start")
    if how == "stands in":
        bo[0].go_away()
    if other:
        ada.do("stand_in" if how == "stands in" else "remove", seat=1)
    ada.move("clue", chips=IN_ORDER)
    evening.wait(60)
    assert evening.table.seats[ada.state["taps_for"]].name == "kim"
    assert ada.state["view"]["guess"] == [[], [], [], []]
    ada.move("guess", chips=IN_ORDER)
    evening.wait(60)
    assert ada.state["view"]["phase"] == "guess"
    ada.move("agree")
    assert ada.state["view"]["phase"] == "reveal"


def test_turned_chips_are_undone_one_by_one_with_no_vote_and_no_further(evening):
    ada, bo = started(evening, ST, ["Ada", "Bo", "gran"], first=2)
    ada.move("clue_on_paper")
    ada.move("guess", chips=IN_ORDER)
    ada.move("decide")
    for chip in (1, 2, 3):
        ada.move("turn", chips=[chip])
    for phone, left in ((ada, 2), (bo, 1), (ada, 0)):
        phone.do("take_back")
        assert (len(bo.state["view"]["revealed"]), bo.state["view"]["plus"]) == (left, left)
    assert ada.ask("take_back")["code"] == "illegal"
    for chip in (2, 1, 3, 0):
        ada.move("turn", chips=[chip])
    assert (bo.state["view"]["plus"], bo.state["view"]["minus"]) == (1, 3)


def test_the_line_of_someone_with_no_phone_only_writes_their_cards(hub):
    ada, bo = hub.seated(ST, 2)
    ada.do("add_guest", name="Gran")
    ada.do("party", on=True)
    info = ada.device.get(f"/api/tables/{ada.code}")[1]
    (gran,) = info["writes_for"]
    assert gran not in info["mine"]
    assert bo.device.post(f"/api/tables/{ada.code}/lines?player={gran}")[0] == 403
    line = ada.device.line(ada.code, query=f"player={gran}")
    line.player = gran
    face = wear(line)
    prompts = ada.device.get(f"/api/games/{ST}/prompts")[1]["prompts"]
    line.do("write", task=0, prompt=[each["kind"] for each in prompts].index("object"), text="A knitted kettle")
    assert [line.send(each)["code"] for each in ("start", "leave", "auto")] == ["forbidden"] * 3
    ada.do("configure", options={"rounds": 1})
    ada.do("start")
    assert "open" not in ada.state
    assert "A knitted kettle" in [card["text"] for card in ada.view["objects"]]
    assert face in [card.get("picture") for card in ada.view["persons"] if card["text"] == "Gran"]
    autoplay([ada, bo])
    assert ada.table["party"]["ballot"]["voters"] == 2
    album = ada.device.get(f"/api/tables/{ada.code}/album.pdf")[1]
    assert "Gran" in " ".join(page.text() for page in pages(album))


def test_someone_with_no_phone_can_take_their_seat_onto_one(evening):
    (ada,) = started(evening, ST, ["Ada", "gran", "kim"], first=1)
    ada.do("answer_claim", claim=evening.claim(1, "Gran's own"), approve=True)
    gran = evening.connect(1)
    assert (gran.state["waiting"], evening.table.lost) == ([1], ())
    gran.move("clue", chips=IN_ORDER)
    evening.finish([ada, gran])


def test_a_game_that_needs_a_phone_each_names_who_has_none(evening):
    (ada,) = seated(evening, ST, ["Ada", "gran"])
    ada.do("configure", game=MIK)
    for request, fields in (("start", {}), ("teach", {}), ("add_guest", {"name": "Kim"})):
        assert ada.ask(request, **fields)["message"].startswith("gran has no phone")
    ada.do("configure", game=PRINTED)
    ada.do("start")


def test_no_bot_ever_enters_a_printed_card(evening):
    ada, bo, cy = seated(evening, MIK, ["Ada", "Bo", "Cy"], first=1)
    ada.do("add_bot")
    ada.do("configure", game=PRINTED, options={"first": 1})
    assert "real cards" in ada.ask("start")["message"]
    ada.do("remove", seat=3)
    assert "real cards" in ada.ask("add_bot")["message"]
    ada.do("start")
    cy.go_away()
    assert "real cards" in ada.ask("stand_in", seat=2)["message"]
    bo.do("leave")
    evening.wait(60)
    assert (ada.state["view"]["turns"], ada.state["waiting"]) == (1, [2])
    ada.move("tip", post=0)
    ada.do("lobby")
    assert [each.name for each in evening.table.seats] == ["Ada", "Cy"]


@pytest.mark.parametrize("entry", [{"value": -1}, {"number": "R50"}])
def test_two_phones_that_enter_the_same_card_or_undo_the_same_slip_do_it_once(evening, entry):
    ada, bo = started(evening, PRINTED, ["Ada", "Bo"], first=0)
    bo.move("tip", post=5)
    rev = ada.state["rev"]
    answers = [phone.ask("move", rev=rev, move={"type": "show", "post": 5, **entry}) for phone in (ada, bo)]
    assert [answer.get("code") for answer in answers] == [None, "stale"]
    assert bo.state["view"]["steps"][5:] == [3, 4, 4, 4, 4]
    rev = ada.state["rev"]
    assert [phone.ask("take_back", rev=rev).get("code") for phone in (ada, bo)] == [None, "stale"]
    assert (bo.state["view"]["steps"][5], bo.state["view"]["due"]) == (4, [5])


@pytest.mark.parametrize("seed", range(4))
def test_any_entries_can_be_undone_in_turn_also_after_a_restart_and_the_history_has_those_that_stand(evening, seed):
    dice = random.Random(seed)
    phones = started(evening, PRINTED, ["Ada", "kim", "Bo"], counties=5)
    views = [phones[0].state["view"]]
    while evening.table.status == "playing":
        what = dice.choices(["enter", "undo", "restart"], [14, 7, 1])[0]
        if what == "restart":
            evening.restart()
            phones = [evening.connect(seat) for seat in (0, 2)]
        elif what == "undo":
            assert (dice.choice(phones).ask("take_back")["type"] == "ack") == (len(views) > 1)
            views = views[:-1] or views
        else:
            next(phone for phone in phones if phone.state["you"] in phone.state["waiting"]).do("auto")
            views.append(phones[0].state["view"])
        assert [phone.state["view"] for phone in phones] == [views[-1]] * 2
    journal = evening.store.journal(evening.live.row_id, evening.table)
    assert sum(entry.move is not None for entry in journal.entries) == len(views) - 1


def test_a_home_made_card_is_entered_by_the_number_that_the_page_and_the_command_print(own_hub, tmp_path):
    (line,) = own_hub.seated(PRINTED, 1, first=0)
    host = line.device
    host.post(f"{new_deck(host, 'Older')}/cards", {"kind": "rumour", "text": "Takes the first id", "value": 0})
    deck = new_deck(host, "Ours")
    for text in ("Is removed", "Fed the goat"):
        host.post(f"{deck}/cards", {"kind": "rumour", "text": text, "value": -2})
    removed = next(card for card in host.get(deck)[1]["cards"] if card["text"] == "Is removed")
    host.request("DELETE", f"{deck}/cards/{removed['id']}")
    run("print", MIK, "--part", "cards", "--deck", "Ours", "--data", own_hub.data, "-o", tmp_path / "o.pdf", check=True)
    assert "H2" in pages((tmp_path / "o.pdf").read_bytes())[0].text()
    line.do("configure", decks=[id_of(deck)])
    line.do("add_guest", name="Gran")
    line.do("start")
    line.move("tip", post=5)
    own_hub.restart()
    line = line.again()
    assert line.move("show", post=5, number="H2")["type"] == "ack"
    settle([line])
    assert (line.view["headline"]["card"]["text"], line.view["steps"][5]) == ("Fed the goat", 2)
