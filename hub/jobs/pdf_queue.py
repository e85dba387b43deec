"""Print jobs that the page has asked for: their progress, and their files for a short while."""

import secrets
import shutil
from pathlib import Path

import gevent

from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.errors import NotFound, NotSaved
from hub.files import must_have_room
from hub.jobs.pdf_files import PDF, Printed
from hub.jobs.queue import JobQueue
from hub.jobs.tasks import Task
from hub.store.folder import DataFolder

_ROOM_TO_SPARE = 100 * 2**20


class ClearedAway(NotFound):
    def __init__(self) -> None:
        super().__init__(N_("That PDF has been cleared away. Make it again on the print page."))


class PrintJob:
    def __init__(self, task: Task[Printed], folder: Path, name: str) -> None:
        self.task = task
        self.folder = folder
        self.name = name
        self.progress: float | None = None
        """None while it waits in the queue."""
        self.result: Printed | None = None
        self.refusal: Refusal | None = None
        self.greenlet: gevent.Greenlet[..., None] | None = None


class Prints:
    def __init__(self, folder: DataFolder) -> None:
        self.queue = JobQueue(folder, limits.PRINT_JOBS)
        self._folder = folder
        self._jobs: dict[str, PrintJob] = {}

    def begin(self, task: Task[Printed], name: str, key: str | None = None) -> str:
        """With a `key`, it takes the place of that job."""
        self._make_room()
        self.queue.reserve()
        if key:
            self.drop(key)
        key = key or secrets.token_hex(8)
        job = self._jobs[key] = PrintJob(task, self._folder.scratch / secrets.token_hex(8), name)
        job.greenlet = gevent.spawn(self._render, job, task)
        job.greenlet.rawlink(lambda _greenlet: self.queue.release())
        for old in self._finished()[: -limits.PRINT_JOBS]:
            self.drop(old)
        return key

    def all(self) -> dict[str, PrintJob]:
        return dict(self._jobs)

    def drop_all(self) -> None:
        for key in self.all():
            self.drop(key)

    def _finished(self) -> list[str]:
        return [key for key, job in self._jobs.items() if job.result or job.refusal]

    def _make_room(self) -> None:
        """Old PDFs can be made again, so all but the last go when the disk runs short."""
        try:
            must_have_room(self._folder.path, _ROOM_TO_SPARE)
        except NotSaved:
            for key in self._finished()[:-1]:
                self.drop(key)

    def _render(self, job: PrintJob, task: Task[Printed]) -> None:
        def progress(share: float) -> None:
            job.progress = share

        try:
            job.result = self.queue.run(task, job.folder, progress)
        except Refusal as refusal:
            shutil.rmtree(job.folder, ignore_errors=True)
            job.refusal = refusal

    def kept(self, key: str) -> PrintJob | None:
        return self._jobs.get(key)

    def finished(self, key: str) -> PrintJob:
        """Wait for it, and raise its refusal if it has one."""
        job = self.find(key)
        gevent.wait([job.greenlet])  # type: ignore[type-var]
        if job.refusal:
            raise job.refusal
        # With no result, it was dropped or begun anew in the meantime.
        return job if job.result or self.find(key) is job else self.finished(key)

    def find(self, key: str) -> PrintJob:
        if key not in self._jobs:
            raise ClearedAway
        return self._jobs[key]

    def drop(self, key: str) -> None:
        if job := self._jobs.pop(key, None):
            if job.greenlet is not None:
                job.greenlet.kill()
            shutil.rmtree(job.folder, ignore_errors=True)

    def render_now(self, task: Task[Printed]) -> bytes:
        """For a file that needs no progress bar."""
        key = self.begin(task, "")
        try:
            return (self.finished(key).folder / PDF).read_bytes()
        finally:
            self.drop(key)
