"""`tablehub serve`"""

import gc
from pathlib import Path

import click

from hub.commands import options
from hub.settings import Settings


@click.command("serve")
@options.host
@options.port
@options.data
@options.name
@options.no_mdns
@options.address
@options.wifi_name
@options.wifi_password
@click.option(
    "--bot-pace",
    envvar="TABLEHUB_BOT_PACE",
    type=click.FloatRange(0, 10),
    default=1.0,
    show_default=True,
    help="Scales the pause before a bot's move.",
)
def command(
    host: str,
    port: int,
    data: Path,
    name: str,
    no_mdns: bool,
    address: str | None,
    wifi_name: str | None,
    wifi_password: str,
    bot_pace: float,
) -> None:
    """Run the hub, and print its address and a QR code."""
    # Importing makes no garbage worth looking for. `serve` turns the collector on again.
    gc.disable()
    from hub.serve import serve

    serve(Settings(host, port, data, name, not no_mdns, address, options.wifi(wifi_name, wifi_password), bot_pace))
