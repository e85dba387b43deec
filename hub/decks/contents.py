"""A deck as one device's page shows it."""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from hub.decks.look import NO_THEME, Look
from hub.decks.store.cards import Stored
from hub.decks.store.decks import DeckStore
from hub.decks.store.earlier import Version
from hub.decks.store.editing import Editor
from hub.photos.framing import Framing
from hub.photos.preparing import is_there, is_whole

PAGE = 48


class Wanted(NamedTuple):
    """Where the page of cards begins, and how much is wanted of each other list."""

    start: int = 0
    unnamed: int = PAGE
    removed: int = PAGE
    imports: int = 20
    earlier: int = PAGE


def described(card: Stored, photos: Path, device: str) -> dict[str, object]:
    picture = card.row.picture
    is_missing = bool(picture and not is_there(picture, photos))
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


def _described_version(version: Version) -> dict[str, object]:
    return {
        **asdict(version.row),
        "id": version.id,
        "card": version.card,
        "face": version.row.card(version.card),
        "now": version.now.card(version.card),
        "count_now": version.now.count,
    }


def _look(store: DeckStore, deck: int, editor: Editor) -> dict[str, object]:
    return {**asdict(store.look(deck) or Look(theme=NO_THEME)), "may_change_look": store.may_change_look(deck, editor)}


def contents(store: DeckStore, deck: int, wanted: Wanted, photos: Path, editor: Editor) -> dict[str, object]:
    device = editor.device or ""

    def some(which: Literal["kept", "unnamed", "removed"], start: int, most: int) -> dict[str, object]:
        rows, cards = store.page(deck, which, start, most, editor.only_by, device)
        return {"rows": rows, "cards": [described(card, photos, device) for card in cards]}

    summary = store.summary(deck)
    import_rows, imports = store.imports(deck, wanted.imports, editor.only_by, device)
    version_rows, versions = store.versions(deck, wanted.earlier, editor)
    return {
        **asdict(summary),
        **some("kept", wanted.start, PAGE),
        "start": wanted.start,
        "page": PAGE,
        "imports": imports,
        "import_rows": import_rows,
        "unnamed": {**some("unnamed", 0, wanted.unnamed), "mine": store.unnamed_by(deck, device)},
        "removed": some("removed", 0, wanted.removed),
        "earlier": {"rows": version_rows, "cards": [*map(_described_version, versions)]},
        "earlier_names": store.earlier_names(deck, editor),
        **({} if editor.only_by else _look(store, deck, editor)),
    }
