"""Finished games, written out so that reading them needs no rules."""

import sqlite3
import zlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.keepsake import Feat
from engine.language import N_
from hub import limits
from hub.errors import NotFound
from hub.store.bad_rows import skipped_if_damaged
from hub.decks.card_rows import Row

if TYPE_CHECKING:
    # A worker needs these types, and not the event loop that the writer would load.
    from hub.store.writer import Statement, Writer

CARDS = "cards"
DAMAGED = N_("That part of the history has been damaged on the disk, and can't be shown.")
_OF_TABLE = "(SELECT id FROM history WHERE born = ? AND number = ?)"


class Summary(Struct, frozen=True):
    game: str
    title: str
    names: list[str]
    people: list[str]
    """The names that are no bots."""
    winners: list[str]
    moves: int
    date: str | None
    """The phones' own, as in 2026-03-01T19:30."""
    feats: dict[str, tuple[Feat, ...]]
    """By language."""
    code: str
    host: str | None
    """The device that may take it out of the history."""


class Guest(Struct, frozen=True):
    name: str
    picture: str | None
    card: str | None
    """The id of the card that stood for them."""
    author: str | None
    """Who wrote its smaller line."""


class Cast(Struct, frozen=True):
    """All of a game that has a photo in it."""

    home_made: dict[str, Row]
    guests: list[Guest]
    table: dict[str, Any]
    """As a state has it, but with no faces."""

    def pictures(self) -> set[str]:
        wearers: list[Row | Guest] = [*self.home_made.values(), *self.guests]
        return {each.picture for each in wearers if each.picture}


class Past(NamedTuple):
    id: int
    is_listed: bool
    evening: str
    summary: Summary


class HistoryStore:
    def __init__(self, db: sqlite3.Connection, writer: "Writer") -> None:
        self._db, self._writer = db, writer
        self.changes = 0

    def _commit(self, statements: "list[Statement]") -> None:
        self._writer.commit(statements)
        self.changes += 1

    def _found(self, where: str, *values: object) -> list[Past]:
        rows = self._db.execute(f"SELECT id, listed, evening, summary FROM history WHERE {where}", values).fetchall()
        found = []
        for key, listed, evening, data in rows:
            with skipped_if_damaged(f"game {key} of the history"):
                found.append(Past(key, bool(listed), evening, msgspec.json.decode(data, type=Summary)))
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
        number = "iif(json_valid(CAST(seating AS TEXT)), json_extract(CAST(seating AS TEXT), '$.games_begun'), 0)"
        sql = (
            "SELECT code FROM tables JOIN plays USING (born) WHERE status = 'over'"
            f" AND NOT EXISTS (SELECT 1 FROM history WHERE history.born = tables.born AND number = {number})"
        )
        return [code for (code,) in self._db.execute(sql).fetchall()]

    def add(self, row_id: int, number: int, past: Past, cast: Cast, parts: Mapping[str, bytes]) -> None:
        """The oldest games make room for it."""
        key, surplus = (row_id, number), "(SELECT id FROM history WHERE listed ORDER BY id DESC LIMIT -1 OFFSET ?)"
        self._commit(
            [
                (
                    "DELETE FROM history WHERE NOT listed AND (born = ? OR born NOT IN (SELECT born FROM tables))",
                    (row_id,),
                ),
                (
                    "INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?)",
                    (*key, past.is_listed, past.evening, msgspec.json.encode(past.summary)),
                ),
                *(
                    (f"INSERT INTO history_parts VALUES ({_OF_TABLE}, ?, ?)", (*key, part, data))
                    for part, data in {**parts, CARDS: msgspec.json.encode(cast)}.items()
                ),
                *(
                    (f"INSERT INTO history_pictures VALUES (?, {_OF_TABLE})", (picture, *key))
                    for picture in cast.pictures()
                ),
                (
                    f"UPDATE history_dropped SET games = games + (SELECT count(*) FROM {surplus})",
                    (limits.HISTORY_GAMES,),
                ),
                (f"DELETE FROM history WHERE id IN {surplus}", (limits.HISTORY_GAMES,)),
            ]
        )

    def date(self, undated: str, evening: str, date: str) -> None:
        """The games of an evening that had no date, now that a phone has told it."""
        if games := self._found("evening = ?", undated):
            sql = "UPDATE history SET evening = ?, summary = ? WHERE id = ?"
            self._commit(
                [(sql, (evening, msgspec.json.encode(replace(past.summary, date=date)), past.id)) for past in games]
            )

    def set_listed(self, key: int, is_listed: bool) -> None:
        self._commit([("UPDATE history SET listed = ? WHERE id = ?", (is_listed, key))])

    def forget_all(self) -> None:
        self._commit([("UPDATE history SET listed = 0", ()), ("UPDATE history_dropped SET games = 0", ())])
        self.clear_unlisted()

    def clear_unlisted(self) -> None:
        """Those that no table shows any more."""
        self._commit(
            [
                (
                    "DELETE FROM history WHERE NOT listed AND born NOT IN (SELECT born FROM plays WHERE status = 'over')",
                    (),
                )
            ]
        )

    def _part(self, key: int, part: str) -> bytes | None:
        rows = self._db.execute(
            "SELECT CAST(data AS BLOB) FROM history_parts WHERE game = ? AND part = ?", (key, part)
        ).fetchall()
        return rows[0][0] if rows else None

    def part(self, key: int, part: str) -> bytes | None:
        data = self._part(key, part)
        with skipped_if_damaged(f"“{part}” of game {key} of the history"):
            return data and zlib.decompress(data)
        return None

    def cast(self, key: int) -> Cast:
        with skipped_if_damaged(f"the cards of game {key} of the history"):
            return msgspec.json.decode(self._part(key, CARDS) or b"", type=Cast)
        raise NotFound(DAMAGED)

    def pictures(self) -> set[str]:
        return {name for (name,) in self._db.execute("SELECT DISTINCT picture FROM history_pictures").fetchall()}
