"""Hebrew and Arabic for a PDF, which draws every line from the left and joins no letters."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import groupby

from print.emoji import STAND_IN

_ARABIC = re.compile(r"[\u0620-\u06d3]")
_ALWAYS_JOINS = ("\u0640", "\u200d")
_OPENING, _CLOSING = "([{", ")]}"
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Unicode's own table, such as `("ب", "initial"): "ﺑ"`. Of its ligatures, only lam-alef is compulsory."""
    forms = {}
    for code in (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD)):
        form, *letters = unicodedata.decomposition(chr(code)).split() or [""]
        if len(letters) == 1 or code >= 0xFEF5:
            forms["".join(chr(int(letter, 16)) for letter in letters), form.strip("<>")] = chr(code)
    return forms


def joined(text: str, can_print: Callable[[str], bool]) -> str:
    """Each Arabic letter in the form that its neighbours ask for, where a font has that form."""
    if not _ARABIC.search(text):
        return text
    forms = _forms()
    units = re.findall("\u0644[\u0622\u0623\u0625\u0627]|.", text, re.DOTALL)
    places = [at for at, unit in enumerate(units) if unicodedata.category(unit[0]) != "Mn"]
    letters = ["", *(units[at] for at in places), ""]

    def meet(first: str, second: str) -> bool:
        reaches_on = first in _ALWAYS_JOINS or (first, "initial") in forms
        return reaches_on and (second in _ALWAYS_JOINS or (second, "final") in forms)

    for at, before, letter, after in zip(places, letters, letters[1:], letters[2:], strict=False):
        form = (("isolated", "initial"), ("final", "medial"))[meet(before, letter)][meet(letter, after)]
        if (shaped := forms.get((letter, form))) and can_print(shaped):
            units[at] = shaped
    return "".join(units)


def _bidi_class(letter: str) -> str:
    """An emoji runs with its neighbours, and so must its stand-in."""
    return "ON" if STAND_IN.match(letter) else unicodedata.bidirectional(letter)


def reads_leftwards(text: str) -> bool:
    """By most of its letters, since an English headline may well begin with a Hebrew name."""
    if text.isascii():
        return False
    kinds = [_bidi_class(letter) for letter in text]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def as_drawn(line: str, leftwards: bool) -> str:
    """A line's characters from left to right: Unicode's bidirectional algorithm, without explicit embeddings."""
    if not leftwards and not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line):
        return line
    depth = {"R": 1, "n": 2, "L": 2 if leftwards else 0}
    levels = [depth[kind] for kind in _directions(line, "R" if leftwards else "L")]
    letters = [
        (level, letter.translate(_MIRRORED) if level == 1 else letter)
        for level, letter in zip(levels, line, strict=True)
    ]
    for least in (2, 1):
        runs = groupby(letters, lambda each: each[0] >= least)  # noqa: B023
        letters = [each for is_deep, run in runs for each in list(run)[:: -1 if is_deep else 1]]
    return "".join(letter for _, letter in letters)


def _directions(line: str, base: str) -> str:
    """For each character L, R, or n for part of a number in right-to-left text."""
    short = {"L": "L", "R": "R", "AL": "R", "EN": "n", "AN": "n", "ES": ",", "CS": ",", "ET": "%"}
    kinds = ""
    for kind in map(_bidi_class, line):
        kinds += (kinds[-1:] or base) if kind == "NSM" else short.get(kind, " ")
    kinds = re.sub(r"%*n(?:,?n)*%*", lambda number: "n" * len(number[0]), kinds)
    kinds = re.sub(r"L[^R]*", lambda run: run[0].replace("n", "L"), base + re.sub("[,%]", " ", kinds))[1:]
    kinds = _with_brackets(line, kinds, base)
    sides = base + kinds.replace("n", "R") + base

    def between(gap: re.Match[str]) -> str:
        before, after = sides[gap.start()], sides[gap.end() + 1]
        return (before if before == after else base) * len(gap[0])

    return re.sub(" +", between, kinds)


def _with_brackets(line: str, kinds: str, base: str) -> str:
    """Both brackets of a pair run the same way."""
    opened: list[int] = []
    sides, result = kinds.replace("n", "R"), list(kinds)
    for at, letter in enumerate(line):
        if letter in _OPENING:
            opened.append(at)
        elif letter in _CLOSING and opened and (inside := sides[(start := opened.pop()) : at].strip()):
            result[start] = result[at] = base if base in inside else (base + sides[:start]).rstrip()[-1]
    return "".join(result)
