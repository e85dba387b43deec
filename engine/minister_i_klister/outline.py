"""The map of Sweden as flat shapes, for a screen or a page to draw."""

from functools import cache
from math import cos, radians

from msgspec import Struct

from engine.minister_i_klister.counties import counties

Point = tuple[float, float]
WIDTH, HEIGHT = 450, 1000
_MERIDIAN, _NORTH, _SCALE = 15.0, 69.1, 72.2


class Shape(Struct, frozen=True):
    code: str
    name: str
    seat: str
    label: Point
    rings: tuple[tuple[Point, ...], ...]


def flat(point: Point) -> Point:
    """A sinusoidal projection round Sweden's own meridian. y runs down."""
    longitude, latitude = point
    return round(158 + (longitude - _MERIDIAN) * cos(radians(latitude)) * _SCALE, 1), round(
        (_NORTH - latitude) * _SCALE, 1
    )


@cache
def shapes() -> tuple[Shape, ...]:
    return tuple(
        Shape(each.code, each.name, each.seat, flat(each.label), tuple(tuple(map(flat, ring)) for ring in each.rings))
        for each in counties().values()
    )
