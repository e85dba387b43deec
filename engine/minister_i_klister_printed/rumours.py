"""Which rumour has been turned over, from its printed number or from its value alone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from string import digits

from engine.cards import Card, Value, of_kind, read_cards
from engine.language import N_
from engine.minister_i_klister.kinds import VALUE_COUNTS
from engine.minister_i_klister_printed.state import OwnRumour, Printed, Series
from engine.refusal import Illegal


@cache
def unnamed() -> tuple[Card, ...]:
    """Headlines that tell only how bad it is. They stand for a card of which the hub knows nothing else."""
    return read_cards(Path(__file__).with_name("cards"))


def own_rumours(home_made: tuple[Card, ...]) -> tuple[OwnRumour, ...]:
    copies = Counter(of_kind(home_made, "rumour"))
    return tuple(
        OwnRumour(card.number, None if card.is_surprise else card, count > 1) for card, count in copies.items()
    )


def series_of(cards: Iterable[Card]) -> tuple[Series, ...]:
    highest: dict[str, int] = {}
    for card in cards:
        letters = card.number.rstrip(digits)
        highest[letters] = max(highest.get(letters, 0), int(card.number.removeprefix(letters) or 0))
    return tuple(Series(*each) for each in highest.items())


def by_value(table: Printed, value: Value | None) -> Card:
    if value is None or value not in VALUE_COUNTS:
        raise Illegal(N_("Enter the card's number, or its value: OUT, −2, −1, 0 or +1."))
    alike = [card for card in unnamed() if card.value == value]
    return alike[table.boards.moves % len(alike)]


def by_number(table: Printed, typed: str, ours: Mapping[str, Card]) -> Card:
    """Digits alone are enough for a card of the table's pack, unless a home-made one has them too."""
    number = "".join(typed.split()).upper()
    wanted = {number, *(series.letters + number for series in table.series)}
    own = [each for each in table.home_made if each.number in wanted]
    found = [*(each.card for each in own), *(ours[each] for each in wanted if each in ours)]
    if not found:
        raise Illegal(
            N_("No rumour at this table has the number “{number}”. Look again, or tap its value."), number=number
        )
    if len(found) > 1:
        raise Illegal(N_("Several rumours have the number “{number}”. Tap its value instead."), number=number)
    (card,) = found
    if card is None:
        raise Illegal(N_("That card's deck is still a surprise, so the hub keeps it secret. Tap its value instead."))
    last = table.boards.headline
    if last and last.card is card and not any(each.has_copies for each in own):
        raise Illegal(N_("That card has just been entered. Turn the next one over."))
    return card
