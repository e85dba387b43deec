"""What people type, made safe to show on one line anywhere."""

import re
import unicodedata

# Controls, direction overrides, invisible spaces and half characters. Joiners stay: emoji and some scripts need them.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Letters and marks that draw nothing, beside the format characters: some take up a space, and some none.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
_IGNORED = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]")


def plain(text: str) -> str:
    r"""One line, with single spaces and no control characters.

    >>> plain(" Ada\n\x1b[2J  B ")
    'Ada [2J B'
    """
    spaced = " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", spaced).split()))


def likeness(text: str) -> str:
    r"""What a name looks like, whatever its case and its invisible characters. Empty if it shows as nothing.

    >>> likeness("A\u00adDA\u3164"), likeness("\u2800\u200d")
    ('ada', '')
    """
    spaced = _BLANK.sub(" ", _IGNORED.sub("", text))
    shown = "".join(letter for letter in spaced if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", plain(shown)).casefold().split())
