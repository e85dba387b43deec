"""What every change to a deck does. Each call has its own connection, so any thread or process can make one."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.language import N_
from hub import limits
from hub.errors import TOO_MANY, Limit, NotFound
from hub.files import must_have_room
from hub.store.folder import DataFolder

NO_DECK = N_("That deck has been deleted. Look in the bin, or choose another.")
FIELDS = "kind, text, value, instruction, picture, count"
THE_MAKER = "maker"


class Editor(NamedTuple):
    """Who is at work on a deck."""

    device: str | None
    only_by: str | None = None
    """The device itself, if it may see no cards but its own."""
    may_decide: bool = False
    """They are its maker, or the owner."""

    @property
    def mark(self) -> str | None:
        """What is stored with a change of theirs. A maker has the same on every phone."""
        return THE_MAKER if self.may_decide else self.device

    def values(self, deck: int) -> dict[str, object]:
        """For a query's names."""
        return {"deck": deck, "by": self.only_by, "mark": self.mark, "may_decide": self.may_decide}


COMMAND_LINE = Editor(None, may_decide=True)


def listed(numbers: Collection[int]) -> str:
    """For `json_each`."""
    return str(list(numbers))


class Editing:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    @contextmanager
    def _editing(self, deck: int, growth: int = 0) -> Iterator[sqlite3.Connection]:
        """`growth` is about how many bytes the change adds."""
        if growth:
            must_have_room(self._folder.path, growth)
        with self._folder.writing() as db:
            if not db.execute("UPDATE decks SET rev = rev + 1 WHERE id = ? AND binned IS NULL", (deck,)).rowcount:
                raise NotFound(NO_DECK)
            yield db
            sql = "SELECT total(count) FROM deck_cards WHERE deck = ? AND removed IS NULL"
            if db.execute(sql, (deck,)).fetchone()[0] > limits.DECK_CARDS:
                raise Limit(TOO_MANY, most=limits.DECK_CARDS)
