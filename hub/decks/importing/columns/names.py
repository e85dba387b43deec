"""A name that is spread over several columns."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from engine.kinds import CardKind
from hub.decks.importing.columns.vocabulary import NAME, column_named, fold, name_part


class SpreadName(NamedTuple):
    """Each part's column."""

    first: int
    middle: int | None
    last: int | None
    whole: int | None
    """One that repeats the others."""


def has_a_name(kind: CardKind) -> bool:
    """Whether its text is a name, so that it can have a detail."""
    return kind.detail_label is not None or kind.text_label == CardKind("", "").text_label


def spread_name(titles: Mapping[int, str]) -> SpreadName | None:
    """Beside only one of the two, a column called Name is the other: “Name, Vorname”, or “Namn, Efternamn”."""
    places = {name_part(title): at for at, title in reversed(list(titles.items()))}
    loose = {_part_within(title): at for at, title in reversed(list(titles.items()))}
    if "whole" not in places and {"first", "last"} <= loose.keys():
        places = loose | places
    first, middle, last, whole = map(places.get, ("first", "middle", "last", "whole"))
    if first is None:
        return None if last is None or whole is None else SpreadName(whole, middle, last, None)
    if last is None:
        return SpreadName(first, middle, whole, None)
    return SpreadName(first, middle, last, whole)


def _part_within(title: str) -> str | None:
    """As in “Guest's first name” or “Vorname des Gastes”."""
    words = re.findall(r"\w+", title[:60])
    phrases = (" ".join(words[at : at + length]) for length in (2, 1) for at in range(len(words)))
    parts = (name_part(phrase) for phrase in phrases if column_named(phrase) == NAME)
    return next((part for part in parts if part in ("first", "middle", "last")), None)


def full_name(given: str, surname: str) -> str:
    """Either column may hold the whole name already.

    >>> full_name("Runa", "Tarn"), full_name("Runa Tarn", "Tarn"), full_name("Runa", "Runa Tarn")
    ('Runa Tarn', 'Runa Tarn', 'Runa Tarn')
    """
    given_words, surname_words = (set(map(fold, each.split())) for each in (given, surname))
    if surname_words < given_words:
        return given
    return surname if given_words < surname_words else f"{given} {surname}".strip()
