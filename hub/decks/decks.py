"""What people do with whole decks."""

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec.structs import asdict

from engine.cards import Kind
from hub.decks import access
from hub.decks.card_rows import Row, must_be_a_kind
from hub.decks.contents import Wanted, contents
from hub.decks.library import Library
from hub.decks.store.decks import DeckStore
from hub.decks.tasks import ExportDeck
from hub.errors import Forbidden
from hub.jobs.queue import JobQueue
from hub.photos import deleting
from hub.whose.asker import Asker


class Export(NamedTuple):
    name: str
    file: BinaryIO
    path: Path
    """Windows keeps the file for as long as it is open, so it must be deleted once more afterwards."""


class Decks:
    def __init__(self, library: Library, jobs: JobQueue) -> None:
        self._library = library
        self._jobs = jobs

    def listed(self, asker: Asker, binned: bool = False) -> list[dict[str, object]]:
        """Each deck's summary, and what the asker is to it."""

        def look(store: DeckStore) -> list[dict[str, object]]:
            found: list[dict[str, object]] = []
            for summary in store.summaries(binned=binned):
                standing = store.standing(summary.id, asker.device)
                if asker.is_owner:
                    standing = standing._replace(role="maker")
                if not binned:
                    found.append({**asdict(summary), "role": standing.role})
                elif access.may_restore(standing):
                    found.append({**asdict(summary), "role": standing.role, "may_purge": access.may_purge(standing)})
            return found

        return self._library.use(look)

    def has(self, deck: int) -> bool:
        return bool(self._library.use(lambda store: store.summaries(deck)))

    def create(
        self, name: str, kind: Kind | None, maker: str, is_hidden: bool = False, rows: Sequence[Row] = ()
    ) -> int:
        """A name that is taken gets a number."""
        must_be_a_kind(kind)

        def create(store: DeckStore) -> int:
            deck = store.create(name, kind, rows, numbered=True, maker=maker)
            if is_hidden:
                store.hide(deck, True)
            return deck

        return self._library.change(create)

    def contents(
        self, deck: int, asker: Asker, wanted: Wanted, hub_url: str, known_rev: int | None = None
    ) -> dict[str, object]:
        """Newest cards first. With the `known_rev`, an unchanged deck costs two small queries."""
        standing, only_by = access.to_add(self._library, deck, asker)
        if known_rev is not None and self._rev(deck) == known_rev:
            return {"rev": known_rev}
        photos = self._library.folder.photos
        found = self._library.use(lambda store: contents(store, deck, wanted, photos, asker.device, only_by))
        keys = standing.keys if standing.role == "maker" else {}
        links = {role: _link(hub_url, deck, key) for role, key in keys.items()}
        return {**found, "role": standing.role, "links": links or None}

    def rev_to_print(self, deck: int, asker: Asker) -> int:
        access.to_all(self._library, deck, asker)
        return self._rev(deck)

    def _rev(self, deck: int) -> int:
        return self._library.use(lambda store: store.summary(deck)).rev

    def adders_link(self, deck: int, asker: Asker, hub_url: str) -> str:
        standing = access.standing(self._library, deck, asker)
        access.must_be_maker(standing)
        return _link(hub_url, deck, standing.keys.get("adder", ""))

    def change(self, deck: int, asker: Asker, name: str | None, is_hidden: bool | None) -> None:
        """What is None stays as it is."""
        standing = access.to_all(self._library, deck, asker)
        if is_hidden is not None:
            access.must_be_maker(standing)

        def change(store: DeckStore) -> None:
            if name is not None:
                store.rename(deck, name)
            if is_hidden is not None:
                store.maker_key(deck)
                store.hide(deck, is_hidden)

        self._library.edit(deck, change)

    def put_in_the_bin(self, deck: int, asker: Asker) -> None:
        access.to_all(self._library, deck, asker)
        self._library.edit(deck, lambda store: store.delete(deck))

    def restore(self, deck: int, asker: Asker) -> None:
        if not access.may_restore(access.standing(self._library, deck, asker)):
            raise Forbidden(access.HIDDEN)
        self._library.edit(deck, lambda store: store.restore(deck))

    def purge(self, deck: int, asker: Asker) -> None:
        """Delete a deck in the bin for good, and at once the photos that nothing else uses."""
        standing = access.standing(self._library, deck, asker)
        if not access.may_purge(standing):
            access.must_be_maker(standing)
        self._library.change(lambda store: deleting.delete_if_unused(self._library.folder, store.purge(deck)))

    def empty_the_bin(self, owner: Asker) -> None:
        for deck in self._library.use(lambda store: store.summaries(binned=True)):
            self.purge(deck.id, owner)

    def export(self, deck: int, asker: Asker) -> Export:
        access.to_all(self._library, deck, asker)
        with self._jobs.reading_photos(), self._jobs.scratch_file() as path:
            name = self._jobs.run(ExportDeck(deck), path)
            return Export(name, path.open("rb"), path)


def _link(hub_url: str, deck: int, key: str) -> str:
    return f"{hub_url}/decks/{deck}?key={key}"
