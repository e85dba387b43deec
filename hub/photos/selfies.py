"""Whose each selfie is, so that they can take it away again from everywhere."""

import sqlite3

from hub.history.store import CARDS
from hub.store.writer import Writer


class FaceStore:
    def __init__(self, db: sqlite3.Connection, writer: Writer) -> None:
        self._db, self._writer = db, writer

    def _pictures(self, where: str, *values: object) -> list[str]:
        return [name for (name,) in self._db.execute(f"SELECT picture FROM faces WHERE {where}", values).fetchall()]

    def of_device(self, device: str) -> list[str]:
        return self._pictures("device = ?", device)

    def at_tables(self) -> list[str]:
        return self._pictures("born NOT NULL")

    def add(self, picture: str, device: str, row_id: int, player: int) -> None:
        self._writer.commit(
            [("INSERT INTO faces VALUES (?, ?, ?, ?)", (picture, device, row_id, f"{row_id} {player}"))]
        )

    def tables_with(self, picture: str) -> list[str]:
        """Their codes."""
        sql = (
            "SELECT code FROM tables LEFT JOIN openings USING (born)"
            " WHERE instr(CAST(seating AS TEXT), :name) OR instr(CAST(cards AS TEXT), :name)"
        )
        return [code for (code,) in self._db.execute(sql, {"name": picture}).fetchall()]

    def all_like(self, picture: str) -> list[str]:
        """Every selfie of the same guest, and what has been cut from them in a deck."""
        selfies = self._pictures("wearer = (SELECT wearer FROM faces WHERE picture = ?)", picture) or [picture]
        sql = "SELECT picture FROM framings WHERE whole = ?"
        return [*(crop for each in selfies for (crop,) in self._db.execute(sql, (each,)).fetchall()), *selfies]

    def forget(self, picture: str) -> None:
        """From the history and the decks. In the JSON, a picture's name is null from now on."""
        blanked = "CAST(replace(CAST({} AS TEXT), '\":\"' || :name || '\"', '\":null') AS BLOB)"
        games = "SELECT game FROM history_pictures WHERE picture = :name"
        statements = (
            f"UPDATE history_parts SET data = {blanked.format('data')} WHERE part = '{CARDS}' AND game IN ({games})",
            f"UPDATE openings SET cards = {blanked.format('cards')} WHERE instr(CAST(cards AS TEXT), :name)",
            "DELETE FROM history_pictures WHERE picture = :name",
            "UPDATE decks SET rev = rev + 1 WHERE id IN (SELECT deck FROM deck_cards WHERE picture = :name)",
            "UPDATE deck_cards SET picture = NULL WHERE picture = :name",
            "DELETE FROM framings WHERE picture = :name",
            "DELETE FROM faces WHERE picture = :name",
        )
        self._writer.commit([(sql, {"name": picture}) for sql in statements])
