"""Outlines that several drawings use."""

import math

from print.pen import Point


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int = 16) -> list[Point]:
    """Clockwise from three o'clock, by degrees."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def circle(x: float, y: float, radius: float) -> list[Point]:
    return arc(x, y, radius, 0, 360, 96)


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> list[Point]:
    tips = arc(x, y, outer, -90, 270, points)
    dents = arc(x, y, inner, -90 + 180 / points, 270 + 180 / points, points)
    return [corner for pair in zip(tips[:-1], dents[:-1], strict=True) for corner in pair]


def wave(x: float, y: float, length: float, height: float, crests: float) -> list[Point]:
    steps = round(10 * crests)
    return [(x + length * at / steps, y + height * math.sin(math.tau * crests * at / steps)) for at in range(steps + 1)]
