"""The words and numbers that a deck's cells may hold, in English, German and Swedish."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import TypeVar

from engine.cards import OUT, VALUE_COUNTS, Instruction, Kind, Value

_T = TypeVar("_T")


def fold(text: str) -> str:
    """A word without its case, accents, spaces and punctuation.

    >>> fold(" Byt  Högar: ")
    'bythogar'
    """
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


def _index(spellings: Mapping[_T, str]) -> dict[str, _T]:
    return {fold(word): meaning for meaning, words in spellings.items() for word in words.split()}


COLUMNS = _index(
    {
        "kind": "kind type card-type art typ sorte kartenart kartentyp sort slag korttyp",
        "text": "text texts card-text statement kartentext aussage korttext påstående",
        "name": "name names title titel namn rubrik",
        "value": "value values points wert punkte värde vaerde poäng",
        "instruction": "instruction instructions action anweisung aktion instruktion anvisning",
        "picture": "picture pictures image photo bild bilder foto bilddatei",
        "count": "count copies quantity qty anzahl menge stück antal kopior",
    }
)
_KINDS: dict[Kind, str] = {
    "person": "person persons people personen personer",
    "object": "object objects thing things gegenstand gegenstände objekt objekte ding dinge föremål sak saker",
    "minister": "minister ministers ministerin ministerinnen ministrar",
    "rumour": "rumour rumours rumor rumors gerücht gerüchte geruecht geruechte rykte rykten",
}
KINDS = _index(_KINDS)
_INSTRUCTIONS: dict[Instruction, str] = {
    "check": "check look ansehen anschauen prüfen kolla titta kontrollera",
    "take": "take nehmen nimm ta",
    "shuffle": "shuffle mischen mische blanda",
    "swap-piles": "swap-piles swap stapel-tauschen stapeltausch tauschen byt-högar byta-högar byt byta",
    "move": "move verschieben bewegen umlegen flytta",
}
INSTRUCTIONS = _index(_INSTRUCTIONS)
_OUT = {"out", "ut", "raus", "aus", "ute"}
_NUMBER = re.compile(r"([-+±]?)(\d{1,6}(?:[.,]\d{0,15})?(?:e[-+]?\d{1,2})?)", re.ASCII)


def whole_number(cell: str) -> int | None:
    """A whole number as people type it or a spreadsheet stores it. `1.000` might be a thousand, so it is none.

    >>> [whole_number(cell) for cell in ("−2", "+ 1", "±0", "2,0", "(2)", "2-", '="3"', "1.5", "1.000")]
    [-2, 1, 0, 2, -2, -2, 3, None, None]
    """
    text = re.sub("[‐‑‒–—−]", "-", unicodedata.normalize("NFKC", cell).lower())
    text = re.sub(r"""[\s'’"=]""", "", text).replace("+/-", "±").replace("+-", "±")
    text = re.sub(r"^\((.*)\)$|^(.+)-$", lambda negative: f"-{negative[1] or negative[2]}", text)
    found = _NUMBER.fullmatch(text)
    if not found or re.fullmatch(r"[1-9]\d*[.,]\d{3}", found[2]):
        return None
    number = Decimal(found[2].replace(",", "."))
    if number != int(number) or (found[1] == "±" and number):
        return None
    return -int(number) if found[1] == "-" else int(number)


def value_of(cell: str) -> Value | None:
    if fold(cell) in _OUT:
        return OUT
    number = whole_number(re.sub(r"[.,]0+\s*$", "", cell))
    return next((value for value in VALUE_COUNTS if value == number), None)
