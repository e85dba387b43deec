"""Where the square of a card's picture lies in its photo, and a first guess at the best place."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from hub.photos.framing import Frame

_THUMB = 96
_MARGIN = 0.08
"""Of the square, above a head."""


def real_side(size: tuple[int, int], frame: Frame) -> int:
    """Of the square, in the photo's own pixels."""
    return min(max(size), max(1, round(min(size) / frame.zoom)))


def cropped(photo: Image.Image, frame: Frame, most: int) -> Image.Image:
    """The square, at most `most` pixels wide. What lies outside the photo is white."""
    if frame.turn:
        photo = photo.rotate(-90 * frame.turn, expand=True)
    side = real_side(photo.size, frame)

    def start(middle: float, length: int) -> int:
        return (length - side) // 2 if side > length else min(max(0, round(middle * length - side / 2)), length - side)

    square = Image.new("RGB", (side, side), "white")
    square.paste(photo, (-start(frame.x, photo.width), -start(frame.y, photo.height)))
    wanted = min(most, max(side, min(photo.size)))
    return square.resize((wanted, wanted), Image.Resampling.LANCZOS)


def first_frame(photo: Image.Image) -> Frame:
    """The largest square: from the top of the subject in a tall photo, and round the faces in a wide one."""
    small = photo.copy()
    small.thumbnail((_THUMB, _THUMB), Image.Resampling.BOX)
    width, height = small.size
    if width == height or min(small.size) < 8:
        return Frame()
    faces, interest = list(_faces(small)), _interest(small)
    if width > height:
        return Frame(x=_best_middle(faces, _sums(interest, (width, 1)), height) / width)
    rows = _sums(interest, (1, height))
    top = next((y for y in range(height) if sum(rows[: y + 1]) > 0.02 * sum(rows)), 0) - _MARGIN * width
    if faces:
        head = min(faces, key=lambda face: face.top)
        # Hair takes half as much room again.
        above_hair = head.top - (head.bottom - head.top) / 2 - _MARGIN * width
        top = min(max(top, head.bottom - 0.8 * width), above_hair)
    return Frame(y=min(1, (max(0, top) + width / 2) / height))


class _Patch(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    area: int


def _sums(image: Image.Image, size: tuple[int, int]) -> list[float]:
    line = image.convert("F").resize(size, Image.Resampling.BOX)
    return list(memoryview(line.tobytes()).cast("f"))


def _interest(image: Image.Image) -> Image.Image:
    """Bright where there is detail, and more so where its colour is not the background's."""
    background = tuple(int(median(band.tobytes())) for band in image.split())
    unlike = _strongest(ImageChops.difference(image, Image.new("RGB", image.size, background)))
    detail = _strongest(ImageChops.difference(image, image.filter(ImageFilter.BoxBlur(2))))
    return ImageChops.multiply(detail.point(lambda level: 8 * (level - 4)), unlike.point(lambda level: 64 + 2 * level))


def _strongest(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def _faces(image: Image.Image) -> Iterator[_Patch]:
    """Compact patches with the hue of skin, which is much the same for light and dark. A wall or a floor reaches the edges."""
    width, height = image.size
    pixels = zip(*(band.tobytes() for band in image.convert("YCbCr").split()), strict=True)
    skin = {divmod(at, width) for at, (y, cb, cr) in enumerate(pixels) if y > 30 and 85 < cb < 125 and 136 < cr < 174}
    while skin:
        patch = [skin.pop()]
        for y, x in patch:
            beside = skin & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            skin -= beside
            patch += beside
        ys, xs = zip(*patch, strict=True)
        found = _Patch(min(xs), min(ys), max(xs) + 1, max(ys) + 1, len(patch))
        wide, high = found.right - found.left, found.bottom - found.top
        edges = (found.left == 0) + (found.top == 0) + (found.right == width) + (found.bottom == height)
        if found.area >= 12 and edges < 2 and 0.7 < high / wide < 2.6 and found.area > 0.45 * wide * high:
            yield found


def _best_middle(faces: list[_Patch], columns: list[float], side: int) -> float:
    starts = range(len(columns) - side + 1)
    if faces:
        groups = [[face for face in faces if start <= face.left and face.right <= start + side] for start in starts]
        best = max(groups, key=lambda group: sum(face.area for face in group)) or faces
        return (min(face.left for face in best) + max(face.right for face in best)) / 2
    start = max(starts, key=lambda start: sum(columns[start : start + side]))
    window = columns[start : start + side]
    if sum(window) <= 1.15 * sum(columns[len(starts) // 2 :][:side]):
        return len(columns) / 2
    return start + sum((x + 0.5) * weight for x, weight in enumerate(window)) / sum(window)
