"""Which photos the stored decks use, and who may see them."""

from hub.store import tally
from hub.decks.store.editing import Editing

_USING = "SELECT :name UNION SELECT picture FROM framings WHERE whole = :name"


class PictureStore(Editing):
    def pictures(self, deck: int | None = None) -> set[str]:
        """Those of removed cards and of decks in the bin too, each with its uncropped photo."""
        with self._transaction() as db:
            sql = "SELECT picture, whole FROM deck_cards LEFT JOIN framings USING (picture) WHERE picture NOT NULL"
            return {name for pair in db.execute(f"{sql} AND coalesce(deck = ?, 1)", (deck,)) for name in pair if name}

    def forget_unused_framings(self, is_erasure: bool) -> None:
        """`is_erasure` if photos are about to be deleted, which an earlier copy of the store may still name."""
        with self._transaction("IMMEDIATE") as db:
            if is_erasure:
                db.execute(tally.ERASE)
            db.execute(
                "DELETE FROM framings WHERE picture NOT IN (SELECT picture FROM deck_cards WHERE picture NOT NULL)"
            )

    def is_kept_from(self, name: str, device: str) -> bool:
        """Whether only hidden decks have a photo, none of them this device's, and no game has taken it."""
        with self._transaction() as db:
            (may_see,) = db.execute(
                "SELECT max(NOT hidden OR author IS :device OR role IS 'maker')"
                " FROM deck_cards JOIN decks ON decks.id = deck_cards.deck"
                " LEFT JOIN deck_roles ON deck_roles.deck = decks.id AND device = :device"
                f" WHERE picture IN ({_USING}) AND picture NOT NULL",
                {"name": name, "device": device},
            ).fetchone()
            in_a_game = (
                "SELECT 1 FROM history_pictures WHERE picture = :name UNION ALL SELECT 1 FROM faces WHERE picture = :name"
                " UNION ALL SELECT 1 FROM openings WHERE instr(CAST(cards AS TEXT), :name)"
            )
            return may_see == 0 and not db.execute(in_a_game, {"name": name}).fetchone()

    def is_a_face(self, name: str) -> bool:
        with self._transaction() as db:
            return db.execute("SELECT 1 FROM faces WHERE picture = ?", (name,)).fetchone() is not None
