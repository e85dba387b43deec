"""The catalogues: every sentence that a player reads, in each language that has a file in `locale/`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

ENGLISH = "en"
_FOLDER = Path(__file__).with_name("locale")


def N_(message: str) -> str:
    """Mark a sentence for the catalogue, to be translated where it is shown."""
    return message


class Entry(NamedTuple):
    forms: tuple[str, ...]
    used_in: tuple[str, ...]


class Words:
    """One language's catalogue.

    >>> words("en").ngettext("{n} card", "{n} cards", 2)
    '2 cards'
    """

    def __init__(self, code: str, entries: dict[str, Entry], plural: Callable[[int], int]) -> None:
        self.code = code
        self.entries = entries
        self.plural = plural

    def gettext(self, message: str, /, **values: object) -> str:
        entry = self.entries.get(message)
        return (entry.forms[0] if entry else message).format(**values)

    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str:
        entry = self.entries.get(one)
        form = entry.forms[self.plural(n)] if entry else one if n == 1 else many
        return form.format(n=n, **values)

    def listing(self, names: Sequence[str]) -> str:
        """Join names as a sentence would: "Ada, Bo and Cy"."""
        if len(names) < 2:
            return "".join(names)
        return self.gettext("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])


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
    """The catalogue for one of `languages()`."""
    if code == ENGLISH:
        return Words(code, {}, lambda n: int(n != 1))
    from gettext import c2py

    from babel.messages.pofile import read_po

    with (_FOLDER / f"{code}.po").open("rb") as file:
        catalogue = read_po(file)
    entries = {}
    for message in catalogue:
        key = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
        if key and forms and all(forms) and not message.fuzzy:
            entries[key] = Entry(forms, tuple(path for path, _ in message.locations))
    return Words(code, entries, c2py(catalogue.plural_expr))
