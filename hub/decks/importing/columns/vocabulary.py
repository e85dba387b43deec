"""The words and numbers that a deck's cells may hold. The words are those of every catalogue."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from typing import TypeVar

from engine.cards import Kind, Value
from engine.games import KINDS
from engine.kinds import CardKind, Field
from engine.language import N_, languages, words

_T = TypeVar("_T")

NAME, ASIDE = "name", "aside"
"""Headers that are no field: a name may be the text or not, and the others only show that their row is a header."""
_COLUMNS = {
    "kind": N_("kind, type, card type, sort"),
    "text": N_("text, texts, card text, statement"),
    NAME: N_("name, names, title, first name, full name, who, card, cards, item, items"),
    "detail": N_("detail, details, description, subtitle, quirk, trait, known for, office, role, job"),
    "value": N_("value, values, points"),
    "instruction": N_("instruction, instructions, action"),
    "picture": N_("picture, pictures, image, photo"),
    "count": N_("count, copies, quantity, qty"),
    ASIDE: N_("timestamp, date, e-mail, e-mail address, id, age, note, notes, comment, comments, author, category"),
}
_CONTACT = N_("phone, phone number, mobile, address, salutation, first, last")
_NAME_PARTS = {
    "first": N_("first name, given name, forename"),
    "middle": N_("middle name, middle names"),
    "last": N_("last name, surname, family name"),
    "whole": N_("name, full name, display name"),
}
_REMARKS = {
    "total": N_("total, totals, sum, subtotal, grand total, average"),
    "footnote": N_("note, notes, NB, PS, source, as of, last updated"),
    "salutation": N_("Mr, Mrs, Ms, Miss, Mx, Dr, Prof, Sir, Dame, Rev"),
    "answer": N_("yes, no, maybe, y, n, x, accepted, declined, tentative, pending, attending, not attending"),
}
_NUMBER = re.compile(r"([-+±]?)(\d{1,6}(?:[.,]\d{0,15})?(?:e[-+]?\d{1,2})?)", re.ASCII)


def fold(text: str) -> str:
    """A word without its case, accents, spaces and punctuation.

    >>> fold(" Byt  Högar: ")
    'bythogar'
    """
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


def _index(meanings: Iterable[tuple[_T, str]]) -> dict[str, _T]:
    """Each meaning under its words in every language. Where two share a word, the first keeps it."""
    found: dict[str, _T] = {}
    for meaning, spellings in meanings:
        for language in languages():
            for word in words(language).gettext(spellings).split(","):
                # Folding would drop a number's sign.
                if fold(word) and whole_number(word) is None:
                    found.setdefault(fold(word), meaning)
    return found


@cache
def _columns() -> dict[str, str]:
    fields = ((field.column, field.label) for kind in KINDS.values() for field in kind.fields)
    names = ((NAME, spellings) for spellings in _NAME_PARTS.values())
    return _index([*_COLUMNS.items(), *fields, *names, (ASIDE, _CONTACT)])


@cache
def _name_parts() -> dict[str, str]:
    return {"first": "first", "last": "last"} | _index(_NAME_PARTS.items())


@cache
def _remarks() -> dict[str, str]:
    return _index(_REMARKS.items())


@cache
def _kinds() -> dict[str, CardKind]:
    return _index((kind, word) for kind in KINDS.values() for word in (kind.id, kind.title, kind.spellings))


@cache
def _marks(field: Field) -> dict[str, Value]:
    return _index((mark.value, word) for mark in field.marks for word in (str(mark.value), mark.label, mark.spellings))


def column_named(cell: str) -> str | None:
    """A column of row numbers is called # in any language."""
    return ASIDE if cell == "#" else _columns().get(fold(cell))


def name_part(header: str) -> str | None:
    return _name_parts().get(fold(header))


def remark_named(cell: str) -> str | None:
    """Whether it is a word for a total, for a footnote, a salutation, or an answer to an invitation."""
    return _remarks().get(fold(cell))


def kind_named(cell: str) -> Kind | None:
    """A page sends ids, which need no catalogue to be read."""
    kind = KINDS.get(cell) or _kinds().get(fold(cell))
    return kind.id if kind else None


def mark_named(field: Field, cell: str) -> Value | None:
    for written in (cell, whole_number(re.sub(r"[.,]0+\s*$", "", cell))):
        if any(mark.value == written for mark in field.marks):
            return written
    return _marks(field).get(fold(cell))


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
