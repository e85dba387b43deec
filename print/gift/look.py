"""What a home-made deck brings to paper beside its cards. Light to import, so that the hub can check it."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.language import N_

THEME_NAMES = {"festive": N_("Festive"), "elegant": N_("Elegant"), "playful": N_("Playful"), "plain": N_("Plain")}
USUAL_THEME = "festive"
COVER_SIDE = 96
"""The most that a cover photo measures on paper."""


class Gift(NamedTuple):
    title: str
    dedication: str = ""
    theme: str = USUAL_THEME
    cover: bytes | None = None
    """A square JPEG."""


class DeckOnPaper(NamedTuple):
    name: str = ""
    gift: Gift | None = None
    real_sides: Mapping[str, int] = {}
    """By picture, how many pixels of its photo lie along a side. A close crop has been enlarged to more."""
