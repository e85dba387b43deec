"""This machine's network adapters, and what their names say of them."""

import re
from typing import NamedTuple

import ifaddr

from hub import system

_VIRTUAL_NAME = re.compile(
    r"docker|br-|virbr|vmnet|vboxnet|lxc|lxd|incus|cni|podman|flannel|tun|tap|wg|tailscale|zt|ppp|nordlynx|proton"
    r"|utun|ipsec|feth|vnic|vmenet|bridge1\d\d|awdl|llw"
)
_VIRTUAL_DRIVER = re.compile(
    r"virtualbox|vmware virtual|vpn|\btap\b|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect"
    r"|pangp|fortinet|juniper|check point|sonicwall|zscaler|loopback|bluetooth|wan miniport",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)


class Adapter(NamedTuple):
    ip: str
    name: str
    """What the system shows its user: `wlan0`, `en0`, or on Windows "Wi-Fi", in the user's language."""
    driver: str = ""
    """Only Windows has one. It is what tells VirtualBox's "Ethernet 2" from a cable."""
    is_tunnel: bool = False


def listed() -> list[Adapter]:
    """One for each IPv4 address that is up."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        # Windows, with none at all.
        return []
    return [
        Adapter(
            each.ip, each.nice_name, adapter.nice_name if adapter.nice_name != adapter.name else "", link == "tunnel"
        )
        for adapter in adapters
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith("127.")
        if (link := system.link(adapter.name, each.ip)) != "down"
    ]


def is_virtual(adapter: Adapter) -> bool:
    if adapter.is_tunnel:
        return True
    if adapter.name.startswith("vEthernet") or "Hyper-V Virtual" in adapter.driver:
        # An external switch takes over the real adapter's address. On the others, this machine is the router.
        return adapter.ip.endswith(".1") or any(part in adapter.name for part in ("(WSL", "(Default Switch)", "(nat)"))
    return bool(_VIRTUAL_DRIVER.search(adapter.driver) if adapter.driver else _VIRTUAL_NAME.match(adapter.name))


def is_wireless(adapter: Adapter) -> bool:
    """A Mac laptop's Wi-Fi is `en0`. Wi-Fi Direct is a Windows laptop's own hotspot, which comes second."""
    return "Direct" not in adapter.driver and any(map(_WIRELESS.search, (adapter.name, adapter.driver)))
