"""The kinds of card in Minister i klister, and what a rumour can say."""

from typing import Final

from engine.cards import Card, Value
from engine.kinds import CardKind, Example, Field, Mark
from engine.language import N_

OUT: Final = "OUT"

_VALUES = (
    Mark(OUT, N_("OUT"), N_("out"), share=6),
    Mark(-2, "−2", share=36),
    Mark(-1, "−1", share=54),
    Mark(0, share=30),
    Mark(1, "+1", share=24),
)
_INSTRUCTIONS = (
    Mark("check", N_("Check"), N_("check, look")),
    Mark("take", N_("Take"), N_("take")),
    Mark("shuffle", N_("Shuffle"), N_("shuffle")),
    Mark("swap-piles", N_("Swap piles"), N_("swap piles, swap")),
    Mark("move", N_("Move"), N_("move")),
)
VALUE_COUNTS: dict[Value, int] = {mark.value: mark.share for mark in _VALUES}
"""How many of 150 rumours have each value."""
INSTRUCTIONS = tuple(str(mark.value) for mark in _INSTRUCTIONS)

MINISTER = CardKind(
    N_("minister"),
    N_("Ministers"),
    N_("minister, ministers"),
    detail_label=N_("Office (optional)"),
    example=Example(N_("Uncle Otto | Minister for Barbecues")),
)
RUMOUR = CardKind(
    N_("rumour"),
    N_("Rumours"),
    N_("rumour, rumours, rumor, rumors"),
    fields=(Field("value", N_("Value"), _VALUES), Field("instruction", N_("Instruction"), _INSTRUCTIONS)),
    text_label=N_("Headline"),
    example=Example(N_("Took the last parking space again"), -1, "shuffle"),
)


def steps_of(card: Card) -> int:
    """How far a rumour that is not OUT moves a minister."""
    return card.value if isinstance(card.value, int) else 0
