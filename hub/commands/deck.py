"""`tablehub deck`"""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import click
from msgspec.structs import asdict, replace

from engine.cards import Kind
from engine.games import KINDS
from engine.language import ENGLISH, N_, words
from hub.commands import options
from hub.commands.gift_options import look_options, wished_look
from hub.decks.export import export
from hub.decks.importing.examining import Deck, Keep, examine, squares, whole_deck
from hub.decks.importing.faults import KindNeeded
from hub.decks.importing.file_reader import PreparePhoto
from hub.decks.importing.import_options import FIELDS, Choice, ImportOptions, Split
from hub.decks.store.decks import DeckStore
from hub.decks.store.names import NAME_LENGTH
from hub.errors import NotSaved
from hub.files import replacing
from hub.notes import Note
from hub.photos import preparing
from hub.photos.framing import Framing
from hub.store.folder import DataFolder

_path = click.argument("path", type=click.Path(exists=True, allow_dash=True, path_type=Path))
kind_option = click.option("--kind", type=click.Choice(KINDS), help="What the cards are, where the deck does not say.")


@contextmanager
def _on_disk(path: Path) -> Iterator[Path]:
    """Standard input and pipes can be read only once."""
    if str(path) != "-" and (path.is_file() or path.is_dir()):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        with click.open_file(str(path), "rb") as source, Path(folder, "pasted").open("wb") as copy:
            shutil.copyfileobj(source, copy)
        yield Path(folder, "pasted")


def _columns(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = [each.partition("=") for each in given]
    if any(field not in FIELDS or not header for field, _, header in pairs):
        raise click.BadParameter(f"write FIELD=HEADER, where FIELD is one of: {', '.join(FIELDS)}.")
    return {field: header for field, _, header in pairs}


column_option = click.option(
    "--column",
    "columns",
    multiple=True,
    callback=_columns,
    metavar="FIELD=HEADER",
    help=f"Which column holds what, by its header or number. Fields: {', '.join(FIELDS)}.",
)
header_option = click.option(
    "--header", type=click.BOOL, metavar="yes|no", help="Whether the first row is a header.  [default: guessed]"
)
split_option = click.option(
    "--split",
    type=click.Choice(get_args(Split)),
    help="Read “Mia: Sings” or “Mia - Sings” as a name and a detail, or leave out a chat's sender before the colon.",
)


def examine_asking(path: Path, import_options: ImportOptions, prepare_photo: PreparePhoto) -> Deck:
    """Says on standard error what it took each column for, where the headers do not."""
    with _on_disk(path) as file:
        try:
            found = examine(file, import_options, prepare_photo)
        except KindNeeded:
            if not sys.stdin.isatty():
                raise
            kind = click.prompt("What kind of cards are these?", type=click.Choice(KINDS), err=True)
            found = examine(file, replace(import_options, kind=kind), prepare_photo)
    if any(part.candidates for part in found.parts):
        found.faults.append(Note(N_("Say which with --column text=HEADER, or with the column's number.")))
    deck = whole_deck(found)
    for part in found.parts:
        if len(part.columns) > 1 and not all(column.is_named for column in part.columns):
            taken = ", ".join(f"“{column.title}” = {column.meaning}" for column in part.columns)
            click.echo(f"Columns{part.name and f' of {part.name}'}: {taken}. Change one with --column.", err=True)
        for how, text in part.splits.items() if import_options.otherwise.split is None else ():
            click.echo(f"With --split {how}, a card would read “{text}”.", err=True)
    return deck


def read_asking(path: Path, kind: Kind | None, split: Split | None, keep: Keep) -> Deck:
    return examine_asking(path, ImportOptions(kind, otherwise=Choice(split=split)), squares(keep))


def warn(deck: Deck) -> None:
    _warn_of(deck.warnings)


def _warn_of(notes: list[Note]) -> None:
    for note in notes:
        click.echo(f"Warning: {note.sentence(words(ENGLISH))}", err=True)


def _copy(folder: DataFolder) -> None:
    """There may be no hub running that would."""
    try:
        folder.copies.bring_up_to_date()
    except NotSaved as refusal:
        click.echo(f"Warning: It is stored, but in no spare copy yet. {refusal}", err=True)


def _makers_path(deck: int, key: str) -> str:
    return f"/decks/{deck}?key={key}"


@click.group("deck")
def command() -> None:
    """Check, import, list and export home-made decks."""


@command.command("check")
@_path
@kind_option
@column_option
@header_option
@split_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def check(
    path: Path, kind: Kind | None, columns: dict[str, str], header: bool | None, split: Split | None, as_json: bool
) -> None:
    """Show a deck as it was understood, and store nothing.

    PATH is a list or a workbook, a folder of pictures, a zip, or - for pasted text.
    """
    import_options = ImportOptions(kind, columns=columns, otherwise=Choice(header=header, split=split))
    deck = examine_asking(path, import_options, squares(lambda name, _picture: name))
    if as_json:
        warnings = [note.sentence(words(ENGLISH)) for note in deck.warnings]
        click.echo(json.dumps({"cards": [asdict(row) for row in deck.rows], "warnings": warnings}))
        return
    for row in deck.rows:
        extras = ", ".join(str(each) for each in (row.value, row.instruction, row.picture) if each is not None)
        click.echo(f"{row.count:>3} × {row.kind:<8}  {row.text}{f'  [{extras}]' if extras else ''}")
    click.echo(f"Cards in all: {sum(row.count for row in deck.rows)}")
    warn(deck)


@command.command("import")
@_path
@kind_option
@column_option
@header_option
@split_option
@click.option("--name", help="The deck's name.  [default: the file's]")
@look_options
@click.option("--private", "is_private", is_flag=True, help="Keep it from others, and print its maker's link.")
@options.data
def import_deck(
    path: Path,
    kind: Kind | None,
    columns: dict[str, str],
    header: bool | None,
    split: Split | None,
    name: str | None,
    title: str | None,
    dedication: str | None,
    cover: Path | None,
    theme: str | None,
    is_private: bool,
    data: Path,
) -> None:
    """Store a deck, for the lobby and the print page."""
    folder = DataFolder(data)
    import_options = ImportOptions(kind, columns=columns, otherwise=Choice(header=header, split=split))
    framings: dict[str, Framing] = {}
    with tempfile.TemporaryDirectory() as waiting:

        def prepare_photo(_name: str, load: Callable[[], bytes]) -> str:
            picture, framings[picture] = preparing.keep_whole(preparing.prepare(load()), Path(waiting))
            return picture

        deck = examine_asking(path, import_options, prepare_photo)
        look = wished_look(deck.look_in(Path(waiting)), title, dedication, cover, theme, Path(waiting))
        folder.connect().close()
        for picture in Path(waiting).iterdir():
            preparing.keep(picture.read_bytes(), folder.photos)
    store = DeckStore(folder)
    default = "Pasted" if str(path) == "-" else path.resolve().stem[:NAME_LENGTH]
    called = default if name is None else name
    made = store.create(called, kind, deck.rows, name is None, framings=framings, is_private=is_private, look=look)
    stored = store.summary(made)
    _copy(folder)
    warn(deck)
    click.echo(f"Stored “{stored.name}”. Cards in all: {sum(stored.counts.values())}")
    if is_private:
        click.echo(_makers_path(made, store.standing(made, "").keys["maker"]))


@command.command("list")
@options.data
def list_decks(data: Path) -> None:
    """List the stored decks."""
    decks = DeckStore(DataFolder(data)).summaries()
    for deck in decks:
        click.echo(f"{deck.name}\t{', '.join(f'{count} × {kind}' for kind, count in deck.counts.items()) or 'empty'}")
    if not decks:
        click.echo("No decks yet. Add one with: tablehub deck import PATH", err=True)


@command.command("export")
@click.argument("name")
@options.output
@options.data
def export_deck(name: str, output: Path, data: Path) -> None:
    """Write a deck as .zip (with its pictures), .csv, .tsv or .xlsx."""
    folder = DataFolder(data)
    store = DeckStore(folder)
    deck = store.named(name).id
    with replacing(output) as file:
        _warn_of(export(store.rows(deck), folder.photos, output.suffix.lower(), file, store.look(deck)))
    click.echo(f"Wrote {output}")


@command.command("link")
@click.argument("name")
@options.data
def link(name: str, data: Path) -> None:
    """Print the path that makes a phone the deck's maker, who says who can see it."""
    folder = DataFolder(data)
    store = DeckStore(folder)
    deck = store.named(name).id
    click.echo(_makers_path(deck, store.maker_key(deck)))
    _copy(folder)
