"""Putting a line that has Hebrew or Arabic in it into the order in which it is drawn, from the left."""

import re
import unicodedata

from bidi import get_display

from print.emoji import STAND_IN

_MIRRORED = dict(zip("()[]{}<>«»‹›", ")(][}{><»«›‹", strict=True))
_BRACKET = f"[{re.escape(''.join(_MIRRORED))}]"
_TAIL = "\U000e0100"
"""A mark that runs with the sign before it. Where it comes out in front, that sign has been turned round."""
_FIRST_NEUTRAL = 0x1F300


def is_leftwards(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def reads_leftwards(text: str) -> bool:
    """By most of its letters, since an English headline may well begin with a Hebrew name."""
    if text.isascii():
        return False
    kinds = [unicodedata.bidirectional(letter) for letter in STAND_IN.sub("", text)]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def as_drawn(line: str, leftwards: bool) -> str:
    if not leftwards and not any(map(is_leftwards, line)):
        return line
    # A stand-in would count as a Latin letter. A real emoji, of which the line has none, runs with its neighbours.
    neutral = {ord(each): _FIRST_NEUTRAL + at for at, each in enumerate(set(STAND_IN.findall(line)))}
    marked = re.sub(_BRACKET, lambda found: found[0] + _TAIL, line.translate(neutral))
    drawn = str(get_display(marked, base_dir="R" if leftwards else "L"))
    drawn = re.sub(f"({_BRACKET}){_TAIL}|{_TAIL}({_BRACKET})", lambda found: found[1] or _MIRRORED[found[2]], drawn)
    return drawn.translate({to: back for back, to in neutral.items()})
