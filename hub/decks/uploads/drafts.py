"""An upload that has been read and not yet added: a scratch folder with the file, its preview and its photos."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.language import N_
from hub.decks.importing.preview import Entry, Preview
from hub.decks.uploads.comparing import ASPECTS, Aspect, Offered
from hub.errors import NotFound
from hub.files import must_have_room, replacing
from hub.photos.framing import Framing
from hub.store.folder import DataFolder

UPLOAD = "upload"
_DRAFT = "draft.json"


class DraftPhoto(Struct, frozen=True):
    picture: str
    framing: Framing
    stored_as: str | None = None
    """The name under which the hub has this very file, if it came from an export."""


class Draft(Struct):
    name: str
    """What the uploader calls the file."""
    preview: Preview
    photos: dict[str, DraftPhoto]
    """By their names in the upload, so that reading it again decodes none of them."""
    known: set[int] = set()
    """The places of the entries that the deck had a card for, when it was read."""

    def offered(self, file: int) -> Iterator[tuple[int, Offered]]:
        """Each entry that has no fault, with its place."""
        names: dict[str | None, list[str]] = {}
        for photo in self.photos.values():
            names.setdefault(photo.picture, []).extend(filter(None, (photo.framing.whole, photo.stored_as)))
        for at, entry in enumerate(self.preview.entries):
            if not entry.faults:
                photo_names = tuple(names.get(entry.card.picture, ()))
                yield at, Offered(entry.card, file, self._unsaid(entry), photo_names, is_photo=entry.row is None)

    def _unsaid(self, entry: Entry) -> frozenset[Aspect]:
        unsaid = {name for name in ASPECTS if name in entry.dealt}
        if all(column.meaning != "count" for column in self.preview.parts[entry.part].columns):
            unsaid.add("count")
        if entry.is_unnamed:
            unsaid.add("text")
        return frozenset(unsaid)


def load(folder: Path) -> Draft:
    try:
        return msgspec.json.decode((folder / _DRAFT).read_bytes(), type=Draft)
    except FileNotFoundError:
        raise NotFound(N_("The hub no longer has that upload. Choose the file again.")) from None


def save(draft: Draft, folder: Path) -> None:
    data = msgspec.json.encode(draft)
    must_have_room(folder, len(data))
    with replacing(folder / _DRAFT) as file:
        file.write(data)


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

    def drop_all(self, deck: int) -> None:
        for folder in self._scratch.glob(f"draft-{deck}-*"):
            shutil.rmtree(folder, ignore_errors=True)

    def sweep(self) -> None:
        """Drop those that nobody has touched since the last sweep."""
        with suppress(OSError):
            now = {(folder, folder.stat().st_mtime_ns) for folder in self._scratch.glob("draft-*")}
            for folder, _ in now & self._untouched:
                shutil.rmtree(folder, ignore_errors=True)
            self._untouched = now
