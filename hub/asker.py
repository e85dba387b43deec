"""Who is asking for something."""

from typing import NamedTuple


class Asker(NamedTuple):
    device: str
    is_owner: bool = False
    key: str = ""
    """What the address brings, such as a deck's link."""
