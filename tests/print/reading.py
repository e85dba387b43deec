"""Printing an order, and reading its cards and remarks back."""

from pathlib import Path

from print.shop import render
from tests.support.pdf import pages, squeezed


def printed(order, deck=None, photos=Path()):
    """The PDF, and the remarks in English."""
    remarks = []
    made = render(order, deck, photos, tell=lambda message, values: remarks.append(message.format(**values)))
    return made.data, remarks


def card_texts(data):
    return [text for page in pages(data) for cell in page.cells() if (text := squeezed(page.text(cell)))]
