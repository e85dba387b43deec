"""`tablehub backup`"""

from pathlib import Path

import click

from engine.language import N_
from engine.refusal import Illegal
from hub.commands import options
from hub.files import replacing
from hub.store import backup
from hub.store.folder import DataFolder


@click.command("backup")
@options.output
@options.data
def command(output: Path, data: Path) -> None:
    """Write all games, decks, photos and history into one file. The hub may be running."""
    folder = DataFolder(data)
    if output.resolve().parent == folder.path.resolve() and output.suffix != ".zip":
        raise Illegal(N_("That could overwrite the hub's own files. Name a file outside {folder}."), folder=folder.path)
    chunks = backup.chunks(folder)
    first = next(chunks)
    with replacing(output) as file:
        file.write(first)
        file.writelines(chunks)
    click.echo(f"The backup is in {output}.", err=True)
