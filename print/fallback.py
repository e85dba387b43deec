"""What becomes of the characters that Noto Sans lacks. Light to import, so a deck's reader can ask too."""

import re
import unicodedata
from collections.abc import Callable

from print import emoji
from print.coverage import NEEDS_SHAPING, unprintable
from print.machine_fonts import file_with

JOINERS = "\u200c\u200d"
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    r"\U000e0000-\U000e01ef]"
)


def _is_on_this_machine(letter: str) -> bool:
    # What a private code shows differs from font to font.
    return unicodedata.category(letter) not in ("Co", "Cs") and file_with(letter) is not None


def _is_foreign(letter: str) -> bool:
    return bool(unprintable(letter)) and not letter.isspace() and not _INVISIBLE.match(letter)


def lacking(text: str) -> list[str]:
    """The characters that this machine will not print, in their order. Invisible ones don't count."""
    if not unprintable(text):
        return []
    letters = "".join(piece for piece, is_emoji in emoji.pieces(text) if not is_emoji)
    return [letter for letter in letters if _is_foreign(letter) and not _is_on_this_machine(letter)]


def initial(name: str) -> str:
    """What takes the place of a missing picture: the first letter that prints, or else the first emoji."""
    letters = (letter.upper()[0] for letter in name if letter.isalnum() and not lacking(letter))
    return next(letters, None) or next(iter(emoji.found_in(name)), "?")


def replaced(text: str, can_print: Callable[[str], bool]) -> str:
    """With a stand-in for each emoji, and without signs that no font has. Such a letter becomes U+FFFD, to be noticed."""

    def printed(letter: str) -> str:
        if not _is_foreign(letter):
            return " " if letter.isspace() and unprintable(letter) else letter
        if _is_on_this_machine(letter) and can_print(letter):
            return letter
        return "" if unicodedata.category(letter) in ("So", "Co") or "\u2190" <= letter <= "\u2bff" else "\ufffd"

    return "".join(
        emoji.stand_in(piece) if is_emoji else "".join(map(printed, piece)) for piece, is_emoji in emoji.pieces(text)
    )


def visible(text: str) -> str:
    """Without selectors and marks of direction. A joiner stays only after a letter whose shape it may change."""

    def kept(found: re.Match[str]) -> str:
        follows_such_a_letter = found.start() > 0 and NEEDS_SHAPING.match(text, found.start() - 1)
        return found[0] if found[0] in JOINERS and follows_such_a_letter else ""

    return _INVISIBLE.sub(kept, text)
