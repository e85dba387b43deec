"""Which of this machine's TrueType fonts has a letter. Only each file's directory and character map are read."""

import os
import re
import struct
import time
from array import array
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import BinaryIO

_CODES = 0x32400
"""Unicode has no letters beyond this."""
_MOST_FILES, _MOST_SECONDS = 50_000, 5
_LARGEST_FILE, _LARGEST_MAP = 64 * 2**20, 2**20
_NEEDED = {b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp", b"name", b"post"}
_IN_COLOUR = {b"CBDT", b"COLR", b"sbix"}
_NOT_TO_EMBED = 0x0302
_WIDE_RANGING = re.compile(r"dejavusans|notosans|droidsans|wqy|arial|segoeui|msyh|malgun|heiti")
_ORNATE = re.compile(r"bold|italic|oblique|light|thin|black|condensed|narrow|mono|serif|math")


def _usual_folders() -> list[str]:
    shared = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    windows = (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"))
    return [
        *("/usr/share/fonts", "/usr/local/share/fonts", f"{shared}/fonts", "~/.fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        *(os.path.join(os.environ[root], folder) for root, folder in windows if root in os.environ),
    ]


def _files(folders: list[str]) -> list[str]:
    """Plain sans-serif faces come first, since they suit Noto Sans best."""

    def rank(path: str) -> tuple[bool, bool, str]:
        name = os.path.basename(path).lower()
        return bool(_ORNATE.search(name)), not _WIDE_RANGING.search(name), path

    everything = (
        os.path.join(parent, name)
        for folder in folders
        for parent, _, names in os.walk(os.path.abspath(os.path.expanduser(folder)))
        for name in ("", *names)  # A folder counts towards the limit too.
    )
    return sorted(
        (path for path in islice(everything, _MOST_FILES) if path.lower().endswith((".ttf", ".ttc"))), key=rank
    )


def _read(file: BinaryIO, at: int, size: int) -> bytes:
    file.seek(at)
    return file.read(size)


def _character_map(path: str) -> bytes:
    """Of a collection's first font. Raises ValueError, OSError or struct.error if a PDF can't embed it."""
    size = os.path.getsize(path)
    if not 0 < size <= _LARGEST_FILE:
        raise ValueError(path)
    with open(path, "rb") as file:
        start = int.from_bytes(_read(file, 12, 4)) if file.read(4) == b"ttcf" else 0
        version, count = struct.unpack(">4sH", _read(file, start, 6))
        records = struct.iter_unpack(">4s4xLL", _read(file, start + 12, 16 * min(count, 100)))
        tables = {tag: (at, length) for tag, at, length in records}
        if (
            version not in (b"\0\1\0\0", b"true")
            or not _NEEDED.issubset(tables)
            or not _IN_COLOUR.isdisjoint(tables)
            or any(at + length > size for at, length in tables.values())
            or _read(file, tables[b"head"][0] + 12, 4) != b"\x5f\x0f\x3c\xf5"
            or (b"OS/2" in tables and int.from_bytes(_read(file, tables[b"OS/2"][0] + 8, 2)) & _NOT_TO_EMBED)
        ):
            raise ValueError(path)
        at, length = tables[b"cmap"]
        maps = _read(file, at, min(length, _LARGEST_MAP))
    listed = struct.iter_unpack(">HHL", maps[4 : 4 + 8 * int.from_bytes(maps[2:4])])
    # ReportLab takes the last Unicode map.
    *_, last = (at for platform, encoding, at in listed if platform == 3 or (platform == 0 and encoding != 5))
    return maps[last:]


def _spans(table: bytes) -> Iterator[range]:
    """The codes that have a glyph. Spans that overlap are skipped, so a broken map can't make endless work."""
    form, reached = int.from_bytes(table[:2]), 0
    if form == 12:
        for first, last, _ in struct.iter_unpack(">LLL", table[16 : 16 + 12 * int.from_bytes(table[12:16])]):
            yield range(max(first, reached), min(last + 1, _CODES))
            reached = max(reached, last + 1)
    elif form == 4:
        count = int.from_bytes(table[6:8]) // 2
        columns = (struct.unpack_from(f">{count}H", table, at) for at in (14, 16 + 2 * count, 16 + 6 * count))
        for number, (last, first, jump) in enumerate(zip(*columns, strict=True)):
            span = range(max(first, reached), min(last + 1, 0xFFFF))
            reached = max(reached, last + 1)
            if not jump:
                yield span
            elif span:
                at = 16 + 6 * count + 2 * number + jump + 2 * (span.start - first)
                glyphs = struct.unpack_from(f">{len(span)}H", table, at)
                yield from (range(code, code + 1) for code, glyph in zip(span, glyphs, strict=True) if glyph)


class _Index:
    """Opens one file after another, only until a letter is found, and none twice."""

    def __init__(self, folders: list[str]) -> None:
        self._files = _files(folders)
        self._start()

    def _start(self) -> None:
        self._owners = array("H", bytes(2 * _CODES))
        """For each code, its font's place among the files, from 1."""
        self._opened = 0
        self._seconds = 0.0

    def find(self, code: int) -> Path | None:
        if code >= _CODES:
            return None
        while not self._owners[code] and self._opened < len(self._files) and self._seconds < _MOST_SECONDS:
            began = time.process_time()
            self._open_next()
            self._seconds += time.process_time() - began
        return Path(self._files[self._owners[code] - 1]) if self._owners[code] else None

    def _open_next(self) -> None:
        self._opened += 1
        try:
            spans = list(_spans(_character_map(self._files[self._opened - 1])))
        except (OSError, ValueError, struct.error):
            return
        owners = self._owners
        for span in spans:
            for code in span:
                if not owners[code]:
                    owners[code] = self._opened

    def pass_over(self, file: Path) -> None:
        spent = self._seconds
        self._files = [each for each in self._files if Path(each) != file]
        self._start()
        self._seconds = spent


@lru_cache(maxsize=1)
def _index(chosen: str | None) -> _Index:
    return _Index(_usual_folders() if chosen is None else [folder for folder in chosen.split(os.pathsep) if folder])


def file_with(letter: str) -> Path | None:
    return _index(os.environ.get("TABLEHUB_FONTS")).find(ord(letter))


def pass_over(file: Path) -> None:
    """For a font that turns out to be broken when it is read whole."""
    _index(os.environ.get("TABLEHUB_FONTS")).pass_over(file)
