"""The worker's tasks on decks."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hub.decks.importing.import_options import ImportOptions
from hub.decks.store.decks import DeckStore
from hub.decks.uploads import drafts, merging
from hub.errors import NotFound
from hub.files import must_have_room, replacing
from hub.jobs.tasks import Task, Workplace
from hub.photos import preparing

_STORED_NAME = re.compile(r"[0-9a-f]{24}\.(jpg|ink)\Z")


class Examine(Task[None], frozen=True):
    """Read the upload in a draft's folder, and leave the draft there."""

    deck: int
    name: str
    options: ImportOptions
    only_by: str | None
    """The device that may be told of its own cards alone."""

    def do(self, place: Workplace) -> None:
        from hub.decks.importing.examining import examine

        kept: dict[str, drafts.DraftPhoto] = {}
        with suppress(NotFound):
            kept = drafts.load(place.path).photos

        def prepare_photo(name: str, load: Callable[[], bytes]) -> str:
            if name not in kept:
                file = load()
                picture, framing = preparing.keep_whole(preparing.prepare(file), place.path)
                kept[name] = drafts.DraftPhoto(picture, framing, _stored_as(name, file, place.data.photos))
                place.progress(0)
            return kept[name].picture

        store = DeckStore(place.data)
        preview = examine(place.path / drafts.UPLOAD, self.options, prepare_photo, self.name, store.mix(self.deck))
        draft = drafts.Draft(self.name, preview, kept)
        (verdicts,) = merging.verdicts([draft], store.to_compare(self.deck, self.only_by))
        draft.known = {
            at for at, verdict in enumerate(verdicts) if verdict and verdict.match and not verdict.match.is_removed
        }
        drafts.save(draft, place.path)


def _stored_as(name: str, file: bytes, photos: Path) -> str | None:
    """An export keeps the photos' names. A selfie's is no hash of its bytes, so preparing it does not give that name."""
    found = _STORED_NAME.search(name)
    is_stored = found and preparing.is_whole(photos / found[0]) and (photos / found[0]).read_bytes() == file
    return found[0] if found and is_stored else None


class ExportDeck(Task[str], frozen=True):
    """Gives a name for the file."""

    deck: int

    def do(self, place: Workplace) -> str:
        from hub.decks.export import export

        store = DeckStore(place.data)
        rows = store.rows(self.deck)
        files = filter(preparing.is_whole, {place.data.photos / row.picture for row in rows if row.picture})
        must_have_room(place.path.parent, sum(file.stat().st_size for file in files))
        with replacing(place.path) as file:
            export(rows, place.data.photos, ".zip", file, store.look(self.deck))
        return store.summary(self.deck).name.replace("/", "-")
