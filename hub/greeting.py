"""How a hub that has started shows itself to whoever started it."""

import sys
import threading

from hub import system
from hub.network import qr
from hub.network.addresses import ANY_HOST, Location, url_of
from hub.settings import Settings


def greet(location: Location) -> None:
    url = location.url
    print(f"tablehub is at {url}/\nShow the board on a TV: {url}/kiosk", flush=True)
    code = qr.for_terminal(f"{url}/", coloured=sys.stdout.isatty() and system.HAS_COLOURS)
    try:
        code.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        code = "This console can't draw the QR code. The board shows it."
    print(code, flush=True)


def open_board(settings: Settings) -> None:
    """On loopback, where a page may keep the screen awake, and which stays the same when the network changes."""
    import webbrowser

    host = "127.0.0.1" if settings.host in ANY_HOST else settings.host
    url = f"{url_of(host, settings.port)}/kiosk?laptop"

    def show() -> None:
        if not webbrowser.open(url):
            print(f"No browser could be opened. Open {url} in one.\n", end="", flush=True)

    # Some browsers return only when they are closed.
    threading.Thread(target=show, daemon=True).start()
