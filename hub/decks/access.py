"""What a device may do with a deck."""

import secrets
from typing import NamedTuple

from engine.language import N_
from hub.decks.library import Library
from hub.decks.store.decks import Standing
from hub.decks.store.editing import NO_DECK
from hub.errors import Forbidden, NotFound
from hub.whose.asker import Asker

HIDDEN = N_("This deck is a surprise: its maker has hidden it. Ask them for a link.")


class Access(NamedTuple):
    standing: Standing
    only_by: str | None
    """The device itself, if it may see no cards but its own."""


def standing(library: Library, deck: int, asker: Asker) -> Standing:
    """A key gives its role to the device, for good. The owner is as every deck's maker."""
    found = library.use(lambda store: store.standing(deck, asker.device))
    if asker.is_owner:
        return found._replace(role="maker")
    key = asker.key.encode()
    role = next((role for role, own in found.keys.items() if secrets.compare_digest(own.encode(), key)), None)
    if role is None or found.role in (role, "maker"):
        return found
    library.change(lambda store: store.admit(deck, asker.device, role))
    return found._replace(role=role)


def to_add(library: Library, deck: int, asker: Asker) -> Access:
    found = standing(library, deck, asker)
    if found.is_binned:
        raise NotFound(NO_DECK)
    if found.is_hidden and found.role is None:
        raise Forbidden(HIDDEN)
    return Access(found, asker.device if found.is_hidden and found.role != "maker" else None)


def to_all(library: Library, deck: int, asker: Asker) -> Standing:
    """To read, print, rename or delete the whole of it."""
    access = to_add(library, deck, asker)
    if access.only_by:
        raise Forbidden(N_("Only the maker of a hidden deck can do that."))
    return access.standing


def must_be_maker(found: Standing) -> None:
    if found.role != "maker":
        raise Forbidden(N_("Only the deck's maker can do that, from the phone that made it."))


def may_restore(found: Standing) -> bool:
    return found.role == "maker" or not found.is_hidden


def may_purge(found: Standing) -> bool:
    return found.role == "maker" or not found.keys
