"""Erasing something at a table, and from the cards of a game that has begun."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from engine.cards import Card
from engine.storage import cards_in, freeze, thaw
from hub.table import people
from hub.table.changes import Erased
from hub.table.home_made import CardStrike, HomeMade
from hub.table.party_record import PartyCard
from hub.table.record import Play, Table


def erased(
    table: Table, home_made: Sequence[Card], changed: Mapping[str, HomeMade], strikes: Sequence[CardStrike] = ()
) -> Erased:
    """`changed` has some of the running game's `home_made` cards, by id, as they are to be."""
    table = replace(table, erasures=table.erasures + 1)
    if table.play is None:
        return Erased(table, (), tuple(strikes))
    cards = tuple(changed[card.id].card(card.id) if card.id in changed else card for card in home_made)
    shape = Play[table.rules.state_type]  # type: ignore[name-defined]
    play = thaw(freeze(table.play), shape, (*table.rules.all_cards, *cards))
    return Erased(replace(table, play=play), cards, tuple(strikes))


def without_photos(table: Table, pictures: Collection[str], home_made: Sequence[Card]) -> Erased:
    for person in table.people:
        if person.face in pictures:
            table = people.with_face(table, person, None)
    written = _bare(table.party.cards, pictures)
    party = replace(table.party, rewritten=_bare(table.party.rewritten, pictures))
    table = replace(table, party=party if written == party.cards else replace(party, cards=written, deck=None))
    bare = {card.id: replace(HomeMade.of(card), picture=None) for card in home_made if card.picture in pictures}
    return erased(table, home_made, bare)


def _bare(cards: Sequence[PartyCard], pictures: Collection[str]) -> tuple[PartyCard, ...]:
    return tuple(replace(card, picture=None) if card.picture in pictures else card for card in cards)


def shows_any(table: Table, pictures: Collection[str]) -> bool:
    faces = (person.face for person in table.people)
    on_cards = (card.picture for card in cards_in(table.play))
    in_the_hat = (card.picture for card in table.party.with_the_rewritten)
    return not {*faces, *on_cards, *in_the_hat}.isdisjoint(pictures)
