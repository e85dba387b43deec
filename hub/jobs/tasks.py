"""What the worker can be asked to do, and what it says back. Each is one line of JSON."""

from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from engine.cards import Kind
from hub.decks.faults import Note
from hub.settings import Wifi
from hub.store.rows import Row
from print.order import Order

PDF = "out.pdf"
"""The file that a print task leaves in its folder."""

R = TypeVar("R")


class Progress(Struct, frozen=True, tag=True):
    share: float


class Printed(Struct, frozen=True, tag=True):
    sheets: int
    pages: int
    previews: list[int]
    """The pages that have a picture in the task's folder."""


class Added(Struct, frozen=True, tag=True):
    added: int
    warnings: list[Note]


class Exported(Struct, frozen=True, tag=True):
    name: str


class Refused(Struct, frozen=True, tag=True):
    code: str
    note: Note


class Faulty(Struct, frozen=True, tag=True):
    faults: list[Note]


Result = Printed | Added | Exported
Reply = Progress | Result | Refused | Faulty


class Task(Struct, Generic[R], frozen=True, tag=True):
    """Work whose result is an `R`."""


class PrintOrder(Task[Printed], frozen=True):
    order: Order
    deck: int | None
    wifi: Wifi | None


class PrintPaper(Task[Printed], frozen=True):
    """`paper` and the last `state` are as `engine.storage` writes them, with their cards by id."""

    game: str
    paper: msgspec.Raw
    state: msgspec.Raw
    home_made: dict[str, Row]
    names: list[str]
    size: str
    language: str


class ImportCards(Task[Added], frozen=True):
    deck: int
    name: str
    """What the uploader calls the file."""
    kind: Kind | None


class SetPicture(Task[Added], frozen=True):
    deck: int
    card: int


class ExportDeck(Task[Exported], frozen=True):
    deck: int


AnyTask = PrintOrder | PrintPaper | ImportCards | SetPicture | ExportDeck


class Job(Struct, frozen=True):
    task: AnyTask
    data: str
    """The data folder."""
    path: str
    """The task's own place in the scratch folder: the upload to read, or the file or folder to write."""
