"""What `tablehub serve` was asked for."""

from pathlib import Path

from msgspec import Struct


class Wifi(Struct, frozen=True):
    """The network that phones join first, when the box is its own hotspot."""

    name: str
    password: str = ""


class Settings(Struct, frozen=True):
    host: str
    port: int
    data: Path
    name: str
    mdns: bool
    address: str | None = None
    wifi: Wifi | None = None
    bot_pace: float = 1.0
