"""Emoji in a text. Each becomes one private character, so that it is measured and wrapped as a letter is."""

import re
from collections.abc import Iterator
from functools import cache

from engine.art import emoji
from print.coverage import unprintable

SIDE = 1.15
"""A picture's width and height, as a multiple of the text's size."""
CREDIT = "OpenMoji, CC BY-SA 4.0"
_FIRST_STAND_IN = 0x100000
STAND_IN = re.compile("[\U00100000-\U0010fffd]")
_AS_PICTURE, _AS_LETTER = "\ufe0f", "\ufe0e"
_MAY_HAVE_ONE = re.compile("[\u20e3\u2190-\u3299\ufe0f\U0001f000-\U0001faff]")
_UNIT = re.compile(
    # A flag is a pair, counted from the first of a row.
    "[\U0001f1e6-\U0001f1ff]{2}"
    "|.(?:[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[\u2190-\u2bff\U0001f000-\U0001faff]){0,15}",
    re.DOTALL,
)
"""A character with whatever may make one picture with it: selectors, a keycap, a skin tone, tags, and joined emoji."""


@cache
def _numbers() -> dict[str, int]:
    return {each: number for number, each in enumerate(emoji.drawn())}


def pieces(text: str) -> list[tuple[str, bool]]:
    """The text as single emoji and the stretches between them, each with whether it is an emoji.

    >>> pieces("© 1 🇸🇪!")
    [('© 1 ', False), ('🇸🇪', True), ('!', False)]
    """
    if not _MAY_HAVE_ONE.search(text):
        return [(text, False)]
    found: list[tuple[str, bool]] = []
    for unit in _UNIT.findall(text):
        for piece, is_emoji in _parts(unit):
            if found and not is_emoji and not found[-1][1]:
                piece = found.pop()[0] + piece
            found.append((piece, is_emoji))
    return found


def _parts(unit: str) -> Iterator[tuple[str, bool]]:
    """A sequence that has no picture of its own is drawn as its parts, as a phone does."""
    is_a_letter = len(unit) == 1 and not unprintable(unit)
    if is_a_letter or _AS_LETTER in unit:
        yield unit, False
        return
    rest = unit.replace(_AS_PICTURE, "")
    while rest:
        known = next((rest[:end] for end in range(len(rest), 0, -1) if rest[:end] in _numbers()), None)
        yield known or rest[0], known is not None
        rest = rest[len(known or rest[0]) :]


def found_in(text: str) -> list[str]:
    return [piece for piece, is_emoji in pieces(text) if is_emoji]


def stand_in(one: str) -> str:
    return chr(_FIRST_STAND_IN + _numbers()[one])


def svg(stand_in: str) -> bytes:
    return emoji.svg(emoji.drawn()[ord(stand_in) - _FIRST_STAND_IN])


@cache
def is_translucent(stand_in: str) -> bool:
    return b"opacity" in svg(stand_in)
