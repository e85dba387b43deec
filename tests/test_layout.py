"""The shape of the code and the docs."""

import ast
import re

import click
import pytest

from engine.games import GAMES, folder_of
from hub import cli, limits
from hub.table import messages
from tests.support.hub import ROOT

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


def test_the_engine_has_no_clock_network_or_outside_chance():
    assert not set(imports("engine")) & {"time", "datetime", "socket", "flask", "random", "secrets", "os", "sqlite3"}


def test_the_hub_and_the_shared_pages_name_no_game():
    shared = [
        *(ROOT / "hub").rglob("*.py"),
        *(path for part in ("core", "pages", "table", "ending") for path in (ROOT / "web" / part).iterdir()),
    ]
    for path in shared:
        assert not re.search("typisch|klister", path.read_text(), re.IGNORECASE), path


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_is_one_folder_in_each_layer(game):
    for part in ("engine/{}/__init__.py", "web/{}/screens.js", "web/{}/about.js", "print/{}/box.py"):
        assert (ROOT / part.format(folder_of(game))).exists()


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
