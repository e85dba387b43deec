"""A phone's contacts, exported as vCards. Only their names are read."""

import quopri
import re

from engine.language import N_
from hub.decks.importing.faults import about_rows
from hub.decks.importing.sheets import Sheet, grid_of
from hub.notes import Note

_BEGIN = re.compile(r"^[ \t]*BEGIN:VCARD[ \t]*$", re.IGNORECASE | re.MULTILINE)
_NAME = re.compile(r"^(?:\w+\.)?(FN|N)(;[^:\n]*)?:((?:=\n(?==|\w+=)|.)*)", re.IGNORECASE | re.MULTILINE)
"""Android breaks a long quoted-printable value with = at the line's end."""


def contacts_sheet(text: str, notes: list[Note]) -> Sheet | None:
    """None if the text is no vCard."""
    if not _BEGIN.match(text.lstrip()):
        return None
    cards = _BEGIN.split(re.sub(r"\n[ \t]", "", text.lstrip()))[1:]
    names = dict(enumerate(map(_name_in, cards), 1))
    notes.append(Note(N_("Of each contact, only the name was read.")))
    nameless = (number for number, name in names.items() if not name.strip())
    notes += about_rows(N_("Contacts with no name were left out. Rows: {rows}"), nameless)
    return Sheet(grid_of([(0, ["text"]), *((number, [name]) for number, name in names.items())]), is_headed=True)


def _name_in(card: str) -> str:
    values = {}
    for name, options, value in _NAME.findall(card):
        if "quoted-printable" in options.lower():
            value = quopri.decodestring(value.encode()).decode(errors="replace")
        values[name.upper()] = value.strip()
    family, *given = re.split(r"(?<!\\);", values.get("N", ""))[:3]
    name = values.get("FN") or " ".join([*given, family])
    return re.sub(r"\\(.)", lambda escape: " " if escape[1] in "nN" else escape[1], name)
