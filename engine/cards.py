"""The one type of card, ours and home-made alike, and the reader of our own card files."""

from __future__ import annotations

import csv
from collections.abc import Mapping
from pathlib import Path
from typing import Final, Literal, cast

Kind = Literal["person", "object", "minister", "rumour"]
Value = Literal[-2, -1, 0, 1, "OUT"]
Instruction = Literal["check", "take", "shuffle", "swap-piles", "move"]

OUT: Final = "OUT"
KINDS: tuple[Kind, ...] = ("person", "object", "minister", "rumour")
INSTRUCTIONS: tuple[Instruction, ...] = ("check", "take", "shuffle", "swap-piles", "move")
VALUE_COUNTS: dict[Value, int] = {OUT: 6, -2: 36, -1: 54, 0: 30, 1: 24}
"""How many of 150 rumours have each value."""


class Card:
    """A card's face. States hold cards, and are stored with their ids alone.

    `picture` is a file name in `engine/art/pictures` for ours, and a photo's name for a home-made card.
    """

    __slots__ = ("id", "instruction", "kind", "picture", "text", "traits", "translations", "value")

    def __init__(
        self,
        id: str,
        kind: Kind,
        text: str,
        value: Value | None = None,
        instruction: Instruction | None = None,
        picture: str | None = None,
        traits: tuple[str, ...] = (),
        translations: Mapping[str, str] | None = None,
    ) -> None:
        self.id: Final = id
        self.kind: Final = kind
        self.text: Final = text
        self.value: Final = value
        self.instruction: Final = instruction
        self.picture: Final = picture
        self.traits: Final = traits
        self.translations: Final = translations or {}

    def __repr__(self) -> str:
        return f"Card({self.id!r})"

    def wording(self, language: str) -> tuple[str, str]:
        """The title, and the smaller line that follows a `|`.

        >>> Card("h1", "person", "Aunt Bea | Never on time").wording("en")
        ('Aunt Bea', 'Never on time')
        """
        text = self.translations.get(language, self.text)
        title, _, detail = (part.strip() for part in text.partition("|"))
        return (title, detail) if title and detail else (text, "")

    def title(self, language: str) -> str:
        return self.wording(language)[0]


def of_kind(cards: tuple[Card, ...], kind: Kind) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.kind == kind)


def read_cards(folder: Path) -> tuple[Card, ...]:
    """Read `deck.csv`, which is in English, with the texts of each `<language>.csv` beside it."""
    tables = {}
    for path in folder.glob("*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            tables[path.stem] = {row["id"]: row for row in csv.DictReader(file)}
    return tuple(
        Card(
            key,
            cast(Kind, row["kind"]),
            row["text"],
            _value(row.get("value")),
            cast(Instruction | None, row.get("instruction") or None),
            row["picture"] or None,
            tuple(row.get("traits", "").split()),
            {language: rows[key]["text"] for language, rows in tables.items() if key in rows},
        )
        for key, row in tables.pop("deck").items()
    )


def _value(text: str | None) -> Value | None:
    if not text:
        return None
    return OUT if text == OUT else cast(Value, int(text))
