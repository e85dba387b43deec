"""What people type, made safe to show on one line anywhere."""

import re
import unicodedata

# Controls, direction overrides, invisible spaces and half characters. Joiners stay: emoji and some scripts need them.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def plain(text: str) -> str:
    r"""One line, with single spaces and no control characters.

    >>> plain(" Ada\n\x1b[2J  B ")
    'Ada [2J B'
    """
    spaced = " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", spaced).split()))
