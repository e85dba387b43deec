"""A photo as a card's picture: upright, square, small, and with no metadata."""

import hashlib
import io
import warnings
from pathlib import Path

from engine.language import N_
from engine.refusal import Malformed
from hub import limits
from hub.errors import Limit
from hub.files import replacing

SIDE = 640
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")


def is_photo(head: bytes) -> bool:
    """By the first bytes, since phones give HEIC files a `.jpg` name."""
    return head.startswith((b"\xff\xd8\xff", b"\x89PNG")) or head[8:12] == b"WEBP" or head[4:8] == b"ftyp"


def prepare(data: bytes) -> bytes:
    import pillow_heif
    from PIL import Image, ImageOps

    pillow_heif.register_heif_opener(thumbnails=False)
    too_large = Limit(
        N_("The picture has more than {most} megapixels. Make it smaller."), most=limits.PHOTO_PIXELS // 10**6
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as source:
            if source.width * source.height > limits.PHOTO_PIXELS:
                raise too_large
            is_bare = source.format == "JPEG" and [name for name, _ in getattr(source, "applist", ())] == ["APP0"]
            if (
                is_bare
                and source.mode == "RGB"
                and source.width == source.height <= SIDE
                and data.find(b"\xff\xd9") == len(data) - 2
            ):
                # One of our own, from an export: encoding it again would only blur it.
                source.load()
                return data
            source.draft("RGB", (SIDE, SIDE))
            image: Image.Image = source
            if image.mode.startswith("I"):
                image = image.convert("I").point(lambda level: level / 256).convert("L")
            elif image.mode in ("P", "1"):
                image = image.convert("RGBA")
            image = image.reduce(max(1, min(image.size) // (2 * SIDE)))
            image = ImageOps.exif_transpose(image)
            side = min(SIDE, *image.size)
            # Faces are usually above the middle.
            square = ImageOps.fit(image.convert("RGBA"), (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.35))
    except Limit:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Each decoder has errors of its own for a broken file.
        raise Malformed(N_("This picture can't be read. Use a whole JPEG, PNG, WebP or HEIC file.")) from None
    card = Image.new("RGB", square.size, "white")
    card.paste(square, mask=square)
    result = io.BytesIO()
    card.save(result, "JPEG", quality=85)
    return result.getvalue()


def keep(picture: bytes, folder: Path) -> str:
    """Store a prepared picture under the hash of its bytes, and return that name."""
    name = f"{hashlib.sha256(picture).hexdigest()[:24]}.jpg"
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(folder / name) as file:
        file.write(picture)
    return name
