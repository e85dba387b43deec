"""A QR code on paper."""

from itertools import groupby

import qrcode

from print.pen import Pen


def qr(pen: Pen, text: str, x: float, y: float, side: float) -> None:
    """`side` includes the quiet zone."""
    code = qrcode.QRCode(border=4)
    code.add_data(text)
    rows = code.get_matrix()
    runs = []
    for top, row in enumerate(rows):
        left = 0
        for dark, run in groupby(row):
            right = left + len(list(run))
            if dark:
                runs.append([(left, top), (right, top), (right, top + 1), (left, top + 1)])
            left = right
    with pen.at(x, y, scale=side / len(rows)):
        pen.shape(runs, "#000000")
