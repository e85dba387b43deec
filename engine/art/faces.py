"""A face that a guest builds from parts. Its name holds the number of each choice, as in `face-3-0-1-0-2-4-1.svg`."""

import json
import re
from functools import cache

from engine.art import FOLDER

PARTS = FOLDER / "faces.json"
SHAPES = ("head", "expression", "beard", "glasses")
COLOURS = {"skin": "aa0001", "hair": "aa0002", "clothes": "aa0003"}
"""What stands in the parts where each colour goes."""


@cache
def _parts() -> dict[str, list[str]]:
    parts: dict[str, list[str]] = json.loads(PARTS.read_text("utf-8"))
    return parts


def choices() -> dict[str, int]:
    """How many there are of each part, in the order of a name."""
    return {part: len(_parts()[part]) for part in (*SHAPES, *COLOURS)}


def drawing(name: str) -> str | None:
    found = re.fullmatch(r"face((?:-\d\d?){7})\.svg", name, re.ASCII)
    picks = dict(zip(choices(), map(int, found[1].split("-")[1:]), strict=True)) if found else {}
    if not picks or any(picks[part] >= count for part, count in choices().items()):
        return None
    shapes = "".join((*_parts()["body"], *(_parts()[part][picks[part]] for part in SHAPES)))
    for part, stand_in in COLOURS.items():
        shapes = shapes.replace(stand_in, _parts()[part][picks[part]])
    # Firefox draws no picture on a canvas unless it has a size.
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="704" height="704" viewBox="0 0 704 704" fill="none">{shapes}</svg>'
