"""What adding some drafts does to a deck: which cards are added, which are changed, and which are left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from hub.decks.adding import Added
from hub.decks.card_rows import Row
from hub.decks.store.cards import Stored
from hub.decks.store.decks import DeckStore
from hub.decks.store.imports import DECK_CHANGED, Batch
from hub.decks.uploads import drafts
from hub.decks.uploads.comparing import Verdict, compare
from hub.errors import Stale
from hub.files import move_into
from hub.photos.framing import Framing


class Picked(NamedTuple):
    folder: Path
    skip: frozenset[int] = frozenset()
    """The places of entries to leave out."""
    as_new: frozenset[int] = frozenset()
    """The places of entries that become cards of their own, whatever the deck has."""
    overwrite: frozenset[int] = frozenset()
    """The places of entries that replace what was edited on the page."""


class Updating(NamedTuple):
    only_by: str | None
    revs: Mapping[int, int] | None
    """By id, the cards that the sender has seen would change. None agrees to any change."""


def verdicts(files: Sequence[drafts.Draft], deck: Sequence[Stored]) -> list[list[Verdict | None]]:
    """For each entry of each draft. One with a fault has none."""
    offered = {(file, at): each for file, draft in enumerate(files) for at, each in draft.offered(file)}
    found = dict(zip(offered, compare(list(offered.values()), deck), strict=True))
    return [[found.get((file, at)) for at in range(len(draft.preview.entries))] for file, draft in enumerate(files)]


def merge(
    store: DeckStore, deck: int, picked: Sequence[Picked], updating: Updating | None, photos: Path
) -> tuple[Batch, Added]:
    """Without `updating` every card is new. The photos that are needed go to where the decks' are."""
    files = [drafts.load(each.folder) for each in picked]
    deck_rev = store.summary(deck).rev if updating else None
    judged = verdicts(files, store.to_compare(deck, updating.only_by)) if updating else _all_new(files)
    rows: list[Row] = []
    unnamed: set[int] = set()
    changes: dict[int, Row] = {}
    known: dict[int, Row] = {}
    left_out: Counter[str] = Counter()
    for wish, draft, its_verdicts in zip(picked, files, judged, strict=True):
        for at, (entry, verdict) in enumerate(zip(draft.preview.entries, its_verdicts, strict=True)):
            if verdict is None:
                left_out["faulty"] += 1
            elif at in wish.skip:
                left_out["skipped" if verdict.state in ("new", "changed") else verdict.state] += 1
            elif verdict.state == "new" or at in wish.as_new:
                if entry.is_unnamed:
                    unnamed.add(len(rows))
                rows.append(entry.card)
            elif updating and verdict.match and verdict.imported:
                known[verdict.match.id] = verdict.imported
                if verdict.state == "changed" or (verdict.state == "edited" and at in wish.overwrite):
                    _must_have_seen(updating, verdict.match)
                    changes[verdict.match.id] = verdict.row
                else:
                    left_out[verdict.state] += 1
            else:
                left_out[verdict.state] += 1
    framings = _move_photos({row.picture for row in (*rows, *changes.values())}, picked, files, photos)
    names = [draft.name for draft in files if draft.preview.entries]
    name = ", ".join(names[:2]) + (" …" if len(names) > 2 else "")
    looks = [draft.preview.look for draft in files if draft.preview.look]
    look = looks[0].kept_in(photos) if looks and not store.look(deck) else None
    batch = Batch(rows, framings, unnamed, changes, deck_rev, name, known, look=look)
    return batch, Added(len(rows), changed=len(changes), left_out=left_out) if updating else Added(len(rows))


def _all_new(files: Sequence[drafts.Draft]) -> list[list[Verdict | None]]:
    return [[None if entry.faults else Verdict("new", entry.card) for entry in each.preview.entries] for each in files]


def _must_have_seen(updating: Updating, card: Stored) -> None:
    if updating.revs is not None and updating.revs.get(card.id) != card.rev:
        raise Stale(DECK_CHANGED)


def _move_photos(
    pictures: set[str | None], picked: Sequence[Picked], files: Sequence[drafts.Draft], photos: Path
) -> dict[str, Framing]:
    framings: dict[str, Framing] = {}
    for wish, draft in zip(picked, files, strict=True):
        used = {photo.picture: photo.framing for photo in draft.photos.values() if photo.picture in pictures}
        move_into(photos, [wish.folder / name for name in {*used, *(framing.whole for framing in used.values())}])
        framings |= used
    return framings
