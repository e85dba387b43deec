"""Noto Sans, embedded, and text fitted into a box by wrapping and shrinking."""

import io
from functools import cache, lru_cache

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from print.coverage import LOOK_ALIKES, unprintable

REGULAR, BOLD = "notos", "notosbo"
LEADING = 1.24
_SMALLEST_UNBROKEN = 2.4
"""Below this size, a long word is broken rather than shrunk."""


@cache
def register() -> None:
    for name in (REGULAR, BOLD):
        pdfmetrics.registerFont(TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name))))


@lru_cache(maxsize=20_000)
def _width(text: str, font: str) -> float:
    return float(pdfmetrics.stringWidth(text, font, 1))


def printable(text: str) -> str:
    return text.translate(str.maketrans(dict.fromkeys(unprintable(text), "\ufffd") | LOOK_ALIKES))


def _wrap(text: str, font: str, room: float, may_break: bool) -> list[str] | None:
    """Lines no wider than `room` at size 1, or None if a word is too wide."""
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".lstrip(" ")
        if _width(joined, font) <= room:
            lines[-1] = joined
        elif _width(word, font) <= room:
            lines.append(word)
        elif not may_break:
            return None
        else:
            lines += [""] if lines[-1] else []
            for letter in word:
                if lines[-1] and _width(lines[-1] + letter, font) > room:
                    lines.append("")
                lines[-1] += letter
    return lines


def fit(text: str, font: str, size: float, width: float, height: float) -> tuple[list[str], float]:
    """The lines, and the largest size up to `size` at which all of them fit."""
    while True:
        lines = _wrap(text, font, width / size, may_break=size <= _SMALLEST_UNBROKEN)
        if lines is not None and len(lines) * size * LEADING <= height + 0.01:
            return lines, size
        size *= 0.95
