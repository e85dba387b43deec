"""Workbooks as sheets of the texts that their cells show."""

import io
import warnings
import zipfile

from hub.decks.importing.faults import NOT_A_LIST
from hub.decks.importing.formats import other_formats
from hub.decks.importing.sheets import Sheet
from hub.notes import BadDeck, Note

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND))


def read(data: bytes, notes: list[Note]) -> list[Sheet]:
    """Each visible sheet that holds anything."""
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(data, notes)
    except (BadDeck, MemoryError, ImportError):
        raise
    except Exception:  # The libraries pass on whatever their zip and XML readers raise.
        raise BadDeck([Note(NOT_A_LIST)]) from None
    notes += [note for sheet in sheets if not sheet.grid for note in sheet.notes]
    return [sheet for sheet in sheets if sheet.grid]


def _sheets(data: bytes, notes: list[Note]) -> list[Sheet]:
    if data.startswith(_COMPOUND):
        from hub.decks.importing.formats.workbooks import xls

        return xls.read(data, notes)
    from hub.decks.importing.formats.workbooks.package import Package

    package = Package(zipfile.ZipFile(io.BytesIO(data)))
    other_formats.refuse_package(package.names, "")
    if "mimetype" in package.names:
        from hub.decks.importing.formats.workbooks import ods

        return ods.read(package, notes)
    from hub.decks.importing.formats.workbooks import xlsx

    return xlsx.read(package, notes)
