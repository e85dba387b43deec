"""What becomes of the characters that Noto Sans lacks. Light to import, so a deck's reader can ask too."""

import re
import unicodedata
from collections.abc import Callable

from print.coverage import unprintable
from print.machine_fonts import file_with

_EMOJI = re.compile(
    r"[\u20e3\u231a\u231b\u23e9-\u23ec\u23f0\u23f3\u25fd\u25fe\u2614\u2615\u2648-\u2653\u267f\u2693\u26a1\u26aa\u26ab"
    r"\u26bd\u26be\u26c4\u26c5\u26ce\u26d4\u26ea\u26f2\u26f3\u26f5\u26fa\u26fd\u2705\u270a\u270b\u2728\u274c\u274e"
    r"\u2753-\u2755\u2757\u2795-\u2797\u27b0\u27bf\u2b1b\u2b1c\u2b50\u2b55\U0001f004\U0001f0cf\U0001f170-\U0001faff]"
    # A sign such as ♥ is an emoji only when a selector, a skin tone or a joiner makes it one.
    r"|[\u2190-\u2bff\u3030\u303d\u3297\u3299](?=[\ufe0f\u200d\U0001f3fb-\U0001f3ff])|(?<=\u200d)[\u2190-\u2bff]"
)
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
    """The characters that this machine will not print, in their order. Emoji count, and invisible ones don't."""
    if not unprintable(text):
        return []
    return [
        letter
        for at, letter in enumerate(text)
        if _is_foreign(letter) and (_EMOJI.match(text, at) or not _is_on_this_machine(letter))
    ]


def replaced(text: str, can_print: Callable[[str], bool]) -> str:
    """Without emoji, and without signs that no font has. A letter that no font has becomes U+FFFD, to be noticed."""

    def stand_in(at: int, letter: str) -> str:
        if not _is_foreign(letter):
            return " " if letter.isspace() and unprintable(letter) else letter
        if _EMOJI.match(text, at):
            return ""
        if _is_on_this_machine(letter) and can_print(letter):
            return letter
        return "" if unicodedata.category(letter) in ("So", "Co") or "\u2190" <= letter <= "\u2bff" else "\ufffd"

    return "".join(stand_in(at, letter) for at, letter in enumerate(text))


def visible(text: str) -> str:
    """Without joiners, selectors and marks of direction."""
    return _INVISIBLE.sub("", text)
