"""The shape of the code and the docs."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import click
import pytest

import web
from engine.games import GAMES, folder_of
from hub import cli, limits, wording
from hub.live.table_view import TableView
from hub.table import messages
from tests.support.hub import ROOT
from tests.support.routes import ROUTES
from web import typedefs

MAY_IMPORT = {"engine": {"engine"}, "print": {"engine", "print"}, "web": {"engine", "web"}}
WEB_FEATURES = (
    "home",
    "table",
    "kiosk",
    "party",
    "pictures",
    "decks",
    "print",
    "gift",
    "history",
    "owner",
    "closed",
    "credits",
)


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


def modules(root):
    paths = (path for package in ("engine", "print", "web", "hub") for path in (root / package).rglob("*.py"))
    return {".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path for path in paths}


def imported_files(root):
    """What each module imports of the others: inside functions too, and only for its types too."""
    known = modules(root)
    graph = {}
    for module, path in known.items():
        names = set()
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path}: write imports in full"
                inside = (f"{node.module}.{alias.name}" for alias in node.names)
                names |= {name if name in known else node.module for name in inside}
        graph[module] = names & known.keys()
    return graph


def imported_packages(root):
    """What each package or top module of the hub imports of the others."""
    graph = {}
    for module, others in imported_files(root).items():
        if module.startswith("hub."):
            part = module.split(".")[1]
            graph.setdefault(part, set()).update(
                {name.split(".")[1] for name in others if name.startswith("hub.")} - {part}
            )
    return graph


def written(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def test_files_import_each_other_in_no_circle():
    order = list(TopologicalSorter(imported_files(ROOT)).static_order())
    assert order.index("hub.table.record") < order.index("hub.live.table") < order.index("hub.routes.lines")


def test_the_hubs_packages_import_each_other_in_no_circle():
    graph = imported_packages(ROOT)
    order = list(TopologicalSorter(graph).static_order())
    assert (
        order.index("store")
        < order.index("photos")
        < order.index("live")
        < order.index("history")
        < order.index("routes")
    )
    assert not [part for part in ("network", "owner", "box") if "live" in graph[part]]


@pytest.mark.parametrize(
    "line", ["from hub.b.y import z", "from hub.b import y", "import hub.b.y", "def f():\n from hub.b import y"]
)
def test_a_circle_is_found_however_it_is_written(tmp_path, line):
    between_files = written(tmp_path / "files", {"hub/b/x.py": line, "hub/b/y.py": "from hub.b import x"})
    with pytest.raises(CycleError):
        TopologicalSorter(imported_files(between_files)).prepare()
    between_packages = {"hub/a/x.py": line, "hub/b/y.py": "from hub.a.other import z", "hub/a/other.py": ""}
    with pytest.raises(CycleError):
        TopologicalSorter(imported_packages(written(tmp_path / "packages", between_packages))).prepare()


def trespasses(root):
    """Where a file in `routes/` touches a store, or imports a file with routes of its own."""
    known = modules(root)
    for module, imported in imported_files(root).items():
        if module.startswith("hub.routes."):
            for name in imported:
                source = known[name].read_text()
                if "store" in name.split(".") or re.search(r"sqlite3|\.execute\(|Blueprint\(", source):
                    yield module, name
            for node in ast.walk(ast.parse(known[module].read_text())):
                if isinstance(node, ast.Attribute) and re.fullmatch(
                    r"_(?!asdict).*|db|(.*_)?store|library|execute", node.attr
                ):
                    yield module, node.attr


def test_no_route_touches_a_store_or_imports_another_route():
    assert list(trespasses(ROOT)) == []


@pytest.mark.parametrize(
    "line",
    [
        "from hub.store import loss",
        "from hub.places.store import PlaceStore",
        "from hub.photos import uses",
        "from hub.routes.other import listed",
        "hub().tables._store.count()",
        "hub().history.store.count()",
        "hub().library.use(lambda decks: decks.summaries())",
    ],
)
def test_a_route_that_does_is_found(tmp_path, line):
    files = {
        "hub/routes/one.py": line,
        "hub/routes/other.py": "routes = Blueprint('other')",
        "hub/store/loss.py": "",
        "hub/places/store.py": "",
        "hub/photos/uses.py": "db.execute('SELECT 1')",
    }
    assert len(list(trespasses(written(tmp_path, files)))) == 1


def test_no_part_that_a_route_can_reach_is_a_store(evening):
    def public(part):
        return {name: value for name, value in getattr(part, "__dict__", {}).items() if not name.startswith("_")}

    parts = public(evening.hub)
    parts |= {f"{name}.{inner}": each for name, part in parts.items() for inner, each in public(part).items()}
    assert len(parts) > 30
    assert not [name for name, part in parts.items() if re.search(r"store|sqlite3|library", type(part).__module__)]


def test_each_part_of_the_hub_imports_only_from_the_rows_below_it_in_the_manual():
    rows = (ROOT / "docs/development.md").read_text().partition("| In `hub/` | Holds |\n")[2].partition("\n\n")[0]
    named = [re.findall(r"`(\w+)(?:/|\.py)`", row.split("|")[1]) for row in rows.splitlines()]
    row_of = {part: at for at, parts in enumerate(named) for part in parts}
    graph = imported_packages(ROOT)
    assert row_of.keys() <= graph.keys()
    upwards = [
        (part, other)
        for part, others in graph.items()
        for other in others & row_of.keys()
        if part != "__main__" and row_of[other] <= row_of.get(part, len(named))
    ]
    assert upwards == []


def test_a_tables_own_rules_do_not_wait_store_or_send():
    assert imported_packages(ROOT)["table"] <= {"errors", "limits"}
    assert not set(imports("hub/table")) & {"time", "gevent", "flask", "socket", "sqlite3"}


def script_imports(folder):
    scripts = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.js")}
    return {script: web.imports(script, path.read_text()) for script, path in scripts.items()}


def test_the_scripts_import_each_other_in_no_circle():
    graph = script_imports(ROOT / "web")
    assert set(TopologicalSorter(graph).static_order()) == set(graph)
    assert any(graph.values())


@pytest.mark.parametrize(
    "line",
    [
        'import { b } from "../b/b.js";',
        'import {\n  b,\n  c as d,\n} from "../b/b.js";',
        'import * as b from "../b/b.js";',
        "import b from '../b/b.js'",
        'import "../b/b.js";',
        'export { b } from "../b/b.js";',
        'export * from "../b/b.js";',
    ],
)
def test_a_circle_among_scripts_is_found_however_it_is_written(tmp_path, line):
    for name, text in (("a/a.js", line), ("b/b.js", 'import { a } from "../a/a.js";')):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    with pytest.raises(CycleError):
        TopologicalSorter(script_imports(tmp_path)).prepare()


def test_the_core_and_the_games_import_no_features_scripts():
    editions = {folder_of(game): folder_of(GAMES[game.printed_edition_of or game.id]) for game in GAMES.values()}
    for script, imported in script_imports(ROOT / "web").items():
        folder = script.partition("/")[0]
        if folder not in WEB_FEATURES:
            assert {each.partition("/")[0] for each in imported} <= {"core", folder, editions.get(folder)}, script


def test_each_folder_of_scripts_is_the_core_a_feature_or_a_game():
    folders = {script.partition("/")[0] for script in script_imports(ROOT / "web") if "/" in script}
    assert folders == {"core", *WEB_FEATURES, *map(folder_of, GAMES.values())}


def test_each_late_script_has_its_own_type():
    pairs = re.findall(r'"(.+)": typeof import\("\./(.+)"\)', (ROOT / "web/late.js").read_text())
    assert pairs
    assert [path for path, _ in pairs] == [typed_as for _, typed_as in pairs]


def test_the_engine_has_no_clock_network_or_outside_chance():
    assert not set(imports("engine")) & {"time", "datetime", "socket", "flask", "random", "secrets", "os", "sqlite3"}


def test_the_hub_and_the_shared_pages_name_no_game_and_no_kind_of_card():
    shared = [
        *(ROOT / "hub").rglob("*.py"),
        *(path for part in ("core", *WEB_FEATURES) for path in (ROOT / "web" / part).rglob("*.*")),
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
    assert properties("Card") == {key for card in cards for key in wording.card_fields(card, "en")}
    assert properties("Table") == set(TableView.__struct_fields__)


def flags(command):
    yield from (name for param in command.params for name in param.opts if name.startswith("--"))
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from flags(command.get_command(None, name))


def test_the_documented_options_are_the_real_ones():
    documented = set(re.findall(r"--[a-z][a-z0-9-]+", (ROOT / "docs/commands.md").read_text()))
    assert documented - {"--help"} == set(flags(cli._tablehub))


def test_every_route_message_and_move_is_documented():
    text = (ROOT / "docs/api.md").read_text()
    types = [*messages.Request.__args__, *(move for game in GAMES.values() for move in game.move_type.__args__)]
    assert not [each for each in types if f"`{each.__struct_config__.tag}" not in text]
    words = {word for _, route in ROUTES for word in re.findall(r"/([a-z][\w.-]*)", route)}
    assert not [word for word in words if f"/{word}" not in text]


def test_every_limit_is_documented():
    text = (ROOT / "docs/safety.md").read_text()
    assert not [name for name in vars(limits) if name.isupper() and name[0] != "_" and f"`{name}`" not in text]
