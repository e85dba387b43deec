"""Workbooks, as other programs than our reader's library write them."""

import io
import tracemalloc
from datetime import date, datetime, time

import pytest
import xlsxwriter
import xlwt
from PIL import Image

from hub.store.rows import Row
from tests.support.decks import SAMPLES, read, said, texts, with_empty_rows
from tests.support.photos import sideways

SHOWN = [
    (7, "000", "007"),
    (0.255, "0.0%", "25.5%"),
    (1234.5, '#,##0.00 "kr"', "1,234.50 kr"),
    (3, "[$€-407]0", "€3"),
    (0.1 + 0.2, "General", "0.3"),
    (time(17, 5), "h:mm AM/PM", "5:05 PM"),
    (date(1985, 3, 1), "d mmmm yyyy", "1 March 1985"),
    (datetime(1985, 3, 1, 6, 7), "dd.mm.yy hh:mm", "01.03.85 06:07"),
]


def written(fill):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        fill(book, book.add_worksheet())
    return file.getvalue()


def test_cells_are_read_as_the_sheet_shows_them():
    def fill(book, sheet):
        sheet.write(0, 0, "text")
        for row, (value, pattern, _) in enumerate(SHOWN, 1):
            sheet.write(row, 0, value, book.add_format({"num_format": pattern}))

    old = xlwt.Workbook()
    (sheet := old.add_sheet("Old")).write(0, 0, "text")
    for row, (value, pattern, _) in enumerate(SHOWN, 1):
        sheet.write(row, 0, value, xlwt.easyxf(num_format_str=pattern))
    old.save(file := io.BytesIO())
    assert texts(written(fill), "object") == texts(file.getvalue(), "object") == [shown for *_, shown in SHOWN]


@pytest.mark.parametrize("name", ["family.ods", "family.xls", "family.xlsx"])
def test_libreoffices_files_with_merged_cells_formats_and_a_hidden_sheet(name):
    deck = read((SAMPLES / name).read_bytes())
    assert [(row.kind, row.text) for row in deck.rows] == [
        ("person", "Aunt Berit | never on time"),
        ("person", "Uncle Åke | collects spoons"),
        ("object", "007"),
        ("object", "100%"),
    ]
    if name == "family.xls":
        assert "Pictures in an XLS file are not read" in said(deck)
    else:
        assert [bool(row.picture) for row in deck.rows] == [False, True, False, False] and not deck.warnings


def test_pictures_over_and_in_cells_belong_to_their_rows():
    def fill(_, sheet):
        sheet.write_column(0, 0, ["Name", "Red", "Bare", "Blue", "Green"])
        for row, colour, place in (
            (1, "red", sheet.embed_image),
            (3, "blue", sheet.insert_image),
            (4, "lime", sheet.embed_image),
        ):
            Image.new("RGB", (20, 20), colour).save(file := io.BytesIO(), "PNG")
            place(row, 1, "picture.png", {"image_data": file})
        sheet.insert_image(9, 1, "logo.png", {"image_data": io.BytesIO(sideways("PNG"))})

    def strongest(_, picture):
        colour = Image.open(io.BytesIO(picture)).getpixel((5, 5))
        return "rgb"[colour.index(max(colour))]

    deck = read(written(fill), "person", keep=strongest)
    assert [row.picture for row in deck.rows] == ["r", None, "b", "g"] and "Row 10: Skipped: a picture" in said(deck)


def test_far_cells_empty_rows_and_a_huge_merge_cost_next_to_no_memory():
    def fill(_, sheet):
        sheet.write_column(0, 0, ["text", "Comb"])
        sheet.write("XFD2", "stray")
        sheet.write("A1048576", "Kite")

    data = with_empty_rows(written(fill), 30_000, '<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>')
    read(written(fill), "object")
    tracemalloc.start()
    try:
        deck = read(data, "object")
        assert tracemalloc.get_traced_memory()[1] < 12 * 2**20
    finally:
        tracemalloc.stop()
    assert deck.rows == [Row("object", "Comb"), Row("object", "Kite")] and "first 64 columns" in said(deck)
