"""The names of players, bots and places. Two that look alike are the same."""

import unicodedata
from collections.abc import Collection
from itertools import chain, count

from engine.language import N_
from engine.refusal import Malformed
from engine.text import likeness, plain
from hub.errors import NameTaken
from hub.table.record import Person, Table

NAME_LENGTH = 24
PLACE_LENGTH = 32
_BOT_NAMES = ("Robo", "Bitsy", "Cog", "Dot", "Gizmo", "Pixel", "Sprocket", "Widget", "Bolt")


def _named(table: Table) -> tuple[Person, ...]:
    return table.seats + table.next_up + table.audience


def free_name(table: Table, typed: str, beside: Collection[int] = ()) -> str:
    """A name that nobody at the table seems to have, but for the players `beside`."""
    name = plain(typed)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in likeness(name)):
        raise Malformed(N_("Type a name, so that the others know who you are."))
    if len(name) > NAME_LENGTH:
        raise Malformed(N_("That name is too long. Use at most {most} letters."), most=NAME_LENGTH)
    if any(likeness(each.name) == likeness(name) and each.id not in beside for each in _named(table)):
        raise NameTaken(N_("{name} is at this table already. Add an initial, or pick a nickname."), name=name)
    return name


def bot_name(table: Table) -> str:
    taken = {likeness(player.name) for player in _named(table)}
    names = chain(_BOT_NAMES, (f"Bot {number}" for number in count(1)))
    return next(name for name in names if likeness(name) not in taken)


def place_name(typed: str) -> str:
    name = plain(typed)
    if len(name) > PLACE_LENGTH or (name and not likeness(name)):
        raise Malformed(N_("Give the place a name of at most {most} letters."), most=PLACE_LENGTH)
    return name
