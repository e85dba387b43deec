"""Announcing the hub over mDNS, under the first free name, for as long as it has an address."""

from __future__ import annotations

import logging
import re
import socket
import time
import unicodedata
from contextlib import suppress
from typing import TYPE_CHECKING

from hub import __version__
from hub.network.addresses import Location, ranked
from hub.settings import Settings

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, Zeroconf

SERVICE = "_http._tcp.local."
_ASK_MILLISECONDS = 1000
_RETRY_SECONDS = 30
_log = logging.getLogger(__name__)


def host_label(name: str) -> str:
    """
    >>> host_label("Café Järnvägen!")
    'cafe-jarnvagen'
    """
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub("[^a-z0-9]+", "-", letters)[:50].strip("-") or "tablehub"


class Announcer:
    def __init__(self, location: Location, settings: Settings) -> None:
        self._location, self._settings = location, settings
        self._zeroconf: Zeroconf | None = None
        self._service: ServiceInfo | None = None
        self._ips: tuple[str, ...] = ()
        self._retry_at: float | None = None

    def keep_up(self) -> None:
        """Announce again if the addresses have changed, or a rival has our name. No failure here stops the hub."""
        ips = tuple(ip for ip in self._location.ips if re.fullmatch(r"[\d.]+", ip))
        retry = self._retry_at is not None and time.monotonic() > self._retry_at
        if ips == self._ips and not retry and not self._is_outranked():
            return
        self.withdraw()
        self._ips, self._retry_at = ips, None
        try:
            if ips:
                self._announce()
        except Exception as error:
            _log.warning("mDNS is not working (%r). The QR code and the IP address still do.", error)
            self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _announce(self) -> None:
        from zeroconf import AddressResolverIPv4, IPVersion, NonUniqueNameException, ServiceInfo, Zeroconf

        zeroconf = self._zeroconf = Zeroconf(interfaces=list(self._ips), ip_version=IPVersion.V4Only)
        base = host_label(self._settings.name)
        for label in (base, *(f"{base}-{n}" for n in range(2, 100))):
            holder = AddressResolverIPv4(f"{label}.local.")
            # Avahi on this same box may answer for the name, with our own address. That is no rival.
            if holder.request(zeroconf, _ASK_MILLISECONDS) and self._foreign(holder.parsed_addresses()):
                continue
            service = ServiceInfo(
                SERVICE,
                f"{label}.{SERVICE}",
                port=self._settings.port,
                server=f"{label}.local.",
                parsed_addresses=list(self._ips),
                properties={"path": "/", "app": "tablehub", "version": __version__},
            )
            with suppress(NonUniqueNameException):
                zeroconf.register_service(service)
                self._service, self._location.mdns_name = service, label
                print(f"Also at {self._location.name_url}/", flush=True)
                return

    def _foreign(self, ips: list[str]) -> list[str]:
        return sorted(set(ips) - {each.ip for each in ranked()} - set(self._ips)) if set(ips) - set(self._ips) else []

    def _is_outranked(self) -> bool:
        """Two boxes that start together both find the name free. The lower address keeps it."""
        if self._zeroconf is None or self._service is None:
            return False
        from zeroconf import DNSAddress, current_time_millis

        records = self._zeroconf.cache.entries_with_name(self._service.server or "")
        alive = (
            each for each in records if isinstance(each, DNSAddress) and not each.is_expired(current_time_millis())
        )
        rivals = self._foreign([socket.inet_ntoa(each.address) for each in alive if len(each.address) == 4])
        if not rivals or rivals[0] > min(self._ips):
            return False
        # A goodbye would take the winner's service out of everyone's cache too, since it has the same name.
        self._zeroconf.registry.async_remove(self._service)
        return True

    def withdraw(self) -> None:
        """Say goodbye, so that nobody's list keeps a hub that is gone."""
        zeroconf, self._zeroconf, self._service, self._location.mdns_name = self._zeroconf, None, None, None
        if zeroconf is not None:
            with suppress(Exception):
                zeroconf.close()
