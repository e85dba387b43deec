"""The history's rows."""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from engine.language import N_
from hub import limits
from hub.errors import NotFound
from hub.history.records import Cast, GameSummary, Past
from hub.photos import uses
from hub.store.bad_rows import skipped_if_damaged
from hub.store.open_store import OpenStore
from hub.table import home_made

_CAST = "cards"
_DAMAGED = N_("That part of the history has been damaged on the disk, and can't be shown.")


class HistoryStore:
    def __init__(self, store: OpenStore) -> None:
        self._store = store
        self._db = store.db
        self.changes = 0
        """Goes up whenever the list may have changed."""

    @property
    def is_open(self) -> bool:
        return self._store.is_open

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._store.writing() as db:
            yield db
        self.changes += 1

    def _found(self, where: str, *values: object) -> list[Past]:
        rows = self._db.execute(f"SELECT id, listed, evening, summary FROM history WHERE {where}", values).fetchall()
        found = []
        for key, listed, evening, data in rows:
            with skipped_if_damaged(f"game {key} of the history"):
                found.append(Past(key, bool(listed), evening, msgspec.json.decode(data, type=GameSummary)))
        return found

    def listed(self) -> list[Past]:
        """Newest first."""
        return self._found("listed ORDER BY id DESC")

    def has_any(self) -> bool:
        return bool(self._db.execute("SELECT 1 FROM history WHERE listed LIMIT 1").fetchall())

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM history WHERE listed").fetchall()[0][0])

    def find(self, key: int) -> Past | None:
        return next(iter(self._found("id = ? AND listed", key)), None)

    def of_table(self, row_id: int, number: int) -> Past | None:
        return next(iter(self._found("born = ? AND number = ?", row_id, number)), None)

    def dropped(self) -> int:
        return int(self._db.execute("SELECT games FROM history_dropped").fetchall()[0][0])

    def unwritten(self) -> list[str]:
        """Codes of tables whose finished game is not here yet: the hub was stopped at its end, or is newer than it."""
        sql = (
            "SELECT code FROM tables JOIN plays USING (born) JOIN openings USING (born)"
            " LEFT JOIN history USING (born, number) WHERE status = 'over' AND history.id IS NULL"
        )
        return [code for (code,) in self._db.execute(sql).fetchall()]

    def add(
        self, row_id: int, number: int, evening: str, summary: GameSummary, cast: Cast, parts: Mapping[str, bytes]
    ) -> None:
        """The oldest games make room for it. A photo that has left its table meanwhile does not come along."""
        surplus = "(SELECT id FROM history WHERE listed ORDER BY id DESC LIMIT -1 OFFSET ?)"
        is_listed = "coalesce((SELECT remember FROM tables WHERE born = :born), 0)"
        insert = f"INSERT INTO history VALUES (NULL, :born, :number, {is_listed}, :evening, :summary)"
        row = {"born": row_id, "number": number, "evening": evening, "summary": msgspec.json.encode(summary)}
        parts = {**parts, _CAST: msgspec.json.encode(cast)}
        with self._writing() as db:
            db.execute(
                "DELETE FROM history WHERE NOT listed AND (born = ? OR born NOT IN (SELECT born FROM tables))",
                (row_id,),
            )
            key = db.execute(insert, row).lastrowid or 0
            db.executemany("INSERT INTO history_parts VALUES (?, ?, ?)", [(key, *part) for part in parts.items()])
            uses.add(db, "history", key, cast.pictures() & uses.of_table(db, row_id))
            db.execute(
                f"UPDATE history_dropped SET games = games + (SELECT count(*) FROM {surplus})", (limits.HISTORY_GAMES,)
            )
            db.execute(f"DELETE FROM history WHERE id IN {surplus}", (limits.HISTORY_GAMES,))

    def date(self, undated: str, evening: str, date: str) -> None:
        """The games of an evening that had no date, now that a phone has told it."""
        games = self._found("evening = ?", undated)
        if rows := [(evening, msgspec.json.encode(replace(past.summary, date=date)), past.id) for past in games]:
            with self._writing() as db:
                db.executemany("UPDATE history SET evening = ?, summary = ? WHERE id = ?", rows)

    def unlist(self, key: int) -> None:
        with self._writing() as db:
            db.execute("UPDATE history SET listed = 0 WHERE id = ?", (key,))

    def unlist_all(self) -> None:
        with self._writing() as db:
            db.execute("UPDATE history SET listed = 0")
            db.execute("UPDATE history_dropped SET games = 0")

    def clear_unlisted(self) -> None:
        """Those that no table shows any more."""
        with self._writing() as db:
            db.execute(
                "DELETE FROM history WHERE NOT listed AND born NOT IN (SELECT born FROM plays WHERE status = 'over')"
            )

    def has_part(self, key: int, part: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM history_parts WHERE game = ? AND part = ?", (key, part)).fetchall())

    def _stored(self, key: int, part: str) -> bytes:
        sql = "SELECT CAST(data AS BLOB) FROM history_parts WHERE game = ? AND part = ?"
        return b"".join(data for (data,) in self._db.execute(sql, (key, part)))

    def part(self, key: int, part: str) -> bytes:
        with skipped_if_damaged(f"“{part}” of game {key} of the history"):
            return zlib.decompress(self._stored(key, part))
        raise NotFound(_DAMAGED)

    def cast(self, key: int) -> Cast:
        """Without the photos that have been taken away."""
        with skipped_if_damaged(f"the cards of game {key} of the history"):
            cast = msgspec.json.decode(self._stored(key, _CAST), type=Cast)
            pictures = uses.of(self._db, "history", key)
            guests = [each if each.picture in pictures else replace(each, picture=None) for each in cast.guests]
            return Cast(home_made.with_only(cast.home_made, pictures), guests, cast.table)
        raise NotFound(_DAMAGED)
