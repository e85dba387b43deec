"""The records in a store that SQLite will not read, taken page by page. https://www.sqlite.org/fileformat2.html"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

MAGIC = b"SQLite format 3\0"
_PAGE = 4096
"""SQLite's default, which every store has."""
_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 10, 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
Value = int | float | str | bytes | None


class Record(NamedTuple):
    row_id: int | None
    """None in an index, or in a table without row ids."""
    values: tuple[Value, ...]


class Pages:
    """No page is found through another, so a damaged one costs only what lies on it."""

    def __init__(self, store: BinaryIO, log: Path) -> None:
        self._store = store
        self._newer, count = _committed(log.read_bytes()) if log.exists() else ({}, 0)
        self._count = count or -(-store.seek(0, 2) // _PAGE)
        header = self._page(1)
        self._has_header = header.startswith(MAGIC)
        self.format = int.from_bytes(header[60:64]) if self._has_header else None

    def _page(self, number: int) -> bytes:
        if number in self._newer:
            return self._newer[number]
        if not 1 <= number <= self._count:
            raise IndexError(number)
        self._store.seek((number - 1) * _PAGE)
        return self._store.read(_PAGE).ljust(_PAGE, b"\0")

    def _free(self) -> set[int]:
        """They may still hold rows that have been deleted."""
        trunks: set[int] = set()
        leaves: set[int] = set()
        trunk = int.from_bytes(self._page(1)[32:36]) if self._has_header else 0
        with suppress(IndexError, struct.error):
            while trunk and trunk not in trunks:
                trunks.add(trunk)
                page = self._page(trunk)
                trunk, count = struct.unpack_from(">II", page)
                leaves.update(struct.unpack_from(f">{count}I", page, 8))
        return leaves

    def records(self) -> Iterator[Record]:
        free = self._free()
        for number in range(2, self._count + 1):
            page = self._page(number)
            if page[0] in (_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF) and number not in free:
                cells = min(int.from_bytes(page[3:5]), _PAGE // 4)
                for at in struct.unpack_from(f">{cells}H", page, 12 if page[0] == _INDEX_BRANCH else 8):
                    with suppress(IndexError, ValueError, struct.error):
                        yield self._cell(page, at)

    def _cell(self, page: bytes, at: int) -> Record:
        size, at = _varint(page, at + 4 * (page[0] == _INDEX_BRANCH))
        row_id = None
        if page[0] == _TABLE_LEAF:
            row_id, at = _varint(page, at)
        if size > self._count * _PAGE or (row_id or 0) >= 2**63:
            raise ValueError(size)
        most = _PAGE - 35 if page[0] == _TABLE_LEAF else (_PAGE - 12) * 64 // 255 - 23
        least = (_PAGE - 12) * 32 // 255 - 23
        here = size if size <= most else least + (size - least) % (_PAGE - 4)
        here = here if here <= most else least
        payload, following = bytearray(page[at : at + here]), page[at + here : at + here + 4]
        while len(payload) < size:
            overflow = self._page(int.from_bytes(following))
            following = overflow[:4]
            payload += overflow[4:]
        return Record(row_id, tuple(_values(bytes(payload[:size]))))


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where the next thing begins."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _values(payload: bytes) -> Iterator[Value]:
    header_end, at = _varint(payload, 0)
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        size = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_BYTES.get(kind, 0)
        data, start = payload[start : start + size], start + size
        if kind in _CONSTANTS:
            yield _CONSTANTS[kind]
        elif kind == 7:
            yield struct.unpack(">d", data)[0]
        elif kind < 12:
            yield int.from_bytes(data, signed=True)
        else:
            yield data.decode("utf-8", "replace").replace("\0", "") if kind % 2 else data
    if start != len(payload):
        raise ValueError(start)


def _committed(log: bytes) -> tuple[dict[int, bytes], int]:
    """The pages of a write-ahead log as of its last whole commit, and how many the store had then."""
    pages: dict[int, bytes] = {}
    pending: dict[int, bytes] = {}
    count = 0
    if len(log) < 32:
        return pages, count
    order = ">II" if log[3] & 1 else "<II"
    sums = _checksum(log[:24], order, (0, 0))
    for at in range(32, len(log) - _PAGE - 23, _PAGE + 24):
        number, size = struct.unpack_from(">II", log, at)
        page = log[at + 24 : at + 24 + _PAGE]
        sums = _checksum(log[at : at + 8] + page, order, sums)
        if log[at + 8 : at + 16] != log[16:24] or sums != struct.unpack_from(">II", log, at + 16):
            break
        pending[number] = page
        if size:
            pages |= pending
            pending, count = {}, size
    return pages, count


def _checksum(data: bytes, order: str, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(order, data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second
