"""QR codes for a page and for a terminal."""

import re
from functools import lru_cache
from itertools import groupby

from hub.settings import Wifi

_QUIET_ZONE = 4


def modules(text: str, border: int = _QUIET_ZONE) -> list[list[bool]]:
    import qrcode

    code = qrcode.QRCode(border=border)
    code.add_data(text)
    return code.get_matrix()


@lru_cache(maxsize=64)
def svg(text: str) -> str:
    rows = modules(text)
    strokes = (
        f"M0 {y}.5" + "".join(f"h{len(list(run))}" if dark else f"m{len(list(run))} 0" for dark, run in groupby(row))
        for y, row in enumerate(rows)
    )
    size = len(rows)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" shape-rendering="crispEdges">'
        f'<path fill="#fff" d="M0 0h{size}v{size}H0z"/><path stroke="#000" d="{"".join(strokes)}"/></svg>'
    )


def for_terminal(text: str, coloured: bool) -> str:
    """Two rows to a line. Light modules are the drawn ones; with colour, that holds on any background."""
    rows = modules(text, border=2)
    pairs = zip(rows[::2], [*rows[1::2], [True] * len(rows)], strict=False)
    lines = ("".join("█▄▀ "[top + 2 * low] for top, low in zip(*pair, strict=True)) for pair in pairs)
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if coloured else line for line in lines)


def wifi_text(wifi: Wifi) -> str:
    r"""What a camera reads as "join this network".

    >>> print(wifi_text(Wifi("Bo;s", "a:b")))
    WIFI:T:WPA;S:Bo\;s;P:a\:b;;
    """
    name, password = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (wifi.name, wifi.password))
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"


def wifi_for_print(wifi: Wifi | None) -> tuple[str, str] | None:
    """What the table tent needs: the QR's text, and the same in plain words."""
    return (wifi_text(wifi), " / ".join(filter(None, (wifi.name, wifi.password)))) if wifi else None
