"""`tablehub deck`"""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from msgspec.structs import asdict

from engine.cards import Kind
from engine.games import KINDS
from engine.language import ENGLISH, words
from hub.commands import options
from hub.decks import photos
from hub.decks.export import export
from hub.decks.faults import KindNeeded
from hub.decks.reading import Deck, Keep, read_deck
from hub.files import replacing
from hub.store.decks import NAME_LENGTH, DeckStore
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


def read_asking(path: Path, kind: Kind | None, keep: Keep) -> Deck:
    with _on_disk(path) as file:
        try:
            return read_deck(file, kind, keep)
        except KindNeeded:
            if not sys.stdin.isatty():
                raise
        return read_deck(file, click.prompt("What kind of cards are these?", type=click.Choice(KINDS), err=True), keep)


def warn(deck: Deck) -> None:
    for note in deck.warnings:
        click.echo(f"Warning: {note.sentence(words(ENGLISH))}", err=True)


@click.group("deck")
def command() -> None:
    """Check, import, list and export home-made decks."""


@command.command("check")
@_path
@kind_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def check(path: Path, kind: Kind | None, as_json: bool) -> None:
    """Show a deck as it was understood, and store nothing.

    PATH is a CSV, TSV, text or XLSX file, a folder of pictures, a zip, or - for pasted text.
    """
    deck = read_asking(path, kind, lambda name, _picture: name)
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
@click.option("--name", help="The deck's name.  [default: the file's]")
@options.data
def import_deck(path: Path, kind: Kind | None, name: str | None, data: Path) -> None:
    """Store a deck, for the lobby and the print page."""
    folder = DataFolder(data)
    with tempfile.TemporaryDirectory() as waiting:
        deck = read_asking(path, kind, lambda _name, picture: photos.keep(picture, Path(waiting)))
        folder.connect().close()
        for picture in Path(waiting).iterdir():
            photos.keep(picture.read_bytes(), folder.photos)
    store = DeckStore(folder)
    default = "Pasted" if str(path) == "-" else path.resolve().stem[:NAME_LENGTH]
    stored = store.summary(store.create(default if name is None else name, kind, deck.rows, numbered=name is None))
    warn(deck)
    click.echo(f"Stored “{stored.name}”. Cards in all: {sum(stored.counts.values())}")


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
    rows = store.rows(store.named(name).id)
    with replacing(output) as file:
        export(rows, folder.photos, output.suffix.lower(), file)
    click.echo(f"Wrote {output}")
