"""What people do with whole decks."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict

from engine.cards import Kind
from hub.decks import access
from hub.decks.card_rows import Row, must_be_a_kind
from hub.decks.contents import Wanted, contents
from hub.decks.library import Library
from hub.decks.look import LookChanges
from hub.decks.store.decks import DeckStore
from hub.decks.tasks import ExportDeck
from hub.decks.uploads.drafts import Drafts
from hub.jobs.queue import JobQueue
from hub.photos import deleting
from hub.photos.showing import Photos
from hub.whose import decks as whose
from hub.whose.asker import Asker
from hub.whose.decks import DeckFacts, Role


class DeckChanges(LookChanges):
    name: str | None = None
    hidden: bool | None = None
    private: bool | None = None


class Export(NamedTuple):
    name: str
    file: BinaryIO
    path: Path
    """Windows keeps the file for as long as it is open, so it must be deleted once more afterwards."""


class Shelf(NamedTuple):
    decks: list[dict[str, object]]
    has_unseen: bool
    """There are others, which the asker may not know of or may not open."""


class Decks:
    def __init__(self, library: Library, photos: Photos, jobs: JobQueue) -> None:
        self._library = library
        self._photos = photos
        self._jobs = jobs

    def shelf(self, asker: Asker, binned: bool = False) -> Shelf:
        """Each deck's summary, and what the asker may do with it."""
        everything = self._library.use(lambda store: store.with_facts(asker.device))
        found = [(summary, facts) for summary, facts in everything if facts.is_binned == binned]
        return Shelf(
            [{**asdict(deck), **_rights(asker, facts)} for deck, facts in found if whose.may_know_of(asker, facts)],
            has_unseen=not all(whose.may_add(asker, facts) for _, facts in found),
        )

    def listed(self, asker: Asker, binned: bool = False) -> list[dict[str, object]]:
        return self.shelf(asker, binned).decks

    def has(self, deck: int) -> bool:
        return bool(self._library.use(lambda store: store.summaries(deck)))

    def create(
        self,
        name: str,
        kind: Kind | None,
        maker: str,
        is_hidden: bool = False,
        rows: Sequence[Row] = (),
        is_private: bool = False,
    ) -> int:
        """A name that is taken gets a number."""
        must_be_a_kind(kind)
        return self._library.change(
            lambda store: store.create(
                name, kind, rows, numbered=True, maker=maker, is_private=is_private, is_hidden=is_hidden
            )
        )

    def contents(
        self, deck: int, asker: Asker, wanted: Wanted, hub_url: str, known_rev: int | None = None
    ) -> dict[str, object]:
        """Newest cards first. With the `known_rev`, an unchanged deck costs a few small queries."""
        editor = access.to_add(self._library, deck, asker)
        if known_rev is not None and self._rev(deck) == known_rev:
            return {"rev": known_rev}
        photos = self._library.folder.photos
        found = self._library.use(lambda store: contents(store, deck, wanted, photos, editor))
        facts, keys = access.standing(self._library, deck, asker)
        links = {role: _link(hub_url, deck, key) for role, key in keys.items()} if editor.may_decide else {}
        return {**found, **_rights(asker, facts), "links": links or None, "is_at_home": asker.is_at_home}

    def rev_to_print(self, deck: int, asker: Asker) -> int:
        access.to_all(self._library, deck, asker)
        return self._rev(deck)

    def _rev(self, deck: int) -> int:
        return self._library.use(lambda store: store.summary(deck)).rev

    def link(self, deck: int, asker: Asker, hub_url: str, role: Role) -> str:
        return _link(hub_url, deck, access.to_decide(self._library, deck, asker).keys.get(role, ""))

    def change(self, deck: int, asker: Asker, wish: DeckChanges) -> None:
        """Whatever can be refused is tried before anything is changed."""
        editor = access.to_all(self._library, deck, asker)
        is_sharing = wish.private is not None or wish.hidden is not None
        if is_sharing:
            access.to_decide(self._library, deck, asker)
        if wish.cover:
            self._photos.must_be_visible(wish.cover.whole, asker)

        def change(store: DeckStore) -> set[str]:
            look = store.look_after(deck, wish, editor) if wish.of_the_look() else UNSET
            if wish.name is not None:
                store.rename(deck, wish.name, asker, editor)
            if is_sharing:
                store.share(deck, wish.private, wish.hidden)
            return set() if look is UNSET else store.set_look(deck, look, editor)

        self._destroy(deck, change)

    def put_in_the_bin(self, deck: int, asker: Asker) -> None:
        editor = access.to_all(self._library, deck, asker)
        self._destroy(deck, lambda store: store.delete(deck, editor))

    def restore(self, deck: int, asker: Asker) -> None:
        facts = access.standing(self._library, deck, asker).facts
        if not whose.may_read(asker, facts):
            raise access.shut_out(facts)
        self._library.edit(deck, lambda store: store.restore(deck, asker))

    def purge(self, deck: int, asker: Asker) -> None:
        """Delete a deck in the bin for good."""
        access.to_decide(self._library, deck, asker)
        self._destroy(deck, lambda store: store.purge(deck))
        self._library.in_turn(lambda: Drafts(self._library.folder).drop_all(deck))

    def erase_earlier(self, deck: int, asker: Asker, card: int | None) -> None:
        """One card's earlier words, or else all of the deck's."""
        access.to_decide(self._library, deck, asker)
        self._destroy(deck, lambda store: store.erase_versions(deck, card))

    def erase_removed(self, deck: int, asker: Asker, card: int | None) -> None:
        """One removed card, or else all."""
        access.to_decide(self._library, deck, asker)
        self._destroy(deck, lambda store: store.erase_removed(deck, card))

    def _destroy(self, deck: int, action: Callable[[DeckStore], set[str]]) -> None:
        """`action` gives the photos of what it has destroyed. Those that nothing else uses go at once."""
        self._library.edit(deck, lambda store: deleting.delete_if_unused(self._library.folder, action(store)))

    def empty_the_bin(self, owner: Asker) -> None:
        for deck in self._library.use(lambda store: store.summaries(binned=True)):
            self.purge(deck.id, owner)

    def export(self, deck: int, asker: Asker) -> Export:
        access.to_all(self._library, deck, asker)
        with self._jobs.reading_photos(), self._jobs.scratch_file() as path:
            name = self._jobs.run(ExportDeck(deck), path)
            return Export(name, path.open("rb"), path)


def _rights(asker: Asker, facts: DeckFacts) -> dict[str, object]:
    return {
        "role": whose.role_of(asker, facts),
        "may_add": whose.may_add(asker, facts),
        "may_read": whose.may_read(asker, facts),
        "may_purge": whose.may_decide(asker, facts),
    }


def _link(hub_url: str, deck: int, key: str) -> str:
    return f"{hub_url}/decks/{deck}?key={key}"
