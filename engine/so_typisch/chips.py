"""Number chips: the layouts that each variant allows, and when two of them match."""

from functools import cache, lru_cache
from itertools import permutations
from typing import Literal

from engine.language import N_
from engine.refusal import Illegal

Variant = Literal["standard", "no-zero", "double"]
Layout = tuple[tuple[int, ...], ...]
"""The chips under each object. A chip is a person's number, or 0 for nobody."""

OBJECTS = 4
EMPTY: Layout = ((),) * OBJECTS


def chips_of(variant: Variant) -> tuple[int, ...]:
    return (1, 2, 3, 4) if variant == "no-zero" else (0, 1, 2, 3, 4)


def checked(layout: Layout, variant: Variant) -> Layout:
    """A layout, full or partial, with each object's chips in order. Raises `Illegal` if it can't be laid."""
    if len(layout) != OBJECTS:
        raise Illegal(N_("A layout has one place for each of the four objects."))
    laid = [chip for chips in layout for chip in chips]
    if not set(laid) <= set(chips_of(variant)):
        raise Illegal(N_("That chip is not in this game."))
    if len(set(laid)) < len(laid):
        raise Illegal(N_("Each chip can be used only once."))
    extra = sum(len(chips) - 1 for chips in layout if chips)
    if variant != "double" and extra:
        raise Illegal(N_("Each object takes one chip."))
    if extra > 1:
        raise Illegal(N_("Only one object can have two chips, and none can have more."))
    return tuple(tuple(sorted(chips)) for chips in layout)


def place_of(layout: Layout, chip: int) -> int | None:
    return next((place for place, laid in enumerate(layout) if chip in laid), None)


def differing(before: Layout, after: Layout) -> list[int]:
    """The chips that lie elsewhere."""
    return list({chip for old, new in zip(before, after, strict=True) if old != new for chip in {*old} ^ {*new}})


def moved(layout: Layout, variant: Variant, chip: int, to: int | None) -> Layout:
    """A chip that has to make room goes to where the new one came from, which may be beside the table.

    >>> moved(((1,), (2,), (), ()), "standard", 1, 1), moved(((1,), (2,), (), ()), "standard", 3, 1)
    (((2,), (1,), (), ()), ((1,), (3,), (), ()))
    """
    if chip not in chips_of(variant):
        raise Illegal(N_("That chip is not in this game."))
    if to is not None and not 0 <= to < OBJECTS:
        raise Illegal(N_("A layout has one place for each of the four objects."))
    source, places = place_of(layout, chip), [[each for each in laid if each != chip] for laid in layout]
    if to is not None:
        may_pair = variant == "double" and all(len(laid) < 2 for laid in places)
        if places[to] and not may_pair:
            ousted = places[to].pop()
            if source is not None:
                places[source].append(ousted)
        places[to].append(chip)
    return checked(tuple(map(tuple, places)), variant)


@lru_cache(maxsize=64)
def is_complete(layout: Layout, variant: Variant) -> bool:
    return all(layout) and sum(map(len, layout)) == OBJECTS + (variant == "double")


def matches(red: tuple[int, ...], blue: tuple[int, ...]) -> bool:
    """Whether an object goes under Plus.

    >>> matches((0,), (0,)), matches((1, 3), (3,)), matches((1,), (2,))
    (True, True, False)
    """
    return not set(red).isdisjoint(blue)


@cache
def all_layouts(variant: Variant) -> tuple[Layout, ...]:
    """Every complete layout."""
    if variant != "double":
        return tuple(tuple((chip,) for chip in order) for order in permutations(chips_of(variant), OBJECTS))
    return tuple(
        tuple((chip, spare) if place == pair else (chip,) for place, chip in enumerate(order))
        for *order, spare in permutations(chips_of(variant))
        for pair in range(OBJECTS)
        if order[pair] < spare
    )


def next_chips(turned: Layout, variant: Variant) -> tuple[tuple[int, ...], ...]:
    """What can lie under the next object, when the first ones had those.

    >>> next_chips(((2,), (0,)), "standard"), next_chips(((2,), (0,), (1,)), "double")
    (((1,), (3,), (4,)), ((3, 4),))
    """
    place = len(turned)
    found = {layout[place] for layout in all_layouts(variant) if layout[:place] == turned}
    return tuple(sorted(found))


@cache
def shapes(variant: Variant) -> tuple[tuple[int, ...], ...]:
    """How many chips lie under each object, in each complete layout.

    >>> shapes("standard")
    ((1, 1, 1, 1),)
    """
    return tuple(sorted({tuple(map(len, layout)) for layout in all_layouts(variant)}))
