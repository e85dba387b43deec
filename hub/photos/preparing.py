"""A photo as a card's picture: upright, in sRGB, square, small, and with no metadata. A drawing is only checked."""

from __future__ import annotations

import hashlib
import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from engine import drawing
from engine.art import emoji
from engine.language import N_
from engine.refusal import Malformed
from hub import limits
from hub.errors import Limit
from hub.files import must_have_room, replacing
from hub.photos.framing import Frame, Framing

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE = 640
"""On a card that is 339 dpi."""
_COVER_SIDE = 1200
"""On a gift's lid that is 317 dpi."""
_WHOLE_SIDE = 3200
"""The longer side of the uncropped copy. A face that is a quarter as high as the photo still prints at 300 dpi."""
_ENOUGH_FOR_A_SQUARE = 1600
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF")
_BRANDS = (b"hei", b"hev", b"mif", b"msf", b"avi")


class Photo(NamedTuple):
    square: bytes
    whole: bytes
    """What the square is cut from, kept so that it can be cut again."""
    frame: Frame


def is_photo(head: bytes) -> bool:
    """By the first bytes, since phones give HEIC files a `.jpg` name."""
    is_boxed = head[4:8] == b"ftyp" and head[8:11] in _BRANDS
    return head.startswith((b"\xff\xd8\xff", b"\x89PNG")) or head[8:12] == b"WEBP" or is_boxed


def prepare_square(data: bytes) -> bytes:
    return prepare_drawing(data).square if drawing.is_drawing(data) else prepare_selfie(data).square


def prepare(data: bytes) -> Photo:
    return prepare_drawing(data) if drawing.is_drawing(data) else prepare_photo(data)


def prepare_drawing(data: bytes) -> Photo:
    """Written anew, so that nothing but its numbers is kept."""
    strokes = msgspec.json.encode(drawing.read(data))
    return Photo(strokes, strokes, Frame())


def prepare_selfie(data: bytes) -> Photo:
    """Sooner, for a square that will not be cut again."""
    return prepare_photo(data, _ENOUGH_FOR_A_SQUARE)


def prepare_photo(data: bytes, whole_side: int = _WHOLE_SIDE) -> Photo:
    from hub.photos.cropping import cropped, first_frame

    image, is_ours = _decoded(data, whole_side)
    if is_ours:
        # From an export: encoding it again would only blur it.
        return Photo(data, data, Frame())
    frame = first_frame(image)
    return Photo(_jpeg(cropped(image, frame, SIDE), 85), _jpeg(image, 82), frame)


def cut_again(whole: bytes, frame: Frame) -> bytes:
    from hub.photos.cropping import cropped

    return _jpeg(cropped(_decoded(whole)[0], frame, SIDE), 85)


def cut_cover(whole: bytes, frame: Frame) -> bytes:
    """It is never enlarged, so its size tells how sharp it is."""
    from hub.photos.cropping import cropped, real_side

    photo = _decoded(whole)[0]
    return _jpeg(cropped(photo, frame, min(_COVER_SIDE, real_side(photo.size, frame))), 88)


def _jpeg(image: Image, quality: int) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def _decoded(data: bytes, most: int = _WHOLE_SIDE) -> tuple[Image, bool]:
    """The picture, and whether it is a card's square already."""
    import pillow_heif
    from PIL import Image

    pillow_heif.register_heif_opener(thumbnails=False)
    too_large = Limit(
        N_("The picture has more than {most} megapixels. Make it smaller."), most=limits.PHOTO_PIXELS // 10**6
    )
    pixels = _webp_pixels(data)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as source:
            if (pixels := source.width * source.height) > limits.PHOTO_PIXELS:
                raise too_large
            is_bare = source.format == "JPEG" and [name for name, _ in getattr(source, "applist", ())] == ["APP0"]
            is_square = source.mode == "RGB" and source.width == source.height <= SIDE
            return _upright(source, most), is_bare and is_square and data.find(b"\xff\xd9") == len(data) - 2
    except (Limit, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Each decoder has errors of its own for a broken file, and gives the same when memory runs out.
        if pixels > limits.PHOTO_PIXELS:
            raise too_large from None
        if not data.startswith(b"\xff\xd8"):
            _ask_for_memory(pixels)
        raise Malformed(N_("This picture can't be read. Use a whole JPEG, PNG, WebP, HEIC or AVIF file.")) from None


def _ask_for_memory(pixels: int) -> None:
    """Raises `MemoryError` if a decoder could not have had room for its copies. Untouched zeros cost nothing."""
    bytes(12 * pixels)


def _webp_pixels(data: bytes) -> int:
    """Its decoder takes the memory before it tells the size."""
    header = data[8:16]
    bits = int.from_bytes(data[21:25], "little")
    if header == b"WEBPVP8X":
        return int.from_bytes(data[24:27], "little") * int.from_bytes(data[27:30], "little")
    if header == b"WEBPVP8 ":
        return int.from_bytes(data[26:28], "little") * int.from_bytes(data[28:30], "little")
    return (bits & 0x3FFF) * (bits >> 14 & 0x3FFF) if header == b"WEBPVP8L" else 0


def _upright(source: Image, most: int) -> Image:
    from PIL import Image

    shrink = max(source.size) / most
    source.draft("RGB", (max(1, int(source.width / shrink)), max(1, int(source.height / shrink))))
    source.load()
    image: Image.Image = source
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    elif image.mode in ("P", "1") or "transparency" in image.info:
        image = image.convert("RGBA")
    if (times := max(image.size) // most) > 1:
        image = image.reduce(times)
    image.thumbnail((most, most), Image.Resampling.LANCZOS)
    image = _in_srgb(_turned(image), source.info.get("icc_profile"))
    if image.mode == "RGB":
        image.info.clear()
        return image
    image = image.convert("RGBA")
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def _turned(image: Image) -> Image:
    """With metadata that can't be read, the picture is taken as it lies."""
    from PIL import ExifTags, ImageOps

    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    except MemoryError:
        raise
    except Exception:  # The TIFF reader has errors of all kinds for a broken block.
        return image
    # Pillow writes the other tags again after turning, and fails on a broken one.
    bare = image.copy()
    bare.info.clear()
    bare.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(bare, in_place=True)
    return bare


def _in_srgb(image: Image, profile: bytes | None) -> Image:
    """With a profile that is broken or does not fit, the colours are taken as they are."""
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError):
        if profile:
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            return (
                ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
                or image
            )
    return image


def keep(picture: bytes, folder: Path, name: str | None = None) -> str:
    """Store a prepared picture, by default under the hash of its bytes, and return its name."""
    ending = drawing.ENDING if drawing.is_drawing(picture) else ".jpg"
    name = name or f"{hashlib.sha256(picture).hexdigest()[:24]}{ending}"
    folder.mkdir(parents=True, exist_ok=True)
    must_have_room(folder, len(picture))
    with replacing(folder / name) as file:
        file.write(picture)
    return name


def keep_whole(photo: Photo, folder: Path) -> tuple[str, Framing]:
    """The square's name, and what it takes to cut it again."""
    square = keep(photo.square, folder)
    return square, Framing(square if photo.whole is photo.square else keep(photo.whole, folder), photo.frame)


def is_there(picture: str, folder: Path) -> bool:
    """A card's picture. An emoji's comes with the hub."""
    return emoji.is_picture(picture) or is_whole(folder / picture)


def is_whole(path: Path) -> bool:
    """Whether a kept picture is still there."""
    with suppress(OSError):
        return path.stat().st_size > 0
    return False
