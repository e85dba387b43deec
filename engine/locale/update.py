"""Brings each catalogue in line with the sentences in the code.

`python -m engine.locale.update` does ours, and `python -m engine.locale.update GAME` those of a plug-in.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from engine.games import find_game
from engine.language import ENGLISH, languages

FOLDER = Path(__file__).parent
_ROOT = FOLDER.parents[1]
_OURS = ("engine/**/*.py", "hub/**/*.py", "print/**/*.py", "web/**/*.js")
_MARKERS = {
    ".py": ("python", {"N_": None, "say": None, "gettext": None, "ngettext": (1, 2)}),
    ".js": ("javascript", {"t": None, "tn": (1, 2)}),
}


def template(root: Path = _ROOT, patterns: Sequence[str] = _OURS) -> Catalog:
    """Every sentence, with the files that use it. The hub sends a page only the sentences of its own folders."""
    catalogue = Catalog(project="tablehub")
    for path in (path for pattern in patterns for path in sorted(root.glob(pattern))):
        method, keywords = _MARKERS[path.suffix]
        options = {"jsx": False, "parse_template_string": True}
        for _, message, *_ in extract_from_file(method, path, keywords, options=options):
            catalogue.add(message, locations=[(path.relative_to(root).as_posix(), 0)])
    return catalogue


def template_beside(catalogues: Path) -> Catalog:
    """The sentences of a plug-in: those in the package that holds its catalogues."""
    return template(catalogues.parent, ("**/*.py", "**/*.js"))


def main() -> None:
    folder = find_game(sys.argv[1]).catalogues if sys.argv[1:] else FOLDER
    if folder is None:
        sys.exit(f"{sys.argv[1]} declares no catalogues. Make a folder for them, and name it in `catalogues`.")
    sentences = template() if folder == FOLDER else template_beside(folder)
    for code in sorted(languages().keys() - {ENGLISH}):
        path = folder / f"{code}.po"
        if path.exists():
            with path.open("rb") as file:
                catalogue = read_po(file)
        else:
            catalogue = Catalog(code, header_comment="", project=sys.argv[1], fuzzy=False)
        catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as output:
            write_po(output, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
        print(f"{path.name}: {sum(not any(message.string or '') for message in catalogue)} sentences to translate")


if __name__ == "__main__":
    main()
