"""The options for a gift's look, which `print` and `deck import` share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from engine.language import ENGLISH, words
from engine.refusal import Refusal
from hub import limits
from hub.decks.importing.formats.bundles import OneFile
from hub.decks.look import NO_THEME, Look, LookChanges
from hub.photos import preparing
from hub.photos.framing import Framing
from print.gift.look import THEME_NAMES

_Command = TypeVar("_Command", bound=Callable[..., None])
_OPTIONS = (
    click.option("--title", help="Makes it a gift, as the next three do.  [default: the deck's name]"),
    click.option("--dedication", help="For the title card and the box."),
    click.option("--cover", type=click.Path(exists=True, dir_okay=False, path_type=Path), metavar="PHOTO"),
    click.option("--theme", type=click.Choice([*THEME_NAMES, NO_THEME]), help="With `none`, it looks like the game."),
)


def look_options(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def wished_look(
    own: Look | None, title: str | None, dedication: str | None, cover: Path | None, theme: str | None, photos: Path
) -> Look | None:
    """The deck's `own`, with what the options change. A new cover is left in `photos`."""
    given = {"title": title, "dedication": dedication, "theme": theme, "cover": cover and _kept(cover, photos)}
    return LookChanges(**{name: value for name, value in given.items() if value is not None}).made_to(own)  # type: ignore[arg-type]


def _kept(cover: Path, photos: Path) -> Framing:
    try:
        photo = preparing.prepare_photo(OneFile(cover, cover.name).read(cover.name, limits.PHOTO_BYTES))
    except Refusal as refusal:
        raise click.ClickException(f"--cover: {refusal.sentence(words(ENGLISH))}") from None
    return Framing(preparing.keep(photo.whole, photos), photo.frame)
