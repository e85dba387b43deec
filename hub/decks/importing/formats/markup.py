"""Markdown and HTML entities, as notes apps and chats leave them in a list."""

import html
import re
from bisect import bisect
from itertools import accumulate

from engine.language import N_
from hub.decks.importing.columns.column_types import LIST_MARK
from hub.decks.importing.columns.headers import known_count
from hub.decks.importing.columns.vocabulary import kind_named
from hub.decks.importing.faults import about_rows
from hub.notes import Note

HEADINGS = N_("Headings and comments were left out. Rows: {rows}")
BOLD = re.compile(r"\*\*[^*]+\*\*:?")
_HASHED = re.compile(r"#+(?: (?![ ]*[,;|\t])|$)|#[a-zA-Z][\w ]{0,30}[:=]")
"""Neither “#1 fan” nor a column called #."""
_RULE = re.compile(r"([-=*_])(?: ?\1){2,}")
_FRONT_MATTER = re.compile(r"---\n(?:[a-z][\w-]*:.*\n(?:  .*\n)*+)++---")
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?:[^"]|"")*+"(?![^,;\t\n])')
_ENTITY = re.compile(r"&(?:[a-zA-Z]\w{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_EMPHASIS = re.compile(r"(?<![\w\\*~`])(\*{1,3}|_{1,3}|~~|`)(?![\s*_~`])((?:(?!\1).){1,300}?)(?<![\s\\])\1(?![\w*~`])")
_LINK = re.compile(r"!?\[([^\[\]]+)\]\((?:https?:|[./#])[^\s()]*\)")
_ESCAPE = re.compile(r"\\([*_#\[\]`~])")


def without_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def unformatted(text: str) -> str:
    """
    >>> unformatted("**Salt** &amp; _[pepper](https://example.org)_, 2*3*4 snake_case_name")
    'Salt & pepper, 2*3*4 snake_case_name'
    """
    # Twice, for emphasis within emphasis.
    bare = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text)))
    return without_entities(_ESCAPE.sub(r"\1", bare))


def without_headings(lines: list[str], notes: list[Note]) -> list[str]:
    """Each heading, comment and rule becomes an empty line. A heading that names a kind stays, to begin a section."""
    quoted = _within_quotes(lines)
    filled = {at: line.strip() for at, line in enumerate(lines) if line.strip() and at not in quoted}
    rules = {at for at, line in filled.items() if _RULE.fullmatch(line)}
    underlined = {at - 1 for at in rules if at - 1 in filled and at - 2 not in filled and filled[at][0] in "=-"}
    titles = {at for at in underlined if not LIST_MARK.match(filled[at]) and not _names_columns(filled[at])}
    hashed = {at for at, line in filled.items() if _HASHED.match(line) and not _names_columns(line)}
    if len(hashed) == len(filled):
        # They are the list's bullets.
        return lines
    hashed |= _front_matter(lines)
    kept = dict.fromkeys(rules, "\n")
    for at in titles | hashed:
        kept[at] = f"{filled[at].strip('#*: ')}:\n" if kind_named(filled[at]) else "\n"
    notes += about_rows(HEADINGS, (at + 1 for at in titles | hashed if kept[at] == "\n"))
    return [kept.get(at, line) for at, line in enumerate(lines)]


def _front_matter(lines: list[str]) -> set[int]:
    """A note's title and tags, between two rules at its top."""
    found = _FRONT_MATTER.match("".join(lines[:40]))
    return set(range(1, found[0].count("\n"))) if found else set()


def _names_columns(line: str) -> bool:
    return known_count(re.split("[,;\t]", line[:500])) > 1


def _within_quotes(lines: list[str]) -> set[int]:
    """The lines that go on with a cell of several lines."""
    ends = list(accumulate(map(len, lines)))
    cells = (cell.span() for cell in _QUOTED_CELL.finditer("".join(lines)) if "\n" in cell[0])
    return {at for start, end in cells for at in range(bisect(ends, start) + 1, bisect(ends, end - 1) + 1)}
