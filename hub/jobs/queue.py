"""Heavy work in a subprocess, from a bounded queue, so that no game waits for it."""

import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar, cast

import gevent
import gevent.socket
import msgspec
from gevent.event import Event
from gevent.lock import Semaphore

from engine.language import N_
from engine.refusal import Refusal
from hub import limits
from hub.decks.faults import BadDeck
from hub.errors import Limit
from hub.jobs import tasks
from hub.store.folder import DataFolder

_R = TypeVar("_R")
_JOB_SECONDS = 1800
_HEAD_START_SECONDS = 3
_KILLED = N_("The system ended that job, most likely for lack of memory. Make it smaller, or take it in parts.")
_FAILED = N_("The hub could not finish that job. Try again with fewer or smaller files.")


class JobQueue:
    def __init__(self, data: DataFolder, size: int) -> None:
        self._data, self._size = data, size
        self._held = 0
        self._turn, self._lanes = Semaphore(), Semaphore(2)
        self._workers: set[int] = set()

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
        with self._lane():
            ours, theirs = gevent.socket.socketpair()
            with ours, gevent.Timeout(_JOB_SECONDS, Refusal(_FAILED)):
                with theirs:
                    self._workers.add(pid := _spawn_worker(theirs.fileno()))
                try:
                    reply = _converse(ours, job, progress)
                    if reply is None and _ended_by(pid) in (signal.SIGKILL, signal.SIGABRT):
                        raise Limit(_KILLED)
                finally:
                    self._stop(pid)
        if reply is None:
            raise Refusal(_FAILED)
        return cast(_R, _result(reply))

    @contextmanager
    def _lane(self) -> Iterator[None]:
        """One job at a time, but the next may pass one that is slow."""
        with self._lanes:
            self._turn.acquire()
            done = Event()
            gevent.spawn(done.wait, _HEAD_START_SECONDS).rawlink(lambda _greenlet: self._turn.release())
            try:
                yield
            finally:
                done.set()

    def stop(self) -> None:
        for pid in list(self._workers):
            self._stop(pid)

    def _stop(self, pid: int) -> None:
        self._workers.discard(pid)
        with suppress(ProcessLookupError, ChildProcessError):
            while os.waitpid(pid, os.WNOHANG)[0] == 0:
                os.kill(pid, signal.SIGKILL)
                gevent.sleep(0.005)


def _converse(
    channel: socket.socket, job: tasks.Job, progress: Callable[[float], None]
) -> tasks.Result | tasks.Refused | tasks.Faulty | None:
    """None if the worker ends without an answer."""
    channel.settimeout(limits.JOB_SILENT_SECONDS)
    try:
        with channel.makefile("rb") as lines:
            channel.sendall(msgspec.json.encode(job) + b"\n")
            for line in lines:
                reply: tasks.Reply = msgspec.json.decode(line, type=tasks.Reply)
                if not isinstance(reply, tasks.Progress):
                    return reply
                progress(reply.share)
    except TimeoutError:
        raise Refusal(
            N_("That job stood still, so the hub has stopped it. Try again with fewer or smaller files.")
        ) from None
    except (OSError, msgspec.DecodeError):
        pass
    return None


def _ended_by(pid: int) -> int | None:
    """The signal, if it was one."""
    with suppress(ChildProcessError):
        while (ended := os.waitpid(pid, os.WNOHANG))[0] == 0:
            gevent.sleep(0.005)
        return -os.waitstatus_to_exitcode(ended[1])
    return None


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
        os.setpriority(os.PRIO_PROCESS, pid, 10)
    return pid
