"""A sentence in a view, which each screen gets in its own language."""

from typing import Final


class Phrase:
    __slots__ = ("id", "message")

    def __init__(self, message: str) -> None:
        self.message: Final = message
        self.id: Final = message
        """What it is stored as, as a card is."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and other.message == self.message

    def __hash__(self) -> int:
        return hash(self.message)
