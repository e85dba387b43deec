"""An upload that has been read and not yet added: a scratch folder with the file, its findings and its photos."""

import secrets
import shutil
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.language import N_
from hub.decks.findings import Findings
from hub.errors import NotFound
from hub.files import move_into, must_have_room, replacing
from hub.store.cards import Batch
from hub.store.folder import DataFolder
from hub.store.rows import Framing

UPLOAD, _FINDINGS = "upload", "findings.json"


class Draft(Struct):
    name: str
    """What the uploader calls the file."""
    findings: Findings
    photos: dict[str, tuple[str, Framing]]
    """By their names in the upload, so that reading it again decodes none of them."""
    known: set[int]
    """The places of the entries that the deck has already."""


def load(folder: Path) -> Draft:
    try:
        return msgspec.json.decode((folder / _FINDINGS).read_bytes(), type=Draft)
    except FileNotFoundError:
        raise NotFound(N_("The hub no longer has that upload. Choose the file again.")) from None


def save(draft: Draft, folder: Path) -> None:
    data = msgspec.json.encode(draft)
    must_have_room(folder, len(data))
    with replacing(folder / _FINDINGS) as file:
        file.write(data)


def as_batch(chosen: Sequence[tuple[Path, Collection[int]]], photos: Path) -> Batch:
    """Each draft's cards but for the skipped and the faulty. Their photos go to where the decks' are."""
    entries, framings, names = [], dict[str, Framing](), []
    for folder, skipped in chosen:
        draft = load(folder)
        taken = [entry for at, entry in enumerate(draft.findings.entries) if at not in skipped and not entry.faults]
        known: Mapping[str, Framing] = dict(draft.photos.values())
        used = {picture: known[picture] for entry in taken if (picture := entry.card.picture)}
        move_into(photos, [folder / name for name in {*used, *(framing.whole for framing in used.values())}])
        entries += taken
        framings |= used
        names += [draft.name] if taken else []
    unnamed = {at for at, entry in enumerate(entries) if entry.is_unnamed}
    return Batch(
        [entry.card for entry in entries], framings, unnamed, name=", ".join(names[:2]) + " …" * (len(names) > 2)
    )


class Drafts:
    def __init__(self, data: DataFolder) -> None:
        self._scratch = data.scratch
        self._untouched: set[tuple[Path, int]] = set()

    def begin(self, deck: int) -> str:
        key = secrets.token_hex(8)
        self.folder(deck, key).mkdir(parents=True)
        return key

    def folder(self, deck: int, key: str) -> Path:
        return self._scratch / f"draft-{deck}-{key if key.isascii() and key.isalnum() else '-'}"[:60]

    def drop(self, deck: int, key: str) -> None:
        shutil.rmtree(self.folder(deck, key), ignore_errors=True)

    def sweep(self) -> None:
        """Drop those that nobody has touched since the last sweep."""
        with suppress(OSError):
            now = {(folder, folder.stat().st_mtime_ns) for folder in self._scratch.glob("draft-*")}
            for folder, _ in now & self._untouched:
                shutil.rmtree(folder, ignore_errors=True)
            self._untouched = now
