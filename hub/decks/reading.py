"""Reading a deck from whatever it comes as: a list, a workbook, a photo, a folder or a zip. Always by content."""

import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import Kind
from engine.language import N_
from engine.refusal import Refusal
from engine.text import plain
from hub import limits
from hub.decks import cells, columns, grids, photos
from hub.decks.bundles import Bundle, Folder, OneFile, Zip, name_key
from hub.decks.faults import BadDeck, KindNeeded, Note
from hub.decks.finishing import finish
from hub.decks.vocabulary import fold, kind_named
from hub.errors import TOO_MANY
from hub.store.rows import TEXT_LENGTH, Row

Keep = Callable[[str, bytes], str]
"""Takes a picture's name in the deck and its prepared bytes, and gives the name for the card to hold."""

_LIST_ENDINGS = (".csv", ".tsv", ".txt", ".tab", ".xlsx")


class Deck(NamedTuple):
    rows: list[Row]
    warnings: list[Note]


def read_deck(
    path: Path, kind: Kind | None, keep: Keep, upload_name: str | None = None, beside: Sequence[Row] = ()
) -> Deck:
    """Raises `BadDeck` with every fault, or `KindNeeded`. An upload can't name the files that lie beside it."""
    name = upload_name or path.resolve().name
    reader = _Reader(kind, keep, kind_named(PurePosixPath(name).stem))
    with reader.noting(None), ExitStack() as stack:
        single = OneFile(path, name)
        if path.is_dir():
            reader.read_bundle(Folder(path))
        elif photos.is_photo(head := single.head(name)):
            reader.read_bundle(single)
        elif head.startswith(b"PK") and (archive := _archive(path, stack)):
            reader.read_bundle(Zip(archive))
        else:
            reader.read_list(single, name, None if upload_name else Folder(path.parent), label=None)
    if sum(row.count for row in (*reader.rows, *beside)) > limits.DECK_CARDS:
        reader.faults.append(Note(TOO_MANY, {"most": limits.DECK_CARDS}))
    if not reader.rows and not reader.faults:
        reader.faults.append(Note(N_("There are no cards in it. Write one card on each row, or add pictures.")))
    if reader.faults:
        raise BadDeck(reader.faults)
    return Deck(finish(reader.rows, reader.notes, beside), reader.notes)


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
    return None if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()) else archive


def _natural(name: str) -> list[str]:
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", name_key(name))]


class _Reader:
    def __init__(self, kind: Kind | None, keep: Keep, hinted: Kind | None) -> None:
        self._kind, self._keep, self._hinted = kind, keep, hinted
        self.rows: list[Row] = []
        self.notes: list[Note] = []
        self.faults: list[Note] = []
        self._pictures: dict[str, str | None] = {}

    @contextmanager
    def noting(self, file: str | None, row: int | None = None) -> Iterator[None]:
        """Turn a refusal into a fault, and carry on to find the rest."""
        try:
            yield
        except BadDeck as bad:
            self.faults += [replace(fault, file=file) for fault in bad.faults]
        except Refusal as refusal:
            if refusal.code not in ("limit", "malformed"):
                raise
            self.faults.append(replace(Note.of(refusal), row=row, file=file))

    def _kind_for(self, *names: str) -> Kind | None:
        """The kind that was asked for, or that a folder, file or sheet is named after."""
        return self._kind or next(filter(None, map(kind_named, names)), self._hinted)

    def read_bundle(self, bundle: Bundle) -> None:
        pictures, lists = [], []
        for name in sorted(bundle.names(), key=_natural):
            with self.noting(plain(name)):
                is_movie = name.lower().endswith((".mov", ".mp4"))
                if not is_movie and (
                    photos.is_photo(bundle.head(name)) or name.lower().endswith(columns.PICTURE_ENDINGS)
                ):
                    pictures.append(name)
                elif name.lower().endswith(_LIST_ENDINGS) and not fold(PurePosixPath(name).stem).startswith("readme"):
                    lists.append(name)
                else:
                    self.notes.append(
                        Note(N_("Skipped: it is neither a picture nor a list of cards."), file=plain(name))
                    )
        for name in lists:
            with self.noting(plain(name)):
                self.read_list(bundle, name, bundle, label=plain(name))
        for name in pictures:
            if name in self._pictures:
                continue
            if lists:
                self.notes.append(
                    Note(N_("Skipped: no row names this picture in its “picture” column."), file=plain(name))
                )
            else:
                self._read_photo(bundle, name)

    def _read_photo(self, bundle: Bundle, name: str) -> None:
        path = PurePosixPath(name)
        if (kind := self._kind_for(*reversed(path.parts[:-1]))) is None:
            raise KindNeeded
        text = plain(path.stem.replace("_", " "))[:TEXT_LENGTH] or "?"
        self.rows.append(Row(kind, text, picture=self._picture(bundle, name, None)))

    def _picture(self, bundle: Bundle, name: str, row: int | None) -> str | None:
        if name not in self._pictures:
            self._pictures[name] = None
            with self.noting(plain(name), row):
                self._pictures[name] = self._keep(plain(name), photos.prepare(bundle.read(name, limits.PHOTO_BYTES)))
        return self._pictures[name]

    def read_list(self, bundle: Bundle, name: str, around: Bundle | None, label: str | None) -> None:
        data = bundle.read(name, limits.SHEET_BYTES)
        notes: list[Note] = []
        faults: list[Note] = []
        is_workbook = data.startswith(b"PK\x03\x04")
        sheets = grids.workbook_grids(data) if is_workbook else {"": grids.text_grid(data, notes)}
        headed = {title for title, grid in sheets.items() if columns.header_row(grid) is not None}
        rows: list[tuple[int, Row]] = []
        for title, grid in sheets.items():
            if headed and title not in headed:
                notes.append(Note(N_("The sheet “{sheet}” has no header, so it was skipped."), {"sheet": plain(title)}))
            elif grid:
                known = len(faults)
                rows += cells.read_grid(
                    grid, self._kind_for(title, PurePosixPath(name).stem), notes, faults, not is_workbook
                )
                if len(headed) > 1:
                    faults[known:] = [replace(fault, file=plain(title)) for fault in faults[known:]]
        self.notes += [replace(note, file=label) for note in notes]
        self.faults += [replace(fault, file=fault.file or label) for fault in faults]
        if len(self.rows) + len(rows) > limits.DECK_CARDS:
            raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
        self._add_with_pictures(rows, around, posixpath.dirname(name) if label else "", label)

    def _add_with_pictures(
        self, rows: list[tuple[int, Row]], around: Bundle | None, folder: str, label: str | None
    ) -> None:
        for number, row in rows:
            found = around.find(posixpath.join(folder, row.picture)) if around and row.picture else None
            if row.picture and not found:
                message = N_(
                    "“{cell}” is not among the deck's files. Put the list and its pictures in one folder or zip."
                )
                self.faults.append(Note(message, {"cell": row.picture[:60]}, number, "picture", label))
            self.rows.append(replace(row, picture=self._picture(around, found, number) if around and found else None))
