"""What the worker can be asked to do, and what it says back. Each is one line of JSON."""

from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from hub.decks.importing.faults import Note
from hub.decks.importing.import_options import ImportOptions
from hub.settings import Wifi
from hub.history.store import Cast
from hub.decks.card_rows import Framing, Row
from print.order import Order

PDF = "out.pdf"
"""The file that a print task leaves in its folder."""
PICTURE = "out.jpg"
"""An album's task leaves this too."""

R = TypeVar("R")


class Progress(Struct, frozen=True, tag=True):
    share: float


class Printed(Struct, frozen=True, tag=True):
    sheets: int
    pages: int
    previews: list[int]
    """The pages that have a picture in the task's folder."""
    warnings: list[Note] = []


class Examined(Struct, frozen=True, tag=True):
    """The draft is in the task's folder."""


class Framed(Struct, frozen=True, tag=True):
    picture: str
    framing: Framing


class Exported(Struct, frozen=True, tag=True):
    name: str


class Refused(Struct, frozen=True, tag=True):
    code: str
    note: Note


class Faulty(Struct, frozen=True, tag=True):
    faults: list[Note]


Result = Printed | Examined | Framed | Exported
Reply = Progress | Result | Refused | Faulty


class Task(Struct, Generic[R], frozen=True, tag=True):
    """Work whose result is an `R`."""


class PrintOrder(Task[Printed], frozen=True):
    order: Order
    deck: int | None
    wifi: Wifi | None
    rev: int = 0
    """The deck's, when the order was given."""


class PrintPaper(Task[Printed], frozen=True):
    """`paper` and the last `state` are as `engine.storage` writes them, with their cards by id."""

    game: str
    paper: msgspec.Raw
    state: msgspec.Raw
    home_made: dict[str, Row]
    names: list[str]
    size: str
    language: str


class Chapter(Struct, frozen=True):
    """One game of an album. `keepsake` is as `engine.storage` writes it."""

    game: str
    keepsake: msgspec.Raw
    cast: Cast
    date: str | None
    """Of its evening."""


class PrintAlbum(Task[Printed], frozen=True):
    chapters: list[Chapter]
    title: str
    size: str
    language: str


class DevelopFace(Task[Framed], frozen=True):
    """Only the square is kept, under this name."""

    picture: str


class Examine(Task[Examined], frozen=True):
    """Read the upload in a draft's folder."""

    deck: int
    name: str
    options: ImportOptions
    only_by: str | None
    """The device that may be told of its own cards alone."""


class DevelopPhoto(Task[Framed], frozen=True):
    pass


class CutPhoto(Task[Framed], frozen=True):
    framing: Framing


class ExportDeck(Task[Exported], frozen=True):
    deck: int


AnyTask = PrintOrder | PrintPaper | PrintAlbum | DevelopFace | Examine | DevelopPhoto | CutPhoto | ExportDeck


class Job(Struct, frozen=True):
    task: AnyTask
    data: str
    """The data folder."""
    path: str
    """The task's own place in the scratch folder: the upload to read, or the file or folder to write."""
