"""Who is asking for something."""

from typing import NamedTuple


class Asker(NamedTuple):
    device: str
    is_owner: bool = False
    key: str = ""
    """What the address brings: a deck's link, or an album's code."""
    is_at_home: bool = False
    """The owner lets everyone on this Wi-Fi see the history and the decks."""


NOBODY = Asker("")
"""Has what anyone has."""
