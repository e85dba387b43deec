"""A gift's look in a deck's export: a small JSON file, and the cover beside it."""

import codecs
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Malformed
from hub.decks.look import Look
from hub.photos import preparing
from hub.photos.framing import Frame, Framing
from print.gift.look import USUAL_THEME

LOOK, COVER = "gift.json", "gift-cover.jpg"


class _Words(Struct):
    title: str = ""
    dedication: str = ""
    theme: str = USUAL_THEME


class BroughtLook(Struct, frozen=True):
    look: Look
    """With no cover yet."""
    cover: bytes | None = None
    frame: Frame = Frame()

    def with_cover(self, file: bytes) -> "BroughtLook":
        photo = preparing.prepare_photo(file)
        return replace(self, cover=photo.whole, frame=photo.frame)

    def kept_in(self, photos: Path) -> Look:
        cover = Framing(preparing.keep(self.cover, photos), self.frame) if self.cover else None
        return replace(self.look, cover=cover)


def written(look: Look, photos: Path) -> dict[str, bytes]:
    """By name. As with a card, what has been cropped from the photo stays behind."""
    files = {LOOK: msgspec.json.format(msgspec.json.encode(_Words(look.title, look.dedication, look.theme)))}
    if look.cover:
        with suppress(OSError, Malformed):
            files[COVER] = preparing.cut_cover((photos / look.cover.whole).read_bytes(), look.cover.frame)
    return files


def read(file: bytes) -> BroughtLook:
    try:
        words = msgspec.json.decode(file.removeprefix(codecs.BOM_UTF8), type=_Words)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Malformed(N_("The gift's look can't be read. Export the deck again, or choose a new look.")) from None
    return BroughtLook(Look(words.title, words.dedication, words.theme).checked())
