"""The rules of Minister i klister in plain words."""

from engine.game import Rule
from engine.language import N_

GUIDE = (
    Rule(
        "aim",
        N_("The idea"),
        N_(
            "You run five ministers, and plant rumours on everyone else's. A fired minister is packed off as a county "
            "governor. When the map is full, whoever has sent the fewest wins."
        ),
    ),
    Rule(
        "setup",
        N_("Your opening cards"),
        N_(
            "Of your 15 rumours, lay two face down on each of your ministers, and keep five. Remember where the harmless "
            "ones are: you can't look again."
        ),
    ),
    Rule(
        "press",
        N_("1. Face the press"),
        N_(
            "For each hand that points at your minister, show a card from that pile, chosen without looking. The minister "
            "moves by its value. If they end lower, the scandal spreads left or right, as you choose: each neighbour shows "
            "a card, until one gets 0 or +1 or all five have had a turn. The row wraps round. An empty pile shows the "
            "deck's top card. Then the pointing hands go back to their owners."
        ),
    ),
    Rule(
        "firing",
        N_("Fired!"),
        N_(
            "OUT, or a drop below the lowest of the four steps, fires a minister. Mark a free county, and put the old pile "
            "under the deck. A new minister starts at the top with two cards from your hand, and you draw up to five."
        ),
    ),
    Rule(
        "play",
        N_("2. Play two cards"),
        N_(
            "Plant a card face down anywhere in any pile, with a claim that need not be true. Or swap it for a card on your "
            "own minister, chosen without looking. Or show it and follow its instruction. After two plays, draw up to five."
        ),
    ),
    Rule(
        "check",
        N_("The instructions"),
        N_(
            "Check: look at a pile. Take: take a card from a pile. Shuffle: shuffle a pile. Swap piles: exchange two "
            "ministers' piles. Move: move a card, unseen, to another pile. Used and shown cards go under the deck."
        ),
    ),
    Rule(
        "tip",
        N_("3. Tip the press"),
        N_("Point your hand at another player's minister. Deals and alliances are allowed. Play goes on clockwise."),
    ),
    Rule(
        "over",
        N_("The end"),
        N_(
            "The game ends at once when the last county is filled, or after 11 in the short game. A tie is a shared win."
        ),
    ),
)
