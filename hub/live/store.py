"""Tables as rows: loading them, saving a change, and clearing old ones away."""

import re
import time
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.cards import Card
from engine.games import GAMES
from engine.language import N_
from engine.storage import freeze, thaw
from hub.errors import GameMissing, NotFound
from hub.store import tally
from hub.store.bad_rows import skipped_if_damaged
from hub.photos.selfies import FaceStore
from hub.store.folder import DataFolder
from hub.history.store import HistoryStore
from hub.places.store import PlaceStore
from hub.decks.card_rows import Row, rows_by_id
from hub.store.writer import Statement, Writer
from hub.table.changes import Began, Change, Moved, Reworded, Struck, Undone
from hub.table.record import Play, Status, Table

_DAY = 24 * 3600
KEEP_PLAYING = 30 * _DAY
KEEP_OTHERS = _DAY
_RECEIPTS_KEPT = 5000
_NO_PLAYER = -1
_PICTURE = re.compile(rb'"picture":"([^"]+)"')


class Entry(NamedTuple):
    rev: int
    seat: int
    move: Any
    """None for a take-back."""
    by_person: bool


class AudienceMove(NamedTuple):
    topic: str
    player: int
    name: str
    move: Any


class Journal(NamedTuple):
    """A game from its first state, at the rev `opened`, on."""

    opened: int
    opening: Any
    entries: list[Entry]
    audience: Sequence[AudienceMove] = ()


class TableStore:
    def __init__(self, folder: DataFolder) -> None:
        self._writer = Writer(folder.connect(timeout=0), folder.copies.note)
        self._db = folder.connect()
        self.is_open = True
        self.places = PlaceStore(self._db, self._writer)
        self.history, self.faces = HistoryStore(self._db, self._writer), FaceStore(self._db, self._writer)
        # A Pi has no clock battery, so age is counted in the hub's running time, which carries on across restarts.
        latest = self._db.execute("SELECT coalesce(max(touched), 0) FROM plays").fetchone()[0]
        self._clock_offset: float = latest - time.monotonic()

    def leave_out(self, seconds: float) -> None:
        """A laptop's sleep is no running time."""
        self._clock_offset -= seconds

    def _now(self) -> float:
        return time.monotonic() + self._clock_offset

    def close(self) -> None:
        self.is_open = False
        self._db.close()
        self._writer.close()

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def has(self, code: str) -> bool:
        return self._db.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone() is not None

    def create(self, table: Table) -> None:
        self._writer.commit(
            [
                ("INSERT INTO tables (code, seating) VALUES (?, ?)", (table.code, freeze(table))),
                ("INSERT INTO plays VALUES (last_insert_rowid(), 0, ?, 'lobby', NULL)", (self._now(),)),
            ]
        )

    def load(self, code: str) -> tuple[int, Table] | None:
        """A table's row id, and the table."""
        sql = "SELECT born, seating, rev, play FROM tables JOIN plays USING (born) WHERE code = ?"
        if (row := self._db.execute(sql, (code,)).fetchone()) is None:
            return None
        with skipped_if_damaged(f"table {code}"):
            return row[0], self._table(*row)
        raise NotFound(N_("This table's saved game is damaged. Start a new table."))

    def _table(self, row_id: int, seating: bytes, rev: int, play: bytes | None) -> Table:
        table = replace(msgspec.json.decode(seating, type=Table), rev=rev)
        if table.game not in GAMES:
            message = N_(
                "This table plays “{name}”, which the hub does not have now. Install that game, and it goes on."
            )
            raise GameMissing(message, name=table.game)
        # A game may have gained options since the table was stored.
        table = replace(table, options={option.key: option.default for option in table.rules.options} | table.options)
        if play is not None:
            shape = Play[table.rules.state_type]  # type: ignore[name-defined]
            table = replace(table, play=thaw(play, shape, self._cards(row_id, table)))
        return table

    def _cards(self, row_id: int, table: Table) -> list[Card]:
        return [*table.rules.cards, *self.home_made(row_id)]

    def home_made(self, row_id: int) -> list[Card]:
        """Those of the table's latest game. If they are damaged, a game that has none of them in play goes on."""
        found = self._db.execute("SELECT cards FROM openings WHERE born = ?", (row_id,)).fetchall()
        with skipped_if_damaged(f"the home-made cards of table number {row_id}"):
            return [row.card(key) for (kept,) in found for key, row in _kept_cards(kept).items()]
        return []

    def newest(self, most: int) -> list[tuple[Table, Status, float]]:
        """The latest tables without their `play`, each with its status and the seconds since it changed."""
        sql = "SELECT seating, status, touched FROM tables JOIN plays USING (born) ORDER BY born DESC LIMIT ?"
        rows = self._db.execute(sql, (most,)).fetchall()
        return [
            (table, status, self._now() - touched) for seating, status, touched in rows if (table := _read(seating))
        ]

    def unfinished(self) -> dict[str, str]:
        """The game at each table that is in the middle of one, by code."""
        rows = self._db.execute(
            "SELECT seating FROM tables JOIN plays USING (born) WHERE status = 'playing'"
        ).fetchall()
        return {table.code: table.game for (seating,) in rows if (table := _read(seating))}

    def any_playing(self, codes: Sequence[str]) -> bool:
        sql = "SELECT 1 FROM tables JOIN plays USING (born) WHERE status = 'playing' AND code IN (SELECT value FROM json_each(?))"
        return bool(self._db.execute(sql, (msgspec.json.encode(codes).decode(),)).fetchall())

    def receipt(self, row_id: int, player: int, message_id: str) -> int | None:
        """The rev at which this message was applied, if it was."""
        sql = "SELECT rev FROM journal WHERE born = ? AND player = ? AND id = ?"
        rows = self._db.execute(sql, (row_id, player, message_id)).fetchall()
        return rows[0][0] if rows else None

    def save(self, row_id: int, change: Change, receipt: tuple[int, str] | None) -> None:
        """One transaction for the new table, the move and its id."""
        table = change.table
        play = freeze(table.play) if table.play else None
        statements: list[Statement] = [
            (
                "UPDATE plays SET rev = ?, touched = ?, status = ?, play = ? WHERE born = ?",
                (table.rev, self._now(), table.status, play, row_id),
            )
        ]
        seat = move = None
        if isinstance(change, Moved):
            seat, move = change.seat, freeze(change.move)
        if not isinstance(change, Moved) or (table.notices and table.notices[-1].rev == table.rev):
            seating = freeze(replace(table, play=None, rev=0))
            statements.append(("UPDATE tables SET seating = ? WHERE born = ?", (seating, row_id)))
        if isinstance(change, Began) and table.play:
            opening = (row_id, table.rev, freeze(table.play.state), freeze(rows_by_id(change.home_made)))
            statements.append(("INSERT OR REPLACE INTO openings VALUES (?, ?, ?, ?)", opening))
            statements.append(("DELETE FROM journal WHERE born = ? AND rev < ?", (row_id, table.rev - _RECEIPTS_KEPT)))
            statements.append(("DELETE FROM audience_moves WHERE born = ?", (row_id,)))
        if isinstance(change, Reworded):
            cards = freeze(rows_by_id(change.home_made))
            statements.append(("UPDATE openings SET cards = ? WHERE born = ?", (cards, row_id)))
        if isinstance(change, Reworded | Struck):
            statements.append((tally.ERASE, ()))
        if isinstance(change, Undone):
            seat = change.seat
            sql = "UPDATE journal SET seat = NULL, move = NULL WHERE born = ? AND rev > ? AND rev < ?"
            for between in pairwise((change.back_to, *change.but_for, table.rev)):
                statements.append((sql, (row_id, *between)))
        if receipt or seat is not None:
            entry = (row_id, *(receipt or (_NO_PLAYER, str(table.rev))), table.rev, seat, move)
            statements.append(("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?)", entry))
        self._writer.commit(statements)

    def journal(self, row_id: int, table: Table) -> Journal:
        """The current game's moves that stand, and its take-backs. If they are damaged, the game seems to begin now."""
        sql = "SELECT rev, state FROM openings WHERE born = ?"
        for opened, opening in self._db.execute(sql, (row_id,)).fetchall():
            with skipped_if_damaged(f"the moves at table {table.code}"):
                return self._journal(row_id, table, opened, opening)
        return Journal(table.rev, table.play and table.play.state, [])

    def _journal(self, row_id: int, table: Table, opened: int, opening: bytes) -> Journal:
        sql = "SELECT rev, seat, move, player FROM journal WHERE born = ? AND rev > ? AND seat NOT NULL ORDER BY rev"
        decoder = msgspec.json.Decoder(table.rules.move_type)
        entries = [
            Entry(rev, seat, move and decoder.decode(move), player != _NO_PLAYER)
            for rev, seat, move, player in self._db.execute(sql, (row_id, opened)).fetchall()
        ]
        state = thaw(opening, table.rules.state_type, self._cards(row_id, table))
        return Journal(opened, state, entries, self.audience_moves(row_id, table))

    def audience_moves(self, row_id: int, table: Table) -> list[AudienceMove]:
        sql = "SELECT topic, player, name, move FROM audience_moves WHERE born = ? ORDER BY player"
        found = []
        for topic, player, name, move in self._db.execute(sql, (row_id,)).fetchall():
            with skipped_if_damaged(f"a move of the audience at table {table.code}"):
                found.append(AudienceMove(topic, player, name, msgspec.json.decode(move, type=table.rules.move_type)))
        return found

    def save_audience_moves(self, row_id: int, moves: Sequence[AudienceMove]) -> None:
        sql = "INSERT OR REPLACE INTO audience_moves VALUES (?, ?, ?, ?, ?)"
        self._writer.commit([(sql, (row_id, each.topic, each.player, each.name, freeze(each.move))) for each in moves])

    def older_than(self, playing: float, others: float) -> list[str]:
        """Codes of the tables that have been idle that many seconds, oldest first."""
        sql = (
            "SELECT code FROM tables JOIN plays USING (born) "
            "WHERE ? - touched > iif(status = 'playing', ?, ?) ORDER BY touched"
        )
        return [code for (code,) in self._db.execute(sql, (self._now(), playing, others))]

    def delete(self, codes: list[str]) -> None:
        self._writer.commit([("DELETE FROM tables WHERE code = ?", (code,)) for code in codes])

    def photos_in_play(self) -> set[str]:
        """The names are picked out of the JSON, so that a damaged table keeps its photos and stops no sweep."""
        kept = self._db.execute("SELECT CAST(cards AS BLOB) FROM openings WHERE length(cards) > 2").fetchall()
        in_games = {name.decode("utf-8", "replace") for (cards,) in kept for name in _PICTURE.findall(cards)}
        return {*in_games, *self.history.pictures(), *self.faces.at_tables()}


def _read(seating: bytes) -> Table | None:
    """None for a damaged one."""
    with skipped_if_damaged("a table's seating"):
        return msgspec.json.decode(seating, type=Table)
    return None


def _kept_cards(data: bytes) -> dict[str, Row]:
    """A bad byte costs one letter."""
    return msgspec.json.decode(
        data.decode("utf-8", "replace") if isinstance(data, bytes) else data, type=dict[str, Row]
    )
