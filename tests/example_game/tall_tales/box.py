"""Tall Tales on paper: the plain box, in the game's own colours."""

from engine.language import N_
from print.plain_box import PlainBox


class TallTalesBox(PlainBox):
    colour, accent = "#0b6b62", "#c9f0e4"
    makers = N_("Tall Tales is the example game of tablehub.")
