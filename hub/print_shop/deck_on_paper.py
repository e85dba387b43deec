"""A deck's look and its photos' sizes, as the printer takes them. Both read photos, so the hub leaves them to a worker."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from PIL import Image

from engine.language import N_
from engine.refusal import Malformed
from hub.decks.look import Look
from hub.photos import preparing
from hub.photos.cropping import real_side
from hub.photos.framing import Framing
from print.gift.look import Gift
from print.order import Tell


def gift_of(look: Look, name: str, photos: Path, tell: Tell) -> Gift:
    cover = None
    if look.cover:
        try:
            cover = preparing.cut_cover((photos / look.cover.whole).read_bytes(), look.cover.frame)
        except (OSError, Malformed):
            tell(N_("The cover photo is missing or damaged, so the gift is printed without it."), {})
    return Gift(look.title or name, look.dedication, look.theme, cover)


def real_sides(framings: Mapping[str, Framing], photos: Path) -> dict[str, int]:
    sides = {}
    for picture, framing in framings.items():
        with suppress(OSError), Image.open(photos / framing.whole) as whole:
            sides[picture] = real_side(whole.size, framing.frame)
    return sides
