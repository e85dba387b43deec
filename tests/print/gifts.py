"""Gifts to print."""

import io
from functools import cache

from PIL import Image

from engine.cards import Card
from print.gift.look import DeckOnPaper, Gift
from print.order import Order
from print.shop import render
from tests.support.hub import MIK, ST
from tests.support.photos import figure

TITLE = "The Lindqvists: Greta turns 70"
DEDICATION = "With love from Olle and the dog"
OWN = {
    ST: (Card("h1", "person", "Greta"), Card("h2", "object", "Olle's hat")),
    MIK: (Card("h1", "minister", "Greta | Cake"), Card("h2", "rumour", "Olle hid the remote", -1, "take")),
}


@cache
def cover(side=1200):
    Image.open(io.BytesIO(figure((300, 300), 0.5, 0.1, 3))).resize((side, side)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def as_a_gift(theme="festive", title=TITLE, has_cover=True):
    return DeckOnPaper("Deck", Gift(title, DEDICATION, theme, cover() if has_cover else None))


@cache
def gift(game, theme="festive", title=TITLE, **choices):
    return render(Order(game, **choices), OWN[game], about=as_a_gift(theme, title))
