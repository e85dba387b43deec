"""The worker's tasks on single photos."""

from pathlib import Path

from msgspec import Struct

from engine import drawing
from engine.language import N_
from hub import limits
from hub.errors import TOO_LARGE, Limit, NotFound
from hub.jobs.tasks import Task, Workplace
from hub.photos import preparing
from hub.photos.framing import Framing


class Framed(Struct, frozen=True):
    picture: str
    framing: Framing


class PreparePhoto(Task[Framed], frozen=True):
    def do(self, place: Workplace) -> Framed:
        return Framed(*preparing.keep_whole(preparing.prepare(_read(place.path)), place.data.photos))


class PrepareSelfie(Task[str], frozen=True):
    """Only the square is kept, under this name, whose ending says whether it is a drawing."""

    picture: str

    def do(self, place: Workplace) -> str:
        prepare = preparing.prepare_drawing if self.picture.endswith(drawing.ENDING) else preparing.prepare_selfie
        return preparing.keep(prepare(_read(place.path)).square, place.data.photos, self.picture)


class CutPhoto(Task[Framed], frozen=True):
    """The square is left in the task's own folder."""

    framing: Framing

    def do(self, place: Workplace) -> Framed:
        whole = place.data.photos / self.framing.whole
        if not preparing.is_whole(whole):
            raise NotFound(N_("The hub no longer has that photo. Choose it again."))
        square = preparing.cut_again(whole.read_bytes(), self.framing.frame)
        return Framed(preparing.keep(square, place.path), self.framing)


def _read(upload: Path) -> bytes:
    if upload.stat().st_size > limits.PHOTO_BYTES:
        raise Limit(TOO_LARGE, most=limits.PHOTO_BYTES // 2**20)
    return upload.read_bytes()
