"""What `tablehub doctor` looks at. Each finding says what is so and, if that is bad, what to do."""

import http.client
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine.games import BROKEN
from hub import limits
from hub.network import addresses
from hub.network.discovery import host_label
from hub.settings import Settings

UNSEEN = (
    "A guest Wi-Fi, or a router with “client isolation”, keeps phones from the box. Use the main network, or the hotspot.",
    "A phone may be on another network, on mobile data or on a VPN. Join the box's Wi-Fi, and turn the others off.",
    "A firewall may block other machines but not this one. Open the hub's TCP port, and UDP 5353 for its name.",
    "Many Android phones can't find .local names. The QR code holds the IP address, which always works.",
)


class Finding(NamedTuple):
    text: str
    advice: str | None = None


def findings(settings: Settings) -> Iterator[Finding]:
    yield from _service()
    yield from _network(settings)
    yield from _folder(settings.data)
    for name, why in BROKEN.items():
        yield Finding(f"The game “{name}” can't be loaded: {why}", "Upgrade it, or remove it with pip.")


def _service() -> Iterator[Finding]:
    if not (Path("/etc/systemd/system/tablehub.service").exists() and shutil.which("systemctl")):
        yield Finding("No service is installed, so the hub runs only while `tablehub serve` does.")
        return
    state = subprocess.run(["systemctl", "is-active", "tablehub"], capture_output=True, text=True).stdout.strip()
    advice = "Run `sudo systemctl restart tablehub`. If it stops again, `journalctl -u tablehub -e` says why."
    yield Finding(f"The service is {state or 'unknown'}.", None if state == "active" else advice)


def _is_hub(host: str, port: int) -> bool | None:
    """None if nothing listens there."""
    connection = http.client.HTTPConnection(host, port, timeout=3)
    try:
        connection.request("GET", "/healthz")
        return bool(json.loads(connection.getresponse().read(1000))["status"] == "ok")
    except (http.client.HTTPException, ValueError, KeyError, TypeError, TimeoutError):
        return False
    except OSError:
        return None
    finally:
        connection.close()


def _network(settings: Settings) -> Iterator[Finding]:
    port, everywhere = settings.port, settings.host in addresses.ANY_HOST
    answer = _is_hub("127.0.0.1" if everywhere else settings.host, port)
    if answer is None:
        yield Finding(
            f"Nothing listens on port {port}.", "Start the hub with `tablehub`, or give its port with --port."
        )
    elif not answer:
        yield Finding(
            f"Port {port} is held by another program, or by a hub that hangs.", "Stop it, or choose another --port."
        )
    else:
        yield Finding(f"The hub answers on port {port}.")
    location = addresses.Location(settings)
    found = addresses.ranked()
    ip = next(iter(location.ips), None)
    loopback_only = Finding(
        "The hub listens to this machine alone.", "Start it without --host, so that phones can reach it."
    )
    if ip is None:
        yield Finding("This machine has no network address.", "Plug in a cable, join a Wi-Fi, or install the hotspot.")
    elif ip.startswith("127.") or ip in ("localhost", "::1") or (answer and not _is_hub(ip, port)):
        yield loopback_only
    elif everywhere and all(each.virtual for each in found):
        yield Finding(
            f"The only address, {ip}, is a VPN's or a container's.", "Join the phones' Wi-Fi, or plug in a cable."
        )
    elif ip.startswith("169.254."):
        yield Finding(f"The address {ip} is self-made: no router gave one.", "Check the cable and the router.")
    else:
        others = ", ".join(f"{each.ip} ({each.interface})" for each in found if each.ip != ip)
        yield Finding(
            f"Phones should open {location.url}/" + (f"  Other addresses, for --address: {others}" if others else "")
        )
        if answer and settings.mdns:
            yield _name(settings, location.ips)
    if settings.wifi and all(each.ip != addresses.HOTSPOT_ADDRESS for each in found):
        advice = "Set the Wi-Fi country in raspi-config, and run `sudo nmcli connection up tablehub-hotspot`."
        yield Finding(f"The kiosk shows the Wi-Fi “{settings.wifi.name}”, but no hotspot is up.", advice)


def _name(settings: Settings, ips: tuple[str, ...]) -> Finding:
    from zeroconf import AddressResolverIPv4, Zeroconf

    base = host_label(settings.name)
    try:
        with Zeroconf(interfaces=list(ips)) as zeroconf:
            for label in (base, *(f"{base}-{n}" for n in range(2, 10))):
                holder = AddressResolverIPv4(f"{label}.local.")
                if not holder.request(zeroconf, 2500):
                    break
                if set(holder.parsed_addresses()) & set(ips):
                    return Finding(f"mDNS works: the name is {label}.local.")
    except OSError:
        pass
    return Finding(
        f"Nothing answers to {base}.local.",
        "Start the hub without --no-mdns, and allow UDP 5353. The QR code works anyway.",
    )


def _folder(data: Path) -> Iterator[Finding]:
    nearest = next(path for path in (data.absolute(), *data.absolute().parents) if os.path.exists(path))
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        yield Finding(f"The data folder {data} can be written.")
    else:
        advice = "Choose another with --data. On the box, use sudo, and check that the card is not read-only."
        yield Finding(f"The data folder {data} can't be written by this user.", advice)
    free = shutil.disk_usage(nearest).free
    yield Finding(
        f"{free // 2**20} MB are free.",
        None if free > limits.FREE_BYTES else "Make room: a full disk stops every game.",
    )
    for aside in sorted(nearest.glob("damaged-*")) if os.access(nearest, os.R_OK) else ():
        yield Finding(
            f"A damaged store was set aside in {aside}.", "Copy it if you want to try a rescue, then delete it."
        )
