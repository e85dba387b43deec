"""What people do with a file of cards: see it as a draft and add that, or add it at once. Either can be undone."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from engine.cards import Kind
from engine.games import KINDS
from engine.language import N_
from engine.text import plain
from hub.decks import access
from hub.decks.adding import Added, earlier
from hub.decks.importing.import_options import Choice, ImportOptions
from hub.decks.library import Library
from hub.decks.store.decks import DeckStore
from hub.decks.tasks import Examine
from hub.decks.uploads import drafts, merging
from hub.decks.uploads.comparing import Verdict, twins
from hub.decks.uploads.drafts import Draft, Drafts
from hub.jobs.queue import JobQueue, Receive
from hub.notes import BadDeck, Note
from hub.whose.asker import Asker

_LOOK_CAME_ALONG = N_("The file has given the deck a gift's look. To change or delete that, tap “Make it a gift”.")


class PickedDraft(Struct):
    id: str
    skip: frozenset[int] = frozenset()
    as_new: frozenset[int] = frozenset()
    overwrite: frozenset[int] = frozenset()


class Picks(Struct):
    drafts: list[PickedDraft]
    update: bool = False
    revs: dict[int, int] | None = None


class Uploads:
    """A call with a `token` counts once, however often it is made."""

    def __init__(self, library: Library, jobs: JobQueue) -> None:
        self.drafts = Drafts(library.folder)
        self._library = library
        self._jobs = jobs

    def new_draft(self, deck: int, asker: Asker, name: str, usual: str | None, receive: Receive) -> tuple[str, Draft]:
        """With its key."""
        by = self._only_by(deck, asker)
        with self._uploaded(
            Examine(deck, _file_name(name), ImportOptions(usual=self._usual(deck, usual)), by), receive
        ) as made:
            return made

    def draft(self, deck: int, key: str, asker: Asker) -> Draft:
        return self._load(self.draft_folder(deck, key, asker))

    def draft_folder(self, deck: int, key: str, asker: Asker) -> Path:
        access.to_add(self._library, deck, asker)
        return self.drafts.folder(deck, key)

    def drop_draft(self, deck: int, key: str, asker: Asker) -> None:
        access.to_add(self._library, deck, asker)
        self.drafts.drop(deck, key)

    def read_again(self, deck: int, key: str, asker: Asker, parts: dict[str, Choice], usual: str | None) -> Draft:
        by = self._only_by(deck, asker)
        folder = self.drafts.folder(deck, key)
        task = Examine(deck, self._load(folder).name, ImportOptions(usual=self._usual(deck, usual), parts=parts), by)
        with self._jobs.place():
            self._jobs.run(task, folder)
        return self._load(folder)

    def compare(self, deck: int, asker: Asker, picks: Picks) -> list[list[Verdict | None]]:
        """What an update would do with each entry. It changes nothing."""
        by = self._only_by(deck, asker)
        folders = [each.folder for each in self._picked(deck, picks)]
        return self._library.use(
            lambda store: merging.verdicts([*map(drafts.load, folders)], store.to_compare(deck, by))
        )

    def add(self, deck: int, asker: Asker, picks: Picks, token: str | None, warnings: Sequence[Note] = ()) -> Added:
        editor = access.to_add(self._library, deck, asker)
        # Without a token of the sender's it still has one, so that it can be undone.
        token = token or secrets.token_hex(8)
        picked = self._picked(deck, picks)
        updating = merging.Updating(editor.only_by, picks.revs) if picks.update else None

        def add(store: DeckStore) -> Added:
            batch, added = merging.merge(store, deck, picked, updating, self._library.folder.photos)
            has_brought_a_look = batch.look and not editor.only_by
            added = added.with_warnings([Note(_LOOK_CAME_ALONG), *warnings] if has_brought_a_look else warnings)
            store.add_batch(deck, batch, editor, added.receipt(token, asker.device, batch.name))
            return added

        added = self._library.edit(deck, lambda store: earlier(store, deck, token) or add(store))
        for each in picks.drafts:
            self.drafts.drop(deck, each.id)
        return added

    def add_at_once(
        self, deck: int, asker: Asker, name: str, kind: str | None, token: str | None, receive: Receive
    ) -> Added:
        by = self._only_by(deck, asker)
        if added := self._library.use(lambda store: earlier(store, deck, token)):
            return added
        with self._uploaded(Examine(deck, _file_name(name), ImportOptions(_known(kind)), by), receive) as (key, draft):
            if faults := draft.preview.all_faults():
                raise BadDeck(faults)
            twice = Note(N_("Cards that the deck had already, and now has twice: {n}."), {"n": len(draft.known)})
            warnings = [twice, *draft.preview.warnings] if draft.known else draft.preview.warnings
            return self.add(deck, asker, Picks([PickedDraft(key)]), token, warnings)

    def undo(self, deck: int, asker: Asker, token: str) -> int:
        """Returns how many cards keep something that was edited after the import had changed it."""
        editor = access.to_add(self._library, deck, asker)
        return self._library.edit(deck, lambda store: store.undo_import(deck, token, editor))

    def redo(self, deck: int, asker: Asker, token: str) -> int:
        editor = access.to_add(self._library, deck, asker)

        def redo(store: DeckStore) -> int:
            return store.redo_import(deck, token, editor, twins(*store.undone_and_others(deck, token, editor.only_by)))

        return self._library.edit(deck, redo)

    @contextmanager
    def _uploaded(self, task: Examine, receive: Receive) -> Iterator[tuple[str, Draft]]:
        """A new draft, which is dropped again if anything goes wrong."""
        with self._jobs.place():
            key = self.drafts.begin(task.deck)
            folder = self.drafts.folder(task.deck, key)
            try:
                receive(folder / drafts.UPLOAD)
                self._jobs.run(task, folder)
                yield key, self._load(folder)
            except BaseException:
                self.drafts.drop(task.deck, key)
                raise

    def _only_by(self, deck: int, asker: Asker) -> str | None:
        return access.to_add(self._library, deck, asker).only_by

    def _load(self, folder: Path) -> Draft:
        return self._library.in_turn(lambda: drafts.load(folder))

    def _usual(self, deck: int, kind: str | None) -> Kind:
        return _known(kind) or _known(self._library.use(lambda store: store.summary(deck)).kind) or next(iter(KINDS))

    def _picked(self, deck: int, picks: Picks) -> list[merging.Picked]:
        once_each = {self.drafts.folder(deck, each.id): each for each in picks.drafts}
        return [merging.Picked(folder, each.skip, each.as_new, each.overwrite) for folder, each in once_each.items()]


def _known(kind: str | None) -> Kind | None:
    return kind if kind in KINDS else None


def _file_name(given: str) -> str:
    return plain(given)[-200:] or "pasted.txt"
