"""The host's look at the guests' cards, and striking one."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card, Kind
from engine.language import N_
from engine.refusal import Illegal
from engine.storage import cards_in
from hub.party import asking, cards
from hub.table import card_edits
from hub.table.changes import Reworded, Struck
from hub.table.home_made import HomeMade
from hub.table.record import Table


class CardToStrike(Struct):
    id: int
    kind: Kind
    text: str
    about: str | None


def for_the_host(table: Table, device: str, unseen_too: bool) -> list[CardToStrike]:
    """With no authors, and in no telling order. In a game, only those that the host can see there, unless asked."""
    table.must_be_host(device)
    written = [card for card in table.party.cards if card.kind in table.rules.kind_ids]
    if table.play and not unseen_too:
        public = table.rules.public(table.play.state)
        private = table.rules.private(table.play.state, table.seat_of(table.host) or 0)
        in_sight = {card.id for card in cards_in((public, private))}
        written = [card for card in written if cards.card_id(card) in in_sight]
    names = {each.id: each.name for each in table.guests}
    written.sort(key=lambda card: (card.kind, card.text.casefold()))
    return [CardToStrike(card.id, card.kind, card.text, names.get(card.about or 0)) for card in written]


def strike(table: Table, struck: int, home_made: Sequence[Card], language: str) -> Struck | Reworded:
    """In a game, a guest's card loses that line, and any other gets the words of one of ours."""
    written = next((each for each in table.party.cards if each.id == struck), None)
    if written is None:
        raise Illegal(N_("That card has been changed or struck already."))
    after = asking.with_cards(table, tuple(each for each in table.party.cards if each is not written))
    card = next((each for each in home_made if each.id == cards.card_id(written) and each.kind == written.kind), None)
    if card is None or table.play is None:
        return Struck(after)
    if written.about:
        lines = cards.details(after.party, card.kind, written.about)
        edited = replace(HomeMade.of(card), text=cards.guest_text(card.title(language), lines))
    else:
        ours = _one_of_ours(table.rules.cards, card, in_play=cards_in(table.play.state))
        edited = replace(HomeMade.of(card), text=ours.translations.get(language, ours.text), picture=ours.picture)
    return card_edits.reworded(after, home_made, {card.id: edited})


def _one_of_ours(ours: Sequence[Card], card: Card, in_play: set[Card]) -> Card:
    """One that is worth the same, and if possible not in the game."""
    alike = [each for each in ours if (each.kind, each.value) == (card.kind, card.value)]
    unused = [each for each in alike if each not in in_play]
    return secrets.choice(unused or alike or [Card("", card.kind, "…")])
