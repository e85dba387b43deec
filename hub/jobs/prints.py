"""Print jobs that the page has asked for: their progress, and their files for a short while."""

import secrets
import shutil
from pathlib import Path

import gevent

from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.errors import NotFound
from hub.jobs.queue import JobQueue
from hub.jobs.tasks import PDF, Printed, Task
from hub.store.folder import DataFolder


class PrintJob:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, name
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

    def begin(self, task: Task[Printed], name: str) -> str:
        self.queue.reserve()
        key = secrets.token_hex(8)
        job = self._jobs[key] = PrintJob(self._folder.scratch / key, name)
        job.greenlet = gevent.spawn(self._render, job, task)
        job.greenlet.rawlink(lambda _greenlet: self.queue.release())
        finished = [old for old, each in self._jobs.items() if each.result or each.refusal]
        for old in finished[: -limits.PRINT_JOBS]:
            self.drop(old)
        return key

    def _render(self, job: PrintJob, task: Task[Printed]) -> None:
        def progress(share: float) -> None:
            job.progress = share

        try:
            job.result = self.queue.run(task, job.folder, progress)
        except Refusal as refusal:
            job.refusal = refusal

    def find(self, key: str) -> PrintJob:
        if key not in self._jobs:
            raise NotFound(N_("That PDF has been cleared away. Make it again on the print page."))
        return self._jobs[key]

    def drop(self, key: str) -> None:
        if job := self._jobs.pop(key, None):
            if job.greenlet is not None:
                job.greenlet.kill()
            shutil.rmtree(job.folder, ignore_errors=True)

    def render_now(self, task: Task[Printed]) -> bytes:
        """For a file that needs no progress bar."""
        key = self.begin(task, "")
        job = self._jobs[key]
        try:
            gevent.wait([job.greenlet])  # type: ignore[type-var]
            if job.refusal:
                raise job.refusal
            return (job.folder / PDF).read_bytes()
        finally:
            self.drop(key)
