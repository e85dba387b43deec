"""One zip with the store and its photos: writing it beside a running hub, and checking one before it is restored."""

import io
import logging
import re
import secrets
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engine.language import N_
from engine.refusal import Malformed
from hub import system
from hub.errors import NOT_SAVED, NotFound, NotSaved
from hub.files import must_have_room
from hub.store import replacement, schema
from hub.store.folder import DataFolder
from hub.store.replacement import PHOTOS, STORE

_PHOTO = re.compile(rf"{PHOTOS}/[0-9a-f]{{24}}\.jpg")
_FOREIGN = N_("That file is no backup of a tablehub, so nothing has changed. Choose the zip that a backup gave you.")
_BROKEN = N_("That backup is cut off or damaged, so nothing has changed. Copy it again, or use another.")
_CHUNK = 2**18
_log = logging.getLogger(__name__)


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self._held = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._held += data
        return len(data)

    def take(self) -> bytes:
        data, self._held = bytes(self._held), bytearray()
        return data


@contextmanager
def _workplace(folder: DataFolder) -> Iterator[Path]:
    path = folder.scratch / secrets.token_hex(8)
    try:
        path.mkdir(parents=True)
        yield path
    except OSError:
        raise NotSaved(NOT_SAVED) from None
    finally:
        shutil.rmtree(path, ignore_errors=True)


def chunks(folder: DataFolder) -> Iterator[bytes]:
    """The zip, bit by bit. It needs room for a copy of the store, and none for the photos. A refusal comes first."""
    if not folder.store.exists():
        raise NotFound(
            N_("There are no games or decks in {folder}. Name the hub's folder with --data."), folder=folder.path
        )
    with _workplace(folder) as place:
        must_have_room(place, folder.store.stat().st_size // 2)
        _copy_store(folder, place / STORE)
        # A photo is on the disk before a row names it, so this list lacks none that the copy needs.
        photos = [path for path in sorted(folder.photos.glob("*")) if _PHOTO.fullmatch(f"{PHOTOS}/{path.name}")]
        pipe = _Pipe()
        with zipfile.ZipFile(pipe, "w") as bundle:
            with (place / STORE).open("rb") as file, bundle.open(_entry(STORE), "w", force_zip64=True) as member:
                while data := file.read(_CHUNK):
                    member.write(data)
                    yield pipe.take()
            for path in photos:
                try:
                    bundle.writestr(_entry(f"{PHOTOS}/{path.name}"), path.read_bytes(), compresslevel=1)
                except FileNotFoundError:
                    continue
                except OSError as error:
                    _log.warning(
                        "The photo %s can't be read (%s), and is not in the backup.", path.name, error.strerror
                    )
                yield pipe.take()
        yield pipe.take()


def _entry(name: str) -> zipfile.ZipInfo:
    """Undated, as a box has no clock."""
    entry = zipfile.ZipInfo(name)
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o600 << 16
    return entry


def _copy_store(folder: DataFolder, path: Path) -> None:
    """As of one moment, however much is written meanwhile."""
    damaged = N_("The hub's store is damaged. Restart the hub, which rescues what it can, and then make the backup.")
    try:
        with folder.read_only() as source, closing(sqlite3.connect(path)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise NotSaved(damaged)
    except sqlite3.OperationalError:
        raise NotSaved(NOT_SAVED) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        raise NotSaved(damaged) from None


def stage(file: Path, folder: DataFolder) -> None:
    """Check and unpack all of it. It then takes the place of the folder's store at the next claim."""
    with _workplace(folder) as place:
        _unpack(file, place)
        _check(place / STORE)
        replacement.prepare(folder.path, place, "replaced")


def _unpack(file: Path, place: Path) -> None:
    with file.open("rb") as start:
        is_ours = start.read(30 + len(STORE))[30:] == STORE.encode()
    try:
        with zipfile.ZipFile(file) as bundle:
            # Safari unpacks a download, and zipping it again puts it in a folder.
            store = next((name for name in bundle.namelist() if name.rpartition("/")[2] == STORE), None)
            if not (is_ours := store is not None):
                raise Malformed(_FOREIGN)
            inside = {each.filename.removeprefix((store or "").removesuffix(STORE)): each for each in bundle.infolist()}
            entries = {name: each for name, each in inside.items() if name == STORE or _PHOTO.fullmatch(name)}
            must_have_room(place, sum(each.file_size for each in entries.values()))
            (place / PHOTOS).mkdir()
            for name, entry in entries.items():
                with bundle.open(entry) as member, (place / name).open("wb") as copy:
                    shutil.copyfileobj(member, copy)
                    copy.flush()
                    system.sync(copy.fileno())
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError):
        raise Malformed(_BROKEN if is_ours else _FOREIGN) from None


def _check(store: Path) -> None:
    try:
        with closing(sqlite3.connect(store)) as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > schema.FORMAT:
                raise Malformed(N_("That backup is from a newer tablehub, so nothing has changed. Upgrade first."))
            with closing(schema.empty(max(version, 1))) as ours:
                if version < 1 or schema.outline(db) != schema.outline(ours):
                    raise Malformed(_FOREIGN)
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Malformed(_BROKEN)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        raise Malformed(_BROKEN) from None
