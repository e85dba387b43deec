"""Cards and phrases as JSON, in a screen's language."""

from functools import cache, lru_cache

import msgspec

from engine import art
from engine.cards import Card
from engine.language import words
from engine.phrase import Phrase


def picture_url(picture: str) -> str:
    return f"/art/{picture}" if picture.endswith(".svg") else f"/photos/{picture}"


def card_fields(card: Card, language: str) -> dict[str, object]:
    text, detail = card.wording(language)
    fields: dict[str, object] = {
        "id": card.id,
        "kind": card.kind,
        "text": text,
        "detail": detail,
        "value": card.value,
        "instruction": card.instruction,
        "picture": card.picture and picture_url(card.picture),
        "alt": art.describe(card.picture, words(language)),
    }
    return {key: value for key, value in fields.items() if value not in (None, "")}


@cache
def encoder(language: str) -> msgspec.json.Encoder:
    """Writes cards and phrases out in a language."""

    @lru_cache(maxsize=1024)
    def worded(item: Card | Phrase) -> msgspec.Raw:
        if isinstance(item, Phrase):
            return msgspec.Raw(msgspec.json.encode(words(language).gettext(item.message)))
        return msgspec.Raw(msgspec.json.encode(card_fields(item, language)))

    return msgspec.json.Encoder(enc_hook=worded)
