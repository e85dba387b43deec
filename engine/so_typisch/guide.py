"""The rules of So typisch! in plain words."""

from engine.game import Rule
from engine.language import N_

GUIDE = (
    Rule(
        "aim",
        N_("The idea"),
        N_(
            "You all play together. Each round shows four persons and four objects. One of you, the Clue Giver, decides "
            "who would own what. The others try to think alike."
        ),
    ),
    Rule(
        "clue",
        N_("The clue"),
        N_(
            "The Clue Giver secretly puts a red chip under each object: the number of the person it suits, or 0 for nobody. "
            "Each chip exists once. The others don't confer yet."
        ),
    ),
    Rule(
        "guess",
        N_("The guess"),
        N_(
            "The others talk it over and lay the blue chips in the same way, while the Clue Giver keeps a straight face. "
            "If they can't agree, the player to the Clue Giver's left decides."
        ),
    ),
    Rule(
        "reveal",
        N_("The reveal"),
        N_(
            "The Clue Giver turns the red chips over one by one, and explains. Where red and blue match, the object goes "
            "under Plus, otherwise under Minus. Then the next player clockwise gives the clue."
        ),
    ),
    Rule(
        "over",
        N_("The end"),
        N_(
            "When the cards run out, count. More under Plus: you all win. More under Minus: you all lose. Equal is a draw."
        ),
    ),
    Rule(
        "variants",
        N_("Easier ways to play"),
        N_(
            "No zero: leave out both 0 chips. Double: both sides lay all five chips, so one object gets two, and one shared "
            "number is a match."
        ),
    ),
)
