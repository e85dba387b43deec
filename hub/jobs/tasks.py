"""What a worker is asked to do, and what it says back. Each is one line of JSON."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from msgspec import Raw, Struct

from hub.notes import Note
from hub.store.folder import DataFolder

R = TypeVar("R")


class Workplace(NamedTuple):
    data: DataFolder
    path: Path
    """The task's own place in the scratch folder: the upload to read, or the file or folder to write."""
    progress: Callable[[float], None]
    """Takes the share that is done. It also shows that the worker is alive."""


class Task(Struct, Generic[R], frozen=True):
    """Each feature has its own, in its `tasks.py`. The hub imports those too, so what is heavy is imported in `do`."""

    def do(self, place: Workplace) -> R:
        """Runs in the worker. It writes files, and never to the store."""
        raise NotImplementedError


class Job(Struct, frozen=True):
    task_type: str
    """As `module:name`."""
    task: Raw
    data: str
    path: str


class Progress(Struct, frozen=True, tag=True):
    share: float


class Done(Struct, frozen=True, tag=True):
    result: Raw


class Refused(Struct, frozen=True, tag=True):
    code: str
    note: Note


class Faulty(Struct, frozen=True, tag=True):
    faults: list[Note]


Answer = Done | Refused | Faulty
