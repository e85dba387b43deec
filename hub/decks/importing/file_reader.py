"""Going through a deck's files one by one. A fault is noted, and the reading goes on to find the rest."""

import hashlib
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath

from msgspec.structs import replace

from engine import drawing
from engine.art import emoji
from engine.cards import Kind
from engine.games import KINDS
from engine.language import N_
from engine.refusal import Refusal
from engine.text import plain
from hub import limits
from hub.decks import look_files
from hub.decks.card_rows import TEXT_LENGTH, Row
from hub.decks.importing import cells, splitting
from hub.decks.importing.columns import meanings
from hub.decks.importing.columns.column_types import PICTURE_ENDINGS
from hub.decks.importing.columns.headers import header_row, known_count
from hub.decks.importing.columns.vocabulary import NAME, column_named, fold, kind_named, name_part
from hub.decks.importing.faults import KindNeeded
from hub.decks.importing.formats import text_lists, workbooks
from hub.decks.importing.formats.bundles import Bundle, name_key
from hub.decks.importing.import_options import Choice, ImportOptions
from hub.decks.importing.preview import Column, Entry, Part, Preview
from hub.decks.importing.sheets import Sheet, column_of
from hub.decks.importing.tidying import tidied
from hub.errors import TOO_LITTLE_MEMORY, TOO_MANY
from hub.notes import BadDeck, Note
from hub.photos import preparing

PreparePhoto = Callable[[str, Callable[[], bytes]], str]
"""Takes a picture's name in the deck and a way to get its file, and gives the name for the card to hold."""

_LIST_ENDINGS = (".csv", ".tsv", ".txt", ".tab", ".xlsx", ".xls", ".ods", ".md", ".vcf")
_CAMERA_NAME = re.compile(
    r".*\d{3}.*|[\W\d]*|(img|image|photo|foto|bild|picture|download|unnamed)[\W\d]*", re.IGNORECASE
)
_COPY = re.compile(r"(?: ?\(\d+\)|[ -]+(?:copy|kopie|kopia)(?: \d+)?)+$")
"""What a computer adds to the name of a file's copy."""
_MOST_NOTES = 1000


def _natural(name: str) -> list[str]:
    stem, ending = posixpath.splitext(name)
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", name_key(stem))] + [ending]


def _kind_in(*names: str) -> Kind | None:
    return next(filter(None, map(kind_named, names)), None)


def _are_several(kinds: Iterable[Kind | None]) -> bool:
    return len(set(kinds) - {None}) > 1


class Reader:
    def __init__(self, options: ImportOptions, prepare_photo: PreparePhoto, name: str) -> None:
        self._options = options
        self._prepare_photo = prepare_photo
        self._hinted = kind_named(PurePosixPath(name).stem)
        self.preview = Preview()
        self._pictures: dict[str, str | None] = {}
        self._photo_cards: dict[tuple[Kind, str, bytes], str] = {}
        """The file of each card that is a photo, by its kind, its name and the hash of its bytes."""
        self._names_tell = False
        """The sheets, files or folders are named after several kinds, which one kind for all can't overrule."""

    @contextmanager
    def noting(self, file: str | None, row: int | None = None, among: list[Note] | None = None) -> Iterator[None]:
        """Turn a refusal into faults, or into other notes."""
        notes = self.preview.faults if among is None else among
        try:
            yield
        except BadDeck as bad:
            notes += [replace(fault, file=file) for fault in bad.faults]
        except MemoryError:
            notes.append(Note(TOO_LITTLE_MEMORY, row=row, file=file))
        except Refusal as refusal:
            if refusal.code not in ("limit", "malformed"):
                raise
            notes.append(replace(Note.of(refusal), row=row, file=file))

    def _skip(self, message: str, file: str) -> None:
        self.preview.warnings.append(Note(message, file=plain(file)))
        self.preview.skipped.append(plain(file))

    def _choice(self, part: str, named: Kind | None) -> tuple[Choice, Kind | None]:
        """What the owner has chosen for a part, and the kind that it is said to be."""
        choice = self._options.parts.get(part, self._options.otherwise)
        chosen = choice.kind if choice.kind in KINDS else None
        return choice, chosen or (named if self._names_tell else None) or self._options.kind

    def read_bundle(self, bundle: Bundle) -> None:
        """Among photos, a file that can't be read is only a warning."""
        found = self.preview
        pictures = []
        lists = []
        unread: list[Note] = []
        of_the_look = self._read_look(bundle)
        for name in sorted((name for name in bundle.names() if name not in of_the_look), key=_natural):
            with self.noting(plain(name), among=unread):
                if preparing.is_photo(bundle.head(name)) or name.lower().endswith((*PICTURE_ENDINGS, drawing.ENDING)):
                    pictures.append(name)
                elif name.lower().endswith(_LIST_ENDINGS) and not fold(PurePosixPath(name).stem).startswith("readme"):
                    lists.append(name)
                else:
                    self._skip(N_("Skipped: it is neither a picture nor a list of cards."), name)
        folders = {name: _kind_in(*reversed(PurePosixPath(name).parts[:-1])) for name in pictures}
        self._names_tell = _are_several([*folders.values(), *(_kind_in(PurePosixPath(name).stem) for name in lists)])
        for name in lists:
            with self.noting(plain(name), among=unread if pictures else None):
                self.read_list(bundle, name, bundle, plain(name), is_among_photos=bool(pictures))
        is_listed, has_lists = bool(self._pictures), bool(found.parts)
        for name in (name for name in pictures if name not in self._pictures):
            if is_listed or (has_lists and not (folders[name] or self._options.kind or self._options.usual)):
                self._skip(N_("Skipped: no row names this picture in its “picture” column."), name)
            else:
                with self.noting(plain(name), among=unread):
                    self._read_photo(bundle, name, folders[name], unread)
        (found.warnings if found.entries else found.faults).extend(unread)

    def _read_look(self, bundle: Bundle) -> set[str]:
        """Returns its files. One that can't be read costs no card."""
        for name in (name for name in bundle.names() if posixpath.basename(name) == look_files.LOOK):
            cover = bundle.find(posixpath.join(posixpath.dirname(name), look_files.COVER))
            with self.noting(plain(name), among=self.preview.warnings):
                self.preview.look = look_files.read(bundle.read(name, limits.SHEET_BYTES))
                if cover:
                    self.preview.look = self.preview.look.with_cover(bundle.read(cover, limits.PHOTO_BYTES))
            return {name, cover or name}
        return set()

    def _read_photo(self, bundle: Bundle, name: str, named: Kind | None, unread: list[Note]) -> None:
        path, parts = PurePosixPath(name), self.preview.parts
        folder = plain(f"{path.parent}/".removeprefix("./"))
        if (kind := self._choice(folder, named)[1] or named or self._hinted or self._options.usual) is None:
            raise KindNeeded
        text = plain(path.stem.removesuffix(".MP").replace("_", " "))[:TEXT_LENGTH] or "?"
        digest = hashlib.sha256(bundle.head(name, limits.PHOTO_BYTES)).digest()
        first = self._photo_cards.setdefault((kind, _COPY.sub("", text.casefold()), digest), name)
        if first != name:
            message = N_("Skipped: this photo is there twice, also as “{name}”.")
            self.preview.warnings.append(Note(message, {"name": plain(first)}, file=plain(name)))
            return
        known = len(unread)
        picture = self._picture(name, partial(bundle.read, name, limits.PHOTO_BYTES), None, unread)
        if len(unread) == known:
            if Part(folder, kind) not in parts:
                parts.append(Part(folder, kind))
            card = Row(kind, text, picture=picture)
            is_unnamed = bool(_CAMERA_NAME.fullmatch(text))
            self.preview.entries.append(Entry(card, parts.index(Part(folder, kind)), is_unnamed=is_unnamed))

    def _picture(self, name: str, load: Callable[[], bytes], row: int | None, unread: list[Note]) -> str | None:
        if name not in self._pictures:
            self._pictures[name] = None
            with self.noting(plain(name), row, unread):
                self._pictures[name] = self._prepare_photo(plain(name), load)
        return self._pictures[name]

    def read_list(
        self, bundle: Bundle, name: str, around: Bundle | None, label: str | None, is_among_photos: bool = False
    ) -> None:
        """`label` names the list among other files. `around` holds the pictures that it may name."""
        notes: list[Note] = []
        is_workbook = workbooks.is_workbook(bundle.head(name))
        # A workbook holds its pictures too.
        data = bundle.read(name, max(limits.SHEET_BYTES, limits.PHOTO_BYTES * is_workbook))
        if is_workbook:
            sheets = workbooks.read(data, notes)
        else:
            separator = self._options.parts.get(label or "", Choice()).separator
            sheets = [text_lists.text_sheet(data, notes, separator, self._options.columns.values())]
        stem = PurePosixPath(name).stem
        if is_among_photos and name.lower().endswith((".txt", ".md")) and not _kind_in(stem) and _is_stray(sheets[0]):
            return self._skip(N_("Skipped: a text beside the photos, which names none of them."), name)
        self._names_tell |= _are_several(kind_named(sheet.title) for sheet in sheets)
        headed = {sheet.title for sheet in sheets if header_row(sheet.grid) is not None}
        for sheet in (sheet for sheet in sheets if sheet.grid):
            part = ": ".join(filter(None, (label, plain(sheet.title) if len(sheets) > 1 else "")))
            if headed and sheet.title not in headed and not kind_named(sheet.title) and part not in self._options.parts:
                message = N_("The sheet “{sheet}” has no header, so it was skipped.")
                notes.append(Note(message, {"sheet": plain(sheet.title)}))
                self.preview.parts.append(Part(part, None, is_skipped=True))
                continue
            find = partial(_beside, around, posixpath.dirname(name) if label else "")
            self._read_sheet(sheet, part, _kind_in(sheet.title, stem), find)
        self.preview.warnings += [replace(note, file=label) for note in notes]
        return None

    def _read_sheet(
        self,
        sheet: Sheet,
        part: str,
        named: Kind | None,
        find: Callable[[str], tuple[str, Callable[[], bytes]] | None],
    ) -> None:
        found, file = self.preview, part or None
        notes = list(sheet.notes)
        faults: list[Note] = []
        choice, said = self._choice(part, named)
        table = meanings.find(sheet, said, named or self._hinted, self._options, choice, notes, faults)
        rows = [] if faults else list(cells.read_rows(tidied(table, sheet, notes), sheet.is_text, notes))
        splits = splitting.offers([card for _, card, wrong in rows if not wrong])
        if len(found.entries) + len(rows) > limits.DECK_CARDS:
            raise BadDeck([Note(TOO_MANY, {"most": limits.DECK_CARDS})])
        for number, card, wrong in rows:
            source = find(card.picture) if card.picture else None
            if number in sheet.pictures and not source:
                source = f"{part} {number}".strip(), sheet.pictures[number]
            known = card.picture if card.picture and not source and emoji.is_picture(card.picture) else None
            if card.picture and not source and not known:
                message = N_(
                    "“{cell}” is not among the deck's files. Put the list and its pictures in one folder or zip."
                )
                wrong.append(Note(message, {"cell": card.picture[:60]}, number, "picture"))
            card = splitting.split(card, choice.split)
            card = replace(card, picture=self._picture(*source, number, found.warnings) if source else known)
            found.entries.append(Entry(card, len(found.parts), number, [replace(each, file=file) for each in wrong]))
        if rows:
            homeless = sorted(sheet.pictures.keys() - {number for number, _, _ in rows})
            notes += [Note(N_("Skipped: a picture in a row with no card."), row=number) for number in homeless]
        described = Part(part, table.kind, _described(table), bool(table.header), sheet.separator)
        found.parts.append(replace(described, candidates=[*table.candidates], splits=splits))
        found.warnings += [replace(note, file=file) for note in notes[:_MOST_NOTES]]
        found.faults += [replace(fault, file=file) for fault in faults]


def _beside(around: Bundle | None, folder: str, wanted: str) -> tuple[str, Callable[[], bytes]] | None:
    name = around.find(posixpath.join(folder, wanted)) if around else None
    return (name, partial(around.read, name, limits.PHOTO_BYTES)) if around and name else None


def _is_stray(sheet: Sheet) -> bool:
    """Credits or a greeting have neither a deck's header nor a picture's name."""
    return not sheet.is_chat and not any(
        known_count(cells) > 1 or any(cell.lower().endswith(PICTURE_ENDINGS) for cell in cells[1:])
        for _, cells in sheet.grid[:30]
    )


def _described(table: meanings.Columns) -> list[Column]:
    def is_named(at: int, meaning: str) -> bool:
        name = column_named(table.title(at))
        return (
            name == meaning
            or (name, meaning) == (NAME, "text")
            or (name_part(table.title(at)), meaning) == ("last", "surname")
        )

    return [
        Column(table.title(at), " · ".join(column_of(table.body, at)[:3])[:80], meaning, is_named(at, meaning))
        for at, meaning in enumerate(table.meanings)
    ]
