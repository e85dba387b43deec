"""Who may see a finished game, and who may delete it."""

from typing import NamedTuple

from hub.whose.asker import Asker


class GameFacts(NamedTuple):
    """One game's, for one device."""

    is_admitted: bool
    """The device was in the room while it ran, or has brought its album's code."""
    is_listed: bool
    has_a_surprise: bool


def may_see(asker: Asker, facts: GameFacts) -> bool:
    is_for_the_home = asker.is_at_home and facts.is_listed and not facts.has_a_surprise
    return facts.is_admitted or asker.is_owner or is_for_the_home


def may_delete(asker: Asker, host: str | None) -> bool:
    return asker.is_owner or asker.device == host
