"""A deck as a file that imports again as the same deck."""

import csv
import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from engine.language import N_
from engine.refusal import Malformed
from hub.decks.cells import FORMULA_START
from hub.store.rows import Row

_HEADER = ("kind", "text", "value", "instruction", "picture", "count")


def as_text(rows: Sequence[Row], separator: str = ",") -> bytes:
    """UTF-8 with a byte-order mark, which Excel needs. An apostrophe keeps a text from running as a formula."""
    text = io.StringIO()
    # Quoted, so that a spreadsheet that expects semicolons can't split a text and find a formula inside it.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADER)
    for row in rows:
        safe = f"'{row.text}" if FORMULA_START.match(row.text) else row.text
        writer.writerow((row.kind, safe, row.value, row.instruction, row.picture, row.count))
    return text.getvalue().encode("utf-8-sig")


def _as_workbook(rows: Sequence[Row], file: BinaryIO) -> None:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.append(_HEADER)
    sheet.column_dimensions["B"].width = 60
    for number, row in enumerate(rows, 2):
        sheet.append((row.kind, row.text, row.value, row.instruction, None, row.count))
        sheet.cell(number, 2).data_type = "s"
    book.save(file)


def export(rows: Sequence[Row], photos: Path, ending: str, file: BinaryIO) -> None:
    pictures = sorted({row.picture for row in rows if row.picture})
    if ending == ".zip":
        with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
            archive.writestr(zipfile.ZipInfo("deck.csv"), as_text(rows), zipfile.ZIP_DEFLATED)
            for name in pictures:
                archive.write(photos / name, name)
    elif ending not in (".csv", ".tsv", ".xlsx"):
        raise Malformed(N_("Name the file .zip, .csv, .tsv or .xlsx."))
    elif pictures:
        raise Malformed(N_("This deck has pictures, and only a zip can hold them. Name the file .zip."))
    elif ending == ".xlsx":
        _as_workbook(rows, file)
    else:
        file.write(as_text(rows, "," if ending == ".csv" else "\t"))
