"""A new store from all that can be read in a damaged one, and an account of the rest."""

import sqlite3
import zlib
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.refusal import Refusal
from engine.storage import freeze
from hub.errors import GameMissing
from hub.store import schema, shapes
from hub.store.folder import DataFolder
from hub.store.history import CARDS, Cast, Summary
from hub.store.loss import Loss
from hub.store.pages import Pages, Record
from hub.store.rows import UNREADABLE
from hub.store.tables import Journal, TableStore
from hub.table.audience import heard
from hub.table.record import Play, Table


class _Witnesses:
    """What the indexes say there was. An index's record ends with the id of its row."""

    def __init__(self) -> None:
        self.cards: set[object] = set()
        self.games: set[object] = set()
        self.cards_of_deck: defaultdict[object, set[object]] = defaultdict(set)

    def hear(self, record: Record) -> None:
        match record:
            case Record(None, (int(), int(card))):
                self.cards.add(card)
            case Record(None, (int(deck), str(), int(), int(card))):
                self.cards_of_deck[deck].add(card)
            case Record(None, (int(), int(), int(game))):
                self.games.add(game)


def salvage(damaged: Path, into: DataFolder) -> Loss:
    into.create()
    with damaged.open("rb") as file, closing(sqlite3.connect(into.store, isolation_level=None)) as db:
        witnesses, rows = _copy(Pages(file, damaged.with_name(f"{damaged.name}-wal")), db)
        schema.bring_up(db)
        loss = Loss(is_total=not rows)
        tables = _ids(db, "SELECT born FROM tables UNION SELECT born FROM plays UNION SELECT born FROM openings")
        db.execute("BEGIN")
        _mend_decks(db, witnesses, loss)
        _mend_history(db, witnesses, loss)
        stateless = db.execute("SELECT born FROM tables EXCEPT SELECT born FROM plays").fetchall()
        db.executemany("INSERT INTO plays VALUES (?, 0, 0, 'lobby', NULL)", stateless)
        _drop_orphans(db)
        db.commit()
    loss.rebuilt = _mend_tables(into, {row_id for (row_id,) in stateless})
    with closing(into.connect()) as db:
        loss.tables = len(tables - _ids(db, "SELECT born FROM tables"))
    return loss


def _ids(db: sqlite3.Connection, sql: str) -> set[object]:
    return {key for (key,) in db.execute(sql)}


def _format(pages: Pages) -> int:
    if pages.format and pages.format <= schema.FORMAT:
        return pages.format
    for version in range(schema.FORMAT, 1, -1):
        new = set(shapes.of_format(version)) - set(shapes.of_format(version - 1))
        if any(shape.fits(record) for record in pages.records() for shape in new):
            return version
    return 1


def _copy(pages: Pages, db: sqlite3.Connection) -> tuple[_Witnesses, int]:
    """Also gives the number of rows."""
    schema.bring_up(db, version := _format(pages))
    known, witnesses, rows = shapes.of_format(version), _Witnesses(), 0
    last_ids: list[tuple[object, ...]] = []
    db.execute("BEGIN")
    for record in pages.records():
        shape = next((shape for shape in known if shape.fits(record)), None)
        if shape is None:
            witnesses.hear(record)
        elif shape.table == "sqlite_sequence":
            last_ids.append(record.values)
        elif shape.table == "history_dropped":
            db.execute("UPDATE history_dropped SET games = ?", record.values)
        else:
            sql = f"INSERT OR IGNORE INTO {shape.table} ({', '.join(shape.columns)}) VALUES ({', '.join('?' * len(shape.columns))})"
            rows += db.execute(sql, shape.row(record)).rowcount
    for table, last in last_ids:
        if not db.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (last, table)).rowcount:
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))
    db.commit()
    return witnesses, rows


def _mend_decks(db: sqlite3.Connection, witnesses: _Witnesses, loss: Loss) -> None:
    for deck in _ids(db, "SELECT deck FROM deck_cards EXCEPT SELECT id FROM decks"):
        name = f"? {deck}"
        db.execute("INSERT OR IGNORE INTO decks (id, name, folded_name) VALUES (?, ?, ?)", (deck, name, name))
        loss.renamed += 1
    missing = witnesses.cards.union(*witnesses.cards_of_deck.values()) - _ids(db, "SELECT id FROM deck_cards")
    loss.cards = len(missing)
    names = db.execute("SELECT id, name FROM decks")
    loss.decks = [name for deck, name in names if witnesses.cards_of_deck[deck] & missing]


def _mend_history(db: sqlite3.Connection, witnesses: _Witnesses, loss: Loss) -> None:
    """A game stays if its summary and its cards can be read, and loses any other part that can't."""
    known = witnesses.games | _ids(db, "SELECT id FROM history UNION SELECT game FROM history_parts")
    for game, summary in db.execute("SELECT id, summary FROM history").fetchall():
        parts = dict(db.execute("SELECT part, data FROM history_parts WHERE game = ?", (game,)))
        try:
            msgspec.json.decode(summary, type=Summary)
            pictures = msgspec.json.decode(parts.pop(CARDS), type=Cast).pictures()
        except UNREADABLE:
            db.execute("DELETE FROM history WHERE id = ?", (game,))
            continue
        db.executemany("INSERT INTO history_pictures VALUES (?, ?)", ((picture, game) for picture in pictures))
        for part, data in parts.items():
            try:
                zlib.decompress(data)
            except zlib.error:
                db.execute("DELETE FROM history_parts WHERE game = ? AND part = ?", (game, part))
    loss.history = len(known - _ids(db, "SELECT id FROM history"))


def _drop_orphans(db: sqlite3.Connection) -> None:
    keys = db.execute(
        'SELECT name, "from", "table", on_delete FROM sqlite_schema, pragma_foreign_key_list(name) WHERE type = \'table\''
    )
    for table, column, parent, on_delete in keys.fetchall():
        action = f"UPDATE {table} SET {column} = NULL" if on_delete == "SET NULL" else f"DELETE FROM {table}"
        db.execute(f"{action} WHERE {column} NOT IN (SELECT rowid FROM {parent})")


def _mend_tables(folder: DataFolder, stateless: set[int]) -> list[str]:
    """Returns the codes of those whose game had to be rebuilt. One that still can't be read is dropped."""
    rebuilt = []
    with closing(TableStore(folder)) as store, closing(folder.connect()) as db:
        for row_id, code in db.execute("SELECT born, code FROM tables").fetchall():
            if row_id not in stateless and _is_readable(store, code):
                continue
            revs = " UNION ".join(
                f"SELECT rev FROM {table} WHERE born = :row" for table in ("plays", "journal", "openings")
            )
            db.execute(
                f"UPDATE plays SET rev = (SELECT max(rev) FROM ({revs})), status = 'lobby', play = NULL WHERE born = :row",
                {"row": row_id},
            )
            if not _is_readable(store, code):
                db.execute("DELETE FROM tables WHERE born = ?", (row_id,))
                continue
            with suppress(Refusal, *UNREADABLE):
                if (found := store.load(code)) and found[1].games_begun:
                    rebuilt.append(code)
                    table = _replayed(found[1], store.journal(*found))
                    db.execute(
                        "UPDATE plays SET status = ?, play = ? WHERE born = ?",
                        (table.status, freeze(table.play), row_id),
                    )
    return rebuilt


def _is_readable(store: TableStore, code: str) -> bool:
    try:
        store.load(code)
    except GameMissing:
        return True
    except UNREADABLE:
        return False
    return True


def _replayed(table: Table, journal: Journal) -> Table:
    """As far as its moves lead. The bots begin with no memory."""
    game, state = table.rules, journal.opening

    def audience(topic: str) -> dict[str, object]:
        return {each.name: each.move for each in journal.audience if each.topic == topic}

    with suppress(Refusal):
        for entry in journal.entries:
            if entry.move is not None:
                state = heard(game, state, game.apply(state, entry.seat, entry.move).state, audience)
    seats = {*game.waiting(state), *(entry.seat for entry in journal.entries)}
    if max(seats, default=0) >= len(table.seats):
        raise IndexError("the table has gone back to its lobby since")
    game.private(state, len(table.seats) - 1)
    return replace(table, play=Play(state, dict.fromkeys(game.topics(state), table.rev), (None,) * len(table.seats)))
