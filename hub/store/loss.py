"""What the damage to a store has cost, and how that is said."""

from pathlib import Path

import msgspec
from msgspec import Struct

from engine.language import Words

FILE = "lost.json"
_NAMED = 5


class Loss(Struct):
    was_salvaged: bool = True
    is_total: bool = False
    cards: int = 0
    decks: list[str] = []
    """Those that are known to lack some of the cards."""
    renamed: int = 0
    """Decks whose cards are there, but not their names."""
    tables: int = 0
    rebuilt: list[str] = []
    """Tables whose game has been worked out again from its moves."""
    history: int = 0

    def text(self, words: Words) -> str:
        if not self.was_salvaged:
            return words.gettext(
                "The hub has begun anew, since it could not rescue them. Make room on its disk, and try again at /owner."
            )
        if self.is_total:
            return words.gettext("Nothing in them could be rescued.")
        say = words.gettext
        names = ", ".join(self.decks[:_NAMED]) + (" …" if len(self.decks) > _NAMED else "")
        lost = [
            self.cards and words.ngettext("{n} home-made card is lost.", "{n} home-made cards are lost.", self.cards),
            names and say("Check these decks: {names}.", names=names),
            self.renamed
            and words.ngettext("{n} deck has lost its name.", "{n} decks have lost their names.", self.renamed),
            self.tables and words.ngettext("{n} table is lost.", "{n} tables are lost.", self.tables),
            self.rebuilt
            and say("These games may have gone back some moves: {codes}.", codes=", ".join(self.rebuilt[:_NAMED])),
            self.history
            and words.ngettext(
                "{n} game is lost from the history.", "{n} games are lost from the history.", self.history
            ),
        ]
        told = " ".join(each for each in lost if each)
        if told:
            return " ".join((told, say("All else that could be read is back.")))
        return say("Every deck and table is back, but a game under way may end without its paper.")


def kept_in(aside: Path) -> Loss:
    """A store that was set aside with no such note was not salvaged."""
    try:
        return msgspec.json.decode((aside / FILE).read_bytes(), type=Loss)
    except (OSError, msgspec.DecodeError):
        return Loss(was_salvaged=False)
