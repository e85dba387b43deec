"""Holding a device to what it may do with a deck. `whose/decks.py` has the rules."""

import secrets

from engine.language import N_
from hub.decks.library import Library
from hub.decks.store.decks import Standing
from hub.decks.store.editing import NO_DECK, Editor
from hub.errors import Forbidden, NotFound
from hub.whose import decks as whose
from hub.whose.asker import Asker
from hub.whose.decks import DeckFacts


def standing(library: Library, deck: int, asker: Asker) -> Standing:
    """A key gives its role to the device, for good."""
    found = library.use(lambda store: store.standing(deck, asker.device))
    key = asker.key.encode()
    role = next((role for role, own in found.keys.items() if secrets.compare_digest(own.encode(), key)), None)
    if role is None or found.facts.role in (role, "maker"):
        return found
    library.change(lambda store: store.admit(deck, asker.device, role))
    return found._replace(facts=found.facts._replace(role=role))


def to_add(library: Library, deck: int, asker: Asker) -> Editor:
    facts = standing(library, deck, asker).facts
    if facts.is_binned:
        raise NotFound(NO_DECK)
    if not whose.may_add(asker, facts):
        raise shut_out(facts)
    only_by = None if whose.may_read(asker, facts) else asker.device
    return Editor(asker.device, only_by, whose.may_decide(asker, facts))


def to_all(library: Library, deck: int, asker: Asker) -> Editor:
    """To read, print, rename or bin the whole of it."""
    editor = to_add(library, deck, asker)
    if editor.only_by:
        raise Forbidden(N_("Only the maker of a hidden deck can do that."))
    return editor


def to_decide(library: Library, deck: int, asker: Asker) -> Standing:
    """To say who sees it, or to destroy any of it. It may be in the bin."""
    found = standing(library, deck, asker)
    if not whose.may_decide(asker, found.facts):
        raise Forbidden(N_("Only the deck's maker or the hub's owner can do that."))
    return found


def shut_out(facts: DeckFacts) -> Forbidden:
    if facts.is_hidden and not facts.is_private:
        return Forbidden(N_("This deck is a surprise: its maker has hidden it. Ask them for a link."))
    return Forbidden(N_("This deck is not shared with this phone. Ask its maker or the hub's owner for a link."))
