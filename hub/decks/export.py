"""A deck as a file that imports again as the same deck."""

import csv
import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from msgspec.structs import replace

from engine.art import emoji
from engine.games import KINDS
from engine.language import ENGLISH, N_, Words, words
from engine.refusal import Malformed
from hub.decks import look_files
from hub.decks.card_rows import Row
from hub.decks.importing.cells import FORMULA_START
from hub.decks.importing.import_options import EXPORTED
from hub.decks.look import Look
from hub.notes import Note
from hub.photos.preparing import is_there

_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
"""A workbook writes some characters as `_x000D_`."""


def as_text(rows: Sequence[Row], separator: str = ",") -> bytes:
    """UTF-8 with a byte-order mark, which Excel needs. An apostrophe keeps a text from running as a formula."""
    text = io.StringIO()
    # Quoted, so that a spreadsheet that expects semicolons can't split a text and find a formula inside it.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(EXPORTED)
    for row in rows:
        safe = f"'{row.text}" if FORMULA_START.match(row.text) else row.text
        writer.writerow((row.kind, safe, row.value, row.instruction, row.picture, row.count))
    return text.getvalue().encode("utf-8-sig")


def template(words: Words) -> bytes:
    """A list with an example of each kind of card."""
    examples = ((kind.id, kind.example) for kind in KINDS.values() if kind.example)
    return as_text(
        [Row(kind, words.gettext(each.text), each.value, each.instruction, count=each.count) for kind, each in examples]
    )


def _as_workbook(rows: Sequence[Row], file: BinaryIO) -> None:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.append(EXPORTED)
    sheet.column_dimensions["B"].width = 60
    for number, row in enumerate(rows, 2):
        text = _LIKE_AN_ESCAPE.sub("_x005F_", row.text)
        sheet.append((row.kind, text, row.value, row.instruction, row.picture, row.count))
        sheet.cell(number, 2).data_type = "s"
    book.save(file)


def export(rows: Sequence[Row], photos: Path, ending: str, file: BinaryIO, look: Look | None = None) -> list[Note]:
    """A card whose photo is gone is written without one. Returns a warning for each."""
    gone = {row.picture for row in rows if row.picture and not is_there(row.picture, photos)}
    message = N_("The photo of “{name}” is missing from the hub, so the card has none. Give it a new one.")
    notes = [Note(message, {"name": row.card(0).title(ENGLISH)}) for row in rows if row.picture in gone]
    rows = [replace(row, picture=None) if row.picture in gone else row for row in rows]
    pictures = sorted({row.picture for row in rows if row.picture and not emoji.is_picture(row.picture)})
    if ending == ".zip":
        with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
            archive.writestr(zipfile.ZipInfo("deck.csv"), as_text(rows), zipfile.ZIP_DEFLATED)
            for name in pictures:
                archive.write(photos / name, name)
            for name, data in look_files.written(look, photos).items() if look else ():
                archive.writestr(zipfile.ZipInfo(name), data)
            if notes:
                archive.writestr(
                    zipfile.ZipInfo("README.txt"), "\n".join(note.sentence(words(ENGLISH)) for note in notes)
                )
    elif ending not in (".csv", ".tsv", ".xlsx"):
        raise Malformed(N_("Name the file .zip, .csv, .tsv or .xlsx."))
    elif pictures:
        raise Malformed(N_("This deck has pictures, and only a zip can hold them. Name the file .zip."))
    elif ending == ".xlsx":
        _as_workbook(rows, file)
    else:
        file.write(as_text(rows, "," if ending == ".csv" else "\t"))
    if look and ending != ".zip":
        notes.append(Note(N_("Only a zip holds the gift's title, dedication, cover and theme.")))
    return notes
