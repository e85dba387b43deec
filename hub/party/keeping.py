"""Keeping the guests' cards as a deck."""

from datetime import datetime

from msgspec.structs import replace

from engine.language import N_, Words
from engine.refusal import Illegal
from hub.decks.card_rows import Row
from hub.decks.decks import Decks
from hub.party import cards
from hub.table.record import Table


def keep_as_deck(table: Table, decks: Decks, device: str, words: Words, now: datetime | None) -> Table:
    """Asked again, the table names the same deck, unless the cards have changed."""
    table.must_be_host(device)
    if table.party.deck and decks.has(table.party.deck):
        return table
    rows = [Row.of(card) for card in cards.of_table(table, table.rules.party)]
    if not rows:
        raise Illegal(N_("This game's cards can't be made in the lobby."))
    name = words.gettext("Our party")
    if now:
        name += f" {now.date().isoformat()}"
    return replace(table, party=replace(table.party, deck=decks.create(name, None, device, rows=rows)))
