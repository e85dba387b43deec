"""A deck's name, and its earlier ones.

A name need only differ from those in `taken`, which are the ones that whoever gives it may know of.
"""

import sqlite3
import unicodedata
from collections.abc import Collection
from itertools import count

from engine.language import N_
from engine.refusal import Malformed
from engine.text import plain
from hub import limits
from hub.decks.store.editing import Editor
from hub.decks.store.put_away import MAY_BE_READ, NO_MORE_EARLIER, OWN
from hub.errors import Limit, NameTaken

NAME_LENGTH = 60


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", plain(name)).casefold()


def free(typed: str, taken: Collection[str]) -> str:
    name = plain(typed)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise Malformed(N_("Give the deck a name of at most {most} letters."), most=NAME_LENGTH)
    if folded(name) in map(folded, taken):
        raise NameTaken(N_("There is a deck called “{name}” already. Choose another name."), name=name)
    return name


def numbered(name: str, taken: Collection[str]) -> str:
    """With a number, if it is taken."""
    in_use = set(map(folded, taken))
    if folded(name) not in in_use:
        return name
    return next(other for n in count(2) if folded(other := f"{name[: NAME_LENGTH - 4]} {n}") not in in_use)


def change(db: sqlite3.Connection, deck: int, name: str, editor: Editor) -> None:
    """The one that it had is kept. A full list gives up only what is the editor's own."""
    old, named_by = db.execute("SELECT name, named_by FROM decks WHERE id = ?", (deck,)).fetchone()
    if name == old:
        return
    is_an_earlier_one = db.execute("DELETE FROM deck_names WHERE deck = ? AND name = ?", (deck, name)).rowcount
    (kept,) = db.execute("SELECT count(*) FROM deck_names WHERE deck = ?", (deck,)).fetchone()
    if kept >= limits.DECK_NAMES and not is_an_earlier_one:
        _give_one_up(db, deck, editor)
    sql = "INSERT INTO deck_names (deck, name, written_by, put_away_by) VALUES (?, ?, ?, ?)"
    db.execute(sql, (deck, old, named_by, editor.mark))
    sql = "UPDATE decks SET name = ?, named_by = ? WHERE id = ?"
    db.execute(sql, (name, None if is_an_earlier_one else editor.mark, deck))


def _give_one_up(db: sqlite3.Connection, deck: int, editor: Editor) -> None:
    own = f"SELECT min(id) FROM deck_names WHERE deck = :deck AND {OWN}"
    if not db.execute(f"DELETE FROM deck_names WHERE id = ({own})", editor.values(deck)).rowcount:
        raise Limit(NO_MORE_EARLIER)


def earlier(db: sqlite3.Connection, deck: int, editor: Editor) -> list[str]:
    """Newest first."""
    sql = f"SELECT name FROM deck_names WHERE deck = :deck AND :by IS NULL AND {MAY_BE_READ} ORDER BY id DESC"
    return [name for (name,) in db.execute(sql, editor.values(deck))]


def erase_earlier(db: sqlite3.Connection, deck: int) -> None:
    db.execute("DELETE FROM deck_names WHERE deck = ?", (deck,))
