"""What the device that asks may do with a deck."""

import secrets
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from flask import request

from engine.cards import Kind
from engine.games import KINDS
from engine.language import N_
from engine.refusal import Malformed
from hub.decks.adding import Outcome, earlier
from hub.errors import Forbidden, NotFound
from hub.running_hub import hub
from hub.routes.visitor import device, is_owner
from hub.decks.store.decks import DeckStore, Standing
from hub.decks.store.editing import NO_DECK

_T = TypeVar("_T")
DECK = "<int(max=999999999):deck>"
LOCKED = N_("The box's owner has locked the decks. You can still play and print them, or ask the owner.")
HIDDEN = N_("This deck is a surprise: its maker has hidden it. Ask them for a link.")


class Access(NamedTuple):
    device: str
    only_by: str | None
    """The device itself, if it may see no cards but its own."""


def may_change() -> bool:
    return hub().door.record.guests_change_decks or is_owner()


def keep_changes_to_those_who_may() -> None:
    if request.method not in ("GET", "HEAD") and not may_change():
        raise Forbidden(LOCKED)


def standing(deck: int) -> Standing:
    """A `key` in the address gives its role to the device, for good. The owner is as every deck's maker."""
    me, key = device(), request.args.get("key", "").encode()
    found = hub().library.use(lambda store: store.standing(deck, me))
    if is_owner():
        return found._replace(role="maker")
    role = next((role for role, own in found.keys.items() if secrets.compare_digest(own.encode(), key)), None)
    if role is None or found.role in (role, "maker"):
        return found
    hub().library.change(lambda store: store.admit(deck, me, role))
    return found._replace(role=role)


def to_add(deck: int) -> Access:
    found = standing(deck)
    if found.is_binned:
        raise NotFound(NO_DECK)
    if found.is_hidden and found.role is None:
        raise Forbidden(HIDDEN)
    return Access(device(), device() if found.is_hidden and found.role != "maker" else None)


def to_all(deck: int) -> None:
    """To read, print, rename or delete the whole of it."""
    if to_add(deck).only_by:
        raise Forbidden(N_("Only the maker of a hidden deck can do that."))


def changed(deck: int, action: Callable[[DeckStore], _T]) -> _T:
    """Make a change, and tell the lobbies that have chosen the deck."""
    result = hub().library.change(action)
    for live in hub().tables.in_use():
        if any(chosen.id == deck for chosen in live.table.decks):
            live.tend()
    return result


def once(deck: int, token: str | None, action: Callable[[DeckStore], Outcome]) -> Outcome:
    """As `changed`, unless the token has come before."""
    return changed(deck, lambda store: earlier(store, deck, token) or action(store))


def token() -> str | None:
    """The request's `id`, with which a repeat adds nothing."""
    given = request.args.get("id") or None
    if given and not (len(given) <= 100 and given.isprintable()):
        raise Malformed(N_("An id has at most {most} letters."), most=100)
    return given


def must_be_known(kind: Kind | None) -> None:
    if kind is not None and kind not in KINDS:
        message = N_("There is no kind of card “{name}” here. Choose from: {valid}, or install its game.")
        raise Malformed(message, name=kind[:40], valid=", ".join(KINDS))
