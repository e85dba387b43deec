"""The games' SVG pictures as vector art in a PDF."""

from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from engine.games import find_picture
from print import fonts

SIDE = 100


def draw(canvas: Canvas, name: str) -> None:
    """Draw a picture in the square from (0, 0) to (SIDE, SIDE)."""
    path = find_picture(name)
    drawing = svg2rlg(str(path)) if path else None
    assert drawing is not None, name
    drawing.initialFontName = fonts.REGULAR  # type: ignore[attr-defined]
    window = canvas.beginPath()
    window.rect(0, 0, SIDE, SIDE)
    canvas.clipPath(window, stroke=0, fill=0)
    canvas.scale(SIDE / drawing.width, SIDE / drawing.height)
    renderPDF.draw(drawing, canvas, 0, 0)
