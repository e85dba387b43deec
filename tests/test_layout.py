"""The shape of the code and the docs."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import click
import pytest
from msgspec.structs import replace

from engine.games import GAMES, folder_of
from engine.simulation import ending
from hub import cli, limits
from hub.table import messages
from hub.live import state_message
from hub.table.record import DeckChoice, Play, Person, Table, PartyCards
from tests.support.games import TYPISCH
from tests.support.hub import ROOT
from web import typedefs

MAY_IMPORT = {"engine": {"engine"}, "print": {"engine", "print"}, "web": {"engine", "web"}}


def imports(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                assert "print" not in [alias.name.split(".")[0] for alias in node.names], path
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")[0]


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    assert set(imports(package)) & {"engine", "hub", "print", "web", "tests"} <= MAY_IMPORT[package]


def hub_imports(folder):
    """What each package or top module of a hub imports of the others, inside functions too."""
    graph = {}
    for path in folder.rglob("*.py"):
        part = path.relative_to(folder).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not getattr(node, "level", 0), f"{path}: write imports in full"
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = ((prefix + alias.name).split(".") for alias in node.names)
                graph.setdefault(part, set()).update(name[1] for name in names if name[0] == "hub" and name[1:])
    return {part: others - {part} for part, others in graph.items()}


def test_the_hubs_packages_import_each_other_in_no_circle():
    order = list(TopologicalSorter(hub_imports(ROOT / "hub")).static_order())
    assert order.index("table") < order.index("store") < order.index("live") < order.index("routes")


@pytest.mark.parametrize(
    "line", ["from hub.b.y import z", "from hub import b", "import hub.b.y", "def f():\n from hub.b import y"]
)
def test_a_circle_among_packages_is_found_however_it_is_written(tmp_path, line):
    for name, text in (("a/x.py", line), ("b/y.py", "from hub.c import z"), ("c.py", "from hub.a.other import z")):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    with pytest.raises(CycleError):
        TopologicalSorter(hub_imports(tmp_path)).prepare()


def test_a_tables_own_rules_do_not_wait_store_or_send():
    assert hub_imports(ROOT / "hub")["table"] <= {"errors", "limits"}
    assert not set(imports("hub/table")) & {"time", "gevent", "flask", "socket", "sqlite3"}


def test_the_scripts_import_each_other_in_no_circle():
    graph = {
        path: {
            (path.parent / name).resolve()
            for name in re.findall(r'^(?:import|}) .*from "(.+)";', path.read_text(), re.M)
        }
        for path in (ROOT / "web").rglob("*.js")
    }
    assert set(TopologicalSorter(graph).static_order()) == set(graph) and any(graph.values())


def test_the_engine_has_no_clock_network_or_outside_chance():
    assert not set(imports("engine")) & {"time", "datetime", "socket", "flask", "random", "secrets", "os", "sqlite3"}


def test_the_hub_and_the_shared_pages_name_no_game_and_no_kind_of_card():
    shared = [
        *(ROOT / "hub").rglob("*.py"),
        *(
            path
            for part in ("core", "pages", "table", "ending", "decks", "kiosk", "show", "party", "history", "printing")
            for path in (ROOT / "web" / part).glob("*.*")
        ),
        *(ROOT / "print").glob("*.py"),
    ]
    for path in shared:
        assert not re.search("typisch|klister", path.read_text(), re.IGNORECASE), path
        # A sentence for people may name one. "person" and "object" count only as a value or a class.
        code = re.sub(r'typeof \w+ === "object"|\bt\("[^"]+"', "", path.read_text())
        assert not re.search(r"""rumour|minister|(["'.]|of-)(person|object)\b""", code), path


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_is_one_folder_in_each_layer(game):
    for part in ("engine/{}/__init__.py", "web/{}/screens.js", "web/{}/about.js", "print/{}/box.py"):
        assert (ROOT / part.format(folder_of(game))).exists()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_scripts_types_are_the_python_ones(game):
    assert (game.screens / typedefs.FILE).read_text() == typedefs.typedefs(game), "run: make types"


def test_the_scripts_know_each_field_of_a_card_and_a_table():
    def properties(name):
        block = re.search(rf"@typedef {{object}} {name}\n(.*?)\*/", (ROOT / "web/core/types.js").read_text(), re.S)[1]
        return set(re.findall(r"} \[?(\w+)\]?$", block, re.M))

    cards = (card for game in GAMES.values() for card in game.cards)
    assert properties("Card") == {key for card in cards for key in state_message.card_fields(card, "en")}
    lobby = Table("CODE", TYPISCH.id, TYPISCH.settle({}))
    over = replace(lobby, play=Play(ending(TYPISCH, ["random"] * 3, "a"), {}, ()))
    party = replace(lobby, audience=(Person(1, "Ada", "phone"),), party=PartyCards(is_on=True))
    party = replace(party, decks=(DeckChoice(1, "Binned", {}),))
    assert properties("Table") == {key for table in (party, over) for key in state_message.table_fields(table, ())}


def flags(command):
    yield from (name for param in command.params for name in param.opts if name.startswith("--"))
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from flags(command.get_command(None, name))


def test_the_documented_options_are_the_real_ones():
    documented = set(re.findall(r"--[a-z][a-z-]+", (ROOT / "docs/commands.md").read_text()))
    assert documented - {"--help"} == set(flags(cli._tablehub))


def test_every_route_message_and_move_is_documented():
    text = (ROOT / "docs/api.md").read_text()
    types = [*messages.Request.__args__, *(move for game in GAMES.values() for move in game.move_type.__args__)]
    assert not [each for each in types if f"`{each.__struct_config__.tag}" not in text]
    source = "".join(path.read_text() for path in (ROOT / "hub/routes").glob("*.py"))
    words = {
        word
        for route in re.findall(r'@routes\.\w+\(f?"([^"]+)"', source)
        for word in re.findall(r"/([a-z][\w.-]*)", route)
    }
    assert not [word for word in words if f"/{word}" not in text]


def test_every_limit_is_documented():
    text = (ROOT / "docs/safety.md").read_text()
    assert not [name for name in vars(limits) if name.isupper() and name[0] != "_" and f"`{name}`" not in text]
