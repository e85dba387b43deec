"""The machine's own fonts, loaded into ReportLab for as long as one PDF is being made."""

import os
import zlib
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from print import machine_fonts
from print.shaping import Shaper

_MOST_FONTS, _MOST_BYTES = 32, 96 * 2**20
_loaded: dict[Path, TTFont] = {}
_names: dict[str, str | None] = {}


def font_with(letter: str) -> str | None:
    """The name of a loaded font that can print the letter."""
    if letter not in _names:
        _names[letter] = _find(letter)
    return _names[letter]


def _find(letter: str) -> str | None:
    while file := machine_fonts.file_with(letter):
        try:
            if file not in _loaded:
                if len(_loaded) >= _MOST_FONTS or sum(each.stat().st_size for each in (file, *_loaded)) > _MOST_BYTES:
                    return None
                _loaded[file] = _load(file)
            font = _loaded[file]
            # A broken glyph would otherwise be found only when the PDF is saved.
            font.face.makeSubset([ord(letter)])
            return font.fontName if font.face.charToGlyph.get(ord(letter)) else None
        except Exception:  # ReportLab has errors of all kinds for a broken font.
            machine_fonts.pass_over(file)
    return None


def _load(file: Path) -> TTFont:
    tag = f"{zlib.crc32(os.fsencode(file)):08x}"
    font = TTFont(f"borrowed{tag}", str(file), asciiReadable=False)
    # ReportLab takes two faces of one name for the same, and the machine may have another Noto Sans.
    font.face.name += f"-{tag}".encode()
    pdfmetrics.registerFont(font)
    return font


@cache
def shaper(name: str) -> Shaper:
    return Shaper(next(file for file, font in _loaded.items() if font.fontName == name))


def give_back() -> None:
    for font in _loaded.values():
        font.unregister()
    _loaded.clear()
    _names.clear()
    shaper.cache_clear()
