"""“Mia - Sings in lifts” and “Mia: Sings in lifts”. Only whoever typed it knows what is meant, so a split is offered."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.games import KINDS
from hub.decks.card_rows import TEXT_LENGTH, Row
from hub.decks.importing.columns.names import has_a_name
from hub.decks.importing.import_options import Split

_DETAIL = re.compile(r"([^|]+?)(?:(?: [-–—] |: )([^|]+)|:)")
_SENDER = re.compile(r"([^|:]{1,40}): (.+)")


def split(card: Row, how: Split | None) -> Row:
    """
    >>> split(Row("", "Mia: Sings - loudly"), "sender").text
    'Sings - loudly'
    """
    if how == "sender" and (found := _SENDER.fullmatch(card.text)):
        return replace(card, text=found[2])
    if how == "detail" and card.kind in KINDS and has_a_name(KINDS[card.kind]) and len(card.text) < TEXT_LENGTH:
        found = _DETAIL.fullmatch(card.text)
        return replace(card, text=" | ".join(filter(None, (found[1].strip(), found[2])))) if found else card
    return card


def offers(cards: Sequence[Row]) -> dict[Split, str]:
    """Each split that would change a card, with the first text that it would give. Senders write more than once."""
    names = Counter(found[1] for card in cards if (found := _SENDER.fullmatch(card.text)))
    ways: list[Split] = ["detail", "sender"] if max(names.values(), default=0) > 1 else ["detail"]
    return {how: text for how in ways if (text := _first_changed(cards, how))}


def _first_changed(cards: Sequence[Row], how: Split) -> str | None:
    return next((new.text for card in cards if (new := split(card, how)) != card), None)
