"""Reading a deck from whatever it comes as: a list, a workbook, a photo, a folder or a zip. Always by content."""

import zipfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import Kind
from engine.language import N_
from hub import limits
from hub.decks import foreign, photos
from hub.decks.bundles import Folder, OneFile, Zip
from hub.decks.faults import BadDeck, Note
from hub.decks.findings import Entry, Findings
from hub.decks.finishing import finish
from hub.decks.reader import Develop, Reader
from hub.decks.wishes import Wishes
from hub.errors import TOO_MANY
from hub.store.rows import Row

Keep = Callable[[str, bytes], str]
"""Takes a picture's name in the deck and its prepared bytes, and gives the name for the card to hold."""


class Deck(NamedTuple):
    rows: list[Row]
    warnings: list[Note]


def read_deck(
    path: Path, kind: Kind | None, keep: Keep, upload_name: str | None = None, beside: Sequence[Row] = ()
) -> Deck:
    """Raises `BadDeck` with every fault, or `KindNeeded`."""
    return whole_deck(examine(path, Wishes(kind), squares(keep), upload_name, beside))


def squares(keep: Keep) -> Develop:
    """For whoever has no use for the uncropped photos."""
    return lambda name, load: keep(name, photos.prepare(load()))


def whole_deck(found: Findings) -> Deck:
    if faults := found.all_faults():
        raise BadDeck(faults)
    return Deck([entry.card for entry in found.entries], found.warnings)


def examine(
    path: Path, wishes: Wishes, develop: Develop, upload_name: str | None = None, beside: Sequence[Row] = ()
) -> Findings:
    """Raises only `KindNeeded`. An upload can't name the files next to it. `beside` is the deck that the cards would join."""
    name = upload_name or path.resolve().name
    reader = Reader(wishes, develop, name)
    with reader.noting(None), ExitStack() as stack:
        single = OneFile(path, name)
        if path.is_dir():
            foreign.refuse_package([each.name for each in (*path.glob("Index.zip"), *path.glob("Index/*.iwa"))], name)
            reader.read_bundle(Folder(path))
        elif photos.is_photo(head := single.head(name)):
            reader.read_bundle(single)
        elif head.startswith(b"PK") and (archive := _archive(path, stack)):
            foreign.refuse_package(
                [each for each in archive.namelist() if each.startswith(("Index", f"{name}/"))], name
            )
            reader.read_bundle(Zip(archive))
        else:
            reader.read_list(single, name, None if upload_name else Folder(path.parent), label=None)
    found = reader.findings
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
