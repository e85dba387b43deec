"""Which of the machine's addresses a phone can reach. Found by looking at the interfaces, never by calling out."""

from typing import NamedTuple
from urllib.parse import urlencode

from engine.language import N_, Words
from hub import system
from hub.network import adapters
from hub.settings import Settings, Wifi

HOTSPOT_ADDRESS = "10.42.0.1"
ANY_HOST = ("0.0.0.0", "::", "")
_TRANSLATORS = frozenset(f"192.0.0.{last}" for last in range(8))
"""192.0.0.0/29. On a network that has only IPv6, a machine lends its own programs one of these, which nobody else can reach."""


class Fault(NamedTuple):
    """What the address itself tells of why no phone can come. Both are messages that may name the `{ip}`."""

    text: str
    advice: str


_SELF_MADE = Fault(N_("The address {ip} is self-made: no router gave one."), N_("Check the cable and the router."))
_ONLY_IPV6 = Fault(
    N_("This network has only IPv6, so phones can't reach the hub."),
    N_("Put the hub and the phones on another Wi-Fi."),
)


class Address(NamedTuple):
    ip: str
    interface: str
    virtual: bool
    """A container's bridge or a VPN, which the phones at the table are not on."""


def fault_of(ip: str) -> Fault | None:
    """None for an address that a network has given."""
    if ip in _TRANSLATORS:
        return _ONLY_IPV6
    return _SELF_MADE if ip.startswith("169.254.") else None


def ranked(hotspot: bool = False) -> list[Address]:
    """The IPv4 addresses of interfaces that are up, the likeliest for a phone first."""
    routed = system.with_default_route()
    found = []
    for adapter in adapters.listed():
        is_virtual = adapters.is_virtual(adapter)
        rank = (
            not (hotspot and adapter.ip == HOTSPOT_ADDRESS),
            is_virtual,
            fault_of(adapter.ip) is not None,
            adapter.name not in routed,
            not adapters.is_wireless(adapter),
            adapter.name.lower().startswith("veth"),
        )
        found.append((rank, Address(adapter.ip, adapter.name, is_virtual)))
    return [address for _, address in sorted(found)]


def _worth_naming(found: list[Address]) -> tuple[str, ...]:
    if not found or found[0].ip in _TRANSLATORS:
        return ()
    real = tuple(each.ip for each in found if not each.virtual and each.ip not in _TRANSLATORS)
    return real or (found[0].ip,)


def is_loopback(host: str | None) -> bool:
    """
    >>> [is_loopback(host) for host in ("127.0.0.2", "::ffff:127.0.0.1", "::1", "localhost", "10.0.0.2", None)]
    [True, True, True, True, False, False]
    """
    name = (host or "").removeprefix("::ffff:")
    return name.startswith("127.") or name in ("::1", "localhost")


def own_host(settings: Settings) -> str:
    """Where this machine finds its hub. Loopback stays the same when the network changes, and may keep a screen awake."""
    return "127.0.0.1" if settings.host in ANY_HOST else settings.host


def url_of(host: str, port: int) -> str:
    """
    >>> url_of("10.0.0.2", 80), url_of("::1", 8080)
    ('http://10.0.0.2', 'http://[::1]:8080')
    """
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


class Location:
    """Where the hub is just now."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.ips: tuple[str, ...] = ()
        self.fault: Fault | None = None
        self.mdns_name: str | None = None
        self.refresh()

    def refresh(self) -> bool:
        """Look again. Returns whether the address in the QR has changed."""
        before = self.url
        if self._settings.host in ANY_HOST:
            found = ranked(hotspot=self._settings.wifi is not None)
            self.ips = _worth_naming(found)
            self.fault = fault_of(found[0].ip) if found and not self._settings.address else None
        else:
            self.ips = (self._settings.host,)
        return self.url != before

    @property
    def host(self) -> str:
        return self._settings.address or next(iter(self.ips), "127.0.0.1")

    @property
    def url(self) -> str:
        return url_of(self.host, self._settings.port)

    @property
    def name_url(self) -> str | None:
        return url_of(f"{self.mdns_name}.local", self._settings.port) if self.mdns_name else None

    @property
    def wifi(self) -> Wifi | None:
        """The one that phones should join first."""
        return self._settings.wifi if self._settings.hotspot == "no" or HOTSPOT_ADDRESS in self.ips else None

    @property
    def is_reachable(self) -> bool:
        return bool(self.ips or self._settings.address)

    def fault_text(self, words: Words) -> str | None:
        return self.fault and " ".join(words.gettext(message, ip=self.host) for message in self.fault)

    @property
    def cable_url(self) -> str | None:
        """Where the hub also is while its hotspot is up."""
        return url_of(self.ips[1], self._settings.port) if self.ips[1:] and self.ips[0] == HOTSPOT_ADDRESS else None

    def join_url(self, code: str) -> str:
        return f"{self.url}/j/{code}"

    def new_table_url(self, game: str, deck: int | None) -> str:
        return f"{self.url}/new/{game}" + ("" if deck is None else f"?deck={deck}")

    def place_url(self, place: str) -> str:
        """It leads to whichever table the place has when it is opened."""
        return f"{self.url}/j?{urlencode({'place': place})}" if place else f"{self.url}/j"
