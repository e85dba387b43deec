"""What the damage to a store has cost, and how that is said."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.language import N_, Words
from hub.files import discard, replacing
from hub.store.tally import Tally

_FILE = "missing.json"
_UNTOLD = "untold"


class Recovery(StrEnum):
    KEPT = "kept"
    WENT_BACK = "went back"
    BEGAN_ANEW = "began anew"


_OUTCOMES = {
    Recovery.KEPT: N_("The hub has kept all that it could read."),
    Recovery.WENT_BACK: N_("The hub has gone back to its last good copy."),
    Recovery.BEGAN_ANEW: N_(
        "The hub had no good copy, and has begun anew. If you have a backup, restore it at /owner."
    ),
}


class Loss(Struct, frozen=True):
    outcome: Recovery | None = None
    missing: Tally | None = None
    """None if nothing tells."""

    def text(self, words: Words) -> str:
        done = [words.gettext(_OUTCOMES[self.outcome])] if self.outcome else []
        return " ".join((*done, *self._what_is_missing(words)))

    def in_short(self, words: Words) -> str:
        if self.outcome is Recovery.BEGAN_ANEW:
            return words.gettext("Lost: all decks and games.")
        if self.missing is None or self.missing.changes == 0:
            return " ".join(self._what_is_missing(words))
        missing = self.missing
        things = [
            words.ngettext("{n} deck", "{n} decks", missing.decks) if missing.decks else "",
            words.ngettext("{n} card", "{n} cards", missing.cards) if missing.cards else "",
            words.ngettext("{n} finished game", "{n} finished games", missing.games) if missing.games else "",
            words.ngettext("{n} move or change", "the last {n} moves and changes", missing.changes),
        ]
        return words.gettext("Lost: {things}.", things=", ".join(filter(None, things)))

    def _what_is_missing(self, words: Words) -> list[str]:
        if self.outcome is Recovery.BEGAN_ANEW:
            return []
        if (missing := self.missing) is None:
            return [words.gettext("It can't tell how much is missing.")]
        if missing.changes == 0:
            return [words.gettext("Nothing seems to be missing.")]
        sentences = [
            words.ngettext(
                "{n} move or change is missing.",
                "The last {n} moves and changes are missing.",
                missing.changes,
            )
        ]
        if missing.decks:
            sentences.append(words.ngettext("{n} new deck is lost.", "{n} new decks are lost.", missing.decks))
        if missing.cards:
            sentences.append(
                words.ngettext("{n} home-made card is lost.", "{n} home-made cards are lost.", missing.cards)
            )
        if missing.games:
            sentences.append(
                words.ngettext(
                    "{n} game is lost from the history.", "{n} games are lost from the history.", missing.games
                )
            )
        return sentences


def between(outcome: Recovery, held: Tally, reached: Tally | None) -> Loss:
    """For a store that had `reached` one tally, and is back at what it `held` earlier."""
    if reached is None:
        return Loss(outcome)
    missing = Tally(
        changes=max(0, reached.changes - held.changes),
        decks=max(0, reached.decks - held.decks),
        cards=max(0, reached.cards - held.cards),
        games=max(0, reached.games - held.games),
    )
    return Loss(outcome, missing)


def keep_in(aside: Path, lost: Loss) -> None:
    with replacing(aside / _FILE) as file:
        file.write(msgspec.json.encode(lost))
    with suppress(OSError):
        (aside / _UNTOLD).touch()


def untold(asides: Sequence[Path]) -> Path | None:
    """The latest damage that the screens have not shown for long yet. A second power cut must not hide the first."""
    return next((aside for aside in reversed(asides) if (aside / _UNTOLD).exists()), None)


def mark_as_told(asides: Sequence[Path]) -> None:
    for aside in asides:
        discard(aside / _UNTOLD)


def kept_in(aside: Path) -> Loss:
    try:
        return msgspec.json.decode((aside / _FILE).read_bytes(), type=Loss)
    except (OSError, msgspec.DecodeError):
        return Loss()
