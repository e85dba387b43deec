"""`tablehub print`"""

import tempfile
from pathlib import Path

import click

from engine.cards import Card, Kind
from engine.games import GAMES
from engine.language import languages
from hub.commands import options
from hub.commands.deck import kind_option, read_asking, split_option, warn
from hub.decks.card_rows import cards_of
from hub.decks.importing.import_options import Split
from hub.decks.store.decks import DeckStore
from hub.files import replacing
from hub.network.addresses import Location
from hub.network.qr import wifi_for_print
from hub.photos import preparing
from hub.places.place import place_name
from hub.settings import Settings
from hub.store.folder import DataFolder
from print.order import CARD_SIZES, LAYOUTS, PAPERS, Order, parts_of


def _offset(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.replace("−", "-").split(","))
    except ValueError:
        raise click.ClickException("Write --offset as two numbers in mm, such as 1.5,-2.") from None
    return x, y


def _deck(
    source: str, kind: Kind | None, split: Split | None, data: Path, scratch: Path
) -> tuple[tuple[Card, ...], Path]:
    """The cards, and the folder with their photos."""
    if source == "-" or Path(source[:255]).exists():
        deck = read_asking(Path(source), kind, split, lambda _name, picture: preparing.keep(picture, scratch))
        warn(deck)
        return cards_of(deck.rows), scratch
    store = DeckStore(folder := DataFolder(data))
    return cards_of(store.rows(store.named(source).id)), folder.photos


@click.command("print", epilog="\b\nParts:\n" + "\n".join(f"  {game}: {', '.join(parts_of(game))}" for game in GAMES))
@click.argument("what", metavar="GAME")
@options.output
@click.option("--part", default="all", show_default=True, help="One of the parts below.")
@click.option("--paper", default="a4", show_default=True, metavar="|".join(PAPERS))
@click.option("--layout", default="duplex", show_default=True, metavar="|".join(LAYOUTS))
@click.option("--size", default="poker", show_default=True, metavar="|".join(CARD_SIZES), help="63 × 88 or 44 × 63 mm.")
@click.option("--lang", default="en", show_default=True, metavar="|".join(languages()))
@click.option("--deck", metavar="D", help="A home-made deck: a file, a folder or an imported deck's name.")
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
    """Write a PDF. GAME is a game's id, `tent` (the join QR) or `calibration` (to find --offset)."""
    from print.shop import render

    wifi = options.wifi(wifi_name, wifi_password)
    place = place_name(place)
    if url is None and what == "tent":
        url = Location(Settings("0.0.0.0", port, data, "", False, address, wifi)).place_url(place)
    numbers = tuple(only.replace(",", " ").split())
    order = Order(what, part, paper.lower(), layout, size, lang.lower(), low_ink, _offset(offset), numbers, url, place)
    order.check()

    def tell(message: str, values: dict[str, str | int]) -> None:
        click.echo(f"Warning: {message.format(**values)}", err=True)

    with tempfile.TemporaryDirectory() as scratch:
        cards, pictures = _deck(deck, kind, split, data, Path(scratch)) if deck else (None, Path(scratch))
        with replacing(output) as file:
            made = render(order, cards, pictures, wifi_for_print(wifi), tell=tell)
            file.write(made.data)
    click.echo(f"Wrote {output}. Sheets: {made.sheets}. Print at actual size (100%).", err=not output.is_file())
