"""Print jobs that the page has asked for: their progress, and their files for a short while."""

import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import gevent

from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.errors import NotFound
from hub.jobs import JobQueue
from hub.store.folder import DataFolder

PDF = "out.pdf"


class PrintJob:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, name
        self.progress: float | None = None
        """None while it waits in the queue."""
        self.result: dict[str, Any] | None = None
        self.refusal: Refusal | None = None
        self.greenlet: gevent.Greenlet[..., None] | None = None


class Prints:
    def __init__(self, folder: DataFolder) -> None:
        self.queue = JobQueue(limits.PRINT_JOBS)
        self._folder = folder
        self._jobs: dict[str, PrintJob] = {}

    def begin(self, task: Mapping[str, object], name: str) -> str:
        self.queue.reserve()
        key = secrets.token_hex(8)
        job = self._jobs[key] = PrintJob(self._folder.scratch / key, name)
        job.greenlet = gevent.spawn(self._render, job, task)
        job.greenlet.rawlink(lambda _greenlet: self.queue.release())
        finished = [old for old, each in self._jobs.items() if each.result or each.refusal]
        for old in finished[: -limits.PRINT_JOBS]:
            self.drop(old)
        return key

    def _render(self, job: PrintJob, task: Mapping[str, object]) -> None:
        def progress(share: float) -> None:
            job.progress = share

        try:
            result = self.queue.run({**task, "data": str(self._folder.path), "folder": str(job.folder)}, progress)
            raise_if_refused(result)
            job.result = result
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

    def render_now(self, task: Mapping[str, object]) -> bytes:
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


def raise_if_refused(result: Mapping[str, Any]) -> None:
    """Raise again what the worker raised."""
    if "refusal" in result:
        refusal = Refusal(result["refusal"], **result["values"])
        refusal.code = result["code"]
        raise refusal
