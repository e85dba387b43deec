"""Files that people take for a list of cards, and how to get one out of each."""

import re
from collections.abc import Collection

from engine.language import N_
from hub.notes import BadDeck, Note

_EXPORT = N_("This is a file of Apple's {name}. There, choose File › Export To › {format}, and use that file.")
_COPY = N_(
    "This is not a list of cards but a file in the format {name}. Open it in its own program, copy the list, and paste it."
)
_UNPACK = N_("This is a {name} archive. Unpack it and use its files, or pack them as a zip.")
_ARCHIVES = {"7z": "7z\xbc\xaf", "RAR": "Rar!\x1a", "gzip": "\x1f\x8b"}
_TEXTS = {
    "PDF": r"%PDF",
    "RTF": r"\{\\rtf",
    "HTML": r"(?i)\s*<(!doctype html|html|head|meta|body|table)\b",
    "XML": r"\s*<\?xml",
    "iCalendar": r"(?i)\s*BEGIN:VCALENDAR",
    "LDIF": r"(version: 1\s+)?dn::? \S+=",
    "EML": r"(?i)(From \S+ .*\n)?([\w-]+:.*\n([ \t].*\n)*+){0,200}?(MIME-Version|Message-ID):",
    "SQLite": r"SQLite format 3",
    "Property List": r"bplist0",
    "Google Drive": r'\{(?=.{0,400}"doc_id")(?=.{0,600}"email")',
}
_MEMBERS = {"Word": "word/document.xml", "PowerPoint": "ppt/presentation.xml", "XLSB": "xl/workbook.bin"}


def document(name: str) -> BadDeck:
    return BadDeck([Note(_COPY, {"name": name})])


def refuse_text(text: str) -> None:
    for name, start in _TEXTS.items():
        if re.match(start, text):
            raise document(name)
    for name, start in _ARCHIVES.items():
        if text.startswith(start):
            raise BadDeck([Note(_UNPACK, {"name": name})])


def refuse_package(members: Collection[str], file_name: str) -> None:
    """A zip or a folder that is one program's document. The pictures in it are only previews."""
    if any(name.endswith((".iwa", "Index.zip")) for name in members):
        is_text = file_name.lower().endswith(".pages")
        name, wanted = ("Pages", "TXT") if is_text else ("Numbers", "Excel")
        raise BadDeck([Note(_EXPORT, {"name": name, "format": wanted})])
    for name, member in _MEMBERS.items():
        if member in members:
            raise document(name)
