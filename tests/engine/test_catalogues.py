import ast
import re
import shutil

import pytest

from engine.language import languages, words
from engine.locale.update import template
from tests.support.hub import ROOT, Hub

REFUSALS = {
    "Refusal",
    "Illegal",
    "Malformed",
    "Forbidden",
    "Stale",
    "Limit",
    "NotFound",
    "NotSaved",
    "NameTaken",
    "TableFull",
    "UnderWay",
    "Note",
}


def gaps(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_no_translation_is_missing_stale_or_short_of_a_value(language):
    entries = words(language).entries
    wanted = {
        message.id if isinstance(message.id, str) else message.id[0]: message for message in template() if message.id
    }
    assert set(wanted) == set(entries), "run make catalogues, and translate what is new"
    for key, message in wanted.items():
        assert set(entries[key].used_in) == {path for path, _ in message.locations}, "run make catalogues"
        assert all(gaps(form) == gaps(key) for form in entries[key].forms), key


def test_no_refusal_bypasses_the_catalogue():
    for path in (path for part in ("engine", "hub", "print") for path in (ROOT / part).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in REFUSALS and node.args:
                assert not isinstance(node.args[0], ast.Constant | ast.JoinedStr), f"{path}:{node.lineno}"


def test_no_sentence_in_a_script_bypasses_the_catalogue():
    """The browser tests check the same on the pages themselves."""
    known = {form for message in template() for form in ([message.id] if isinstance(message.id, str) else message.id)}
    not_words = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "A4", "US Letter", "Escape", "Tab", "NFKD"}
    for path in (ROOT / "web").rglob("*.js"):
        code = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", path.read_text(), flags=re.DOTALL | re.MULTILINE)
        texts = re.findall(r'"((?:[^"\\\n]|\\.)*)"', code) + re.findall(r"`([^`$]*)`", code)
        assert not {text for text in texts if re.match(r"[A-Z][A-Za-z]", text)} - known - not_words, path


def test_a_fourth_language_needs_files_and_no_code(tmp_path):
    for part in ("engine", "hub", "print", "web"):
        shutil.copytree(ROOT / part, tmp_path / part, ignore=shutil.ignore_patterns("__pycache__"))
    swedish = (ROOT / "engine/locale/sv.po").read_text()
    danish = swedish
    for old, new in (
        ("Svenska", "Dansk"),
        ("Ditt namn", "Dit navn"),
        ("korttext", "tekst"),
        ("rykten", "rygte"),
        ('"ta"', '"tag"'),
    ):
        danish = danish.replace(old, new)
    (tmp_path / "engine/locale/da.po").write_text(danish)
    (tmp_path / "engine/so_typisch/cards/da.csv").write_text("id,text\no1,Hjemmesko\n")
    with Hub(tmp_path / "data", cwd=tmp_path) as hub:
        get = hub.device().get
        assert b'<html lang="da">' in get("/", **{"Accept-Language": "da-DK,en;q=0.5"})[1] and b"Dansk" in get("/")[1]
        assert get("/static/x/words/da/table.json")[1]["words"]["Your name"] == ["Dit navn"]
        assert "Hjemmesko" in [card["text"] for card in get("/api/games/so-typisch/cards?lang=da")[1]["cards"]]
        hub.device().post("/api/decks", {"name": "Dansk"})
        rows = b"Slag;Tekst;Instruktion;Antal\nrygte;Sov til middag;tag;2"
        assert hub.device().post("/api/decks/1/import", rows)[0] == 201
        (card,) = get("/api/decks/1")[1]["cards"]
        assert (card["kind"], card["text"], card["instruction"], card["count"]) == (
            "rumour",
            "Sov til middag",
            "take",
            2,
        )
