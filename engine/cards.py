"""The one type of card, ours and home-made alike, and the reader of a game's own card files."""

from __future__ import annotations

import csv
import pkgutil
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Final

Kind = str
"""The id of a `CardKind`."""
Value = int | str
Instruction = str
_SURPRISE = "h0"


class Card:
    """A card's face. States hold cards, and are stored with their ids alone.

    `picture` is a file in `engine/art/pictures`, `GAME/FILE.svg` from a game's own art, or a home-made card's photo.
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

    @property
    def is_surprise(self) -> bool:
        """From a hidden deck, so nobody may read it before it is dealt to them or shown."""
        return self.id.startswith(_SURPRISE) and self.id != _SURPRISE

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


def home_made_id(number: int, is_surprise: bool = False) -> str:
    return f"{_SURPRISE if is_surprise else 'h'}{number}"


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
            row["kind"],
            row["text"],
            _value(row.get("value")),
            row.get("instruction") or None,
            row.get("picture") or None,
            tuple(row.get("traits", "").split()),
            {language: rows[key]["text"] for language, rows in tables.items() if key in rows},
        )
        for key, row in tables.pop("deck").items()
    )


def _value(text: str | None) -> Value | None:
    if not text:
        return None
    return int(text) if re.fullmatch(r"[-+]?\d+", text) else text


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Aliases of names that belong to the games now. The games import this module, so they are found late."""
        if name == "KINDS":
            return tuple(pkgutil.resolve_name("engine.games:KINDS"))
        if name in ("OUT", "INSTRUCTIONS", "VALUE_COUNTS"):
            return pkgutil.resolve_name(f"engine.minister_i_klister.kinds:{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
