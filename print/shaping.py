"""Scripts whose letters join, stack or change places, such as Arabic and Devanagari. HarfBuzz chooses their glyphs."""

from pathlib import Path
from typing import NamedTuple

import uharfbuzz
from reportlab.pdfgen.pathobject import PDFPathObject

_Point = tuple[float, float]


class Glyph(NamedTuple):
    """Its place in its word, at size 1."""

    number: int
    x: float
    y: float


class Word(NamedTuple):
    glyphs: list[Glyph]
    width: float


class Shaper:
    def __init__(self, file: Path) -> None:
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file))
        self._font = uharfbuzz.Font(face)
        self.units: int = face.upem
        """In an outline, as many as the font's size."""

    def shape(self, word: str, is_leftwards: bool) -> Word:
        """`word` is in reading order."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(word)
        buffer.direction = "rtl" if is_leftwards else "ltr"
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer)
        glyphs = []
        x = 0
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(glyph.codepoint, (x + place.x_offset) / self.units, place.y_offset / self.units))
            x += place.x_advance
        return Word(glyphs, x / self.units)

    def outline(self, glyph: int) -> PDFPathObject:
        pen = _PathPen()
        self._font.draw_glyph_with_pen(glyph, pen)
        return pen.path


class _PathPen:
    """With the names that HarfBuzz calls."""

    def __init__(self) -> None:
        self.path = PDFPathObject()
        self._at = (0.0, 0.0)
        # A glyph may be blank, and a path may not.
        self.path.moveTo(0, 0)

    def moveTo(self, point: _Point) -> None:
        self.path.moveTo(*point)
        self._at = point

    def lineTo(self, point: _Point) -> None:
        self.path.lineTo(*point)
        self._at = point

    def curveTo(self, first: _Point, second: _Point, end: _Point) -> None:
        self.path.curveTo(*first, *second, *end)
        self._at = end

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        self.curveTo(_two_thirds(self._at, control), _two_thirds(end, control), end)

    def closePath(self) -> None:
        self.path.close()


def _two_thirds(start: _Point, towards: _Point) -> _Point:
    return (start[0] + 2 * towards[0]) / 3, (start[1] + 2 * towards[1]) / 3
