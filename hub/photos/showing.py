"""Who may see a photo."""

from pathlib import Path
from typing import NamedTuple

from hub.errors import NOTHING_THERE, NotFound
from hub.photos import selfie_owners
from hub.store.open_store import OpenStore
from hub.whose.asker import Asker

_MAY_SEE = """
    SELECT max(used_by != 'card' OR NOT hidden OR author IS :device OR role IS 'maker')
    FROM photo_uses
    LEFT JOIN deck_cards ON used_by = 'card' AND deck_cards.id = photo_uses.id
    LEFT JOIN decks ON decks.id = deck_cards.deck
    LEFT JOIN deck_roles ON deck_roles.deck = decks.id AND device = :device
    WHERE photo_uses.picture = :name
        OR used_by = 'card' AND photo_uses.picture IN (SELECT picture FROM framings WHERE whole = :name)
"""


class Shown(NamedTuple):
    folder: Path
    is_selfie: bool


class Photos:
    def __init__(self, store: OpenStore, folder: Path) -> None:
        self._store = store
        self._folder = folder

    def show(self, name: str, asker: Asker) -> Shown:
        self.must_be_visible(name, asker)
        return Shown(self._folder, selfie_owners.is_one(self._store.db, name))

    def must_be_visible(self, name: str, asker: Asker) -> None:
        """One that only other people's hidden decks use looks like one that the hub does not have."""
        ((may_see,),) = self._store.db.execute(_MAY_SEE, {"name": name, "device": asker.device}).fetchall()
        is_unused = may_see is None
        if not (may_see or is_unused or asker.is_owner or selfie_owners.is_one(self._store.db, name)):
            raise NotFound(NOTHING_THERE)

    def selfies_of(self, device: str) -> list[str]:
        return [name for name in selfie_owners.of_device(self._store.db, device) if (self._folder / name).exists()]
