"""The subprocess that the queue starts: one job in, progress and a result out. It imports only what that job needs."""

import errno
import pkgutil
import sys
from pathlib import Path

import msgspec

from engine.refusal import Refusal
from hub.errors import NOT_SAVED, TOO_LITTLE_MEMORY, Limit, NotSaved
from hub.jobs import tasks
from hub.jobs.confinement import confine
from hub.notes import BadDeck, Note
from hub.store.folder import DataFolder

_NO_MEMORY = tasks.Refused(Limit.code, Note(TOO_LITTLE_MEMORY))


def main() -> None:
    job = msgspec.json.decode(sys.stdin.buffer.readline(), type=tasks.Job)
    confine(sys.stdin.fileno())
    _say(_reply_to(job))


def _reply_to(job: tasks.Job) -> tasks.Answer:
    try:
        return _do(job)
    except BadDeck as bad:
        return tasks.Faulty(bad.faults)
    except Refusal as refusal:
        return tasks.Refused(refusal.code, Note.of(refusal))
    except MemoryError:
        return _NO_MEMORY
    except OSError as error:
        return _NO_MEMORY if error.errno == errno.ENOMEM else tasks.Refused(NotSaved.code, Note(NOT_SAVED))
    except ImportError as error:
        # How the loader says that a library has found no room.
        if "failed to map segment" not in str(error) and "cannot map zero-fill" not in str(error):
            raise
        return _NO_MEMORY


def _say(reply: tasks.Progress | tasks.Answer) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(reply) + b"\n")
    sys.stdout.buffer.flush()


def _do(job: tasks.Job) -> tasks.Done:
    task: tasks.Task[object] = msgspec.json.decode(job.task, type=pkgutil.resolve_name(job.task_type))
    place = tasks.Workplace(DataFolder(Path(job.data)), Path(job.path), lambda share: _say(tasks.Progress(share)))
    return tasks.Done(msgspec.Raw(msgspec.json.encode(task.do(place))))
