"""A deck's look as a gift: its title, dedication, cover photo and theme."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Malformed
from engine.text import likeness, plain
from hub.photos.framing import Framing
from print.gift.look import THEME_NAMES, USUAL_THEME
from print.order import one_of

NO_THEME = "none"
"""In place of a theme: the deck is no gift, and looks like the game."""
TITLE_LENGTH, DEDICATION_LENGTH = 80, 200


class Look(Struct, frozen=True):
    title: str = ""
    """With none, it is the deck's name."""
    dedication: str = ""
    theme: str = USUAL_THEME
    cover: Framing | None = None

    def checked(self) -> "Look":
        title, dedication = (plain(text) if likeness(text) else "" for text in (self.title, self.dedication))
        if len(title) > TITLE_LENGTH:
            raise Malformed(N_("Shorten the title to {most} letters."), most=TITLE_LENGTH)
        if len(dedication) > DEDICATION_LENGTH:
            raise Malformed(N_("Shorten the dedication to {most} letters."), most=DEDICATION_LENGTH)
        if self.cover and not self.cover.whole.endswith(".jpg"):
            raise Malformed(N_("Choose a photo for the cover."))
        one_of("--theme", self.theme, THEME_NAMES)
        return replace(self, title=title, dedication=dedication)


class LookChanges(Struct):
    title: str | UnsetType = UNSET
    dedication: str | UnsetType = UNSET
    theme: str | UnsetType = UNSET
    cover: Framing | UnsetType | None = UNSET

    def of_the_look(self) -> dict[str, object]:
        """Those that are given."""
        return {name: value for name in Look.__struct_fields__ if (value := getattr(self, name)) is not UNSET}

    def made_to(self, look: Look | None) -> Look | None:
        """Any of them makes a deck a gift, but for `NO_THEME`."""
        if self.theme == NO_THEME:
            return None
        changes = self.of_the_look()
        return replace(look or Look(), **changes).checked() if changes else look
