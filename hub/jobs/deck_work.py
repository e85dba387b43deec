"""The worker's tasks on decks. They write files, and never to the store."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.language import N_
from engine.text import likeness
from hub import limits
from hub.decks import drafts, photos, reading
from hub.decks.bundles import OneFile
from hub.decks.export import export
from hub.errors import NotFound
from hub.files import must_have_room, replacing
from hub.jobs import tasks
from hub.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.store.rows import Framing


def examine(task: tasks.Examine, data: DataFolder, folder: Path, beat: Callable[[], None]) -> tasks.Examined:
    store, kept = DeckStore(data), dict[str, tuple[str, Framing]]()
    with suppress(NotFound):
        kept = drafts.load(folder).photos

    def develop(name: str, load: Callable[[], bytes]) -> str:
        if name not in kept:
            kept[name] = photos.keep_whole(photos.develop(load()), folder)
            beat()
        return kept[name][0]

    found = reading.examine(folder / drafts.UPLOAD, task.wishes, develop, task.name, store.mix(task.deck))
    texts = {(row.kind, likeness(row.text)) for row in store.cards(task.deck, task.only_by).values()}
    shown = store.pictures_shown(task.deck, task.only_by)
    met = {picture for picture, framing in kept.values() if {picture, framing.whole} & shown}
    known = set()
    for at, entry in enumerate(found.entries):
        has_text = not entry.is_unnamed and (entry.card.kind, likeness(entry.card.text)) in texts
        # Cards of a list may share a picture, but a photo by itself is known by it.
        if has_text or (entry.row is None and entry.card.picture in met):
            known.add(at)
    drafts.save(drafts.Draft(task.name, found, kept, known), folder)
    return tasks.Examined()


def develop_photo(data: DataFolder, upload: Path) -> tasks.Framed:
    photo = photos.develop(OneFile(upload, "").read("", limits.PHOTO_BYTES))
    return tasks.Framed(*photos.keep_whole(photo, data.photos))


def develop_face(task: tasks.DevelopFace, data: DataFolder, upload: Path) -> tasks.Framed:
    square = photos.prepare(OneFile(upload, "").read("", limits.PHOTO_BYTES))
    return tasks.Framed(photos.keep(square, data.photos, task.picture), Framing(task.picture))


def cut_photo(task: tasks.CutPhoto, data: DataFolder) -> tasks.Framed:
    whole = data.photos / task.framing.whole
    if not photos.is_whole(whole):
        raise NotFound(N_("The hub no longer has that photo. Choose it again."))
    return tasks.Framed(
        photos.keep(photos.cut_again(whole.read_bytes(), task.framing.frame), data.photos), task.framing
    )


def export_deck(task: tasks.ExportDeck, data: DataFolder, path: Path) -> tasks.Exported:
    store = DeckStore(data)
    rows = store.rows(task.deck)
    files = filter(photos.is_whole, {data.photos / row.picture for row in rows if row.picture})
    must_have_room(path.parent, sum(file.stat().st_size for file in files))
    with replacing(path) as file:
        export(rows, data.photos, ".zip", file)
    return tasks.Exported(store.summary(task.deck).name.replace("/", "-"))
