"""The 21 counties of Sweden, with their outlines."""

from functools import cache
from pathlib import Path

import msgspec


class County(msgspec.Struct, frozen=True):
    code: str
    name: str
    seat: str
    label: tuple[float, float]
    rings: tuple[tuple[tuple[float, float], ...], ...]
    """Outlines, as longitude and latitude."""


class _File(msgspec.Struct):
    counties: tuple[County, ...]


@cache
def counties() -> dict[str, County]:
    data = Path(__file__).with_name("counties.json").read_bytes()
    return {county.code: county for county in msgspec.json.decode(data, type=_File).counties}
