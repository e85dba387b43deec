"""What a change puts away, so that it can be undone: a card's earlier versions, and removed cards.

Each list has a limit. A full one gives up only what is the editor's own, and otherwise the change is refused.
"""

import sqlite3
from collections.abc import Collection

from engine.language import N_
from hub import limits
from hub.decks.store.editing import FIELDS, THE_MAKER, Editor, listed
from hub.errors import Limit

OWN = "(put_away_by IS :mark AND (:may_decide OR written_by IS :mark))"
"""They have put it away themselves, and it is their words or their deck."""
MAY_BE_READ = f"(:may_decide OR put_away_by IS NOT '{THE_MAKER}')"
"""Words that the maker has changed are not for others to read."""
NO_MORE_EARLIER = N_("This deck can keep no more earlier words. Its maker or the hub's owner can delete them for good.")


def keep_version(db: sqlite3.Connection, card: int, editor: Editor, number: int | None = None) -> None:
    """Of the card as it is now. `number` is the import that changes it."""
    sql = (
        f"INSERT INTO deck_cards (deck, author, written_by, put_away_by, import, version_of, removed, {FIELDS})"
        f" SELECT deck, author, written_by, ?, ?, id, 0, {FIELDS} FROM deck_cards WHERE id = ?"
    )
    version = db.execute(sql, (editor.mark, number, card)).lastrowid
    if number is not None:
        db.execute(f"INSERT INTO as_imported SELECT ?, {FIELDS} FROM as_imported WHERE card = ?", (version, card))


def make_room_for_versions(db: sqlite3.Connection, deck: int, editor: Editor, wanted: int) -> None:
    """The two versions that an import has left of a card go together."""
    versions = "FROM deck_cards WHERE deck = :deck AND version_of NOT NULL"
    values = editor.values(deck)
    (kept,) = db.execute(f"SELECT count(*) {versions}", values).fetchone()
    too_many = kept + wanted - 2 * limits.DECK_CARDS
    if not wanted or too_many <= 0:
        return
    sql = (
        f"SELECT min(id), max(id) {versions} GROUP BY version_of, coalesce(import, -id)"
        f" HAVING min({OWN}) ORDER BY min(id)"
    )
    going: set[int] = set()
    for together in db.execute(sql, values).fetchall():
        if len(going) < too_many:
            going.update(together)
    if len(going) < too_many:
        raise Limit(NO_MORE_EARLIER)
    _delete(db, going)


def take_out(db: sqlite3.Connection, deck: int, cards: Collection[int], editor: Editor, is_undone: bool) -> None:
    sql = "SELECT id FROM deck_cards WHERE removed IS NULL AND id IN (SELECT value FROM json_each(?))"
    kept = [card for (card,) in db.execute(sql, (listed(cards),))]
    _make_room_for_removed(db, deck, editor, len(kept))
    sql = "UPDATE deck_cards SET removed = (SELECT rev FROM decks WHERE id = deck), undone = ?, put_away_by = ?"
    db.execute(f"{sql} WHERE id IN (SELECT value FROM json_each(?))", (is_undone, editor.mark, listed(kept)))


def _make_room_for_removed(db: sqlite3.Connection, deck: int, editor: Editor, wanted: int) -> None:
    """A deck keeps as many removed cards as it could hold. A card's versions go with it."""
    removed = "FROM deck_cards AS card WHERE deck = :deck AND removed NOT NULL AND version_of IS NULL"
    values = editor.values(deck)
    (kept,) = db.execute(f"SELECT count(*) {removed}", values).fetchone()
    too_many = kept + wanted - limits.DECK_CARDS
    if not wanted or too_many <= 0:
        return
    has_anothers_version = f"EXISTS (SELECT 1 FROM deck_cards WHERE version_of = card.id AND NOT {OWN})"
    sql = f"SELECT id {removed} AND {OWN} AND NOT {has_anothers_version} ORDER BY removed LIMIT :most"
    going = [card for (card,) in db.execute(sql, {**values, "most": too_many})]
    if len(going) < too_many:
        raise Limit(
            N_("This deck can keep no more removed cards. Its maker or the hub's owner can delete them for good.")
        )
    _delete(db, going)


def _delete(db: sqlite3.Connection, rows: Collection[int]) -> None:
    db.execute("DELETE FROM deck_cards WHERE id IN (SELECT value FROM json_each(?))", (listed(rows),))
