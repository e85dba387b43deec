"""Reading a PDF back, in millimetres from the top left."""

from functools import cache

import pypdfium2

from print.order import Order
from print.shop import render

MM = 72 / 25.4


@cache
def made(what, **choices):
    return render(Order(what, **choices)).data


def pages(data):
    return [Page(page) for page in pypdfium2.PdfDocument(data)]


def squeezed(text):
    """pdfium reports a hyphen at a line's end as a mark of its own."""
    return "".join(letter for letter in text if not letter.isspace() and letter not in "-\ufffe\x02")


class Page:
    def __init__(self, page):
        self.page, self._text = page, page.get_textpage()
        self.width, self.height = (side / MM for side in page.get_size())

    def text(self, box=None):
        if box is None:
            return self._text.get_text_range()
        left, top, right, bottom = box
        return "".join(
            letter
            for letter, (x0, y0, x1, y1) in self._letters()
            if left * MM <= x0
            and x1 <= right * MM
            and (self.height - bottom) * MM <= y0
            and y1 <= (self.height - top) * MM
        )

    def _letters(self):
        if not hasattr(self, "_boxes"):
            codes = (pypdfium2.raw.FPDFText_GetUnicode(self._text, at) for at in range(self._text.count_chars()))
            self._boxes = [(chr(code), self._text.get_charbox(at)) for at, code in enumerate(codes)]
        return self._boxes

    def shapes(self):
        """The bounds of each path on the page itself."""
        for path in self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            left, bottom, right, top = (edge / MM for edge in path.get_bounds())
            yield left, self.height - top, right, self.height - bottom

    def cells(self):
        """The places between the crop marks."""
        xs, ys = set(), set()
        for left, top, right, bottom in self.shapes():
            if right - left < 0.35 and 2.6 < bottom - top < 5.5:
                xs.add(round((left + right) / 2, 2))
            if bottom - top < 0.35 and 2.6 < right - left < 5.5:
                ys.add(round((top + bottom) / 2, 2))
        xs, ys = sorted(xs), sorted(ys)
        return [(xs[x], ys[y], xs[x + 1], ys[y + 1]) for y in range(len(ys) - 1) for x in range(len(xs) - 1)]

    def picture(self, per_mm=2):
        return self.page.render(scale=per_mm / MM).to_pil().convert("RGB")
