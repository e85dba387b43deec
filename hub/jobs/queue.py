"""Heavy work in a subprocess, one job at a time from a bounded queue, so that no game waits for it."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import gevent
import gevent.socket
import msgspec
from gevent.lock import Semaphore

from engine.language import N_
from engine.refusal import Refusal
from hub.decks.faults import BadDeck
from hub.errors import Limit
from hub.jobs import tasks
from hub.store.folder import DataFolder

_R = TypeVar("_R")
_JOB_SECONDS = 1800
_FAILED = N_("The hub could not finish that job. Try again with fewer or smaller files.")


class JobQueue:
    def __init__(self, data: DataFolder, size: int) -> None:
        self._data, self._size = data, size
        self._held = 0
        self._turn = Semaphore()
        self._pid: int | None = None

    def reserve(self) -> None:
        """Take a place in the queue, or be refused at once. `release` gives it back."""
        if self._held >= self._size:
            raise Limit(N_("The hub is busy with other files. Try again in a moment."))
        self._held += 1

    def release(self) -> None:
        self._held -= 1

    def run(self, task: tasks.Task[_R], path: Path, progress: Callable[[float], None] = lambda _share: None) -> _R:
        """Wait for the worker's result. Killing the calling greenlet ends the worker too."""
        job = tasks.Job(cast(tasks.AnyTask, task), str(self._data.path), str(path))
        with self._turn:
            ours, theirs = gevent.socket.socketpair()
            with ours, gevent.Timeout(_JOB_SECONDS, Refusal(_FAILED)):
                with theirs:
                    self._pid = _spawn_worker(theirs.fileno())
                try:
                    with suppress(OSError), ours.makefile("rb") as lines:
                        ours.sendall(msgspec.json.encode(job) + b"\n")
                        for line in lines:
                            reply: tasks.Reply = msgspec.json.decode(line, type=tasks.Reply)
                            if not isinstance(reply, tasks.Progress):
                                return cast(_R, _result(reply))
                            progress(reply.share)
                finally:
                    self.stop()
        raise Refusal(_FAILED)

    def stop(self) -> None:
        pid, self._pid = self._pid, None
        if pid is not None:
            with suppress(ProcessLookupError, ChildProcessError):
                while os.waitpid(pid, os.WNOHANG)[0] == 0:
                    os.kill(pid, signal.SIGKILL)
                    gevent.sleep(0.005)


def _result(reply: tasks.Result | tasks.Refused | tasks.Faulty) -> tasks.Result:
    """Raises again what the worker raised."""
    if isinstance(reply, tasks.Faulty):
        raise BadDeck(reply.faults)
    if isinstance(reply, tasks.Refused):
        refusal = Refusal(reply.note.message, **reply.note.values)
        refusal.code = reply.code
        raise refusal
    return reply


def _spawn_worker(channel: int) -> int:
    """Spawned, not forked: a fork would copy the hub's page tables while every table waits."""
    os.set_blocking(channel, True)
    root = str(Path(__file__).parents[2])
    start = f"import sys; sys.path.append({root!r}); from hub.jobs.worker import main; main()"
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("NOTIFY_", "WATCHDOG_"))}
    actions = [(os.POSIX_SPAWN_DUP2, channel, 0), (os.POSIX_SPAWN_DUP2, channel, 1)]
    pid = os.posix_spawn(sys.executable, [sys.executable, "-P", "-c", start], environment, file_actions=actions)
    with suppress(OSError):
        # Not the lowest priority: a starved import could hold the store's lock while a move waits.
        os.setpriority(os.PRIO_PROCESS, pid, 10)
    return pid
