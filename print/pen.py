"""Drawing on a PDF page in millimetres, from the top left corner."""

import gc
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from engine import drawing
from engine.language import Words
from engine.refusal import Malformed
from print import borrowed_fonts, direction, emoji, fallback, fonts, pictures
from print.gift.look import DeckOnPaper
from print.shaping import Word

if TYPE_CHECKING:
    from print.binding import Binding

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
INK, WHITE, GREY = "#1b1b1f", "#ffffff", "#66666e"
MARGIN = 5.0
"""Home printers can't reach this close to the paper's edge."""
_PHOTO_BYTES_IN_A_VOLUME = 8 * 2**20
_OUTLINED: Final = 2
_INVISIBLE: Final = 3
"""A PDF's modes of drawing text."""
_NON_ZERO = 1
"""The rule of filling that fonts are drawn for, where two strokes overlap."""
_EMBOLDENING = 0.028
"""The outline that makes a borrowed letter bold, as a share of its size."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, right: float, down: float) -> "Box":
        return self._replace(x=self.x + right, y=self.y + down)

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        right, bottom = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]


def ink_on(colour: str) -> str:
    """Whichever of black and white shows better."""
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else WHITE


class Pen:
    def __init__(self, paper: Point, title: str, words: Words, low_ink: bool, photos: Path) -> None:
        fonts.register()
        rl_config.useA85 = 0
        self.width, self.height = paper
        self.words = words
        self.low_ink = low_ink
        self._photos = photos
        self.typeface: fonts.Typeface | None = None
        """The display face of the game that is being printed."""
        self.deck = DeckOnPaper()
        self.kinds: Sequence[str] = ()
        """Of that game's cards. A gift has a colour for each."""
        self.way_to_the_hub: tuple[str, str] | None = None
        """For a rule sheet: the address that opens a table, and a sentence on what the hub adds."""
        self.lost_photos: set[str] = set()
        """Those that were asked for, and are missing or damaged."""
        self.lost_letters: dict[str, None] = {}
        """Those that were printed as U+FFFD, in their order."""
        self._title = title
        self._sound_photos: set[str] = set()
        self._binding: Binding | None = None
        self._begin_volume()

    def _begin_volume(self) -> None:
        self._file = io.BytesIO()
        self._forms: set[str] = set()
        self._photo_sizes: dict[str, int] = {}
        # `invariant` leaves out the date and random ids, so the same order gives the same bytes.
        self.canvas = Canvas(
            self._file,
            (self.width * mm, self.height * mm),
            invariant=1,
            pageCompression=1,
            initialFontName=fonts.REGULAR,  # type: ignore[arg-type]
            lang=self.words.code,
        )
        self.canvas.setTitle(self._title)
        self.canvas.setAuthor("tablehub")
        self.canvas.setViewerPreference("PrintScaling", "None")

    def _end_volume(self) -> bytes:
        self.canvas.save()
        volume = self._file.getvalue()
        del self.canvas, self._file
        # ReportLab's objects refer to each other, so only the collector frees the photos.
        gc.collect()
        return volume

    def _bind(self, volume: bytes) -> "Binding":
        from print.binding import Binding

        if self._binding:
            self._binding.add(volume)
        return self._binding or Binding(volume)

    @contextmanager
    def page(self) -> Iterator[None]:
        if sum(self._photo_sizes.values()) > _PHOTO_BYTES_IN_A_VOLUME:
            self._binding = self._bind(self._end_volume())
            self._begin_volume()
        self.canvas.translate(0, self.height * mm)
        self.canvas.scale(mm, mm)
        with self.clipped(Box(0, 0, self.width, self.height).inset(MARGIN + 0.1)):
            yield
        self.canvas.showPage()

    @contextmanager
    def page_of(self, width: float, height: float) -> Iterator[None]:
        """One that is to become a picture, and so has no margin. `take_pages` gives it."""
        self.canvas.setPageSize((width * mm, height * mm))
        self.canvas.translate(0, height * mm)
        self.canvas.scale(mm, mm)
        yield
        self.canvas.showPage()

    def take_pages(self) -> bytes:
        """Those that have been drawn so far, as a PDF. The pen begins another."""
        volume = self._end_volume()
        self._begin_volume()
        return volume

    def finish(self) -> bytes:
        volume = self._end_volume()
        borrowed_fonts.give_back()
        fonts.forget_widths()
        return self._bind(volume).finish() if self._binding else volume

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw with the origin moved, turned anticlockwise by degrees, and scaled."""
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        if turn:
            self.canvas.rotate(turn)
        if scale != 1:
            self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        with self.at(0, 0):
            path = self.canvas.beginPath()
            path.rect(box.x, -box.y - box.height, box.width, box.height)
            self.canvas.clipPath(path, stroke=0, fill=0)
            yield

    @contextmanager
    def clipped_to(self, outline: Sequence[Point]) -> Iterator[None]:
        with self.at(0, 0):
            self.canvas.clipPath(self._path([outline]), stroke=0, fill=0)
            yield

    @contextmanager
    def set_in(self, typeface: fonts.Typeface | None) -> Iterator[None]:
        """With another display face for a while."""
        usual = self.typeface
        self.typeface = typeface
        yield
        self.typeface = usual

    def stamp(self, name: str, draw: Callable[[], object]) -> None:
        """Draw something that the file holds once, however often it is used."""
        if name not in self._forms:
            self._forms.add(name)
            self.canvas.beginForm(name, -1000, -1000, 1000, 1000)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(name)

    def tint(self, colour: str) -> str:
        """A background colour, which low ink leaves white."""
        return WHITE if self.low_ink else colour

    def _style(self, fill: str | None, stroke: str | None, line: float) -> dict[str, int]:
        if fill:
            self.canvas.setFillColor(HexColor(fill))
        if stroke:
            self.canvas.setStrokeColor(HexColor(stroke))
            self.canvas.setLineWidth(line)
        return {"fill": int(bool(fill)), "stroke": int(bool(stroke))}

    def box(
        self, box: Box, fill: str | None = None, stroke: str | None = None, line: float = 0.3, radius: float = 0
    ) -> None:
        style = self._style(fill, stroke, line)
        if radius:
            self.canvas.roundRect(box.x, -box.y - box.height, box.width, box.height, radius, **style)
        else:
            self.canvas.rect(box.x, -box.y - box.height, box.width, box.height, **style)

    def circle(
        self, x: float, y: float, radius: float, fill: str | None = None, stroke: str | None = None, line: float = 0.3
    ) -> None:
        self.canvas.circle(x, -y, radius, **self._style(fill, stroke, line))

    def _path(self, rings: Iterable[Sequence[Point]], is_closed: bool = True) -> PDFPathObject:
        path = self.canvas.beginPath()
        for (x, y), *rest in rings:
            path.moveTo(x, -y)
            for x, y in rest:
                path.lineTo(x, -y)
            if is_closed:
                path.close()
        return path

    def shape(
        self, rings: Iterable[Sequence[Point]], fill: str | None = None, stroke: str | None = None, line: float = 0.3
    ) -> None:
        self.canvas.setLineJoin(1)
        style = self._style(fill, stroke, line)
        self.canvas.drawPath(self._path(rings), stroke=style["stroke"], fill=style["fill"])

    def strokes(self, lines: Iterable[Sequence[Point]], colour: str, width: float) -> None:
        """Each through its points, with round ends."""
        with self.at(0, 0):
            self.canvas.setLineJoin(1)
            self.canvas.setLineCap(1)
            self._style(None, colour, width)
            self.canvas.drawPath(self._path(lines, is_closed=False), stroke=1, fill=0)

    def line(self, start: Point, end: Point, colour: str = INK, width: float = 0.2, dash: float = 0) -> None:
        self._style(None, colour, width)
        self.canvas.setDash([dash, dash] if dash else [])
        self.canvas.line(start[0], -start[1], end[0], -end[1])
        if dash:
            self.canvas.setDash([])

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = INK,
        bold: bool = False,
        align: Align = "centre",
        top: bool = False,
        display: bool = False,
    ) -> float:
        """Write all of `text` inside `box`, at `size` or as much smaller as it takes. Returns the height used.

        `display` asks for the game's display face, or for bold if there is none that can spell the text.
        """
        asked, text = text, fonts.printable(text)
        if "\ufffd" in text:
            self.lost_letters |= dict.fromkeys(letter for letter in fallback.lacking(asked) if letter.isalnum())
        plain = fonts.Setting(fonts.BOLD if bold else fonts.REGULAR)
        font, scale, leading, baseline = fonts.for_display(text, self.typeface) if display else plain
        lines, size = fonts.fit(text, font, size * scale, box.width, box.height, leading)
        if display and align == "centre":
            lines = fonts.evened(text, font, lines)
        used = len(lines) * size * leading
        y = box.y + (0 if top else (box.height - used) / 2) + baseline * size
        self._style(colour, None, 0)
        leftwards = direction.reads_leftwards(text)
        if leftwards and align == "left" and len(lines) > 1:
            align = "right"
        for number, line in enumerate(lines):
            runs = fonts.runs(direction.as_drawn(line, leftwards), font, is_as_drawn=True)
            x = box.x + {"left": 0, "centre": 0.5, "right": 1}[align] * (
                box.width - sum(run.width * size for run in runs)
            )
            for run in runs:
                if run.font == fonts.PICTURE:
                    self._emoji(run.text, x, y + (number * leading + leading / 2 - baseline) * size, emoji.SIDE * size)
                else:
                    outline = colour if run.font != font and (bold or display) else None
                    self._letters(run, (x, y + number * size * leading), size, outline)
                x += run.width * size
        return used

    def _letters(self, run: fonts.Run, start: Point, size: float, outline: str | None) -> None:
        x, y = start
        self.canvas.setFont(run.font, size)
        if outline is None and run.shaped is None:
            self.canvas.drawString(x, -y, run.text)
            return
        with self.at(0, 0):
            self._style(None, outline, _EMBOLDENING * size)
            self.canvas.setLineJoin(1)
            # Under a shaped word's outlines its letters lie unseen, so that it can be searched for.
            self.canvas.drawString(x, -y, run.text, mode=_INVISIBLE if run.shaped else _OUTLINED)
            if run.shaped:
                self._shapes(run.shaped, run.font, start, size, is_outlined=outline is not None)

    def _shapes(self, word: Word, font: str, start: Point, size: float, is_outlined: bool) -> None:
        shaper = borrowed_fonts.shaper(font)
        self.canvas.setLineWidth(_EMBOLDENING * shaper.units)
        for glyph in word.glyphs:
            with self.at(start[0] + glyph.x * size, start[1] - glyph.y * size, scale=size / shaper.units):
                self.canvas.drawPath(shaper.outline(glyph.number), stroke=int(is_outlined), fill=1, fillMode=_NON_ZERO)

    def _emoji(self, run: str, left: float, middle: float, side: float) -> None:
        for number, stand_in in enumerate(run):
            with self.at(left + number * side, middle + side / 2, scale=side / pictures.SIDE):
                draw = partial(pictures.draw_emoji, self.canvas, stand_in)
                self._stamp_if_opaque(f"emoji{ord(stand_in):x}", draw, emoji.is_translucent(stand_in))

    def _stamp_if_opaque(self, name: str, draw: Callable[[], None], is_translucent: bool) -> None:
        """ReportLab leaves a stamp's transparency out of the file."""
        if is_translucent:
            draw()
        else:
            self.stamp(name, draw)

    def _drawing(self, name: str) -> bytes | None:
        try:
            return drawing.svg(drawing.read((self._photos / name).read_bytes()))
        except (OSError, Malformed):
            self.lost_photos.add(name)
            return None

    def has_picture(self, name: str) -> bool:
        """Whether `picture` would draw something."""
        if name.endswith(".svg"):
            return True
        if name.endswith(drawing.ENDING):
            return self._drawing(name) is not None
        if name not in self._sound_photos and name not in self.lost_photos:
            (self._sound_photos if _is_sound(self._photos / name) else self.lost_photos).add(name)
        return name in self._sound_photos

    def picture(self, name: str, x: float, y: float, side: float) -> None:
        """A game's art, an emoji's, or a home-made card's drawing or photo. All are square."""
        if name.endswith(".svg"):
            with self.at(x, y + side, scale=side / pictures.SIDE):
                draw = partial(pictures.draw, self.canvas, name)
                self._stamp_if_opaque(name.replace(".", "").replace("/", "_"), draw, pictures.is_translucent(name))
        elif name.endswith(drawing.ENDING):
            if svg := self._drawing(name):
                with self.at(x, y + side, scale=side / pictures.SIDE):
                    pictures.draw_svg(self.canvas, svg)
        elif self.has_picture(name):
            try:
                self._photo_sizes[name] = (self._photos / name).stat().st_size
                # ReportLab names an image by the hash of its path, so the folder's name must not get into it.
                with chdir(self._photos):
                    self.canvas.drawImage(name, x, -y - side, side, side)
            except OSError:
                self.lost_photos.add(name)

    def cover(self, x: float, y: float, side: float) -> None:
        """The gift's photo, which is square."""
        jpeg = self.deck.gift.cover if self.deck.gift else None
        assert jpeg
        with self.at(x, y + side, scale=side):
            self.stamp("cover", lambda: self.canvas.drawImage(ImageReader(io.BytesIO(jpeg)), 0, 0, 1, 1))


def _is_sound(photo: Path) -> bool:
    """ReportLab embeds a JPEG unread, so half a file would print as half a picture."""
    try:
        with Image.open(photo) as image:
            image.draft(None, (1, 1))
            image.load()
    except Exception:  # Each decoder has errors of its own for a broken file.
        return False
    return True
