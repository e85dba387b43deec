"""Whether a photo is for someone: it is if they may see anything that uses it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from hub.errors import NOTHING_THERE, NotFound
from hub.photos import selfie_owners
from hub.store.open_store import OpenStore
from hub.whose import decks, games
from hub.whose.asker import Asker
from hub.whose.photos import has_the_say
from hub.wording import picture_url

_TABLES = """
    SELECT DISTINCT code, used_by = 'table' AND picture IN (SELECT picture FROM selfies WHERE is_for_a_card)
    FROM photo_uses JOIN tables ON born = id WHERE used_by IN ('table', 'opening') AND picture = :name
"""
_GAMES = """
    SELECT DISTINCT device NOT NULL, listed, has_a_surprise FROM photo_uses JOIN history USING (id)
    LEFT JOIN history_guests ON game = id AND device = :device
    WHERE used_by = 'history' AND listed AND picture = :name
"""
_DECKS = """
    SELECT DISTINCT author, role, private, hidden, binned NOT NULL FROM photo_uses JOIN deck_cards USING (id)
    JOIN decks ON decks.id = deck_cards.deck
    LEFT JOIN deck_roles ON deck_roles.deck = decks.id AND device = :device
    WHERE used_by = 'card' AND photo_uses.picture IN (SELECT :name UNION SELECT picture FROM framings WHERE whole = :name)
    UNION SELECT NULL, role, private, hidden, binned NOT NULL FROM photo_uses JOIN decks USING (id)
    LEFT JOIN deck_roles ON deck = id AND device = :device
    WHERE used_by = 'cover' AND picture = :name
"""


class Tables(Protocol):
    def may_see(self, code: str, asker: Asker) -> bool: ...

    def may_see_undealt(self, code: str, asker: Asker, picture: str) -> bool: ...

    def is_shared(self, code: str, device: str) -> bool: ...


class Photos:
    def __init__(self, store: OpenStore, folder: Path, tables: Tables) -> None:
        self._store = store
        self._folder = folder
        self._tables = tables

    def folder_with(self, name: str, asker: Asker) -> Path:
        self.must_be_visible(name, asker)
        return self._folder

    def must_be_visible(self, name: str, asker: Asker) -> None:
        """One that is not theirs looks like one that the hub does not have."""
        if not any(self._reasons(name, asker)):
            raise NotFound(NOTHING_THERE)

    def _reasons(self, name: str, asker: Asker) -> Iterator[bool]:
        db = self._store.db
        values = {"name": name, "device": asker.device}
        uploaders = db.execute("SELECT device FROM photo_uploads WHERE picture = ?", (name,)).fetchall()
        yield has_the_say(asker, selfie_owners.senders(db, name).union(device for (device,) in uploaders))
        for code, is_undealt in db.execute(_TABLES, values).fetchall():
            yield self._tables.may_see_undealt(code, asker, name) if is_undealt else self._tables.may_see(code, asker)
        for facts in db.execute(_GAMES, values).fetchall():
            yield games.may_see(asker, games.GameFacts(*facts))
        for author, *facts in db.execute(_DECKS, values).fetchall():
            yield decks.may_see_card(asker, decks.DeckFacts(*facts), author)

    def note_upload(self, name: str, device: str) -> None:
        """It is on no card yet."""
        with self._store.writing() as db:
            db.execute("INSERT OR IGNORE INTO photo_uploads VALUES (?, ?)", (name, device))

    def selfies_of(self, device: str | None) -> list[str]:
        """With no `device`, everyone's."""
        return [name for name in selfie_owners.of_device(self._store.db, device) if (self._folder / name).exists()]

    def own_pictures(self, device: str) -> dict[str, object]:
        """The `faces` that it has sent, and apart from them its pictures `for_cards`, each with its guest.

        One `is_shared` while the device has several guests at its table, any of whom may be holding it.
        """
        for_cards = selfie_owners.for_cards(self._store.db, device)
        names = self.selfies_of(device)

        def described(name: str) -> dict[str, object]:
            player, code = for_cards[name]
            is_shared = code is not None and self._tables.is_shared(code, device)
            return {"url": picture_url(name), "player": player, "is_shared": is_shared}

        return {
            "faces": [picture_url(name) for name in names if name not in for_cards],
            "for_cards": [described(name) for name in names if name in for_cards],
        }

    def sent_for_cards(self, code: str, person: int, device: str) -> int:
        """How many that guest has on the hub."""
        sent = selfie_owners.for_cards(self._store.db, device)
        return sum(sent.get(name) == (person, code) for name in self.selfies_of(device))

    def wearers(self) -> dict[str, tuple[str, int]]:
        return selfie_owners.wearers(self._store.db)
