"""Which table a loose record is from. No two of ours have the same kinds of value in the same order."""

from contextlib import closing
from typing import NamedTuple

from hub.store import schema
from hub.store.pages import Record, Value

_KINDS: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,), "BLOB": (bytes,)}
_LIKE_AN_INDEX = "history_pictures"
"""Its rows can't be told from those of an index, and are worked out again instead."""


class Shape(NamedTuple):
    table: str
    has_row_id: bool
    columns: tuple[str, ...]
    kinds: tuple[tuple[type, ...], ...]

    def fits(self, record: Record) -> bool:
        return (
            self.has_row_id == (record.row_id is not None)
            and len(record.values) == len(self.kinds)
            and all(map(isinstance, record.values, self.kinds))
        )

    def row(self, record: Record) -> tuple[Value, ...]:
        """A column that stands for the row id is stored as null."""
        return (record.row_id, *record.values[1:]) if self.kinds[0] == (type(None),) else record.values


def of_format(version: int) -> list[Shape]:
    """A row that was written in an earlier format lacks the columns that have been added since."""
    return list(dict.fromkeys(shape for each in range(1, version + 1) for shape in _shapes(each)))


def _shapes(version: int) -> list[Shape]:
    found = []
    with closing(schema.empty(version)) as db:
        tables = db.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name != ?", (_LIKE_AN_INDEX,))
        for table, sql in tables.fetchall():
            columns = db.execute('SELECT name, type, "notnull" FROM pragma_table_info(?)', (table,)).fetchall()
            kinds = [
                _KINDS.get(kind, (int, float, str)) + (() if needed else (type(None),)) for _, kind, needed in columns
            ]
            if "INTEGER PRIMARY KEY" in sql:
                kinds[0] = (type(None),)
            found.append(Shape(table, "WITHOUT ROWID" not in sql, tuple(name for name, *_ in columns), tuple(kinds)))
    return found
