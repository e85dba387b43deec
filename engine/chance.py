"""Chance built on a hash, so that a seed gives the same game on every Python version."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

_T = TypeVar("_T")
_SPAN = 1 << 64


class Dice:
    """A stream of draws from a seed. A state keeps `next_seed()`, never the dice.

    >>> Dice("a").shuffled(range(5))
    (1, 4, 0, 2, 3)
    """

    __slots__ = ("_count", "_pool", "_seed")

    def __init__(self, seed: str) -> None:
        self._seed = seed.encode()
        self._count = 0
        self._pool = 0

    def _block(self) -> bytes:
        self._count += 1
        return sha256(b"%s/%d" % (self._seed, self._count)).digest()

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. Taken from 64 bits, so the bias is far too small to matter."""
        if self._pool < _SPAN:
            self._pool = int.from_bytes(b"\1" + self._block())
        self._pool, draw = divmod(self._pool, _SPAN)
        return draw % limit

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_T]) -> tuple[_T, ...]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return tuple(result)

    def next_seed(self) -> str:
        return self._block()[:16].hex()
