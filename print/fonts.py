"""Noto Sans and the games' display faces, embedded, and text fitted into a box by wrapping and shrinking."""

import io
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from print import emoji, fallback
from print.borrowed_fonts import font_with, shaper
from print.coverage import LOOK_ALIKES, NEEDS_SHAPING, unprintable
from print.direction import is_leftwards
from print.shaping import Word

REGULAR, BOLD = "notos", "notosbo"
PICTURE = "picture"
"""In place of a font's name, for an emoji."""
LEADING = 1.24
_SOFT_HYPHEN = "\u00ad"
_IDLE_HYPHENS = re.compile("(?<![^ ])\u00ad+|\u00ad+(?![^ \u00ad])")
"""Soft hyphens at a word's ends, and all but one of a row."""
_SMALLEST_UNBROKEN = 2.4
"""Below this size, a long word is broken rather than shrunk."""
_UNSPACED = re.compile(r"[\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U000323af]")
"""Chinese, Japanese, Thai and the like, whose lines may break between any two letters."""
_NEVER_FIRST = "、。，．：；！？…‥ー々・ぁぃぅぇぉっゃゅょァィゥェォッャュョะาำๆ,.:;!?%"
_NEVER_LAST = "เแโใไ"


class Typeface(NamedTuple):
    """A game's display face, for its titles and headlines."""

    name: str
    file: Path
    """A TrueType font."""
    scale: float = 1
    """How much larger than Noto Sans Bold it is set, where there is room."""
    leading: float = LEADING


class Setting(NamedTuple):
    """How one text is set. The numbers are multiples of its size."""

    font: str
    scale: float = 1
    leading: float = LEADING
    baseline: float = 0.98
    """From the top of a line."""


class Run(NamedTuple):
    """A stretch of a line in one font, or of emoji."""

    text: str
    font: str
    width: float
    """At size 1."""
    shaped: Word | None = None


@cache
def register() -> None:
    for name in (REGULAR, BOLD):
        pdfmetrics.registerFont(TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name))))


@cache
def load(typeface: Typeface) -> tuple[Setting, frozenset[str]]:
    """Its setting, with capitals in the middle of the line, and the characters that it has."""
    font = TTFont(typeface.name, io.BytesIO(typeface.file.read_bytes()))
    pdfmetrics.registerFont(font)
    baseline = (typeface.leading + font.face.capHeight / 1000) / 2
    has = frozenset(chr(code) for code, glyph in font.face.charToGlyph.items() if glyph)
    return Setting(typeface.name, typeface.scale, typeface.leading, baseline), has


def for_display(text: str, typeface: Typeface | None) -> Setting:
    """One missing character sets the whole text in Noto Sans Bold, since two faces in a word look like a misprint."""
    if typeface:
        setting, has = load(typeface)
        if has.issuperset(emoji.STAND_IN.sub("", _as_shown(text))):
            return setting
    return Setting(BOLD)


def runs(text: str, font: str, is_as_drawn: bool = False) -> list[Run]:
    """Of a printable text, each in `font`, in the machine's font that has its letters, or a `PICTURE`."""
    if not unprintable(text):
        return [_run(text, font)]
    fonts = [_font_of(letter, font) for letter in text]
    for at, letter in enumerate(text):
        if letter in fallback.JOINERS:
            fonts[at] = next((each for each in fonts[max(0, at - 1) : at + 2] if each not in (font, PICTURE)), font)
    # Arabic's own digits run from the left, also where they touch its letters.
    stretches = groupby(zip(text, fonts, strict=True), lambda each: (each[1], each[1] != font and each[0].isdecimal()))
    return [_run("".join(letter for letter, _ in run), name, is_as_drawn) for (name, _), run in stretches]


def _font_of(letter: str, font: str) -> str:
    if emoji.STAND_IN.match(letter):
        return PICTURE
    return (unprintable(letter) and font_with(letter)) or font


def _run(text: str, font: str, is_as_drawn: bool = False) -> Run:
    if font == PICTURE:
        return Run(text, font, len(text) * emoji.SIDE)
    if font in (REGULAR, BOLD) or not NEEDS_SHAPING.search(text):
        return Run(text, font, float(pdfmetrics.stringWidth(text, font, 1)))
    leftwards = any(map(is_leftwards, text))
    word = shaper(font).shape(text[::-1] if leftwards and is_as_drawn else text, leftwards)
    return Run(text, font, word.width, word)


def _as_shown(line: str) -> str:
    """A soft hyphen shows only at a line's end."""
    letters = line.replace(_SOFT_HYPHEN, "")
    return f"{letters.removesuffix('-')}-" if line.endswith(_SOFT_HYPHEN) else letters


@lru_cache(maxsize=20_000)
def _width(text: str, font: str) -> float:
    return sum(run.width for run in runs(_as_shown(text), font))


def forget_widths() -> None:
    _width.cache_clear()


def _can_borrow(letter: str) -> bool:
    return font_with(letter) is not None


def printable(text: str) -> str:
    """The text as the fonts can show it, still in reading order. It is for measuring: a pen takes the text itself."""
    text = _IDLE_HYPHENS.sub("", text)
    if not unprintable(text):
        return fallback.visible(text).translate(str.maketrans(LOOK_ALIKES))
    text = fallback.replaced(text, _can_borrow)
    return re.sub(" +", " ", fallback.visible(text)).strip(" ").translate(str.maketrans(LOOK_ALIKES))


def _may_part(before: str, after: str) -> bool:
    if before == _SOFT_HYPHEN or (emoji.STAND_IN.match(before) and emoji.STAND_IN.match(after)):
        return True
    return (
        bool(_UNSPACED.match(before) or _UNSPACED.match(after))
        and not (before in _NEVER_LAST or unicodedata.category(before) in ("Ps", "Pi"))
        and not (after in _NEVER_FIRST or unicodedata.category(after) in ("Pe", "Pf", "Mn", "Mc"))
    )


def _words(text: str) -> Iterator[tuple[str, str]]:
    """What stays together on a line, each with the space before it, if there is one."""
    for word in text.split(" "):
        cuts = [at for at in range(1, len(word)) if _may_part(word[at - 1], word[at])] if not word.isascii() else []
        for start, end in zip((0, *cuts), (*cuts, len(word)), strict=True):
            yield "" if start else " ", word[start:end]


def _wrap(text: str, font: str, room: float, may_break: bool) -> list[str] | None:
    """Lines no wider than `room` at size 1, or None if a word is too wide."""
    lines = [""]
    for space, word in _words(text):
        joined = f"{lines[-1]}{space}{word}".lstrip(" ")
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
    return [_as_shown(line) for line in lines]


def fit(
    text: str, font: str, size: float, width: float, height: float, leading: float = LEADING
) -> tuple[list[str], float]:
    """The lines, and the largest size up to `size` at which all of them fit."""
    while True:
        lines = _wrap(text, font, width / size, may_break=size <= _SMALLEST_UNBROKEN)
        if lines is not None and len(lines) * size * leading <= height + 0.01:
            return lines, size
        size *= 0.95


def evened(text: str, font: str, lines: list[str]) -> list[str]:
    """As many lines as `lines`, but as narrow as can be, so that a headline leaves no word on its own."""
    while len(lines) > 1:
        narrower = _wrap(text, font, 0.99 * max(_width(line, font) for line in lines), may_break=False)
        if narrower is None or len(narrower) > len(lines) or narrower == lines:
            break
        lines = narrower
    return lines
