"""Brings each catalogue in line with the sentences in the code: `make catalogues`."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

FOLDER = Path(__file__).parent
_ROOT = FOLDER.parents[1]
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_IN_SCRIPT = re.compile(rf"\b(?:t\(\s*({_STRING})|tn\(\s*({_STRING}),\s*({_STRING}))")
_FORMS = {"N_": 1, "say": 1, "gettext": 1, "ngettext": 2}


def _in_python(source: str) -> Iterator[tuple[str, ...]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            forms = _FORMS.get(getattr(node.func, "attr", None) or getattr(node.func, "id", ""), 0)
            if texts := tuple(str(arg.value) for arg in node.args[:forms] if isinstance(arg, ast.Constant)):
                yield texts


def _in_script(source: str) -> Iterator[tuple[str, ...]]:
    for found in _IN_SCRIPT.findall(source):
        yield tuple(json.loads(text) for text in found if text)


def template() -> Catalog:
    """Every sentence, with the files that use it. The hub sends a page only the sentences of its own folders."""
    catalogue = Catalog(project="tablehub")
    for pattern, extract in (
        ("engine/**/*.py", _in_python),
        ("hub/**/*.py", _in_python),
        ("print/**/*.py", _in_python),
        ("web/**/*.js", _in_script),
    ):
        for path in sorted(_ROOT.glob(pattern)):
            for forms in extract(path.read_text("utf-8")):
                catalogue.add(
                    forms if len(forms) > 1 else forms[0], locations=[(path.relative_to(_ROOT).as_posix(), 0)]
                )
    return catalogue


def main() -> None:
    for path in sorted(FOLDER.glob("*.po")):
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as output:
            write_po(output, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
        print(f"{path.name}: {sum(not any(message.string or '') for message in catalogue)} sentences to translate")


if __name__ == "__main__":
    main()
