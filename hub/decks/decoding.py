"""A file's bytes as text, whatever its encoding."""

import codecs
import re
from contextlib import suppress

from engine.language import N_
from hub.decks.faults import NOT_A_LIST, BadDeck, Note

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_USUAL = set("äöåüÄÖÅÜßéÉèêëàáâçñóôøæíûúï€£°±§½«»“”„‘’–—…\xa0")
_COPIED_ALONG = re.compile(r"^```\w*(?=\r?$)|\x1b\[[\d;]*m", re.MULTILINE)
"""A chat's code fences, and a terminal's colours."""


def decode(data: bytes, notes: list[Note]) -> str:
    try:
        text = _unicode(data) or _legacy(data, notes)
    except UnicodeDecodeError:
        raise BadDeck([Note(NOT_A_LIST)]) from None
    text = text.rstrip("\x00\x1a")
    # A stray control character is dropped later. Many of them mean that this is not text.
    if len(re.findall("[\x00-\x08\x0e-\x1a]", text[:2000])) > 2:
        raise BadDeck([Note(NOT_A_LIST)])
    return _COPIED_ALONG.sub("", text.lstrip("\ufeff"))


def _unicode(data: bytes) -> str | None:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return data.decode(encoding)
    head = data[:400]
    for encoding, zeros in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if zeros.count(0) > len(head) // 3:
            return data.decode(encoding)
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    return None


def _legacy(data: bytes, notes: list[Note]) -> str:
    """Excel's own encodings come first. A detector does worse on a few short lines, so it is the last resort."""

    def oddness(text: str) -> float:
        odd = sum(letter not in _USUAL for letter in text if letter > "\x7f")
        return odd + len(re.findall(r"[a-z][ÄÖÅÜÉ]|[^\W\d][“”„‘…†€§°±][a-z]|\b[ß][a-z]", text)) / 2

    readings = {name: data.decode(name, "replace") for name in ("cp1252", "mac_roman", "cp850")}
    text = min(readings.values(), key=oddness)
    if oddness(text):
        from charset_normalizer import from_bytes

        usual = oddness(readings["cp1252"]) * 4 <= sum(byte > 127 for byte in data)
        match = (
            None if usual else from_bytes(data, cp_isolation=["cp1252", "cp1250", "cp1251", "cp1254", "cp1257"]).best()
        )
        text = str(match) if match else readings["cp1252"]
        notes.append(Note(N_("The file's encoding had to be guessed. If letters look wrong, save it as “CSV UTF-8”.")))
    return text
