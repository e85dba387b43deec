"""A third game, installed beside an unedited hub: whole, broken, and gone again."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.hub import ROOT, ST, Hub, autoplay, run
from tests.support.pdf import pages, squeezed
from tests.support.plugins import EXAMPLE, TALES, edited

pytestmark = pytest.mark.xdist_group("example")


def command(installed, *args, **more):
    return run(*args, env={**os.environ, **installed}, **more)


def python(installed, *args, cwd=ROOT):
    return subprocess.run(
        [sys.executable, *args], env={**os.environ, **installed}, cwd=cwd, capture_output=True, text=True
    )


def printed(data):
    return squeezed("".join(page.text() for page in pages(data)))


def test_the_example_passes_the_tests_of_every_game_and_its_own(with_example, tmp_path):
    for args in (["--pyargs", "engine.testing", "-k", f"{TALES} or broken"], [EXAMPLE / "test_tall_tales.py"]):
        result = python(
            with_example, "-m", "pytest", "-p", "no:cacheprovider", "--import-mode=importlib", *args, cwd=tmp_path
        )
        assert result.returncode == 0 and " passed" in result.stdout, result.stdout


@pytest.mark.parametrize(
    ("edit", "failure"),
    [
        (("rules.py", "unveils=True", "unveils=False"), "set `unveils`"),
        (("rules.py", "if not 0 <= move.card < len(state.hands[seat]):", "if False:"), "IndexError"),
        (("locale/de.po", "Übertriff das!", ""), "engine.locale.update"),
    ],
    ids=["unveils", "guard", "catalogue"],
)
def test_the_tests_of_every_game_find_a_newcomers_mistake(with_example, tmp_path, edit, failure):
    result = python(
        edited(with_example, tmp_path, edit), "-m", "pytest", "--pyargs", "engine.testing", "-k", TALES, cwd=tmp_path
    )
    assert result.returncode == 1 and failure in result.stdout


def test_the_examples_script_types_are_up_to_date(with_example, tmp_path):
    assert (
        python(edited(with_example, tmp_path, ("screens/types.js", None, None)), "-m", "web.typedefs", TALES).returncode
        == 0
    )
    assert (tmp_path / "site/tall_tales/screens/types.js").read_text() == (
        EXAMPLE / "tall_tales/screens/types.js"
    ).read_text()


def test_the_commands_know_it(with_example, tmp_path):
    assert f"{TALES}: all, cards, rules" in command(with_example, "print", "--help").stdout
    assert json.loads(command(with_example, "simulate", TALES, "--games", 5).stdout) == {"games": 5}
    assert command(with_example, "print", TALES, "--lang", "de", "-o", tmp_path / "box.pdf").returncode == 0
    text = printed((tmp_path / "box.pdf").read_bytes())
    assert all(
        squeezed(each) in text for each in ("Regeln für 2 Personen", "Der Mond schuldet mir Geld", "Geschichten")
    )


@pytest.mark.parametrize(
    ("text", "args", "card"),
    [
        ("Art;Text;Größe\nGeschichte;Big;7", (), ("tale", 7, 1)),
        ("text,height\nBig,7", (), ("tale", 7, 1)),
        ("Big\t7", ("--kind", "tale"), ("tale", 7, 1)),
        ("Big\t7", ("--kind", "object"), ("object", None, 1)),
        ("text,value\nBig,-2", (), ("rumour", -2, 1)),
    ],
)
def test_its_kind_of_card_is_read_and_the_others_are_read_as_before(with_example, text, args, card):
    (found,) = json.loads(command(with_example, "deck", "check", "-", "--json", *args, input=text).stdout)["cards"]
    assert (found["kind"], found["value"], found["count"]) == card


def test_a_deck_of_its_kind_is_checked_by_what_it_declares(with_example):
    def check(text, *args):
        return command(with_example, "deck", "check", "-", "--json", *args, input=text)

    assert "Write 1, 2, 3, 4, 5, 6, 7, 8 or 9." in check("kind,text,value\ntale,Big,OUT").stderr
    assert "--kind" in check("text,value\nA rumour or a tale,1").stderr
    assert "--kind" in check("Aunt Bea,2\nUncle Bo,3").stderr
    dealt = json.loads(check("\n".join(f"Tale {n}" for n in range(9)), "--kind", "tale").stdout)["cards"]
    assert sorted(card["value"] for card in dealt) == list(range(1, 10))


@pytest.mark.parametrize("articles", [0, 1, 2, 7])
def test_a_paper_prints_with_any_number_of_articles(with_example, tmp_path, articles):
    edit = ("__init__.py", "(line,), (tallest,)),),", f"(line,), (tallest,)),) * {articles},")
    with Hub(tmp_path / "data", env=edited(with_example, tmp_path, edit)) as hub:
        autoplay(lines := hub.playing(TALES, 2))
        text = printed(hub.device().get(f"/api/tables/{lines[0].code}/paper.pdf")[1])
    assert squeezed("The Daily Whopper") in text and text.count(squeezed("with a straight face")) == articles


def test_a_game_needs_no_paper_box_art_catalogues_or_styles(with_example, tmp_path):
    left_out = ("    art =", "    catalogues =", "    box =")
    bare = edited(
        with_example,
        tmp_path,
        *(("__init__.py", line, "    _ =") for line in left_out),
        *(("__init__.py", f"def {name}(", f"def _{name}(") for name in ("paper", "face_up")),
        ("cards/deck.csv", "tall-tales/fish.svg", ""),
        ("screens/look.css", None, None),
    )
    with Hub(tmp_path / "data", env=bare) as hub:
        autoplay(lines := hub.playing(TALES, 2))
        get, table = hub.device().get, f"/api/tables/{lines[0].code}"
        assert get(f"{table}/replay/1")[1]["view"]["boast"] and get("/static/x/tall_tales/look.css") == (200, b"")
        assert squeezed("Ada and Bo") in printed(get(f"{table}/paper.pdf")[1])
    assert command(bare, "print", TALES, "-o", tmp_path / "box.pdf").returncode == 0


def test_the_last_move_cannot_be_taken_back(with_example, tmp_path):
    with Hub(
        tmp_path / "data", env=edited(with_example, tmp_path, ("rules.py", "unveils=True", "unveils=False"))
    ) as hub:
        autoplay(lines := hub.playing(TALES, 2))
    assert lines[0].table["take_back"] is None


FAULTS = {
    "No module named 'nowhere'": ("rules.py", "HAND = 3", "import nowhere"),
    "SyntaxError": ("rules.py", "HAND = 3", "HAND = "),
    "words, whole numbers or None": ("__init__.py", "5, (3, 5)", "True, (False, True)"),
    "SystemExit": ("rules.py", "HAND = 3", "raise SystemExit(3)"),
    "abstract": ("__init__.py", "def bot(", "def robot("),
    "declares no title": ("__init__.py", '    title = "Tall Tales"\n', ""),
    "is taken": ("__init__.py", 'id = "tall-tales"', 'id = "so-typisch"'),
    "a different kind of card": ("__init__.py", 'N_("tale")', '"person"'),
    "has no about.js": ("screens/about.js", None, None),
    "from its art folder": ("art/fish.svg", None, None),
    "the same id": ("__init__.py", 'read_cards(_HERE / "cards")', 'read_cards(_HERE / "cards") * 2'),
    "PoFileError": ("locale/de.po", 'msgid "Tales"', "Tales"),
}


@pytest.mark.parametrize("why", FAULTS)
def test_the_hub_starts_beside_a_broken_plug_in_and_says_so(with_example, tmp_path, why):
    with Hub(tmp_path / "data", env=edited(with_example, tmp_path, FAULTS[why])) as hub:
        device = hub.device()
        assert len(device.get("/api/games")[1]["games"]) == 3 and hub.playing(ST)[0].do("auto")
        refusal = device.post("/api/tables", {"game": TALES})[1]["error"]["message"]
        assert all(
            TALES in text and why in text for text in (hub.log.read_text(), device.get("/")[1].decode(), refusal)
        )


def test_every_command_works_beside_a_broken_plug_in(with_example, tmp_path):
    broken = edited(with_example, tmp_path, FAULTS["SyntaxError"])
    assert command(broken, "--help").returncode == command(broken, "simulate", ST, "--games", 1).returncode == 0
    for args in (("simulate", TALES), ("print", TALES, "-o", tmp_path / "box.pdf")):
        (line,) = command(broken, *args).stderr.splitlines()
        assert "SyntaxError" in line and "Upgrade or remove it" in line
    with Hub(tmp_path / "data") as hub:
        report = command(broken, "doctor", "--host", "127.0.0.1", "--no-mdns", "--port", hub.port, "--data", hub.data)
    assert f"FIX  The game “{TALES}” can't be loaded" in report.stdout


def test_a_broken_box_stops_only_printing(with_example, tmp_path):
    broken = edited(with_example, tmp_path, ("box.py", "print.plain_box", "nowhere"))
    (line,) = command(broken, "print", TALES, "-o", tmp_path / "box.pdf").stderr.splitlines()
    assert "its box can't be loaded" in line and "nowhere" in line and not (tmp_path / "box.pdf").exists()
    assert command(broken, "simulate", TALES, "--games", 1).returncode == 0


def test_a_table_and_a_deck_outlast_their_game_and_go_on_when_it_is_back(with_example, tmp_path):
    with Hub(tmp_path / "data", env=with_example) as hub:
        device = hub.device()
        device.post("/api/decks", {"name": "Ours", "kind": "tale"})
        device.post("/api/decks/1/cards", {"kind": "tale", "text": "Big", "value": 9})
        autoplay(lines := hub.playing(TALES, 2), moves=3)
        code, view = lines[0].code, lines[0].view
        hub.env["PYTHONPATH"] = ""
        hub.restart()
        assert all(TALES in text and code in text for text in (hub.log.read_text(), device.get("/")[1].decode()))
        status, answer = device.get(f"/api/tables/{code}")
        assert status == 404 and "Install that game" in answer["error"]["message"]
        assert device.get("/api/tables")[1]["tables"] == [] and device.get("/api/kiosk")[1]["code"] is None
        assert (
            device.get("/api/decks/1")[1]["cards"][0]["value"] == 9 and device.get("/api/decks/1/export.zip")[0] == 200
        )
        assert (
            "install its game"
            in device.post("/api/decks/1/cards", {"kind": "tale", "text": "A"})[1]["error"]["message"]
        )
        assert device.post("/api/decks/1/import?kind=rumour", b"Another kind")[0] == 201
        hub.env |= with_example
        hub.restart()
        lines = [line.again() for line in lines]
        assert lines[0].view == view and b"Unfinished games wait" not in device.get("/")[1]
        autoplay(lines)
        assert lines[0].table["status"] == "over"
