"""The rules of Minister i klister in plain words, for a table at which the hub is the boards and the map."""

from engine.game import Rule
from engine.language import N_
from engine.minister_i_klister.guide import GUIDE as ON_BOARDS

_IN_THEIR_PLACE = (
    Rule(
        "setup",
        N_("Setting up"),
        N_(
            "One phone opens a table and takes everyone's name, clockwise. The hub deals the ministers, numbered 1 to 5. "
            "Everyone takes the strip in their colour and 15 rumours, lays two face down under each number, and keeps "
            "five. Remember where the harmless ones are: you can't look again. The other rumours are the deck. The hub "
            "says who begins, with step 2."
        ),
    ),
    Rule(
        "press",
        N_("1. Face the press"),
        N_(
            "The hub says which of your ministers must answer. Turn over a card of that pile, chosen without looking, and "
            "tap its value or its number on any phone. Bad news spreads to a neighbour of your choice, and the hub says who "
            "is next. An empty pile shows the deck's top card. “Undo” mends a wrong tap."
        ),
    ),
    Rule(
        "firing",
        N_("Fired!"),
        N_(
            "OUT, or a drop below the lowest of the four steps, fires a minister. Tap a county, and put the old pile under "
            "the deck. Lay two cards from your hand for the new minister, and draw up to five."
        ),
    ),
    Rule(
        "tip",
        N_("3. Tip the press"),
        N_("Name another player's minister, and tap them. Deals and alliances are allowed. Play goes on clockwise."),
    ),
)
GUIDE = tuple({rule.id: rule for rule in (*ON_BOARDS, *_IN_THEIR_PLACE)}.values())
