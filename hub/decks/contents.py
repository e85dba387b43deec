"""A deck as one device's page shows it."""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from hub.decks.store.cards import Stored
from hub.decks.store.decks import DeckStore
from hub.photos.framing import Framing
from hub.photos.preparing import is_whole

PAGE = 48


class Wanted(NamedTuple):
    """Where the page of cards begins, and how much is wanted of each other list."""

    start: int = 0
    unnamed: int = PAGE
    removed: int = PAGE
    imports: int = 20


def described(card: Stored, photos: Path, device: str) -> dict[str, object]:
    picture = card.row.picture
    is_missing = bool(picture and not is_whole(photos / picture))
    has_whole = card.framing and is_whole(photos / card.framing.whole)
    framing = card.framing if has_whole else Framing(picture) if picture and not is_missing else None
    return {
        **asdict(card.row),
        "id": card.id,
        "rev": card.rev,
        "face": card.row.card(card.id),
        "photo": framing,
        "is_missing": is_missing,
        "is_removed": card.is_removed,
        "is_mine": card.author == device,
    }


def contents(
    store: DeckStore, deck: int, wanted: Wanted, photos: Path, device: str, only_by: str | None
) -> dict[str, object]:
    def some(which: Literal["kept", "unnamed", "removed"], start: int, most: int) -> dict[str, object]:
        rows, cards = store.page(deck, which, start, most, only_by, device)
        return {"rows": rows, "cards": [described(card, photos, device) for card in cards]}

    summary = store.summary(deck)
    import_rows, imports = store.imports(deck, wanted.imports, only_by, device)
    return {
        **asdict(summary),
        **some("kept", wanted.start, PAGE),
        "start": wanted.start,
        "page": PAGE,
        "imports": imports,
        "import_rows": import_rows,
        "unnamed": {**some("unnamed", 0, wanted.unnamed), "mine": store.unnamed_by(deck, device)},
        "removed": some("removed", 0, wanted.removed),
    }
