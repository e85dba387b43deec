"""Workbooks, as other programs than our reader's library write them."""

import io
import re
import tracemalloc
import zipfile
from datetime import date, datetime, time

import pytest
import xlsxwriter
import xlwt
from PIL import Image

from hub.decks.card_rows import Row
from hub.notes import BadDeck
from tests.support.decks import SAMPLES, as_xlsx, as_zip, read, said, texts, with_empty_rows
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
    (26 / 24 + 5 / 1440, "[h]:mm:ss", "26:05:00"),
    (62.5 / 1440, "[mm]:ss", "62:30"),
    (83.4 / 86400, "mm:ss.0", "01:23.4"),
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


def as_xls(fill):
    book = xlwt.Workbook()
    fill(book.add_sheet("Old"))
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_ods(table):
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "calcext"))
    content = f'<office:document-content {names}><table:table table:name="Blad1">{table}</table:table></office:document-content>'
    return as_zip({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def ods_row(*cells, attributes=""):
    """A cell is its text, or its text and its attributes."""
    pairs = ((cell, "") if isinstance(cell, str) else cell for cell in cells)
    xml = (f"<table:table-cell {more}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>" for text, more in pairs)
    return f"<table:table-row {attributes}>{''.join(xml)}</table:table-row>"


def test_hidden_rows_and_columns_are_left_out_with_a_warning():
    table = [["Namn", "Beskrivning"], ["Åsa", "Hemligt"], ["Bo", "Kommer inte"], ["Jörn", "Hemligt"]]

    def fill(_, sheet):
        for row, cells in enumerate(table):
            sheet.write_row(row, 0, cells)
        sheet.set_row(2, options={"hidden": True})
        sheet.set_column("B:XFD", options={"hidden": True})

    def fill_old(sheet):
        for row, (name, detail) in enumerate(table):
            sheet.write(row, 0, name)
            sheet.write(row, 1, detail)
        sheet.row(2).hidden = sheet.col(1).hidden = True

    columns = (
        '<table:table-column/><table:table-column table:visibility="collapse" table:number-columns-repeated="999"/>'
    )
    rows = (ods_row(*cells, attributes='table:visibility="filter"' * (cells[0] == "Bo")) for cells in table)
    for data in (written(fill), as_xls(fill_old), as_ods(columns + "".join(rows))):
        deck = read(data, "person")
        assert [row.text for row in deck.rows] == ["Åsa", "Jörn"]
        assert "Hidden rows were left out. Rows: 3\nHidden columns were left out: B" in said(deck)


def test_a_formulas_error_or_zero_is_no_text_but_its_zero_is_a_value():
    def fill(_, sheet):
        sheet.write_row(0, 0, ["Text", "Wert"])
        for row, result in enumerate(("Schlief ein", 0, "#N/A"), 1):
            sheet.write_formula(row, 0, f"=Liste!A{row}", value=result)
            sheet.write_formula(row, 1, f"=Liste!B{row}", value=0)

    def fill_old(sheet):
        for row, cells in enumerate((["Text", "Wert"], ["Schlief ein", 0], [0, 0])):
            sheet.write(row, 0, cells[0])
            sheet.write(row, 1, cells[1])
        sheet.row(3).set_cell_error(0, "#REF!")
        sheet.write(3, 1, 0)

    zero = ("0", 'table:formula="of:=[.Z9]" office:value-type="float" office:value="0"')
    error = ("Fehler:502", 'table:formula="of:=NA()" office:value-type="string" calcext:value-type="error"')
    rows = ods_row("Text", "Wert") + ods_row("Schlief ein", zero) + ods_row(zero, zero) + ods_row(error, zero)
    for data in (written(fill), as_xls(fill_old), as_ods(rows)):
        deck = read(data, "rumour")
        assert [(row.text, row.value) for row in deck.rows] == [("Schlief ein", 0)]
        assert "an empty cell. Rows: 3" in said(deck)
        assert "an empty cell. Rows: 4" in said(deck)


def test_a_formula_with_no_stored_result_is_said_also_when_it_is_all_there_is():
    rows = ods_row("Name", "Anzahl") + ods_row("Kamm", "2") + ods_row(("", 'table:formula="of:=[.Z9]"'), "1")
    for data in (as_xlsx([["Name", "Anzahl"], ["Kamm", 2], ["=Z9", 1]]), as_ods(rows)):
        deck = read(data, "object")
        assert deck.rows == [Row("object", "Kamm", count=2)]
        assert re.search("no stored result.*save it again. Rows: 3", said(deck))
    with pytest.raises(BadDeck, match="no stored result"):
        read(as_xlsx([["=Z9"], ["=Z10"]]), "object")


def test_a_row_that_adds_up_its_column_is_a_total_whatever_it_is_called():
    def fill(_, sheet):
        sheet.write_column(0, 0, ["Namn", "Kam", "Yxa", "Allihop"])
        sheet.write_column(0, 1, ["Antal", 2])
        sheet.write_formula("B3", "=SUM(D3:E3)", value=1)
        sheet.write_formula("B4", "=SUM($B$2:$B$3)", value=3)

    total = ("3", 'table:formula="of:=SUM([.B2:.B3])" office:value-type="float" office:value="3"')
    rows = ods_row("Namn", "Antal") + ods_row("Kam", "2") + ods_row("Yxa", "1") + ods_row("", total)
    for data in (written(fill), as_ods(rows)):
        deck = read(data, "object")
        assert deck.rows == [Row("object", "Kam", count=2), Row("object", "Yxa")]
        assert said(deck) == "Totals were left out. Rows: 4"


@pytest.mark.parametrize("name", ["strict.xlsx", "total-row.xlsx"])
def test_a_parts_name_may_be_in_any_letter_case(name):
    data = (SAMPLES / "misread" / name).read_bytes()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for respell in (str.upper, str.lower, str.title):
            respelt = as_zip({respell(part): archive.read(part) for part in archive.namelist()})
            assert read(respelt, "object") == read(data, "object")


def test_an_xls_with_a_password_is_refused_for_that():
    data = as_xls(lambda sheet: sheet.write(0, 0, "Comb"))
    # Such a file has a FILEPASS record, 0x2F, after its first.
    interface_header = b"\xe1\x00\x02\x00\xb0\x04"
    with pytest.raises(BadDeck, match="password"):
        read(data.replace(interface_header, b"\x2f\x00\x02\x00\x00\x00"), "object")
