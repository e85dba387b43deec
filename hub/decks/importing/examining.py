"""Reading a deck from whatever it comes as: a list, a workbook, a photo, a folder or a zip. Always by content."""

import zipfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.language import N_
from hub import limits
from hub.decks.card_rows import Row
from hub.decks.importing.defaults import finish
from hub.decks.importing.file_reader import PreparePhoto, Reader
from hub.decks.importing.formats import other_formats
from hub.decks.importing.formats.bundles import Folder, OneFile, Zip
from hub.decks.importing.import_options import ImportOptions
from hub.decks.importing.preview import Entry, Preview
from hub.decks.look import Look
from hub.decks.look_files import BroughtLook
from hub.errors import TOO_MANY
from hub.notes import BadDeck, Note
from hub.photos import preparing

Keep = Callable[[str, bytes], str]
"""Takes a picture's name in the deck and its prepared bytes, and gives the name for the card to hold."""


class Deck(NamedTuple):
    rows: list[Row]
    warnings: list[Note]
    look: BroughtLook | None = None

    def look_in(self, photos: Path) -> Look | None:
        """Its cover is left in that folder."""
        return self.look.kept_in(photos) if self.look else None


def squares(keep: Keep) -> PreparePhoto:
    """For whoever has no use for the uncropped photos."""
    return lambda name, load: keep(name, preparing.prepare_square(load()))


def whole_deck(found: Preview) -> Deck:
    if faults := found.all_faults():
        raise BadDeck(faults)
    return Deck([entry.card for entry in found.entries], found.warnings, found.look)


def examine(
    path: Path,
    options: ImportOptions,
    prepare_photo: PreparePhoto,
    upload_name: str | None = None,
    beside: Sequence[Row] = (),
) -> Preview:
    """Raises only `KindNeeded`. An upload can't name the files next to it. `beside` is the deck that the cards would join."""
    name = upload_name or path.resolve().name
    reader = Reader(options, prepare_photo, name)
    with reader.noting(None), ExitStack() as stack:
        single = OneFile(path, name)
        if path.is_dir():
            other_formats.refuse_package(
                [each.name for each in (*path.glob("Index.zip"), *path.glob("Index/*.iwa"))], name
            )
            reader.read_bundle(Folder(path))
        elif preparing.is_photo(head := single.head(name)):
            reader.read_bundle(single)
        elif head.startswith(b"PK") and (archive := _archive(path, stack)):
            other_formats.refuse_package(
                [each for each in archive.namelist() if each.startswith(("Index", f"{name}/"))], name
            )
            reader.read_bundle(Zip(archive))
        else:
            reader.read_list(single, name, None if upload_name else Folder(path.parent), label=None)
    found = reader.preview
    sound = [entry.card for entry in found.entries if not entry.faults]
    if sum(row.count for row in sound) > limits.DECK_CARDS:
        found.faults.append(Note(TOO_MANY, {"most": limits.DECK_CARDS}))
    if not found.entries and not found.faults:
        # What was left out may be the cause.
        found.faults = [
            Note(N_("There are no cards in it. Write one card on each row, or add pictures.")),
            *found.warnings,
        ]
        found.warnings = []
    finished = iter(finish(sound, found.warnings, beside))
    found.entries = [entry if entry.faults else _finished(entry, next(finished)) for entry in found.entries]
    return found


def _finished(entry: Entry, card: Row) -> Entry:
    dealt = tuple(name for name in ("value", "instruction") if getattr(card, name) != getattr(entry.card, name))
    return replace(entry, card=card, dealt=dealt)


def _archive(path: Path, stack: ExitStack) -> zipfile.ZipFile | None:
    """The file as a zip, unless it is a workbook or no zip at all."""
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 70_000))
            end = file.read().rpartition(b"PK\x05\x06")[2]
        # The list of members is read whole into memory, so look at its size first.
        if int.from_bytes(end[8:12], "little") > limits.SHEET_BYTES:
            return None
        archive = stack.enter_context(zipfile.ZipFile(path))
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        return None
    return None if {"[content_types].xml", "mimetype"} & set(map(str.lower, archive.namelist())) else archive
