"""Changing a card of a game that has begun: the host has struck it, or a guest has taken their photo away."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.cards import Card
from engine.storage import freeze, thaw
from hub.table import people
from hub.table.changes import Arranged, Reworded
from hub.table.home_made import HomeMade
from hub.table.record import Play, Table


def reworded(table: Table, home_made: Sequence[Card], changed: Mapping[str, HomeMade]) -> Reworded:
    """`changed` has some of the running game's `home_made` cards, by id, as they are to be."""
    cards = tuple(changed[card.id].card(card.id) if card.id in changed else card for card in home_made)
    shape = Play[table.rules.state_type]  # type: ignore[name-defined]
    return Reworded(replace(table, play=thaw(freeze(table.play), shape, (*table.rules.cards, *cards))), cards)


def without_photo(table: Table, picture: str, home_made: Sequence[Card]) -> Arranged | Reworded:
    for person in table.people:
        if person.face == picture:
            table = people.with_face(table, person, None)
    bare = {card.id: replace(HomeMade.of(card), picture=None) for card in home_made if card.picture == picture}
    return reworded(table, home_made, bare) if bare and table.play else Arranged(table)
