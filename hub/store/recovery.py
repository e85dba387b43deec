"""At a start: finding out whether the store is what it was, and going back to a copy if it is not."""

import logging
import shutil
import sqlite3
from pathlib import Path

from hub.errors import NotSaved
from hub.files import discard, move_into, rename, sync_folder
from hub.store import loss, replacement, soundness, tally
from hub.store.copies import Copies, Copy
from hub.store.layout import STORE, at_rest, is_sealed, log_of, read_only, size_of
from hub.store.loss import Loss, Recovery
from hub.store.tally import Tally

_HEADER_BYTES = 100
_SET_BY_A_BACKUP = (slice(24, 28), slice(40, 44), slice(92, 100))
"""The header's counters and SQLite's version. All else in a copy is as in its store."""
_CHUNK = 2**18
_log = logging.getLogger(__name__)


def recover(data: Path, copies: Copies) -> Path | None:
    """Returns the folder with what was damaged, if anything was. Cut short, it is done again by the next start."""
    store = data / STORE
    noted = copies.note.read()
    found = _tally(store)
    if found is None or not _can_be_kept(store, found, copies):
        return _go_back(store, copies, _later(noted, found))
    if noted and 0 < found.changes < noted.changes:
        return _go_on_without_the_log(store, copies, loss.between(Recovery.KEPT, found, noted))
    return None


def _tally(store: Path) -> Tally | None:
    """None if it can't be read."""
    if size_of(store) == 0:
        # SQLite would delete the log of an empty file.
        return None if size_of(log_of(store)) else Tally()
    try:
        with read_only(store) as db:
            found = tally.of(db)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if soundness.is_damage(error):
            return None
        raise
    return found


def _later(noted: Tally | None, found: Tally | None) -> Tally | None:
    """With no note, a store that has fallen back can't say how far it had come."""
    return max(noted, found, key=lambda each: each.changes) if noted and found else noted


def _can_be_kept(store: Path, found: Tally, copies: Copies) -> bool:
    if _is_blank(store):
        return not copies.listed() and copies.note.read() is None
    # A store with no tally is from an older release, and no copy of a later one tells anything about it.
    for copy in copies.listed() if found.changes else ():
        is_at_rest = found.changes == copy.changes and is_sealed(store)
        if is_at_rest and _is_the_same(store, copy):
            return True
        if copy.is_good():
            if is_at_rest or found.changes < copy.changes:
                return False
            break
        _log.warning("The copy %s is damaged, and is dropped.", copy.path)
        discard(copy.path)
    with read_only(store) as db:
        return copies.is_sound(db)


def _is_blank(store: Path) -> bool:
    if size_of(store) == 0:
        return True
    with read_only(store) as db:
        return not db.execute("SELECT 1 FROM sqlite_schema").fetchall()


def _is_the_same(store: Path, copy: Copy) -> bool:
    """This finds what no check of SQLite's can, such as one wrong letter."""
    try:
        with store.open("rb") as ours, copy.path.open("rb") as its:
            header = bytearray(ours.read(_HEADER_BYTES))
            its_header = its.read(_HEADER_BYTES)
            for field in _SET_BY_A_BACKUP:
                header[field] = its_header[field]
            if header != its_header:
                return False
            while chunk := ours.read(_CHUNK):
                if chunk != its.read(_CHUNK):
                    return False
            return not its.read(1)
    except OSError as error:
        _log.warning("The store can't be compared with its copy: %s", error)
        return False


def _go_back(store: Path, copies: Copies, reached: Tally | None) -> Path:
    """Nothing is written but a few bytes, so this works on a full disk too."""
    copy, held = copies.newest_good(), Tally()
    if copy:
        with at_rest(copy.path) as db:
            held = tally.of(db)
    aside = _new_aside(store.parent, loss.between(Recovery.WENT_BACK if copy else Recovery.BEGAN_ANEW, held, reached))
    # The store goes first: without its log it might pass for a sound one.
    move_into(aside, sorted(store.parent.glob(f"{STORE}*")))
    move_into(aside, [each.path for each in copies.listed() if copy is None or each.changes > copy.changes])
    if copy:
        rename(copy.path, store)
        sync_folder(store.parent)
    discard(copies.note.path)
    return aside


def _go_on_without_the_log(store: Path, copies: Copies, lost: Loss) -> Path:
    """The store is sound and has all that its copies have, but the end of its log is lost."""
    aside = _new_aside(store.parent, lost)
    if size_of(log := log_of(store)):
        try:
            shutil.copyfile(log, aside / log.name)
        except OSError as error:
            _log.error("The damaged log can't be kept: %s", error)
    discard(copies.note.path)
    return aside


def _new_aside(data: Path, lost: Loss) -> Path:
    aside = data / replacement.free_name(data, "damaged")
    aside.mkdir()
    try:
        loss.keep_in(aside, lost)
    except NotSaved as refusal:
        _log.error("%s", refusal)
    return aside
