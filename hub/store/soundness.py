"""Looking a store over for damage."""

import sqlite3
import zlib
from contextlib import closing

from hub.store import schema

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_COMPRESSED = "history_parts"
_BLOBS = (
    "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
    " WHERE tables.type = 'table' AND columns.type = 'BLOB'"
)


def is_damage(error: Exception) -> bool:
    """As against a full disk, a lock or a lack of rights."""
    if isinstance(error, UnicodeDecodeError):
        return True
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def is_corruption(error: Exception) -> bool:
    """Damage that SQLite is sure of. Its plain error may also come from a bug in our SQL."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_the_disks_fault(error: sqlite3.Error) -> bool:
    return isinstance(error, sqlite3.OperationalError) or is_corruption(error)


def flaws(db: sqlite3.Connection) -> int | None:
    """How many rows can't be read, or are at odds with their index. None if the store can't be used at all."""
    try:
        if not _has_its_tables(db):
            return None
        at_odds = [line for (line,) in db.execute("PRAGMA integrity_check").fetchall() if line != "ok"]
        if at_odds and db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            return None
        return len(at_odds) + _unreadable_blobs(db)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if is_damage(error):
            return None
        raise


def _has_its_tables(db: sqlite3.Connection) -> bool:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if not 0 < version <= schema.FORMAT:
        return version == 0 and not schema.outline(db)
    with closing(schema.empty(version)) as ours:
        expected = schema.outline(ours)
    found = schema.outline(db)
    if "tally" in found and ("tally" not in expected or db.execute("SELECT count(*) FROM tally").fetchone() != (1,)):
        return False
    return all(found.get(name) == columns for name, columns in expected.items())


def _unreadable_blobs(db: sqlite3.Connection) -> int:
    """SQLite does not look into a value, and the end of a long one has a page to itself."""
    unreadable = 0
    for table, column in db.execute(_BLOBS).fetchall():
        is_json = "part = 'cards'" if table == _COMPRESSED else f'length("{column}") > 0'
        sql = f'SELECT count(*) FROM "{table}" WHERE {is_json} AND NOT json_valid(CAST("{column}" AS TEXT))'
        unreadable += db.execute(sql).fetchone()[0]
        if table == _COMPRESSED:
            parts = db.execute(f"SELECT CAST(data AS BLOB) FROM {table} WHERE part != 'cards'")
            unreadable += sum(not _unpacks(data) for (data,) in parts)
    return unreadable


def _unpacks(data: bytes | None) -> bool:
    try:
        zlib.decompress(data or b"")
    except zlib.error:
        return False
    return True
