"""`tablehub print`"""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import click

from engine.cards import Card, Kind
from engine.games import GAMES
from engine.language import languages
from engine.text import plain
from hub.commands import options
from hub.commands.deck import kind_option, read_asking, split_option, warn
from hub.commands.gift_options import look_options, wished_look
from hub.decks.card_rows import cards_of, numbered_cards
from hub.decks.importing.import_options import Split
from hub.decks.look import Look
from hub.decks.store.decks import DeckStore
from hub.decks.store.names import NAME_LENGTH
from hub.files import replacing
from hub.network.addresses import Location
from hub.network.qr import wifi_for_print
from hub.photos import preparing
from hub.photos.framing import Framing
from hub.places.place import place_name
from hub.print_shop.deck_on_paper import gift_of, real_sides
from hub.settings import Settings
from hub.store.folder import DataFolder
from print.gift.look import DeckOnPaper
from print.order import CARD_SIZES, LAYOUTS, PAPERS, Order, parts_of


def _offset(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.replace("−", "-").split(","))
    except ValueError:
        raise click.ClickException("Write --offset as two numbers in mm, such as 1.5,-2.") from None
    return x, y


class _Source(NamedTuple):
    photos: Path
    """The folder with its cards' photos and its cover."""
    cards: tuple[Card, ...] | None = None
    name: str = ""
    look: Look | None = None
    framings: Mapping[str, Framing] = {}


def _deck(source: str, kind: Kind | None, split: Split | None, data: Path, scratch: Path) -> _Source:
    if source == "-" or Path(source[:255]).exists():
        deck = read_asking(Path(source), kind, split, lambda _name, picture: preparing.keep(picture, scratch))
        warn(deck)
        name = "" if source == "-" else plain(Path(source).resolve().stem)[:NAME_LENGTH]
        return _Source(scratch, cards_of(deck.rows), name, deck.look_in(scratch))
    store = DeckStore(folder := DataFolder(data))
    found = store.named(source)
    cards = numbered_cards(store.numbered(found.id).items())
    return _Source(folder.photos, cards, found.name, store.look(found.id), store.framings(found.id))


@click.command("print", epilog="\b\nParts:\n" + "\n".join(f"  {game}: {', '.join(parts_of(game))}" for game in GAMES))
@click.argument("what", metavar="GAME")
@options.output
@click.option("--part", default="all", show_default=True, help="One of the parts below.")
@click.option("--paper", default="a4", show_default=True, metavar="|".join(PAPERS))
@click.option("--layout", default="duplex", show_default=True, metavar="|".join(LAYOUTS))
@click.option("--size", default="poker", show_default=True, metavar="|".join(CARD_SIZES), help="63 × 88 or 44 × 63 mm.")
@click.option("--lang", default="en", show_default=True, metavar="|".join(languages()))
@click.option("--deck", metavar="D", help="A home-made deck: a file, a folder or an imported deck's name.")
@look_options
@kind_option
@split_option
@click.option("--only", default="", metavar="P12,O3", help="Only the cards with these numbers, to replace lost ones.")
@click.option("--low-ink", is_flag=True, help="Outlines in place of filled areas.")
@click.option("--offset", default="0,0", metavar="X,Y", help="Shift the backs right and down, in mm.")
@click.option("--url", help="The address on the tent.  [default: this machine's]")
@click.option(
    "--place", default="", metavar="NAME", help="The place that the tent leads to.  [default: the main screen]"
)
@options.port
@options.address
@options.wifi_name
@options.wifi_password
@options.data
def command(
    what: str,
    output: Path,
    part: str,
    paper: str,
    layout: str,
    size: str,
    lang: str,
    deck: str | None,
    title: str | None,
    dedication: str | None,
    cover: Path | None,
    theme: str | None,
    kind: Kind | None,
    split: Split | None,
    only: str,
    low_ink: bool,
    offset: str,
    url: str | None,
    place: str,
    port: int,
    address: str | None,
    wifi_name: str | None,
    wifi_password: str,
    data: Path,
) -> None:
    """Write a PDF, or a card printer's zip. GAME is a game's id, `tent` (the join QR) or `calibration` (to find --offset)."""
    from print.shop import render, write_pictures

    wifi = options.wifi(wifi_name, wifi_password)
    place = place_name(place)
    if url is None and what == "tent":
        url = Location(Settings("0.0.0.0", port, data, "", False, address, wifi)).place_url(place)
    numbers = tuple(only.replace(",", " ").split())
    order = Order(what, part, paper.lower(), layout, size, lang.lower(), low_ink, _offset(offset), numbers, url, place)
    order.check()
    if order.card_printer and output.suffix.lower() == ".pdf":
        raise click.ClickException("A card printer gets a zip of pictures. Name the file .zip.")

    def tell(message: str, values: dict[str, str | int]) -> None:
        click.echo(f"Warning: {message.format(**values)}", err=True)

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        source = _deck(deck, kind, split, data, scratch) if deck else _Source(scratch)
        look = wished_look(source.look, title, dedication, cover, theme, scratch)
        name = source.name or (GAMES[what].title if what in GAMES else "")
        gift = gift_of(look, name, scratch if cover else source.photos, tell) if look else None
        about = DeckOnPaper(source.name, gift, real_sides(source.framings, source.photos))
        with replacing(output) as file:
            if order.card_printer:
                pictures = write_pictures(file, order, source.cards, source.photos, tell=tell, about=about)
                said = f"Cards: {pictures.cards}. Sheets to print at home: {pictures.sheets}."
            else:
                made = render(order, source.cards, source.photos, wifi_for_print(wifi), tell=tell, about=about)
                file.write(made.data)
                said = f"Sheets: {made.sheets}. Print at actual size (100%)."
    click.echo(f"Wrote {output}. {said}", err=not output.is_file())
