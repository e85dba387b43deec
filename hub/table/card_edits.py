"""Changing a card of a game that has begun: the host has struck it, or a guest has taken their photo away."""

import secrets
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.cards import Card
from engine.storage import cards_in, freeze, thaw
from hub.party import asking
from hub.table.changes import Arranged, Reworded, Struck
from hub.table.record import Play, Table


def _reworded(table: Table, home_made: Sequence[Card], changed: Mapping[str, Card]) -> Arranged | Reworded:
    if table.play is None or not any(card.id in changed for card in home_made):
        return Arranged(table)
    cards = tuple(changed.get(card.id, card) for card in home_made)
    shape = Play[table.rules.state_type]  # type: ignore[name-defined]
    return Reworded(replace(table, play=thaw(freeze(table.play), shape, (*table.rules.cards, *cards))), cards)


def strike(table: Table, struck: int, home_made: Sequence[Card], language: str) -> Arranged | Reworded:
    """A guest's card loses that line. Any other gets the words of one of ours that is worth the same."""
    after = asking.strike(table, struck)
    written = next(each for each in table.party.cards if each.id == struck)
    card = next((each for each in home_made if each.id == asking.card_id(written) and each.kind == written.kind), None)
    if card is None or table.play is None:
        return Struck(after)
    if written.about:
        text, picture = (
            asking.guest_text(card.title(language), asking.details(after.party, card.kind, written.about)),
            card.picture,
        )
    else:
        alike = [each for each in table.rules.cards if (each.kind, each.value) == (card.kind, card.value)]
        in_play = cards_in(table.play.state)
        ours = secrets.choice([each for each in alike if each not in in_play] or alike or [Card("", card.kind, "…")])
        text, picture = ours.translations.get(language, ours.text), ours.picture
    return _reworded(after, home_made, {card.id: Card(card.id, card.kind, text, card.value, card.instruction, picture)})


def without_photo(table: Table, picture: str, home_made: Sequence[Card]) -> Arranged | Reworded:
    for player in [player for player, face in table.faces.items() if face == picture]:
        table = asking.with_face(table, player, None)
    bare = (
        Card(each.id, each.kind, each.text, each.value, each.instruction)
        for each in home_made
        if each.picture == picture
    )
    return _reworded(table, home_made, {card.id: card for card in bare})
