"""The catalogues: every sentence that a player reads, in each language that has a file in `locale/`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

ENGLISH = "en"
_FOLDER = Path(__file__).with_name("locale")
_included: list[Path] = []


def N_(message: str) -> str:
    """Mark a sentence for the catalogue, to be translated where it is shown."""
    return message


class OneOf(Struct, frozen=True):
    """A value for a sentence's gap: catalogue entries, listed as "red, green or blue" in the reader's language."""

    messages: tuple[str, ...]


class Translation(NamedTuple):
    forms: tuple[str, ...]
    used_in: tuple[str, ...]


class Words:
    """One language's catalogue.

    >>> words("en").ngettext("{n} card", "{n} cards", 2)
    '2 cards'
    """

    def __init__(self, code: str, entries: dict[str, Translation], plural: Callable[[int], int]) -> None:
        self.code = code
        self.entries = entries
        self.plural = plural

    def gettext(self, message: str, /, **values: object) -> str:
        entry = self.entries.get(message)
        filled = {key: self._one_of(value) if isinstance(value, OneOf) else value for key, value in values.items()}
        text = entry.forms[0] if entry else message
        return text.format(**filled) if filled else text

    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str:
        entry = self.entries.get(one)
        form = entry.forms[self.plural(n)] if entry else one if n == 1 else many
        return form.format(n=n, **values)

    def listing(self, names: Sequence[str]) -> str:
        """Join names as a sentence would: "Ada, Bo and Cy"."""
        if len(names) < 2:
            return "".join(names)
        return self.gettext("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])

    def _one_of(self, choices: OneOf) -> str:
        *first, last = map(self.gettext, choices.messages)
        return self.gettext("{first} or {last}", first=", ".join(first), last=last) if first else last


@cache
def languages() -> dict[str, str]:
    """Each language's code and its own name, which its catalogue gives as `Language-Team`."""
    found = {ENGLISH: "English"}
    for path in sorted(_FOLDER.glob("*.po")):
        with path.open(encoding="utf-8") as lines:
            team = next((line for line in lines if line.startswith('"Language-Team:')), "")
        found[path.stem] = team.partition(":")[2].partition("\\n")[0].strip() or path.stem
    return found


@cache
def words(code: str) -> Words:
    """The catalogue for one of `languages()`, with the plug-ins' sentences. Ours count where both have one."""
    ours = words_in(_FOLDER, code)
    theirs = {key: entry for folder in _included for key, entry in words_in(folder, code).entries.items()}
    return Words(code, theirs | ours.entries, ours.plural)


def include(folder: Path) -> None:
    """Add a plug-in's catalogues to `words`. They are read now, so that a broken one is found now."""
    for code in languages():
        words_in(folder, code)
    _included.append(folder)
    words.cache_clear()


@cache
def words_in(folder: Path, code: str) -> Words:
    """One folder's catalogue alone. With no file for the language, every sentence stays English."""
    path = folder / f"{code}.po"
    if not path.is_file():
        return Words(code, {}, lambda n: int(n != 1))
    from gettext import c2py

    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    entries = {}
    for message in catalogue:
        key = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
        if key and forms and all(forms) and not message.fuzzy:
            entries[key] = Translation(forms, tuple(place for place, _ in message.locations))
    return Words(code, entries, c2py(catalogue.plural_expr))
