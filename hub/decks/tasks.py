"""The worker's tasks on decks. They write files, and never to the store."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.language import N_
from hub import limits
from hub.decks.uploads import drafts, merging
from hub.photos import preparing
from hub.decks.importing import examining
from hub.decks.importing.formats.bundles import OneFile
from hub.decks.export import export
from hub.errors import NotFound
from hub.files import must_have_room, replacing
from hub.jobs import tasks
from hub.decks.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.decks.card_rows import Framing

_STORED_NAME = re.compile(r"[0-9a-f]{24}\.jpg\Z")


def examine(task: tasks.Examine, data: DataFolder, folder: Path, beat: Callable[[], None]) -> tasks.Examined:
    kept: dict[str, drafts.Photo] = {}
    with suppress(NotFound):
        kept = drafts.load(folder).photos

    def prepare_photo(name: str, load: Callable[[], bytes]) -> str:
        if name not in kept:
            file = load()
            picture, framing = preparing.keep_whole(preparing.prepare_photo(file), folder)
            kept[name] = drafts.Photo(picture, framing, _stored_as(name, file, data))
            beat()
        return kept[name].picture

    store = DeckStore(data)
    found = examining.examine(folder / drafts.UPLOAD, task.options, prepare_photo, task.name, store.mix(task.deck))
    draft = drafts.Draft(task.name, found, kept)
    (verdicts,) = merging.verdicts([draft], store.kept(task.deck, task.only_by))
    draft.known = {at for at, verdict in enumerate(verdicts) if verdict and verdict.match}
    drafts.save(draft, folder)
    return tasks.Examined()


def _stored_as(name: str, file: bytes, data: DataFolder) -> str | None:
    """An export keeps the photos' names. A selfie's is no hash of its bytes, so developing it does not give that name."""
    found = _STORED_NAME.search(name)
    is_stored = found and preparing.is_whole(data.photos / found[0]) and (data.photos / found[0]).read_bytes() == file
    return found[0] if found and is_stored else None


def develop_photo(data: DataFolder, upload: Path) -> tasks.Framed:
    photo = preparing.prepare_photo(OneFile(upload, "").read("", limits.PHOTO_BYTES))
    return tasks.Framed(*preparing.keep_whole(photo, data.photos))


def develop_face(task: tasks.DevelopFace, data: DataFolder, upload: Path) -> tasks.Framed:
    square = preparing.prepare(OneFile(upload, "").read("", limits.PHOTO_BYTES))
    return tasks.Framed(preparing.keep(square, data.photos, task.picture), Framing(task.picture))


def cut_photo(task: tasks.CutPhoto, data: DataFolder) -> tasks.Framed:
    whole = data.photos / task.framing.whole
    if not preparing.is_whole(whole):
        raise NotFound(N_("The hub no longer has that photo. Choose it again."))
    return tasks.Framed(
        preparing.keep(preparing.cut_again(whole.read_bytes(), task.framing.frame), data.photos), task.framing
    )


def export_deck(task: tasks.ExportDeck, data: DataFolder, path: Path) -> tasks.Exported:
    store = DeckStore(data)
    rows = store.rows(task.deck)
    files = filter(preparing.is_whole, {data.photos / row.picture for row in rows if row.picture})
    must_have_room(path.parent, sum(file.stat().st_size for file in files))
    with replacing(path) as file:
        export(rows, data.photos, ".zip", file)
    return tasks.Exported(store.summary(task.deck).name.replace("/", "-"))
