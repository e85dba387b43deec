"""Announcing the hub over mDNS, under the first free name, for as long as it has an address."""

import asyncio
import logging
import re
import socket
import threading
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from zeroconf import AddressResolverIPv4, DNSAddress, NonUniqueNameException, ServiceInfo, Zeroconf, current_time_millis
from zeroconf.asyncio import AsyncZeroconf

from hub import __version__
from hub.network.addresses import HOTSPOT_ADDRESS, Location, ranked
from hub.settings import Settings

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
    """Announces from a thread of its own, since probing for a name takes seconds."""

    def __init__(self, location: Location, settings: Settings) -> None:
        self._location = location
        self._settings = settings
        self._has_slept = False
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_up())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    def after_sleep(self) -> None:
        """A laptop may wake on another network that gives it the same address."""
        self._has_slept = True

    def withdraw(self) -> None:
        """Say goodbye, so that nobody's list keeps a hub that is gone."""
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(3)

    def _ips(self) -> list[str]:
        return [ip for ip in self._location.ips if re.fullmatch(r"[\d.]+", ip)]

    async def _keep_up(self) -> None:
        """No failure here stops the hub."""
        while True:
            ips, pause = self._ips(), 0.0
            try:
                if ips:
                    await self._announce(ips)
                else:
                    pause = 1
            except Exception as error:
                _log.warning("mDNS is not working (%r). The QR code and the IP address still do.", error)
                pause = _RETRY_SECONDS
            self._location.mdns_name = None
            while pause > 0 and self._ips() == ips:
                pause -= await asyncio.sleep(1, result=1)

    async def _announce(self, ips: list[str]) -> None:
        """Returns when the addresses have changed, the machine has slept, or a rival has the better right to the name."""
        self._has_slept = False
        async with AsyncZeroconf(interfaces=ips) as mdns:
            service = await self._register(mdns, ips)
            print(f"Also at {self._location.name_url}/\n", end="", flush=True)
            while self._ips() == ips and not self._has_slept:
                await asyncio.sleep(1)
                if _is_outranked(mdns.zeroconf, service, ips):
                    # A goodbye would take the winner's service out of everyone's cache too, since it has the same name.
                    mdns.zeroconf.registry.async_remove(service)
                    return

    async def _register(self, mdns: AsyncZeroconf, ips: list[str]) -> ServiceInfo:
        base = host_label(self._settings.name)
        # Phones on the hotspot reach every address of the box, but no other phone reaches the hotspot's.
        for_all = [ip for ip in ips if ip != HOTSPOT_ADDRESS] or ips
        for label in (base, *(f"{base}-{n}" for n in range(2, 100))):
            holder = AddressResolverIPv4(f"{label}.local.")
            if await holder.async_request(mdns.zeroconf, _ASK_MILLISECONDS) and _foreign(
                holder.parsed_addresses(), ips
            ):
                continue
            service = ServiceInfo(
                SERVICE,
                f"{label}.{SERVICE}",
                port=self._settings.port,
                server=f"{label}.local.",
                parsed_addresses=for_all,
                properties={"path": "/", "app": "tablehub", "version": __version__},
            )
            with suppress(NonUniqueNameException):
                await (await mdns.async_register_service(service))
                self._location.mdns_name = label
                return service
        raise NonUniqueNameException(base)


def _foreign(found: Iterable[str], ours: list[str]) -> set[str]:
    """Avahi on this same box may answer for the name, with any of the box's addresses. That is no rival."""
    others = set(found) - set(ours)
    return others and others - {each.ip for each in ranked()}


def _is_outranked(zeroconf: Zeroconf, service: ServiceInfo, ips: list[str]) -> bool:
    """Two boxes that start together both find the name free. The lower address keeps it."""
    records = zeroconf.cache.entries_with_name(service.server or "")
    alive = (each for each in records if isinstance(each, DNSAddress) and not each.is_expired(current_time_millis()))
    rivals = _foreign((socket.inet_ntoa(each.address) for each in alive if len(each.address) == 4), ips)
    return bool(rivals) and min(rivals) < min(ips)
