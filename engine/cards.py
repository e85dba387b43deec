"""The one type of card, ours and home-made alike, and the reader of a game's own card files."""

import csv
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from engine.text import likeness

Kind = str
"""The id of a `CardKind`."""
Value = int | str
Instruction = str


class Card:
    """A card's face. States hold cards, and are stored with their ids alone.

    `picture` is a file in `engine/art/pictures`, `GAME/FILE.svg` from a game's own art, an emoji's, or a home-made
    card's photo or drawing.
    """

    __slots__ = (
        "id",
        "instruction",
        "is_surprise",
        "kind",
        "number",
        "picture",
        "text",
        "traits",
        "translations",
        "value",
    )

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
        is_surprise: bool = False,
        number: str | None = None,
    ) -> None:
        self.id: Final = id
        self.number: Final = number or id.upper()
        """As on paper. A home-made card has its deck's only in a `Setup`, so a state that needs it keeps it."""
        self.kind: Final = kind
        self.text: Final = text
        self.value: Final = value
        self.instruction: Final = instruction
        self.picture: Final = picture
        self.traits: Final = traits
        self.translations: Final = translations or {}
        self.is_surprise: Final = is_surprise
        """From a hidden deck or a guest's hand, so nobody may read it before it is dealt to them or shown."""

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

    @property
    def looks(self) -> tuple[str, str | None]:
        """Equal for cards that say the same, unless one has a photo or a drawing of its own."""
        return likeness(self.text), None if (self.picture or ".svg").endswith(".svg") else self.picture

    def title(self, language: str) -> str:
        return self.wording(language)[0]


def of_kind(cards: tuple[Card, ...], kind: Kind) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.kind == kind)


def read_cards(folder: Path) -> tuple[Card, ...]:
    """Read `deck.csv`, which is in English, with the texts of each `<language>.csv` beside it."""
    tables = read_tables(folder)
    return tuple(
        Card(
            key,
            row["kind"],
            row["text"],
            read_value(row.get("value")),
            row.get("instruction") or None,
            row.get("picture") or None,
            tuple(row.get("traits", "").split()),
            {language: rows[key]["text"] for language, rows in tables.items() if key in rows},
        )
        for key, row in tables.pop("deck").items()
    )


def read_tables(folder: Path) -> dict[str, dict[str, dict[str, str]]]:
    """The rows of each CSV file, by its name and their `id`."""
    tables = {}
    for path in folder.glob("*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            tables[path.stem] = {row["id"]: row for row in csv.DictReader(file)}
    return tables


def read_value(text: str | None) -> Value | None:
    if not text:
        return None
    return int(text) if re.fullmatch(r"[-+]?\d+", text) else text
